"""Minesweeper in which the mines are the live cells of Conway's Game of Life."""

from lifesweeper.assist import analyse, hint, par, review
from lifesweeper.coach.plain_history import plain_mines
from lifesweeper.contest import daily_round, new_round
from lifesweeper.core.board import Board, Status
from lifesweeper.core.errors import LifeSweeperError
from lifesweeper.core.moves import Chord, Flag, Move, Open, Wait, parse_move
from lifesweeper.core.rules import PRESETS, Rules
from lifesweeper.core.view import View
from lifesweeper.formats.patterns import read_pattern
from lifesweeper.formats.replay import load_game, save_game
from lifesweeper.formats.round import Round
from lifesweeper.game import Game
from lifesweeper.guess_free import guess_free_seed
from lifesweeper.puzzles import Puzzle, campaign, daily_deduction, daily_puzzle, deduction_puzzle, solve

__version__ = "0.3.0"

__all__ = [
    "PRESETS",
    "Board",
    "Chord",
    "Flag",
    "Game",
    "LifeSweeperError",
    "Move",
    "Open",
    "Puzzle",
    "Round",
    "Rules",
    "Status",
    "View",
    "Wait",
    "analyse",
    "campaign",
    "daily_deduction",
    "daily_puzzle",
    "daily_round",
    "deduction_puzzle",
    "guess_free_seed",
    "hint",
    "load_game",
    "new_round",
    "par",
    "parse_move",
    "plain_mines",
    "read_pattern",
    "review",
    "save_game",
    "solve",
]
