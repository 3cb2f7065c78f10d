"""Hints in three stages: when to flag, roughly where, and the cell."""

from dataclasses import dataclass
from enum import Enum
from itertools import product

from lifesweeper.core.grid import Cell
from lifesweeper.core.moves import Flag
from lifesweeper.core.work import Work, finish
from lifesweeper.language import joined, tr, tr_plural
from lifesweeper.puzzles.attempt import Attempt
from lifesweeper.puzzles.bits import BitBoard, BitField, Bits
from lifesweeper.puzzles.search import Effort, Plan, TooMuchWorkError, searching, shortened

_AREA_SIDE = 3


class HintKind(Enum):
    WHEN = "when"
    AREA = "area"
    CELL = "cell"
    WAIT = "wait"  # the flags that are down will do
    GO_BACK = "go back"  # this try can no longer win
    NONE = "none"  # there is nothing to tell, and it costs no star


@dataclass(frozen=True)
class PuzzleHint:
    kind: HintKind
    text: str
    cells: tuple[Cell, ...] = ()  # to highlight
    waits: int = 0  # before the next flag, or before the win if it needs no more flags
    go_back: int = 0  # how many moves to undo


def puzzle_hint(attempt: Attempt) -> PuzzleHint:
    """The next hint. Each one that is asked for in the same position tells more."""
    return finish(finding_puzzle_hint(attempt))


def finding_puzzle_hint(attempt: Attempt, *, knows_when: bool = False) -> Work[PuzzleHint]:
    """`puzzle_hint` in steps. The attempt changes only in the last, and must not be played on meanwhile.

    The hint of when to pin is left out if the player `knows_when`, or has no turn to choose.
    """
    if attempt.won:
        return PuzzleHint(HintKind.NONE, tr("This puzzle is solved."))
    step = attempt.hints_here
    if knows_when or not attempt.turns_left:
        step += 1
    try:
        hint = yield from _finding(attempt, step)
    except TooMuchWorkError:
        return PuzzleHint(HintKind.NONE, tr("This puzzle is too large to search for a hint."))
    if hint.kind is not HintKind.NONE:
        attempt.note_hint()
        attempt.hints_here += 1
    return hint


def _finding(attempt: Attempt, step: int) -> Work[PuzzleHint]:
    field = attempt.puzzle.bit_field
    stages, effort = _stages(attempt), Effort(field.shape)
    for go_back, (position, flags, turns) in enumerate(reversed(stages)):
        plans = yield from searching(field, position, flags, turns, 1, effort)
        if plans and not go_back:
            shortest = yield from shortened(plans[0], field, position, flags, turns)
            return _towards(shortest, position, attempt, step)
        if plans:
            text = tr_plural(
                "This try can no longer win. Take back {count} move.",
                "This try can no longer win. Take back {count} moves.",
                go_back,
            )
            return PuzzleHint(HintKind.GO_BACK, text, go_back=go_back)
    return PuzzleHint(HintKind.NONE, tr("This puzzle has no solution."))


def _stages(attempt: Attempt) -> list[tuple[BitBoard, int, int]]:
    """The position, the flags left and the turns left: at the start, and after each move."""
    puzzle, field = attempt.puzzle, attempt.puzzle.bit_field
    stages = [(puzzle.watched[-1], puzzle.flags, puzzle.turns)]
    for move in attempt.moves:
        position, flags, turns = stages[-1]
        if isinstance(move, Flag):
            stages.append(
                (position._replace(flags=position.flags | field.bits([move.cell])), flags - 1, turns)
            )
        else:
            stages.append((field.waited(position), flags, turns - 1))
    return stages


def _towards(plan: Plan, position: BitBoard, attempt: Attempt, step: int) -> PuzzleHint:
    field = attempt.puzzle.bit_field
    waits = next((waits for waits, placed in enumerate(plan) if placed), None)
    if waits is None:
        waits = len(plan) - 1
        text = tr_plural(
            "No more flags are needed. Wait {count} turn.",
            "No more flags are needed. Wait {count} turns.",
            waits,
        )
        return PuzzleHint(HintKind.WAIT, text, waits=waits)
    if step == 0:
        return PuzzleHint(HintKind.WHEN, _when(waits, plan[waits].bit_count()), waits=waits)
    cell = field.cells(plan[waits])[0]
    for _ in range(waits):
        position = field.waited(position)
    if step > 1:
        text = joined([_which_cell(waits), _why(plan[waits:], cell, position, field)])
        return PuzzleHint(HintKind.CELL, text, (cell,), waits)
    suspects = (
        field.everywhere & ~position.revealed & ~position.flags if attempt.puzzle.hidden else position.free
    )
    return PuzzleHint(HintKind.AREA, _which_area(waits), _area_round(cell, suspects, field), waits)


def _why(plan: Plan, cell: Cell, position: BitBoard, field: BitField) -> str:
    """What this flag changes in the next turn, given the plan's other flags."""
    if len(plan) == 1:
        return tr("It is one of the mines that are left, and each of them needs a flag.")
    pin = field.bits([cell])
    with_it, without = field.waited(position, plan[0]), field.waited(position, plan[0] ^ pin)
    lost, gained = without.free & ~with_it.mines, with_it.free & ~without.mines
    effects = [
        tr_plural(
            "That kills {count} mine that would live on.",
            "That kills {count} mines that would live on.",
            count,
        )
        if (count := (lost & position.mines).bit_count())
        else "",
        tr_plural("It stops {count} birth.", "It stops {count} births.", count)
        if (count := (lost & ~position.mines).bit_count())
        else "",
        tr_plural(
            "It lets {count} more mine live, which changes the colony's shape.",
            "It lets {count} more mines live, which changes the colony's shape.",
            gained.bit_count(),
        )
        if gained
        else "",
    ]
    if field.rules.pin and field.rules.exclude:
        cause = tr("With a flag on it, that mine is nobody's neighbour.")
    elif without.mines & pin:
        cause = tr("That mine lives on, so it needs a flag.")
    else:
        cause = tr("That mine would die. With a flag it stays, and crowds its neighbours.")
    return joined([cause, *filter(None, effects), _what_is_left(with_it)])


def _what_is_left(position: BitBoard) -> str:
    count = position.free.bit_count()
    if not count:
        return tr("A turn later, no mine is left without a flag.")
    return tr_plural(
        "A turn later, {count} mine is left to deal with.",
        "A turn later, {count} mines are left to deal with.",
        count,
    )


def _area_round(cell: Cell, suspects: Bits, field: BitField) -> tuple[Cell, ...]:
    """A square that holds the cell and as nearly half of the suspects as can be, so it leaves a choice."""
    height, width = field.shape
    tops = range(max(cell[0] - _AREA_SIDE + 1, 0), min(cell[0], height - _AREA_SIDE) + 1)
    lefts = range(max(cell[1] - _AREA_SIDE + 1, 0), min(cell[1], width - _AREA_SIDE) + 1)
    squares = [
        tuple(product(range(top, top + _AREA_SIDE), range(left, left + _AREA_SIDE)))
        for top, left in product(tops, lefts)
    ]

    def rank(square: tuple[Cell, ...]) -> tuple[bool, int]:
        inside = (field.bits(square) & suspects).bit_count()
        return inside < 2, abs(2 * inside - suspects.bit_count())

    return min(squares, key=rank)


def _when(waits: int, flags: int) -> str:
    if waits:
        return tr_plural(
            "Wait {count} turn before the next flag.", "Wait {count} turns before the next flag.", waits
        )
    return tr_plural("Place {count} flag now.", "Place {count} flags now.", flags)


def _which_area(waits: int) -> str:
    if not waits:
        return tr("Flag a mine in the highlighted area.")
    return tr_plural(
        "Wait {count} turn, then flag a mine in the highlighted area.",
        "Wait {count} turns, then flag a mine in the highlighted area.",
        waits,
    )


def _which_cell(waits: int) -> str:
    if not waits:
        return tr("Flag the highlighted cell.")
    return tr_plural(
        "Wait {count} turn, then flag the highlighted cell.",
        "Wait {count} turns, then flag the highlighted cell.",
        waits,
    )
