"""The daily puzzle: the same for everybody, worked out from the date alone."""

from datetime import date

from lifesweeper.core.work import Work, finish
from lifesweeper.formats.daily import utc_day
from lifesweeper.language import tr, tr_plural
from lifesweeper.puzzles.dice import Dice
from lifesweeper.puzzles.generator import Recipe, generating
from lifesweeper.puzzles.puzzle import Puzzle
from lifesweeper.scoring.stars import star_signs
from lifesweeper.words import figures

# Every release must give the same puzzle for a date: change nothing here.
_PATIENCE = 120
_WEEK = (
    Recipe((6, 8), flags=1, turns=2, trap=False, most_changes=10),
    Recipe((7, 9), flags=2, turns=1, odds=60),
    Recipe((7, 9), flags=1, turns=3, most_changes=16, odds=20),
    Recipe((8, 9), flags=2, turns=2, staggered=True, odds=150),
    Recipe((7, 9), flags=2, turns=1, widest=4, decoys=4, odds=40),
    Recipe((10, 11), flags=2, turns=2, staggered=True, odds=300),
    Recipe((10, 11), flags=2, turns=3, odds=500),
)


def daily_puzzle(day: date | None = None) -> Puzzle:
    """The puzzle of a date, by default today's: easy on Monday, and hard on Sunday."""
    return finish(making_daily_puzzle(day))


def making_daily_puzzle(day: date | None = None) -> Work[Puzzle]:
    """`daily_puzzle` in steps."""
    day = utc_day(day)
    return generating(_WEEK[day.weekday()], Dice(f"Life Sweeper daily puzzle {day.isoformat()}"), _PATIENCE)


def daily_puzzle_result(day: date, stars: int, streak: int = 0) -> str:
    """A line to share about a solved puzzle, which gives nothing of it away."""
    parts = [
        tr("Life Sweeper puzzle {day}", day=utc_day(day).isoformat()),
        star_signs(stars),
    ]
    if streak > 1:
        parts.append(tr_plural("{count} day in a row", "{count} days in a row", streak))
    return figures.side_by_side(*parts)
