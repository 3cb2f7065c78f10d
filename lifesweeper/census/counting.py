"""The census of a field: which objects it holds, and how many of each."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from lifesweeper.census.matching import find_objects, label_pieces
from lifesweeper.census.species import Species
from lifesweeper.core.grid import Cell, Mask, around, frozen, thickened
from lifesweeper.core.life_rule import CONWAY
from lifesweeper.language import tr
from lifesweeper.words.patterns import pattern_name

_REACH = 24  # the largest object, and the neighbours that could change it


@dataclass(frozen=True)
class LifeObject:
    """One named object. Its `heading` is the rows and the columns that it flies in a period."""

    species: Species
    cells: tuple[Cell, ...]
    heading: Cell


@dataclass(frozen=True, eq=False)
class Census:
    """The named `objects` of a field, and a mask of the mines that are left `unnamed`."""

    objects: tuple[LifeObject, ...]
    unnamed: Mask

    @property
    def counts(self) -> dict[str, int]:
        """How many there are of each species, by its English name. The commonest come first."""
        counts = Counter(each.species.key for each in self.objects)
        return {key: counts[key] for key in sorted(counts, key=lambda key: (-counts[key], key))}

    @cached_property
    def unknown(self) -> int:
        """How many groups the unnamed mines form. Mines within two cells are of one group."""
        return label_pieces(thickened(self.unnamed))[1]

    def rows(self) -> list[tuple[str, int]]:
        """A table for the player: each name with its count, and last any unknown objects."""
        rows = [(pattern_name(key), count) for key, count in self.counts.items()]
        if self.unknown:
            rows.append((tr("Unknown object"), self.unknown))
        return rows

    def object_at(self, cell: Cell) -> LifeObject | None:
        """The named object that has a mine on this cell."""
        return self._owners.get(cell)

    def name_at(self, cell: Cell) -> str | None:
        """The name of that object, in the player's language."""
        found = self.object_at(cell)
        return found.species.name if found else None

    @cached_property
    def _owners(self) -> dict[Cell, LifeObject]:
        return {cell: each for each in self.objects for cell in each.cells}


def census(mines: Mask, life_rule: str = CONWAY) -> Census:
    """Name the objects on a field, outside which nothing lives."""
    mines = np.ascontiguousarray(mines, dtype=np.bool_)
    unnamed = mines.copy()
    objects = []
    for each in find_objects(mines, life_rule):
        all_rows, all_cols = each.cells(each.look.mines)
        unnamed[all_rows, all_cols] = False
        for rows, cols in zip(all_rows.tolist(), all_cols.tolist(), strict=True):
            objects.append(
                LifeObject(each.look.species, tuple(zip(rows, cols, strict=True)), each.look.heading)
            )
    return Census(tuple(objects), frozen(unnamed))


def name_at(mines: Mask, cell: Cell, life_rule: str = CONWAY) -> str | None:
    """As `census(...).name_at(cell)`, from the cell's surroundings alone: a large field is no slower."""
    found = object_at(mines, cell, life_rule)
    return found.species.name if found else None


def object_at(mines: Mask, cell: Cell, life_rule: str = CONWAY) -> LifeObject | None:
    """The object that `name_at` names."""
    row, col = cell
    if not (0 <= row < mines.shape[0] and 0 <= col < mines.shape[1] and mines[row, col]):
        return None
    rows, cols = around(cell, mines.shape, _REACH)
    found = census(mines[rows, cols], life_rule).object_at((row - rows.start, col - cols.start))
    if found is None:
        return None
    return replace(found, cells=tuple((down + rows.start, along + cols.start) for down, along in found.cells))
