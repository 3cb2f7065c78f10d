"""How hard a puzzle is."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise

from lifesweeper.core.work import finish
from lifesweeper.puzzles.bits import each_bit
from lifesweeper.puzzles.fairness import counting_on_one_screen
from lifesweeper.puzzles.puzzle import Puzzle
from lifesweeper.puzzles.search import Plan, length_of, plans_of, positions_of
from lifesweeper.puzzles.steps import Screens


@dataclass(frozen=True)
class Difficulty:
    """The measures of a puzzle. The first three are for a player who knows where the mines are."""

    random_wins: Fraction  # the chance of a try with its moves in any order, and its flags on any free mines
    best_pin_fails: bool  # no plan starts with a pin that leaves the fewest free mines a turn later
    changes: int  # births and deaths: in the watched turns, and in the shortest plan
    unknown_cells: int  # closed cells on the first screen, if the mines are hidden
    layouts: int  # how many fit the first screen alone

    @property
    def score(self) -> float:
        """One figure to order puzzles by: about 4 for the easiest, and 50 for a large deduction."""
        if not self.random_wins:
            return math.inf
        score = (
            -math.log2(self.random_wins) + self.changes / 3 + self.unknown_cells / 3 + math.log2(self.layouts)
        )
        return score + 1 if self.best_pin_fails else score


def difficulty(puzzle: Puzzle) -> Difficulty:
    plans = sorted(finish(plans_of(puzzle)), key=length_of)
    unknown_cells, layouts = 0, 1
    if puzzle.hidden:
        unknown_cells = (puzzle.bit_field.everywhere & ~puzzle.watched[0].revealed).bit_count()
        layouts = finish(counting_on_one_screen(Screens.of(puzzle), 0))
    return Difficulty(
        sum((chance_of(plan, puzzle) for plan in plans), Fraction(0)),
        best_pin_fails(puzzle, plans),
        changes_in(plans[0] if plans else (0,), puzzle),
        unknown_cells,
        layouts,
    )


def best_pin_fails(puzzle: Puzzle, plans: Sequence[Plan]) -> bool:
    if not puzzle.flags:
        return False
    field, start = puzzle.bit_field, puzzle.watched[-1]
    left_free = {pin: field.waited(start, pin).free.bit_count() for pin in each_bit(start.free)}
    fewest = min(left_free.values(), default=0)
    best_pins = sum(pin for pin, count in left_free.items() if count == fewest)
    return not any(plan[0] & best_pins for plan in plans)


def changes_in(plan: Plan, puzzle: Puzzle) -> int:
    positions = [*puzzle.watched[:-1], *positions_of(plan, puzzle)]
    return sum((before.mines ^ after.mines).bit_count() for before, after in pairwise(positions))


def chance_of(plan: Plan, puzzle: Puzzle) -> Fraction:
    """The chance that a random try follows this plan. With no free mine to flag, it waits."""
    chance = Fraction(1)
    flags, turns = puzzle.flags, puzzle.turns
    for waits, (placed, position) in enumerate(zip(plan, positions_of(plan, puzzle), strict=True)):
        free = position.free.bit_count()
        for wanted in range(placed.bit_count(), 0, -1):
            chance *= Fraction(flags, flags + turns) * Fraction(wanted, free)
            flags -= 1
            free -= 1
        if free and waits < len(plan) - 1:
            chance *= Fraction(turns, flags + turns)
        turns -= 1
    return chance
