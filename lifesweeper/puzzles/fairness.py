"""Whether the screens of a hidden puzzle fix its mines, by trying every layout."""

from collections.abc import Sequence

from lifesweeper.core.work import Work, finish
from lifesweeper.puzzles.bits import BitBoard, BitField, Bits
from lifesweeper.puzzles.puzzle import Puzzle
from lifesweeper.puzzles.search import Effort

_Clue = tuple[Bits, int]  # some closed cells, and how many mines they hold


def is_fair(puzzle: Puzzle) -> bool:
    """Whether only one layout of mines fits all the screens shown. Mines on show are always fair."""
    return finish(judging_fairness(puzzle))


def judging_fairness(puzzle: Puzzle) -> Work[bool]:
    """`is_fair` in steps."""
    if not puzzle.hidden:
        return True
    return (yield from counting_layouts(puzzle.bit_field, puzzle.watched, enough=2)) == 1


def counting_layouts(field: BitField, shown: Sequence[BitBoard], enough: int | None = None) -> Work[int]:
    """How many layouts of the first position give the same screens as these, which are a Wait apart."""
    first = shown[0]
    closed = field.everywhere & ~first.revealed
    effort = Effort(field.shape)
    effort.plan(closed.bit_count())
    clues: dict[Bits, list[_Clue]] = {}
    later_screens = [_screen(field, position) for position in shown[1:]]
    found = 0
    partial = [(0, closed)]  # the mines so far, and the cells still to decide
    while partial and found != enough:
        mines, undecided = partial.pop()
        effort.plan(1)
        if effort.pause_is_due():
            yield effort.progress
        if not undecided:
            effort.plan(len(later_screens))
            found += _leads_to(field, first._replace(mines=mines), later_screens)
            continue
        cell = undecided & -undecided
        undecided ^= cell
        if cell not in clues:
            clues[cell] = _clues_about(cell, field, first)
        for guess in (mines, mines | cell):
            if _can_meet(clues[cell], guess, undecided):
                partial.append((guess, undecided))
    return found


def _clues_about(cell: Bits, field: BitField, position: BitBoard) -> list[_Clue]:
    """The numbers beside a cell, and the count of all mines."""
    numbers = field.cells(field.neighbours(cell) & position.revealed)
    areas = [field.neighbours(field.bits([number])) for number in numbers]
    return [(area, (area & position.mines).bit_count()) for area in (*areas, field.everywhere)]


def _can_meet(clues: list[_Clue], mines: Bits, undecided: Bits) -> bool:
    for area, count in clues:
        missing = count - (mines & area).bit_count()
        if not 0 <= missing <= (undecided & area).bit_count():
            return False
    return True


def _screen(field: BitField, position: BitBoard) -> tuple[int, ...]:
    """All that the player sees: how many mines there are, which cells are open, and their numbers."""
    numbers = (plane & position.revealed for plane in field.counts(position.mines))
    return position.mines.bit_count(), position.revealed, *numbers


def _leads_to(field: BitField, position: BitBoard, screens: Sequence[tuple[int, ...]]) -> bool:
    for screen in screens:
        position = field.waited(position)
        if _screen(field, position) != screen:
            return False
    return True
