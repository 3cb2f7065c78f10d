"""The quick ways of spreading an opening, against scipy's plain dilation."""

import numpy as np
import pytest
from scipy import ndimage

from lifesweeper.core import flood as flood_module
from lifesweeper.core.flood import EIGHT_WAYS, flood
from lifesweeper.core.flood._strips import joined_by_strips
from lifesweeper.core.flood._wavefront import within_steps
from lifesweeper.core.grid import around, blank, cells_of
from lifesweeper.core.neighbours import count_neighbours


def mask_of(cells, shape):
    mask = blank(shape)
    mask[tuple(np.transpose(cells))] = True
    return mask


def after_opening(starts, numbers, flags, revealed, spread):
    region, reached = flood(starts, numbers, flags, spread, revealed)
    revealed = revealed.copy()
    revealed[region] |= reached
    return revealed


def dilated(seeds, cells, steps=None):
    start = mask_of(seeds, cells.shape)
    return start if steps == 0 else ndimage.binary_dilation(start, EIGHT_WAYS, steps or 0, mask=cells)


@pytest.mark.parametrize("seed", range(4))
def test_on_any_mask(seed):
    dice = np.random.default_rng(seed)
    for _ in range(40):
        shape = dice.choice([1, 2, 3, 47, 48, 49, 64, 97, 130], size=2)
        cells = dice.random(shape) < dice.choice([0.3, 0.42, 0.5, 0.9, 1])
        seeds = [tuple(dice.integers(shape).tolist()) for _ in range(dice.integers(1, 4))]
        cells |= mask_of(seeds, cells.shape)
        assert np.array_equal(joined_by_strips(seeds, cells), dilated(seeds, cells))
        for steps in (0, 1, 8, 9, int(dice.integers(2, 90)), 2000):
            assert np.array_equal(within_steps(seeds, cells, steps), dilated(seeds, cells, steps))


@pytest.mark.parametrize("turned", [False, True])
def test_a_wave_follows_a_winding_corridor_to_the_very_cell(turned):
    cells = blank((101, 100))
    cells[0::2], cells[1::4, -1], cells[3::4, 0] = True, True, True
    cells = cells.T.copy() if turned else cells
    reached = within_steps([(0, 0)], cells, 1999)
    assert np.array_equal(reached, dilated([(0, 0)], cells, 1999))
    assert 2000 <= np.count_nonzero(reached) < 2100


@pytest.mark.parametrize("spread", [None, 0, 1, 2, 13, 14, 15, 62, 63, 150, 2000])
def test_an_opening_on_a_large_field(spread):
    dice = np.random.default_rng(spread or 0)
    for chance in (0.0, 0.06, 0.12):
        mines = dice.random((301, 333)) < chance
        numbers, flags = count_neighbours(mines), dice.random(mines.shape) < 0.02
        zeros = (numbers == 0) & ~flags
        block = around((int(dice.integers(301)), int(dice.integers(333))), mines.shape)
        starts = cells_of(~flags[block], block)
        expected = mask_of(starts, mines.shape)
        if spread != 0 and (seeds := [cell for cell in starts if zeros[cell]]):
            going_on = dilated(seeds, zeros, spread and spread - 1)
            expected |= ndimage.binary_dilation(going_on, EIGHT_WAYS) & ~flags
        assert np.array_equal(after_opening(starts, numbers, flags, blank(mines.shape), spread), expected)
        # Again over the same ground, on which one cell has closed or none has.
        assert np.array_equal(after_opening(starts, numbers, flags, expected, spread), expected)
        all_but_one = expected.copy()
        all_but_one[cells_of(expected)[0]] = False
        assert np.array_equal(after_opening(starts, numbers, flags, all_but_one, spread), expected)


def test_an_opening_does_not_cross_open_ground_that_has_nothing_left_to_open(monkeypatch):
    sizes, joined = [], flood_module._joined
    monkeypatch.setattr(flood_module, "_joined", lambda *given: sizes.append(given[1].size) or joined(*given))
    numbers, closed = np.zeros((400, 400), dtype=np.int8), mask_of([(200, 200)], (400, 400))
    assert after_opening([(200, 200)], numbers, blank((400, 400)), ~closed, 2000).all()
    assert max(sizes) == 129 * 129
