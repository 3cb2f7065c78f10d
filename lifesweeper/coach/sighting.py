"""What the player saw of one generation of mines, in the part of the field that is being worked on."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cached_property

import numpy as np

from lifesweeper.core.grid import Cell, Counts, Mask, Region, Shape, blank
from lifesweeper.core.view import CLOSED, View

SIDE = 80  # of the largest square that is worked on at once


@dataclass(frozen=True, eq=False)
class Sighting:
    """The arrays cover the region alone. Equal sightings lead to equal findings."""

    numbers: Counts  # CLOSED on the region's edge too, where a number counts cells outside it
    revealed: Mask
    grown: Mask
    free: Mask
    pins: Mask  # the flags that held mines as Life came to this generation
    inner: Mask  # the cells whose neighbours are all in the region
    alive: int
    closed_elsewhere: int
    whole: bool  # whether all the field's numbers are here

    @cached_property
    def _key(self) -> tuple[object, ...]:
        values = (getattr(self, field.name) for field in fields(self))
        return self.numbers.shape, *(v.tobytes() if isinstance(v, np.ndarray) else v for v in values)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sighting) and self._key == other._key

    def __hash__(self) -> int:
        return hash(self._key)


def region_near(cell: Cell, shape: Shape) -> Region:
    """The whole of a small field. On a large one, as many cells as a square of `SIDE`, round `cell`."""
    height = min(shape[0], max(SIDE, SIDE**2 // shape[1]))
    width = min(shape[1], SIDE**2 // height)
    top = max(0, min(cell[0] - height // 2, shape[0] - height))
    left = max(0, min(cell[1] - width // 2, shape[1] - width))
    return slice(top, top + height), slice(left, left + width)


def inner_cells(region: Region, shape: Shape) -> Mask:
    """A mask over a region, of the cells whose neighbours are all in it."""
    rows, cols = region
    height, width = rows.stop - rows.start, cols.stop - cols.start
    inner = blank((height, width))
    inner[
        int(rows.start > 0) : height - (rows.stop < shape[0]),
        int(cols.start > 0) : width - (cols.stop < shape[1]),
    ] = True
    return inner


def sightings_of(views: Sequence[View], region: Region) -> tuple[Sighting, ...]:
    """One sighting for each generation that the views show, oldest first. With Life off there is one."""
    if not views[-1].rules.life:
        return (_sighting(views, views[-1].numbers, None, region),)
    # A turn opens cells before Life moves, so the next View shows more of a generation than its own does.
    numbers = [view.numbers_before for view in views[1:]] + [views[-1].numbers]
    pins = [None] + [view.flags if view.rules.pin else None for view in views[:-1]]
    return tuple(_sighting([view], numbers[age], pins[age], region) for age, view in enumerate(views))


def _sighting(views: Sequence[View], numbers: Counts, pins: Mask | None, region: Region) -> Sighting:
    """The sighting of a generation that lasted for these views."""
    view = views[-1]
    rows, cols = region
    revealed = numbers[region] != CLOSED
    inner = inner_cells(region, view.rules.shape)
    free = blank(revealed.shape)
    for row, col in (earlier.free for earlier in views if earlier.free):
        if rows.start <= row < rows.stop and cols.start <= col < cols.stop:
            free[row - rows.start, col - cols.start] = True
    open_elsewhere = 0
    if revealed.size < numbers.size:
        open_elsewhere = _count_open(numbers) - int(np.count_nonzero(revealed))
    return Sighting(
        numbers=np.where(inner, numbers[region], np.int8(CLOSED)),
        revealed=revealed,
        grown=view.grown[region].copy(),
        free=free,
        pins=blank(revealed.shape) if pins is None else pins[region].copy(),
        inner=inner,
        alive=view.alive,
        closed_elsewhere=numbers.size - revealed.size - open_elsewhere,
        whole=not open_elsewhere and not (revealed & ~inner).any(),
    )


def _count_open(numbers: Counts, band: int = 128) -> int:
    # A band stays in the processor's cache, and needs no array of the field's size.
    return sum(int(np.count_nonzero(numbers[top : top + band] >= 0)) for top in range(0, len(numbers), band))
