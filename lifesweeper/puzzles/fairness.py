"""Whether the screens of a hidden puzzle fix its mines: by small steps, then by trying every layout."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from math import comb

from lifesweeper.coach.knowledge import Known
from lifesweeper.coach.layouts import clues_of, laying_out
from lifesweeper.core.work import Work, finish
from lifesweeper.puzzles.bits import BitBoard, BitField, Bits
from lifesweeper.puzzles.puzzle import Puzzle
from lifesweeper.puzzles.search import MOST_WORK, Effort
from lifesweeper.puzzles.steps import ALL_IDEAS, Screens, deducing

_Clue = tuple[Bits, int]  # some closed cells, and how many mines they hold


def is_fair(puzzle: Puzzle) -> bool:
    """Whether only one layout of mines fits all the screens shown. Mines on show are always fair."""
    return finish(judging_fairness(puzzle))


def judging_fairness(puzzle: Puzzle) -> Work[bool]:
    """`is_fair` in steps."""
    if not puzzle.hidden:
        return True
    known = yield from deducing(Screens.of(puzzle), ALL_IDEAS)
    field = puzzle.bit_field
    certain = field.pack(~known.unknown[:, :, 0])
    return (yield from counting_layouts(field, puzzle.watched, enough=2, certain=certain)) == 1


def counting_on_one_screen(screens: Screens, turn: int, known: Known | None = None) -> Work[int]:
    """How many layouts fit one screen, with what is `known`: by default the mines that have just grown."""
    known = known or screens.given
    known = Known(known.mines[:, :, turn], known.empty[:, :, turn])
    numbers, total = screens.numbers[:, :, turn], screens.totals[turn] - int(known.mines.sum())
    effort = Effort((numbers.shape[0], numbers.shape[1]))
    effort.plan(int(known.unknown.sum()))
    layouts = yield from laying_out(clues_of(known, numbers))
    if not layouts.complete:
        effort.plan(MOST_WORK)
    ways = {0: Counter({0: 1})}  # by the state of the clues, then by the number of mines
    for layer in layouts.layers:
        later: dict[int, Counter[int]] = defaultdict(Counter)
        for before, count, after in layer.edges:
            effort.plan(1 + len(ways[before]) // 8)
            for mines, found in ways[before].items():
                later[after][mines + count] += found * comb(len(layer.cells), count)
        ways = later
        yield effort.progress
    untouched = int(known.unknown.sum()) - sum(len(layer.cells) for layer in layouts.layers)
    return sum(found * comb(untouched, total - mines) for mines, found in ways[0].items() if mines <= total)


def counting_layouts(
    field: BitField, shown: Sequence[BitBoard], enough: int | None = None, certain: Bits = 0
) -> Work[int]:
    """How many layouts of the first position give the same screens as these, which are a Wait apart.

    The `certain` cells are taken to hold what they do.
    """
    first = shown[0]
    closed = field.everywhere & ~first.revealed & ~certain
    effort = Effort(field.shape)
    effort.plan(closed.bit_count())
    clues: dict[Bits, list[_Clue]] = {}
    later_screens = [_screen(field, position) for position in shown[1:]]
    found = 0
    partial = [(first.mines & certain, closed)]  # the mines so far, and the cells still to decide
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
