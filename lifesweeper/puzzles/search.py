"""Every plan that wins from a position, and the bound on a search's work."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations
from math import comb

from lifesweeper.core.errors import LifeSweeperError
from lifesweeper.core.grid import Shape
from lifesweeper.core.moves import Flag, Move, Wait
from lifesweeper.core.work import Work, finish
from lifesweeper.language import tr_plural
from lifesweeper.puzzles.bits import BitBoard, BitField, Bits, each_bit
from lifesweeper.puzzles.puzzle import Puzzle

Plan = tuple[Bits, ...]
"""The cells flagged before the first Wait, then those after each Wait, up to the win."""

# The cells just flagged; then the mines, the flags, the open cells and the flags left after the Wait.
_Branch = tuple[Bits, Bits, Bits, Bits, int]


MOST_WORK = 400_000  # positions on a small field
_SMALL_FIELD = 1_000  # cells; a position counts once more for each time that it holds so many
_WORK_A_STEP = 500  # about two milliseconds


class TooMuchWorkError(LifeSweeperError):
    """A search would pass its bound on work, so it has no answer."""


class Effort:
    """Counts a search's work, refuses to pass the bound, and says when to let a frame be drawn."""

    def __init__(self, shape: Shape) -> None:
        self._weight = 1 + shape[0] * shape[1] // _SMALL_FIELD
        self._planned = 0
        self._since_pause = 0

    @property
    def progress(self) -> float:
        return self._planned / MOST_WORK

    def plan(self, positions: int) -> None:
        """Count work before it is done, so that a hopeless search ends at once."""
        self._planned += positions * self._weight
        if self._planned > MOST_WORK:
            raise TooMuchWorkError(
                tr_plural(
                    "This puzzle is too large to search: it takes more than {count} position. "
                    "Try fewer mines, flags or turns, or a smaller field.",
                    "This puzzle is too large to search: it takes more than {count} positions. "
                    "Try fewer mines, flags or turns, or a smaller field.",
                    MOST_WORK // self._weight,
                )
            )

    def pause_is_due(self) -> bool:
        """Ask once for each position."""
        self._since_pause += self._weight
        if self._since_pause < _WORK_A_STEP:
            return False
        self._since_pause = 0
        return True


def solve(puzzle: Puzzle) -> list[list[Move]]:
    """Every winning plan as its moves, the shortest first. Raises `TooMuchWorkError` past the bound."""
    return finish(solving(puzzle))


def solving(puzzle: Puzzle) -> Work[list[list[Move]]]:
    """`solve` in steps."""
    plans = yield from plans_of(puzzle)
    effort = Effort(puzzle.bit_field.shape)
    solutions = []
    for plan in sorted(plans, key=length_of):
        solutions.append(moves_of(plan, puzzle.bit_field))
        if effort.pause_is_due():
            yield 1.0
    return solutions


def is_tight(puzzle: Puzzle) -> bool:
    """Whether exactly one plan wins, and none with a flag or a turn fewer."""
    return finish(tight_plan(puzzle)) is not None


def tight_plan(puzzle: Puzzle) -> Work[Plan | None]:
    """The one plan of a tight puzzle, or None for any other."""
    plans = yield from plans_of(puzzle, enough=2)
    if len(plans) == 1 and length_of(plans[0]) == puzzle.flags + puzzle.turns:
        return plans[0]
    return None


def plans_of(puzzle: Puzzle, enough: int | None = None) -> Work[list[Plan]]:
    return searching(puzzle.bit_field, puzzle.watched[-1], puzzle.flags, puzzle.turns, enough)


def searching(
    field: BitField,
    start: BitBoard,
    flags: int,
    turns: int,
    enough: int | None = None,
    effort: Effort | None = None,
) -> Work[list[Plan]]:
    """The plans that win from a position that is not yet won. It stops early once it has `enough`."""
    if not field.rules.life:
        return []  # nothing changes, and flags alone don't win
    effort = effort or Effort(field.shape)
    effort.plan(1)
    plans: list[Plan] = []
    # Depth first, with one iterator of branches a turn: a recursion would overflow on many turns.
    levels: list[Iterator[_Branch]] = [iter([(0, *start, flags)])]
    trail: list[Bits] = []
    while levels:
        for placed, mines, flagged, revealed, flags_left in levels[-1]:
            if effort.pause_is_due():
                yield effort.progress
            won = field.is_won(mines, flagged, revealed)
            free = mines & ~flagged
            if won or (free.bit_count() <= flags_left and not flagged & ~mines):
                plans.append((*trail, placed, 0 if won else free)[1:])  # no flags led to the start
                effort.plan(length_of(plans[-1]))
                if len(plans) == enough:
                    return plans
            if not won and len(levels) <= turns:
                trail.append(placed)
                levels.append(_branches(field, BitBoard(mines, flagged, revealed), flags_left, effort))
                break
        else:
            levels.pop()
            del trail[-1:]
    return plans


def shortened(plan: Plan, field: BitField, start: BitBoard, flags: int, turns: int) -> Work[Plan]:
    """A plan of the fewest moves, or the shortest so far if the search reaches its bound."""
    effort, waits = Effort(field.shape), 0
    with suppress(TooMuchWorkError):
        while waits < min(length_of(plan), turns + 1):
            fewer_flags = min(flags, length_of(plan) - 1 - waits)
            if shorter := (yield from searching(field, start, fewer_flags, waits, 1, effort)):
                plan = shorter[0]
            else:
                waits += 1
    return plan


def _branches(field: BitField, position: BitBoard, flags_left: int, effort: Effort) -> Iterator[_Branch]:
    """Every way to flag some free mines and then wait."""
    mines, flagged, revealed = position
    free_count = position.free.bit_count()
    counts = range(min(flags_left, free_count) + 1)
    for count in counts:
        effort.plan(comb(free_count, count))
    choices = each_bit(position.free) if flags_left else []
    for count in counts:
        for chosen in combinations(choices, count):
            placed = sum(chosen)
            flags = flagged | placed
            if flags != mines:  # which would win before the Wait
                after = field.next_mines(mines, flags, revealed)
                yield placed, after, flags, revealed & ~after, flags_left - count


def length_of(plan: Plan) -> int:
    """How many moves a plan has."""
    return sum(placed.bit_count() for placed in plan) + len(plan) - 1


def moves_of(plan: Plan, field: BitField) -> list[Move]:
    moves: list[Move] = []
    for waits, placed in enumerate(plan):
        if waits:
            moves.append(Wait())
        moves.extend(Flag(*cell) for cell in field.cells(placed))
    return moves


def positions_of(plan: Plan, puzzle: Puzzle) -> list[BitBoard]:
    """The position in which each part of a plan is placed."""
    positions = [puzzle.watched[-1]]
    for placed in plan[:-1]:
        positions.append(puzzle.bit_field.waited(positions[-1], placed))
    return positions
