"""Choosing fields to hand out, without showing them: a single one, or the three of a round."""

import random
import secrets
from dataclasses import replace
from datetime import date

from lifesweeper.coach.findings import finding_all
from lifesweeper.coach.planner.policy import Planner
from lifesweeper.core.board import Board, Status
from lifesweeper.core.errors import RulesError
from lifesweeper.core.grid import Cell, cells_of
from lifesweeper.core.moves import Flag, Move, Open, Wait
from lifesweeper.core.neighbours import count_neighbours
from lifesweeper.core.rules import MAX_SEED, Rules, whole_number
from lifesweeper.core.view import View
from lifesweeper.core.work import Work, finish, reporting
from lifesweeper.formats.code import GameCode
from lifesweeper.formats.daily import utc_day
from lifesweeper.formats.round import MOST_DRAWS, Round, drawn_field, seed_of_day
from lifesweeper.game import Game
from lifesweeper.guess_free import seeking_guess_free
from lifesweeper.language import tr
from lifesweeper.puzzles.dice import Dice

MOST_TRIES = 50

# Every release must deal the same round for a day: change none of these, nor the tests of a field below.
PARS = (range(11, 22), range(12, 25), range(12, 21))
LEAST_FLAGS = 3
_MASHERS, _MASHERS_LOSE = 4, 4  # so many careless players must each be at least so far over par


def choosing_field(
    rules: Rules, first: Cell | None = None, seed: int | None = None, *, guess_free: bool = False
) -> Work[GameCode]:
    """With no first cell, it is the middle one. For a guess-free field, the seed is that of the search."""
    first = first or (rules.height // 2, rules.width // 2)
    if guess_free:
        seed = yield from seeking_guess_free(rules, first, dice=random.Random(seed))
    if seed is not None:
        return GameCode(rules, seed, first)
    for tried in range(MOST_TRIES):
        board = Board.new(rules)
        if rules.safe_start or not board.dealt(first).mines[first]:  # nobody should lose before they choose
            return GameCode(rules, board.seed, first)
        yield tried / MOST_TRIES
    raise RulesError(tr("The first cell keeps holding a mine. Turn safe start on, or lay fewer mines."))


def new_round(seed: int | None = None) -> Round:
    """Three fields that each need thought. The same seed gives the same round."""
    return finish(dealing_round(seed))


def daily_round(day: date) -> Round:
    """The same for everybody, worked out from the date alone."""
    return finish(dealing_round(day=day))


def dealing_round(seed: int | None = None, day: date | None = None) -> Work[Round]:
    """`new_round`, or with a day `daily_round`, in steps."""
    if day:
        seed = seed_of_day(utc_day(day))
    else:
        seed = secrets.randbelow(MAX_SEED + 1) if seed is None else whole_number("seed", seed, 0, MAX_SEED)
    draws = []
    for index, pars in enumerate(PARS):
        # About one draw in five passes, so in practice the last is never reached.
        for draw in range(MOST_DRAWS):
            if (
                yield from reporting(index / len(PARS), _needs_thought(drawn_field(seed, index, draw), pars))
            ):
                break
        draws.append(draw)
    return Round(seed, tuple(draws))


def begun(code: GameCode) -> Game:
    """A game on a field, with its first cell opened."""
    game = Game(code.board())
    game.play(Open(*code.first))
    return game


def _needs_thought(code: GameCode, pars: range) -> Work[bool]:
    plan = yield from _par_without_gifts(code, pars[-1])
    if plan is None or plan.moves not in pars or plan.moves - plan.board.turns < LEAST_FLAGS:
        return False
    waiter = begun(code)
    while waiter.moves < 2 * plan.moves and waiter.play(Wait()):
        yield 0.0
    if waiter.board.status is Status.WON:
        return False
    for masher in range(_MASHERS):
        game, dice = begun(code), Dice(f"masher {masher} {code.seed}")
        while game.moves < plan.moves + _MASHERS_LOSE - 1 and game.play(_careless_move(game.view(), dice)):
            yield 0.0
        if game.board.status is Status.WON:
            return False
    return True


def _par_without_gifts(code: GameCode, most_moves: int) -> Work[Game | None]:
    """Par's game. None as soon as it needs a gift or too many moves, which saves planning the rest."""
    game, planner, found = begun(code), Planner(), None
    while game.board.status is Status.PLAYING:
        if found is None or found.view.turns != game.board.turns:
            found = yield from finding_all(game.views())
        choice = yield from planner.choosing(game.views(), replace(found, view=game.view()))
        if choice is None or game.moves == most_moves:
            return None
        game.play(choice.move)
        yield 0.0
    return game


def _careless_move(view: View, dice: Dice) -> Move:
    """Flag a grown mine. Or else click any number that does something, without reading it. Or else wait."""
    if grown := cells_of(view.grown & ~view.flags):
        return Flag(*grown[0])
    numbers = cells_of(view.revealed & (count_neighbours(~view.revealed & ~view.flags) > 0))
    clicks = [moves[0] for cell in numbers if (moves := view.moves_at_number(cell))]
    return dice.choice(clicks) if clicks else Wait()
