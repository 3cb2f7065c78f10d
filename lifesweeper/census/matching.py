"""Finding where the named objects lie on a field.

Each way in which an object can look is listed under the outline of its largest piece.
A piece is a set of mines that touch, side or corner. Many objects fall into pieces in some generations.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lifesweeper.census.species import Species, known_species, next_generation
from lifesweeper.core.flood import EIGHT_WAYS
from lifesweeper.core.grid import Cell, Mask, bounds
from lifesweeper.core.neighbours import count_neighbours

Outline = tuple[int, bytes]  # a piece cut to its bounds: its width, and its cells row by row
Offsets = NDArray[np.intp]  # two rows: the rows and the columns of some cells, counted from a corner


@dataclass(frozen=True, eq=False)
class Look:
    """One generation of a species, turned one way. Offsets count from the corner of its largest piece."""

    species: Species
    mines: Offsets
    numbers: NDArray[np.int8]  # how many neighbours each mine has
    following: Offsets  # the mines of the next generation
    near: Offsets  # the mines, and the cells beside them
    room: tuple[int, int, int, int]  # the top, left, bottom and right cell of the area that it needs
    heading: Cell  # how many rows and columns it flies in a period


class Matches(NamedTuple):
    """All the objects that have one look. `corners` has a row and a column for each."""

    look: Look
    corners: Offsets

    def cells(self, offsets: Offsets) -> tuple[Offsets, Offsets]:
        """An index into a field, which gives a row of values for each object."""
        return self.corners[:, :1] + offsets[0], self.corners[:, 1:] + offsets[1]

    def only(self, kept: Mask) -> "Matches":
        return Matches(self.look, self.corners[kept])


def find_objects(mines: Mask, life_rule: str) -> list[Matches]:
    """What looks like a named object, and lives its next generation as if it were alone."""
    found = _match_looks(mines, life_rule)
    unnamed = mines.copy()
    apart = np.zeros_like(mines)  # the next generation, if no object had anything near it
    for each in found:
        unnamed[each.cells(each.look.mines)] = False
        apart[each.cells(each.look.following)] = True
    apart |= next_generation(unnamed, life_rule)
    # Pad below and to the right, for cells outside the field. The index -1 reads the padding too.
    undisturbed = np.pad(apart == next_generation(mines, life_rule), (0, 1), constant_values=True)
    return [
        each.only(np.logical_and.reduce(undisturbed[each.cells(each.look.near)], axis=1)) for each in found
    ]


def _match_looks(mines: Mask, life_rule: str) -> list[Matches]:
    """Objects that are whole and touch no other mine. The larger claim their mines first."""
    looks = _looks_by_outline(life_rule)
    corners: dict[Look, list[Cell]] = defaultdict(list)
    for corner, outline in _pieces_of(mines):
        for look in looks.get(outline, ()):
            corners[look].append(corner)
    numbers = count_neighbours(mines)
    unclaimed = mines.copy()
    found = []
    for look in sorted(corners, key=lambda look: -look.numbers.size):
        each = _with_room(Matches(look, np.array(corners[look])), mines.shape)
        cells = each.cells(look.mines)
        each = each.only(np.logical_and.reduce(unclaimed[cells] & (numbers[cells] == look.numbers), axis=1))
        if each.corners.size:
            unclaimed[each.cells(look.mines)] = False
            found.append(each)
    return found


def _with_room(each: Matches, shape: tuple[int, ...]) -> Matches:
    top, left, bottom, right = each.look.room
    rows, cols = each.corners.T
    return each.only(
        (rows >= -top) & (cols >= -left) & (rows + bottom < shape[0]) & (cols + right < shape[1])
    )


def label_pieces(mines: Mask) -> tuple[NDArray[np.int32], int]:
    """For each mine the number of its piece, from 1, and how many there are."""
    from scipy.ndimage import label  # on first use, as it is slow to import

    labels, count = label(mines, EIGHT_WAYS)
    return np.asarray(labels, dtype=np.int32), int(count)


def _pieces_of(mines: Mask) -> Iterator[tuple[Cell, Outline]]:
    """Each piece's top left corner, and its outline."""
    from scipy.ndimage import find_objects

    labels, _ = label_pieces(mines)
    for number, (rows, cols) in enumerate(find_objects(labels), start=1):
        yield (rows.start, cols.start), (cols.stop - cols.start, (labels[rows, cols] == number).tobytes())


@lru_cache(maxsize=8)
def _looks_by_outline(life_rule: str) -> dict[Outline, list[Look]]:
    looks: dict[Outline, list[Look]] = {}
    for species in known_species(life_rule):
        seen = set()
        for history in _orientations(np.array(species.history)):
            for generation, mines in enumerate(history[:-1]):
                cut = mines[bounds(mines)]
                if (drawn := (cut.shape, cut.tobytes())) not in seen:
                    seen.add(drawn)
                    corner, outline = max(_pieces_of(mines), key=lambda piece: sum(piece[1][1]))
                    looks.setdefault(outline, []).append(_look(species, history, generation, corner))
    return looks


def _orientations(history: Mask) -> Iterator[Mask]:
    for side in (history, history.swapaxes(1, 2)):
        for quarter_turns in range(4):
            yield np.ascontiguousarray(np.rot90(side, quarter_turns, axes=(1, 2)))


def _look(species: Species, history: Mask, generation: int, corner: Cell) -> Look:
    def offsets(cells: Mask) -> Offsets:
        return np.transpose(np.argwhere(cells) - corner)

    mines, following = history[generation], history[generation + 1]
    numbers = count_neighbours(mines)
    # A spaceship needs room for one more generation; an oscillator needs room for its whole period.
    area = offsets(mines | following if species.flies else np.logical_or.reduce(history))
    (top, left), (bottom, right) = area.min(axis=1).tolist(), area.max(axis=1).tolist()
    rows, cols = (offsets(history[-1]).min(axis=1) - offsets(history[0]).min(axis=1)).tolist()
    return Look(
        species,
        offsets(mines),
        numbers[mines],
        offsets(following),
        offsets(mines | (numbers > 0)),
        (top, left, bottom, right),
        (rows, cols),
    )
