"""Which cells of a large mask lie within so many steps, worked out only where the front of the wave is.

Cells are bits. The mask is cut into tiles of 48 by 48, each seen through a window of 64 by 64: 64 words,
which hold all that can reach the tile in 8 steps. The windows that hold the front take those steps together.
"""

from collections.abc import Sequence
from itertools import product

import numpy as np
from numpy.typing import NDArray

from lifesweeper.core.grid import Cell, Mask, around, blank

TILE = 48
MARGIN = 8
WINDOW = TILE + 2 * MARGIN

Words = NDArray[np.uint64]

_ONE = np.uint64(1)
# A tile has three bands each way: the middle, and two edges that the windows beside it can see.
_ROW_BANDS = (0, MARGIN, TILE - MARGIN)
_COLUMN_BANDS = np.array([0xFF << 8, 0xFFFFFFFF << 16, 0xFF << 48], dtype=np.uint64)
_TILE_ROW = np.dtype((np.void, TILE // 8))


class _Bits:
    """A mask with a margin round it. `windows` and `tiles` are views of it, by tile and then by row."""

    def __init__(self, mask: Mask) -> None:
        self._height, self._width = mask.shape
        down, across = -(-self._height // TILE), -(-self._width // TILE)
        row_bytes = (across * TILE + 2 * MARGIN) // 8
        self._bytes = np.zeros((down * TILE + 2 * MARGIN, row_bytes), dtype=np.uint8)
        packed = np.packbits(mask, axis=1, bitorder="little")
        self._inside = self._bytes[
            MARGIN : MARGIN + self._height, MARGIN // 8 : MARGIN // 8 + packed.shape[1]
        ]
        self._inside[:] = packed
        strides = TILE * row_bytes, TILE // 8, row_bytes
        corner = MARGIN * row_bytes + MARGIN // 8
        self.windows: Words = np.ndarray((down, across, WINDOW), "<u8", self._bytes, 0, strides)
        self.tiles = np.ndarray((down, across, TILE), _TILE_ROW, self._bytes, corner, strides)

    def mask(self) -> Mask:
        return np.unpackbits(self._inside, axis=1, count=self._width, bitorder="little").view(np.bool_)


def within_steps(seeds: Sequence[Cell], cells: Mask, steps: int) -> Mask:
    """The set cells that so many steps in eight directions can reach from the seeds, which are set too."""
    start = blank((cells.shape[0], cells.shape[1]))
    # Which windows hold the front, with a rim of one for those beyond the field.
    active = blank((-(-cells.shape[0] // TILE) + 2, -(-cells.shape[1] // TILE) + 2))
    for row, col in seeds:
        start[row, col] = True
        active[around((row // TILE + 1, col // TILE + 1), active.shape)] = True
    passable, reached = _Bits(cells), _Bits(start)
    for done in range(0, steps, MARGIN):
        rows, cols = active[1:-1, 1:-1].nonzero()
        if not rows.size:
            break
        words = np.ascontiguousarray(reached.windows[rows, cols])
        front = _advance(
            words.reshape(-1), passable.windows[rows, cols].reshape(-1), min(steps - done, MARGIN)
        )
        corner, strides = MARGIN * words.itemsize + MARGIN // 8, words.strides
        reached.tiles[rows, cols] = np.ndarray((rows.size, TILE), _TILE_ROW, words, corner, strides)
        _mark(active, rows, cols, front.reshape(-1, WINDOW))
    return reached.mask()


def _mark(active: Mask, rows: NDArray[np.intp], cols: NDArray[np.intp], front: Words) -> None:
    """Mark the windows that can see the front, which lies in the tiles at `rows` and `cols`."""
    bands = np.bitwise_or.reduceat(front[:, MARGIN:-MARGIN], _ROW_BANDS, axis=1)
    tile, down, across = (bands[:, :, None] & _COLUMN_BANDS).nonzero()
    rows, cols = rows[tile], cols[tile]
    active[:] = False
    for row, col in product((rows + 1, rows + down), (cols + 1, cols + across)):
        active[row, col] = True


def _advance(words: Words, passable: Words, steps: int) -> Words:
    """Take the steps in place, and give the cells that the last one added.

    The windows lie end to end. What leaks from one into the next gets no farther than its margin.
    """
    wide = np.empty_like(words)
    above, below, between = wide[:-2], wide[2:], words[1:-1]
    before = words
    for step in range(steps):
        if step == steps - 1:
            before = words.copy()
        np.left_shift(words, _ONE, out=wide)
        wide |= words
        words >>= _ONE
        wide |= words
        np.bitwise_or(above, below, out=between)
        words |= wide
        words &= passable
    return words ^ before
