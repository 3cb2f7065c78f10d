"""Every layout of mines that fits some clues, as the paths through a layered graph.

Cells that touch the same clues form a group, and each group is a layer. A state records how many mines
each half-finished clue has so far. Layouts that agree on that share a state, so the graph stays small
however many layouts there are.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from lifesweeper.coach.knowledge import Known, Numbers, beside, count_around
from lifesweeper.core.grid import Cell, cells_of
from lifesweeper.core.work import Work, finish

MOST_EDGES = 60_000  # edges made, after which the graph is kept to its narrowest
NARROWEST = 8  # states in a layer
PACE = 2_000  # edges that are worked on between two pauses
LAYER_COST = 20  # what making a layer costs, in edges
BITS = 4  # of a state, for each half-finished clue
ONE_CLUE = 2**BITS - 1

OFFSETS = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]

Edge = tuple[int, int, int]  # the state before, the mines in the group, the state after
Group = tuple[int, ...]  # the clues that its cells touch


@dataclass(frozen=True, slots=True)
class Clue:
    """The number on `cell` needs exactly `need` more mines among `cells`."""

    cell: Cell
    need: int
    cells: frozenset[Cell]


@dataclass(slots=True)
class Layer:
    cells: list[Cell]
    edges: list[Edge]


@dataclass(frozen=True)
class Layouts:
    """Paths run from state 0 to state 0, and every edge is on one."""

    layers: list[Layer]
    totals: int  # bit n is set if some layout has n mines
    complete: bool  # if not, some clues were dropped: there are too many layouts, but none is missing

    def proved(self) -> tuple[list[Cell], list[Cell]]:
        """The cells that are empty in every layout, and those that are mines in every one."""
        safe: list[Cell] = []
        mines: list[Cell] = []
        for layer in self.layers:
            counts = {count for _, count, _ in layer.edges}
            if counts == {0}:
                safe += layer.cells
            elif counts == {len(layer.cells)}:
                mines += layer.cells
        return safe, mines


def neighbours(cell: Cell) -> list[Cell]:
    """The eight cells round one, inside the field or not."""
    row, col = cell
    return [(row + down, col + right) for down, right in OFFSETS]


def clues_of(known: Known, numbers: Numbers) -> list[Clue]:
    """A clue for each number that touches an unknown cell, in row order."""
    unknown = known.unknown
    useful = (numbers >= 0) & beside(unknown)
    needs = (numbers - count_around(known.mines))[useful].tolist()
    touched = frozenset(cells_of(unknown & beside(useful)))
    return [
        Clue(cell, need, touched.intersection(neighbours(cell)))
        for cell, need in zip(cells_of(useful), needs, strict=True)
    ]


def layouts_of(clues: Sequence[Clue], least: int = 0, most: int | None = None) -> Layouts:
    """The layouts that fit the clues and have from `least` to `most` mines."""
    return finish(laying_out(clues, least, most))


def laying_out(clues: Sequence[Clue], least: int = 0, most: int | None = None) -> Work[Layouts]:
    """`layouts_of` in steps."""
    touched: dict[Cell, list[int]] = defaultdict(list)
    for index, clue in enumerate(clues):
        for cell in clue.cells:
            touched[cell].append(index)
    groups: dict[Group, list[Cell]] = defaultdict(list)
    for cell in sorted(touched):
        groups[tuple(touched[cell])].append(cell)
    sweep = _Sweep(clues)
    layers: list[Layer] = []
    pace = _Pace()
    for group in _in_order(list(groups), len(clues)):
        layers.append(sweep.layer(group, groups[group]))
        if pace.pause_after(layers[-1]):
            yield len(layers) / len(groups)
    most = len(touched) if most is None else min(most, len(touched))
    totals = yield from _pruning(layers, (2 << most) - (1 << max(least, 0)), pace)
    return Layouts(layers, totals, not sweep.dropped)


class _Pace:
    """Says when enough has been done for one step."""

    def __init__(self) -> None:
        self._done = 0

    def pause_after(self, layer: Layer) -> bool:
        self._done += LAYER_COST + len(layer.edges)
        if self._done < PACE:
            return False
        self._done = 0
        return True


def _in_order(groups: list[Group], clues: int) -> Iterator[Group]:
    """The groups, so that few clues are half-finished at a time: next, those of the nearest to done."""
    waiting: list[list[Group]] = [[] for _ in range(clues)]
    for group in groups:
        for clue in group:
            waiting[clue].append(group)
    for first in range(clues):
        begun = {_far_end(first, waiting): None} if waiting[first] else {}
        while begun:
            nearest = min(begun, key=lambda clue: len(waiting[clue]))
            group = min(waiting[nearest], key=lambda group: sum(clue not in begun for clue in group))
            yield group
            for clue in group:
                waiting[clue].remove(group)
                begun[clue] = None
                if not waiting[clue]:
                    del begun[clue]


def _far_end(first: int, waiting: list[list[Group]]) -> int:
    """The clue with the longest chain of groups to `first`. From there a sweep has one front, not two."""
    queue, seen = [first], {first}
    for clue in queue:
        for group in waiting[clue]:
            queue += [other for other in group if other not in seen]
            seen.update(group)
    return queue[-1]


class _Sweep:
    """Makes the layers one after another."""

    def __init__(self, clues: Sequence[Clue]) -> None:
        self.dropped: set[int] = set()
        self._needs = [clue.need for clue in clues]
        self._rooms = [len(clue.cells) for clue in clues]  # cells not yet in a layer
        self._shifts: dict[int, int] = {}  # where in a state each half-finished clue is
        self._states = {0}
        self._edges_left = MOST_EDGES

    def layer(self, group: Group, cells: list[Cell]) -> Layer:
        limits = []
        one_mine = finished = 0
        clues = [clue for clue in group if clue not in self.dropped]
        for clue in clues:
            shift = self._shift(clue)
            self._rooms[clue] -= len(cells)
            limits.append((shift, self._needs[clue], self._rooms[clue]))
            one_mine += 1 << shift
        for clue in clues:
            if not self._rooms[clue]:
                finished += self._needs[clue] << self._shifts.pop(clue)
        edges = []
        for state in self._states:
            least, most = 0, len(cells)
            for shift, need, room in limits:
                missing = need - (state >> shift & ONE_CLUE)
                if missing < most:
                    most = missing
                if missing - room > least:
                    least = missing - room
            for count in range(least, most + 1):
                edges.append((state, count, state + count * one_mine - finished))
        self._edges_left -= len(edges)
        return Layer(cells, self._narrowed(edges))

    def _shift(self, clue: int) -> int:
        if clue not in self._shifts:
            taken = set(self._shifts.values())
            self._shifts[clue] = next(s for s in range(0, BITS * len(taken) + 1, BITS) if s not in taken)
        return self._shifts[clue]

    def _narrowed(self, edges: list[Edge]) -> list[Edge]:
        """Drop clues, those furthest from done first, until the layer fits the bound on edges."""
        self._states = {after for _, _, after in edges}
        kept = -1
        while len(self._states) > max(NARROWEST, self._edges_left // 16):
            clue = max(self._shifts, key=self._rooms.__getitem__)
            self.dropped.add(clue)
            kept &= ~(ONE_CLUE << self._shifts.pop(clue))
            self._states = {state & kept for state in self._states}
        return edges if kept == -1 else [(before, count, after & kept) for before, count, after in edges]


def _pruning(layers: list[Layer], totals: int, pace: _Pace) -> Work[int]:
    """Keep only the edges on a path with one of the `totals`, and return those of them that occur.

    A set of mine counts is the bits of an int, so adding mines to all of them is a shift.
    """
    reached = [{0: 1}]
    for layer in layers:
        earlier, later = reached[-1], defaultdict[int, int](int)
        for before, count, after in layer.edges:
            later[after] |= earlier[before] << count
        reached.append(later)
        if pace.pause_after(layer):
            yield 1.0
    totals &= reached.pop().get(0, 0)
    useful = {0: totals}
    for layer in reversed(layers):
        earlier, leading, edges = reached.pop(), defaultdict[int, int](int), []
        for edge in layer.edges:
            before, count, after = edge
            if after in useful and (counts := useful[after] >> count & earlier[before]):
                leading[before] |= counts
                edges.append(edge)
        if pace.pause_after(layer):
            yield 1.0
        layer.edges, useful = edges, leading
    return totals
