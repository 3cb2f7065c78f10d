"""Every reader yields runs of live cells, a batch at a time. Here they become an array, if they fit."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lifesweeper.core.errors import FormatError
from lifesweeper.core.grid import Cell, Mask, frozen
from lifesweeper.core.rules import MAX_SIDE
from lifesweeper.language import tr

BATCH_SIGNS = 2**16  # small, so that a pattern that is too large is refused before it costs much
_WORTH_SAYING = 10**12  # a longer side would fill the message with digits

Numbers = NDArray[np.int64]


class NoCellsError(FormatError):
    """A pattern is well formed, but empty."""


class Runs(NamedTuple):
    """Stretches of live cells within rows. They may overlap, and lie anywhere on the plane."""

    rows: Numbers
    cols: Numbers
    lengths: Numbers


def pieces(text: str, last_sign: re.Pattern[str]) -> Iterator[str]:
    """Text in pieces that are worth a batch each, cut only after a `last_sign`."""
    start = 0
    while start < len(text):
        cut = last_sign.search(text, start + BATCH_SIGNS)
        stop = cut.end() if cut else len(text)
        yield text[start:stop]
        start = stop


def no_cells() -> NoCellsError:
    return NoCellsError(tr("The pattern is empty: it has no live cells."))


def too_large() -> FormatError:
    return FormatError(tr("The pattern is too large: the largest field is {side} x {side}.", side=MAX_SIDE))


def require_fit(width: int, height: int) -> None:
    """Refuse live cells that span more than the largest field."""
    if max(width, height) > _WORTH_SAYING:
        raise too_large()
    if max(width, height) > MAX_SIDE:
        raise FormatError(
            tr(
                "The pattern is too large: it is at least {width} x {height}, "
                "and the largest field is {side} x {side}.",
                width=width,
                height=height,
                side=MAX_SIDE,
            )
        )


def cells_from(batches: Iterable[Runs]) -> Mask:
    """The live cells, cut to their bounds."""
    return placed_cells_from(batches)[0]


def placed_cells_from(batches: Iterable[Runs]) -> tuple[Mask, Cell]:
    """The same, and the top left corner of those bounds."""
    kept: list[Runs] = []
    top = left = 2**63
    bottom = right = -(2**63)
    for runs in batches:
        if not runs.rows.size:
            continue
        top, bottom = min(top, int(runs.rows.min())), max(bottom, int(runs.rows.max()) + 1)
        left, right = min(left, int(runs.cols.min())), max(right, int((runs.cols + runs.lengths).max()))
        require_fit(right - left, bottom - top)
        kept.append(runs)
    if not kept:
        raise no_cells()
    height, width = bottom - top, right - left
    # Add 1 where a run starts and take 1 where it stops: the running sum is positive on live cells.
    edges = np.zeros(height * width + 1, dtype=np.int32)
    for runs in kept:
        starts = (runs.rows - top) * width + (runs.cols - left)
        np.add.at(edges, starts, np.int32(1))
        np.add.at(edges, starts + runs.lengths, np.int32(-1))
    return frozen(np.cumsum(edges, out=edges)[:-1].reshape(height, width) > 0), (top, left)
