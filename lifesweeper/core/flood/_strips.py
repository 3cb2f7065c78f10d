"""Which cells of a large mask are joined, found on far fewer pieces than it has cells.

The mask is cut into strips of two rows. In a strip, set cells in neighbouring columns always touch, so each
run of occupied columns is one piece. Pieces that touch across strips make a small graph.
"""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from lifesweeper.core.grid import Cell, Mask

Places = NDArray[np.intp]  # along the strips, laid end to end
Pieces = NDArray[np.int32]  # numbered from 1; a gap counts with the piece before it


def joined_by_strips(seeds: Sequence[Cell], cells: Mask) -> Mask:
    """The set cells that can be reached from the seeds, which are set too, by steps in eight directions."""
    height, width = cells.shape
    stride = width + 1  # an empty column at the left keeps apart rows that are laid end to end
    tops, bottoms = np.zeros((2, (height + 1) // 2, stride), dtype=np.bool_)
    tops[:, 1:] = cells[0::2]
    bottoms[: height // 2, 1:] = cells[1::2]

    occupied = (tops | bottoms).reshape(-1)
    begins = np.zeros(-(-occupied.size // 64) * 64, dtype=np.bool_)
    np.greater(occupied[1:], occupied[:-1], out=begins[1 : occupied.size])
    piece_at = _numbering(begins)
    lengths = np.diff(_places(begins), prepend=0, append=occupied.size)

    contacts = _contacts(bottoms[:-1].reshape(-1), tops[1:].reshape(-1))
    starts = piece_at(np.array([row // 2 * stride + col + 1 for row, col in seeds]))
    reached = _reached(starts, piece_at(contacts), piece_at(contacts + stride), len(lengths))

    in_strip = np.repeat(reached, lengths).reshape(tops.shape)[:, 1:]
    joined = np.empty_like(cells)
    np.logical_and(cells[0::2], in_strip, out=joined[0::2])
    np.logical_and(cells[1::2], in_strip[: height // 2], out=joined[1::2])
    return joined


def _numbering(begins: Mask) -> Callable[[Places], Pieces]:
    """Gives the piece at a place: how many have begun up to there. It counts bits, a word at a time."""
    words = np.packbits(begins, bitorder="little").view("<u8")
    in_word = np.bitwise_count(words)
    before_word = np.cumsum(in_word, dtype=np.int32) - in_word

    def piece_at(places: Places) -> Pieces:
        word = places >> 6
        up_to_place = words.take(word) << (63 - (places & 63)).astype(np.uint64)
        pieces: Pieces = before_word.take(word) + np.bitwise_count(up_to_place)
        return pieces

    return piece_at


def _contacts(above: Mask, below: Mask) -> Places:
    """The places at which two rows begin to touch: each is set there, or one place to the left."""
    touching = above[1:] | above[:-1]
    touching &= below[1:] | below[:-1]
    touched_already = above[:-1] & below[:-1]
    return _places(touching > touched_already) + 1


def _places(row: Mask) -> Places:
    """`np.flatnonzero`, padded with set cells, as it is slower when under a tenth of the row is set."""
    padding = row.size // 8
    places = np.flatnonzero(np.concatenate([row, np.ones(padding, dtype=np.bool_)]))
    return places[: places.size - padding]


def _reached(starts: Pieces, uppers: Pieces, lowers: Pieces, pieces: int) -> Mask:
    """The pieces that links, each from an upper piece to a lower one, join to the starts."""
    from scipy.sparse import csr_array
    from scipy.sparse.csgraph import breadth_first_order

    first_link = np.zeros(pieces + 1, dtype=np.int32)  # the uppers come in order
    np.cumsum(np.bincount(uppers, minlength=pieces), out=first_link[1:])
    graph = csr_array((np.ones(len(lowers)), lowers, first_link), shape=(pieces, pieces))
    reached = np.zeros(pieces, dtype=np.bool_)
    for start in starts.tolist():
        if not reached[start]:
            reached[breadth_first_order(graph, start, directed=False, return_predecessors=False)] = True
    return reached
