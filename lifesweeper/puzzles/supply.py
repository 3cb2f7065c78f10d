"""The daily puzzle, which follows from the date alone, and the endless ones at five levels."""

import secrets
from datetime import date

from lifesweeper.core.rules import MAX_SEED, whole_number
from lifesweeper.core.work import Work, finish
from lifesweeper.formats.daily import utc_day
from lifesweeper.language import tr, tr_later, tr_plural
from lifesweeper.puzzles.dice import Dice
from lifesweeper.puzzles.generator import Recipe, generating
from lifesweeper.puzzles.puzzle import Puzzle
from lifesweeper.scoring.stars import star_signs
from lifesweeper.words import figures

# Every release must give the same puzzle for a date: change nothing here.
_DAILY_DRAFTS = 120
_WEEK = (
    Recipe((6, 8), flags=1, turns=2, trap=False, most_changes=10),
    Recipe((7, 9), flags=2, turns=1, odds=60),
    Recipe((7, 9), flags=1, turns=3, most_changes=16, odds=20),
    Recipe((8, 9), flags=2, turns=2, several_turns=True, odds=150),
    Recipe((7, 9), flags=2, turns=1, widest=4, decoys=4, odds=40),
    Recipe((10, 11), flags=2, turns=2, several_turns=True, odds=300),
    Recipe((10, 11), flags=2, turns=3, odds=500),
)


ENDLESS_NAMES = (
    tr_later("Seedling"),
    tr_later("Sprout"),
    tr_later("Shrub"),
    tr_later("Bramble"),
    tr_later("Jungle"),
)

_ENDLESS_DRAFTS = 100
_LEVELS = (
    (Recipe((5, 7), 1, 1, timing=(0,)), Recipe((5, 7), 1, 2, trap=False, most_changes=7)),
    (Recipe((6, 8), 1, 2, trap=True, odds=12), Recipe((6, 8), 2, 1, odds=40)),
    (Recipe((7, 9), 1, 3, odds=20), Recipe((8, 9), 3, 1, odds=150), Recipe((6, 7), 1, 2, widest=4, decoys=3)),
    (Recipe((9, 10), 2, 2, several_turns=True, odds=200), Recipe((7, 9), 2, 1, widest=4, decoys=6, odds=60)),
    (Recipe((10, 11), 2, 3, odds=500), Recipe((9, 10), 3, 2, several_turns=True, odds=1000)),
)


def daily_puzzle(day: date | None = None) -> Puzzle:
    """The puzzle of a date, by default today's: easy on Monday, and hard on Sunday."""
    return finish(making_daily_puzzle(day))


def making_daily_puzzle(day: date | None = None) -> Work[Puzzle]:
    """`daily_puzzle` in steps."""
    day = utc_day(day)
    return generating(
        _WEEK[day.weekday()], Dice(f"Life Sweeper daily puzzle {day.isoformat()}"), _DAILY_DRAFTS
    )


def daily_puzzle_result(day: date, stars: int, streak: int = 0) -> str:
    """A line to share about a solved puzzle, which gives nothing of it away."""
    return _result(
        tr("Life Sweeper puzzle {day}", day=utc_day(day).isoformat()), star_signs(stars), streak=streak
    )


def daily_deduction_result(day: date, stars: int, seconds: float, streak: int = 0) -> str:
    """The same for a deduction, with its solving time."""
    name = tr("Life Sweeper deduction {day}", day=utc_day(day).isoformat())
    return _result(name, star_signs(stars), figures.clock(seconds), streak=streak)


def _result(*parts: str, streak: int) -> str:
    in_a_row = tr_plural("{count} day in a row", "{count} days in a row", streak) if streak > 1 else ""
    return figures.side_by_side(*parts, in_a_row)


def endless_puzzle(level: int, seed: int | None = None) -> Puzzle:
    """A tight and fair puzzle of level 1 to 5. A later release may make another from the same seed."""
    return finish(making_endless_puzzle(level, seed))


def making_endless_puzzle(level: int, seed: int | None = None) -> Work[Puzzle]:
    """`endless_puzzle` in steps."""
    recipes = _LEVELS[whole_number("level", level, 1, len(_LEVELS)) - 1]
    seed = secrets.randbits(32) if seed is None else whole_number("seed", seed, 0, MAX_SEED)
    dice = Dice(f"Life Sweeper endless puzzle {level} {seed}")
    return generating(dice.choice(recipes), dice, _ENDLESS_DRAFTS)
