"""Deductions: the mines are hidden, and neither the field before a turn nor the one after it is enough.

One is made by opening every empty cell, then closing cells for as long as the steps still find every mine.
The daily deductions come from here, so every throw of the dice and every choice must stay as it is.
"""

import secrets
from dataclasses import dataclass
from datetime import date

import numpy as np

from lifesweeper.coach.knowledge import beside, cleared, count_around, filled
from lifesweeper.core.grid import Mask, blank, bounds, cells_of, widened
from lifesweeper.core.life_rule import CONWAY
from lifesweeper.core.rules import MAX_SEED, MIN_SIDE, Rules, whole_number
from lifesweeper.core.view import CLOSED
from lifesweeper.core.work import Work, finish, reporting
from lifesweeper.formats.daily import utc_day
from lifesweeper.language import tr
from lifesweeper.puzzles.bits import BitField
from lifesweeper.puzzles.dice import Dice
from lifesweeper.puzzles.fairness import counting_on_one_screen
from lifesweeper.puzzles.generator import extent, grown
from lifesweeper.puzzles.puzzle import Puzzle, PuzzleError, picture
from lifesweeper.puzzles.search import Effort, TooMuchWorkError
from lifesweeper.puzzles.steps import (
    ALL_IDEAS,
    LIFE_IDEAS,
    SMALL_STEPS,
    STEP_COST,
    Idea,
    Ideas,
    Screens,
    deducing,
    path,
    spots_of,
)
from lifesweeper.puzzles.worksheet import known_from

WIDEST_DRAWING = 14  # cells; its field is up to two more
WEEK_LEVELS = (1, 2, 2, 3, 3, 3, 4)
_MOST_LIFE_STEPS = (4, 10, 20)  # at levels 1, 2 and 3
_WIDEST_CLUMP = 5
_TRIES_FOR_A_DRAWING = 6


@dataclass(frozen=True)
class Grade:
    """The steps that find the last screen's mines, for a player who always takes the easiest."""

    forwards: int  # cells at which the Life rule is read
    backwards: int
    pairs: int  # times that two numbers are read together

    @property
    def level(self) -> int:
        return (
            5 if self.pairs else 1 + sum(self.forwards + self.backwards > most for most in _MOST_LIFE_STEPS)
        )


@dataclass(frozen=True)
class Style:
    """A kind of deduction."""

    side: int
    clumps: int
    clump_size: tuple[int, int]  # the least and the most mines
    ideas: Ideas = SMALL_STEPS  # that may be needed to find the last screen's mines
    backwards: int = 0  # the fewest steps
    gentle: bool = False  # it has few steps through Life, in whatever order they are taken


_STYLES = (
    Style(5, 1, (4, 5), gentle=True),
    Style(6, 2, (3, 5), backwards=2),
    Style(8, 3, (4, 6), backwards=4),
    Style(10, 4, (5, 7), backwards=8),
    Style(12, 5, (6, 7), ALL_IDEAS, backwards=8),
)


def deduction_puzzle(level: int, seed: int | None = None) -> Puzzle:
    """A deduction of level 1 to 5. A later release may make another from the same seed."""
    return finish(making_deduction(level, seed))


def making_deduction(level: int, seed: int | None = None) -> Work[Puzzle]:
    """`deduction_puzzle` in steps."""
    level = whole_number("level", level, 1, len(_STYLES))
    seed = secrets.randbits(32) if seed is None else whole_number("seed", seed, 0, MAX_SEED)
    return _making(level, Dice(f"Life Sweeper deduction {level} {seed}"))


def daily_deduction(day: date | None = None) -> Puzzle:
    """The deduction of a date, by default today's: level 1 on Monday, and up to level 4 on Sunday."""
    return finish(making_daily_deduction(day))


def making_daily_deduction(day: date | None = None) -> Work[Puzzle]:
    """`daily_deduction` in steps."""
    day = utc_day(day)
    return _making(WEEK_LEVELS[day.weekday()], Dice(f"Life Sweeper daily deduction {day.isoformat()}"))


def grade(puzzle: Puzzle) -> Grade | None:
    """None if the steps don't find the mines, or the mines are on show."""
    return finish(grading(puzzle))


def grading(puzzle: Puzzle) -> Work[Grade | None]:
    """`grade` in steps."""
    if not puzzle.hidden:
        return None
    screens, effort = Screens.of(puzzle), Effort(puzzle.bit_field.shape)
    steps = []
    for step in path(screens):
        effort.plan(STEP_COST * len(screens.totals))
        steps.append(step)
        yield effort.progress
    last = len(screens.totals) - 1
    if (
        sum(spot.turn == last for step in steps for spot in step.found)
        < screens.given.unknown[:, :, last].sum()
    ):
        return None
    forwards = {step.at for step in steps if step.forwards}
    backwards = {step.at for step in steps if step.idea in LIFE_IDEAS} - forwards
    return Grade(len(forwards), len(backwards), sum(step.idea is Idea.PAIR for step in steps))


def deducing_drawing(mines: Mask, life_rule: str = CONWAY) -> Work[list[tuple[Puzzle, Grade]]]:
    """The deductions that start from a drawn colony: one for each level that is found, the easiest first."""
    box = bounds(mines)
    if box is None or max(mines[box].shape) > WIDEST_DRAWING:
        raise PuzzleError(
            tr("A deduction needs a colony that fits in {side} × {side} cells.", side=WIDEST_DRAWING)
        )
    reach = 1
    while min(mines[widened(box, reach, mines.shape)].shape) < MIN_SIDE:
        reach += 1
    mines = mines[widened(box, reach, mines.shape)]
    found: dict[int, tuple[Puzzle, Grade]] = {}
    dice = Dice("Life Sweeper drawn deduction")
    for tried in range(_TRIES_FOR_A_DRAWING):
        for ideas in (SMALL_STEPS, ALL_IDEAS):
            work = hiding(mines, dice, ideas, life_rule=life_rule)
            puzzle = yield from reporting(tried / _TRIES_FOR_A_DRAWING, work)
            if puzzle and (graded := (yield from reporting(tried / _TRIES_FOR_A_DRAWING, grading(puzzle)))):
                found.setdefault(graded.level, (puzzle, graded))
    return [found[level] for level in sorted(found)]


def _making(level: int, dice: Dice) -> Work[Puzzle]:
    style = _STYLES[level - 1]
    while True:
        puzzle = yield from hiding(clumps(style, dice), dice, style.ideas, gentle=style.gentle)
        graded = puzzle and (yield from reporting(1.0, grading(puzzle)))
        if puzzle and graded and graded.level == level and graded.backwards >= style.backwards:
            return puzzle


def clumps(style: Style, dice: Dice) -> Mask:
    mines = blank((style.side, style.side))
    for _ in range(style.clumps):
        clump = grown(dice.between(*style.clump_size), min(_WIDEST_CLUMP, style.side - 1), dice)
        top, left = (dice.between(0, style.side - span) for span in extent(clump))
        for row, col in clump:
            mines[top + row, left + col] = True
    box = bounds(mines) or ()
    return np.roll(
        mines, [(style.side - span.stop - span.start) // 2 for span in box], (0, 1)
    )  # to the middle


def hiding(
    mines: Mask, dice: Dice, ideas: Ideas, *, gentle: bool = False, life_rule: str = CONWAY
) -> Work[Puzzle | None]:
    """The deduction with these mines before the turn, unless one of its screens would be enough."""
    rules = Rules(life_rule=life_rule)
    field = BitField((mines.shape[0], mines.shape[1]), rules)
    both = np.dstack([mines, field.unpack(field.next_mines(field.pack(mines), 0, 0))])
    opened = ~mines

    def screens() -> Screens:
        return Screens.showing(both, opened, life_rule)

    if not both[:, :, 1].any() or not _is_solved(screens(), ideas):
        return None
    # Ground far from every mine stays open: closing it would add work, but no thought.
    cells = cells_of(opened & count_around(both).any(axis=2))
    for done, cell in enumerate(dice.sample(cells, len(cells))):
        opened[cell] = False
        opened[cell] = not _is_solved(screens(), ideas)
        yield done / len(cells)
    if not (yield from reporting(1.0, _needing_both(screens()))):
        return None
    closed = cells_of(~opened & ~mines)
    while gentle and not _is_gentle(screens()):
        if not closed:
            return None
        cell = closed.pop(dice.below(len(closed)))
        opened[cell] = True
        opened[cell] = yield from reporting(1.0, _needing_both(screens()))
    return Puzzle(picture(mines, opened), screens().totals[1], 0, hidden=True, watch=1, rules=rules)


def _is_solved(screens: Screens, ideas: Ideas) -> bool:
    """These ideas find the last screen's mines. Any small step may then find the rest, so it is fair."""
    unknown = finish(deducing(screens, ideas)).unknown
    if unknown[:, :, -1].any():
        return False
    return not unknown.any() or not finish(deducing(screens, ideas | SMALL_STEPS)).unknown.any()


def _needing_both(screens: Screens) -> Work[bool]:
    """Whether several layouts fit each screen alone, even with what the window fills in for the player."""
    known = known_from(screens, {})
    try:
        for turn in (1, 0):
            if (yield from counting_on_one_screen(screens, turn, known)) == 1:
                return False
    except TooMuchWorkError:
        return False
    return True


def _is_gentle(screens: Screens) -> bool:
    """Few cells are left once each number has been read once, so no order takes many steps through Life."""
    known = screens.given
    for spot in spots_of(known.empty & beside(known.unknown)):
        number = np.full_like(screens.numbers, CLOSED)
        number[spot] = screens.numbers[spot]
        known = filled(cleared(known, number), number)
    return bool(known.unknown.sum() <= _MOST_LIFE_STEPS[0])
