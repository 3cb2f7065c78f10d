"""Puzzles: win a small field with so many flags and so many turns."""

from lifesweeper.puzzles.attempt import Attempt
from lifesweeper.puzzles.code import puzzle_codes_in
from lifesweeper.puzzles.course import campaign, chapters, levels, levels_ahead, open_ids
from lifesweeper.puzzles.deductions import (
    Grade,
    daily_deduction,
    deduction_puzzle,
    grade,
    making_daily_deduction,
    making_deduction,
)
from lifesweeper.puzzles.explaining import StepHint, step_hint
from lifesweeper.puzzles.fairness import is_fair
from lifesweeper.puzzles.hints import HintKind, PuzzleHint, finding_puzzle_hint, puzzle_hint
from lifesweeper.puzzles.maker import Offer, finding_offers, offers
from lifesweeper.puzzles.measures import Difficulty, difficulty
from lifesweeper.puzzles.packs import Chapter, Level, parse_pack, write_pack
from lifesweeper.puzzles.puzzle import Puzzle, PuzzleError, find_puzzle, parse_puzzle
from lifesweeper.puzzles.search import TooMuchWorkError, is_tight, solve, solving
from lifesweeper.puzzles.steps import Spot
from lifesweeper.puzzles.supply import (
    ENDLESS_NAMES,
    daily_deduction_result,
    daily_puzzle,
    daily_puzzle_result,
    endless_puzzle,
    making_daily_puzzle,
    making_endless_puzzle,
)
from lifesweeper.puzzles.worksheet import Worksheet
from lifesweeper.scoring.stars import Conduct

__all__ = [
    "ENDLESS_NAMES",
    "Attempt",
    "Chapter",
    "Conduct",
    "Difficulty",
    "Grade",
    "HintKind",
    "Level",
    "Offer",
    "Puzzle",
    "PuzzleError",
    "PuzzleHint",
    "Spot",
    "StepHint",
    "TooMuchWorkError",
    "Worksheet",
    "campaign",
    "chapters",
    "daily_deduction",
    "daily_deduction_result",
    "daily_puzzle",
    "daily_puzzle_result",
    "deduction_puzzle",
    "difficulty",
    "endless_puzzle",
    "find_puzzle",
    "finding_offers",
    "finding_puzzle_hint",
    "grade",
    "is_fair",
    "is_tight",
    "levels",
    "levels_ahead",
    "making_daily_deduction",
    "making_daily_puzzle",
    "making_deduction",
    "making_endless_puzzle",
    "offers",
    "open_ids",
    "parse_pack",
    "parse_puzzle",
    "puzzle_codes_in",
    "puzzle_hint",
    "solve",
    "solving",
    "step_hint",
    "write_pack",
]
