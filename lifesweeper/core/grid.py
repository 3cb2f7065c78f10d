"""Cells, masks, and rectangular parts of the field."""

from functools import lru_cache
from numbers import Integral
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from lifesweeper.core.errors import OutsideFieldError, quoted
from lifesweeper.language import tr

Cell = tuple[int, int]
Shape = tuple[int, int]
Mask = NDArray[np.bool_]
Counts = NDArray[np.int8]
Region = tuple[slice, slice]

ArrayT = TypeVar("ArrayT", bound=NDArray[Any])


def frozen(array: ArrayT) -> ArrayT:
    """The same array, made read-only so that boards can share it."""
    array.setflags(write=False)
    return array


def blank(shape: Shape) -> Mask:
    """A mask with no cell set."""
    return np.zeros(shape, dtype=np.bool_)


@lru_cache(maxsize=4)
def nothing(shape: Shape) -> Mask:
    """A read-only mask with no cell set, which all boards of that shape share."""
    return frozen(blank(shape))


def coordinate(value: object) -> int:
    """A row or a column as a plain int."""
    if type(value) is int:  # the quick way, as thousands can come in one frame
        return value
    if isinstance(value, bool) or not isinstance(value, Integral):
        raise OutsideFieldError(
            tr("A cell's row and column must each be a whole number, not {value}.", value=quoted(value))
        )
    return int(value)


def require_inside(cell: Cell, shape: Shape) -> Cell:
    """The cell as plain ints. One that a field of this shape doesn't have is an error."""
    row, col = cell
    if type(row) is not int or type(col) is not int:
        row, col = coordinate(row), coordinate(col)
    height, width = shape
    if not (0 <= row < height and 0 <= col < width):
        raise OutsideFieldError(
            tr(
                "{cell} is outside the field: rows are 0 to {last_row}, columns 0 to {last_col}.",
                cell=quoted((row, col)),
                last_row=str(height - 1),
                last_col=str(width - 1),
            )
        )
    return row, col


def whole_field(shape: Shape) -> Region:
    return slice(0, shape[0]), slice(0, shape[1])


def widened(region: Region, reach: int, shape: tuple[int, ...]) -> Region:
    """A region grown by `reach` cells on every side, as far as the field goes."""
    rows, cols = region
    return (
        slice(max(rows.start - reach, 0), min(rows.stop + reach, shape[0])),
        slice(max(cols.start - reach, 0), min(cols.stop + reach, shape[1])),
    )


def around(cell: Cell, shape: tuple[int, ...], reach: int = 1) -> Region:
    """A cell and all those within `reach` steps of it."""
    row, col = cell
    return widened((slice(row, row + 1), slice(col, col + 1)), reach, shape)


def bounds(mask: Mask) -> Region | None:
    """The smallest region that holds every set cell."""
    rows = np.flatnonzero(mask.any(axis=1))
    if not rows.size:
        return None
    top, bottom = int(rows[0]), int(rows[-1]) + 1
    cols = np.flatnonzero(mask[top:bottom].any(axis=0))
    return slice(top, bottom), slice(int(cols[0]), int(cols[-1]) + 1)


def cells_of(mask: Mask, region: Region | None = None) -> list[Cell]:
    """The set cells in row order. If the mask covers only a `region`, they are still the field's cells."""
    top, left = (region[0].start, region[1].start) if region else (0, 0)
    rows, cols = np.divmod(np.flatnonzero(mask), mask.shape[1])
    return list(zip((rows + top).tolist(), (cols + left).tolist(), strict=True))


def overlap(one: Region, other: Region) -> Region | None:
    rows, cols = (slice(max(a.start, b.start), min(a.stop, b.stop)) for a, b in zip(one, other, strict=True))
    return (rows, cols) if rows.start < rows.stop and cols.start < cols.stop else None


def within(part: Region, whole: Region) -> Region:
    """Where a region lies in an array that covers a larger one."""
    rows, cols = (slice(a.start - b.start, a.stop - b.start) for a, b in zip(part, whole, strict=True))
    return rows, cols


def only(cell: Cell, region: Region) -> Mask:
    """A mask over a region with just this cell set, if it lies there."""
    rows, cols = (np.arange(span.start, span.stop) for span in region)
    return np.outer(rows == cell[0], cols == cell[1])


def thickened(cells: Mask) -> Mask:
    """Each cell as a 2 x 2 block, so that cells which are two steps apart touch."""
    thick = cells.copy()
    thick[1:] |= cells[:-1]
    thick[:, 1:] |= thick[:, :-1].copy()
    return thick
