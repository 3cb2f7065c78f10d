"""How an opening spreads over cells with the number 0.

On a large field, `_strips` and `_wavefront` give the same answers as `scipy.ndimage`, but sooner.
"""

from collections.abc import Sequence

import numpy as np

from lifesweeper.core.flood._strips import joined_by_strips
from lifesweeper.core.flood._wavefront import within_steps
from lifesweeper.core.grid import Cell, Counts, Mask, Region, around

EIGHT_WAYS = np.ones((3, 3), dtype=np.bool_)
NEAR = (16, 64)  # how far the regions reach that are tried before the whole field
WORTH_STRIPS = 60_000  # cells; with fewer, labelling each cell is quicker
CELLS_A_STEP = 400  # one step of a wavefront costs as much as dilating this many cells


def flood(
    starts: Sequence[Cell], numbers: Counts, flags: Mask, spread: int | None, revealed: Mask | None = None
) -> tuple[Region, Mask]:
    """The cells that an opening reaches from `starts`, as a region and a mask over it.

    The starts lie within two steps of each other. Cells that are `revealed` already may be left out.
    Most openings are small, and going over a giant field costs as much as the rest of a turn, so a small
    region is tried first.
    """
    farthest = max(numbers.shape) if spread is None else spread + 2
    whole = around(starts[0], numbers.shape, farthest)
    for reach in NEAR:
        region = around(starts[0], numbers.shape, min(reach, farthest))
        zeros, reached = _flood_in(region, starts, numbers, flags, spread)
        if region == whole or not _leaves_region(zeros, region, numbers.shape):
            return region, reached
    # If it leaves the region only through open cells, there may be nothing left for it to open.
    if revealed is not None and not _leaves_region(zeros & ~revealed[region], region, numbers.shape):
        so_far = revealed.copy()
        so_far[region] |= reached
        if _has_nothing_to_open(numbers[whole], flags[whole], so_far[whole]):
            return region, reached
    _, reached = _flood_in(whole, starts, numbers, flags, spread)
    return whole, reached


def _flood_in(
    region: Region, starts: Sequence[Cell], numbers: Counts, flags: Mask, spread: int | None
) -> tuple[Mask, Mask]:
    """The 0s that an opening passes and all the cells that it reaches, if it can't leave a region."""
    inside = [(row - region[0].start, col - region[1].start) for row, col in starts]
    zeros = _without(numbers[region] == 0, flags[region])
    zeros = _joined([cell for cell in inside if zeros[cell]], zeros, spread)
    reached = _without(_with_rim(zeros), flags[region])
    for cell in inside:
        reached[cell] = True
    return zeros, reached


def _has_nothing_to_open(numbers: Counts, flags: Mask, revealed: Mask) -> bool:
    """Whether every open 0 has opened all that it can, so that spreading over them would add nothing."""
    beside_open_zeros = _with_rim((numbers == 0) & revealed)
    return not _without(_without(beside_open_zeros, revealed), flags).any()


def _without(cells: Mask, others: Mask) -> Mask:
    """`cells & ~others`, in place and in one pass."""
    np.greater(cells, others, out=cells)
    return cells


def _joined(seeds: Sequence[Cell], zeros: Mask, spread: int | None) -> Mask:
    """The 0s from which the opening goes on: those joined to a seed in fewer than `spread` steps."""
    from scipy import ndimage

    if spread == 0 or not seeds:
        return np.zeros_like(zeros)
    if spread is None and zeros.size >= WORTH_STRIPS:
        return joined_by_strips(seeds, zeros)
    if spread is not None and zeros.size >= CELLS_A_STEP * spread:
        return within_steps(seeds, zeros, spread - 1)
    joined = np.zeros_like(zeros)
    if spread is None:
        labels, _ = ndimage.label(zeros, EIGHT_WAYS)
        for label in {labels[cell] for cell in seeds}:
            joined |= labels == label
        return joined
    for cell in seeds:
        joined[cell] = True
    if spread == 1:  # to scipy, 0 iterations means no limit
        return joined
    return np.asarray(ndimage.binary_dilation(joined, EIGHT_WAYS, spread - 1, mask=zeros), dtype=np.bool_)


def _with_rim(cells: Mask) -> Mask:
    """The cells and all that touch them."""
    tall = cells.copy()
    tall[1:] |= cells[:-1]
    tall[:-1] |= cells[1:]
    wide = tall.copy()
    wide[:, 1:] |= tall[:, :-1]
    wide[:, :-1] |= tall[:, 1:]
    return wide


def _leaves_region(zeros: Mask, region: Region, shape: tuple[int, ...]) -> bool:
    """Whether the 0s touch a side of the region past which the field goes on."""
    rows, cols = region
    sides = (
        (zeros[0], rows.start > 0),
        (zeros[-1], rows.stop < shape[0]),
        (zeros[:, 0], cols.start > 0),
        (zeros[:, -1], cols.stop < shape[1]),
    )
    return any(goes_on and side.any() for side, goes_on in sides)
