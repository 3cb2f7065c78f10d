"""Tight and fair puzzles from chance.

The daily puzzles come from here, so every throw of the dice and every choice must stay as it is. A new kind
of puzzle is a new field of `Recipe` whose default changes nothing.
"""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from lifesweeper.core.grid import Cell, Mask, blank, bounds, cells_of
from lifesweeper.core.work import Work, reporting
from lifesweeper.puzzles.dice import Dice
from lifesweeper.puzzles.fairness import judging_fairness
from lifesweeper.puzzles.measures import best_pin_fails, chance_of, changes_in
from lifesweeper.puzzles.puzzle import Puzzle, PuzzleError, picture
from lifesweeper.puzzles.search import Plan, tight_plan

_MOST_GROWTH = 3  # a colony that gains more mines than this by itself is slow to search, and to read


Colony = tuple[Cell, ...]
"""Cells in row order, shifted to touch the top and the left."""

_SMALLEST_SIDE = 5
_GAP_ODDS = 6  # one mine in so many may lie two steps from the others


@dataclass(frozen=True)
class Recipe:
    """A kind of puzzle. Its last five fields are wishes, which a tight and fair puzzle may miss."""

    mines: tuple[int, int]  # the least and the most
    flags: int
    turns: int
    widest: int = 5  # the most cells that the colony spans
    decoys: int = 0  # closed cells that are empty; with any, the mines are hidden
    timing: tuple[int, ...] | None = None  # for each flag, the Waits before it
    several_turns: bool = False  # the flags go down on more than one turn
    trap: bool | None = None  # whether the best-looking pin fails
    most_changes: int = 99
    odds: int = 1  # a random try wins at most once in so many


def generating(recipe: Recipe, dice: Dice, most_drafts: int) -> Work[Puzzle]:
    """The first puzzle that meets the wishes. After `most_drafts` drafts, the hardest that missed them."""
    near_misses: dict[Puzzle, Fraction] = {}
    drafts = 0
    while drafts < most_drafts or not near_misses:
        progress = min(drafts / most_drafts, 1.0)
        if found := (yield from reporting(progress, drafting(recipe, dice))):
            puzzle, plan = found
            if meets_wishes(recipe, puzzle, plan):
                return puzzle
            near_misses[puzzle] = chance_of(plan, puzzle)
        drafts += 1
        yield progress
    return min(near_misses, key=near_misses.__getitem__)


def drafting(recipe: Recipe, dice: Dice) -> Work[tuple[Puzzle, Plan] | None]:
    """One random puzzle and its plan, if it turns out tight and fair."""
    colony = grown(dice.between(*recipe.mines), recipe.widest, dice)
    mines = laid(dice.choice(images_of(colony)))
    revealed = _all_open_but(mines, recipe.decoys, dice) if recipe.decoys else None
    try:
        puzzle = Puzzle(picture(mines, revealed), recipe.flags, recipe.turns, bool(recipe.decoys))
    except PuzzleError:  # it is won before play starts
        return None
    if _grows_too_much(puzzle):
        return None
    plan = yield from tight_plan(puzzle)
    if plan is None or not (yield from judging_fairness(puzzle)):
        return None
    return puzzle, plan


def meets_wishes(recipe: Recipe, puzzle: Puzzle, plan: Plan) -> bool:
    timing = tuple(waits for waits, placed in enumerate(plan) for _ in range(placed.bit_count()))
    if recipe.timing not in (None, timing) or (recipe.several_turns and len(set(timing)) < 2):
        return False
    if recipe.trap not in (None, best_pin_fails(puzzle, [plan])):
        return False
    return changes_in(plan, puzzle) <= recipe.most_changes and chance_of(plan, puzzle) * recipe.odds <= 1


def _all_open_but(mines: Mask, decoys: int, dice: Dice) -> Mask:
    """Every cell but the mines, and some empty ones in the box round them."""
    revealed = np.logical_not(mines)
    if box := bounds(mines):
        for cell in dice.sample(cells_of(revealed[box], box), decoys):
            revealed[cell] = False
    return revealed


def _grows_too_much(puzzle: Puzzle) -> bool:
    position = puzzle.watched[-1]
    most = position.mines.bit_count() + _MOST_GROWTH
    for _ in range(puzzle.turns - 1):
        position = puzzle.bit_field.waited(position)
        if position.mines.bit_count() > most:
            return True
    return False


def colony_of(cells: Iterable[Cell]) -> Colony:
    ordered = sorted(cells)
    top = min((row for row, _ in ordered), default=0)
    left = min((col for _, col in ordered), default=0)
    return tuple((row - top, col - left) for row, col in ordered)


def extent(colony: Colony) -> tuple[int, int]:
    return max(row for row, _ in colony) + 1, max(col for _, col in colony) + 1


def images_of(cells: Collection[Cell]) -> list[Colony]:
    """A shape turned and mirrored in all eight ways."""
    images = []
    for down, across in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
        images.append(colony_of((row * down, col * across) for row, col in cells))
        images.append(colony_of((col * across, row * down) for row, col in cells))
    return images


def grown(size: int, widest: int, dice: Dice) -> Colony:
    """A random colony of `size` mines, most of them touching another."""
    colony: Colony = ((0, 0),)
    while len(colony) < size:
        row, col = dice.choice(colony)
        reach = 1 if dice.below(_GAP_ODDS) else 2
        larger = colony_of({*colony, (row + dice.between(-reach, reach), col + dice.between(-reach, reach))})
        if max(extent(larger)) <= widest:
            colony = larger
    return colony


def laid(colony: Colony) -> Mask:
    """A field with the colony in its middle and a rim of empty cells."""
    height, width = extent(colony)
    mines = blank((max(height + 2, _SMALLEST_SIDE), max(width + 2, _SMALLEST_SIDE)))
    top, left = (mines.shape[0] - height) // 2, (mines.shape[1] - width) // 2
    for row, col in colony:
        mines[top + row, left + col] = True
    return mines
