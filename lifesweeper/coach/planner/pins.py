"""The cheapest pins for one colony, by a beam search.

The ways to pin it are laid side by side in one array, so that they take each Life step together.
"""

from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from lifesweeper.coach.planner.colonies import Colony
from lifesweeper.core.grid import Cell, Mask, cells_of
from lifesweeper.core.life import next_mines
from lifesweeper.core.neighbours import count_neighbours
from lifesweeper.core.rules import Rules
from lifesweeper.core.work import Work

HORIZON = 4  # generations looked ahead: about what a person can, so that par is within reach
BEAM = 4
MOST_PINS = 4  # in one search; after a pin the colony is searched again
MOST_MINES = 150  # in a colony that is searched: a few pins do nothing to a larger one
MOST_CELLS = 40_000  # in one array of candidates

MoveCounts = NDArray[np.int64]
Pins = tuple[Cell, ...]  # from the corner of the colony's region


@dataclass(frozen=True, eq=False)
class PinSearch:
    """The ways to pin a colony that were tried, fewest pins first. The first is to leave it alone."""

    pins: list[Pins]
    owed: MoveCounts  # for each way and each count of waits, the flags that are still needed then
    moves: MoveCounts  # the same, with the pins


def searching(colony: Colony, rules: Rules) -> Work[PinSearch]:
    """Try one pin, then a second beside the best of those, and so on while that could save a move."""
    free = cells_of(colony.mines & ~colony.flags)
    if len(free) > MOST_MINES:
        free = []
    room = max(MOST_CELLS // colony.mines.size, 2)
    tried: list[Pins] = []
    owed_so_far: list[MoveCounts] = []
    ways: list[Pins] = [(), *((cell,) for cell in free)][:room]
    for count in range(1, MOST_PINS + 1):
        owed = yield from flags_owed(colony, _flaggings(colony, ways), rules)
        tried += ways
        owed_so_far.append(owed)
        spent = np.array([[len(way)] for way in tried])
        moves = spent + np.concatenate(owed_so_far)
        if moves[:, 1:].min(axis=0).max() <= count + 1:
            break
        ranked = [ways[index] for index in np.argsort(owed.sum(axis=1), kind="stable")]
        ways = _one_more([way for way in ranked if way][:BEAM], free)[:room]
        if not ways:
            break
    return PinSearch(tried, moves - spent, moves)


def best_for(search: PinSearch, waits: int) -> int:
    """The way with the fewest moves if the game ends after so many waits; of those, the soonest done."""
    cheapest = np.flatnonzero(search.moves[:, waits] == search.moves[:, waits].min())
    if cheapest[0] == 0:
        return 0
    return int(cheapest[search.moves[cheapest].sum(axis=1).argmin()])


def flags_owed(colony: Colony, flaggings: Mask, rules: Rules) -> Work[MoveCounts]:
    """For each way to flag a colony, the flags to put on or take off after 0 to `HORIZON` waits."""
    copies, height, width = flaggings.shape
    flags = _side_by_side(flaggings, copies, rim=False)
    barren = _side_by_side(colony.barren, copies, rim=True)
    mines = _side_by_side(colony.mines, copies, rim=False)
    pins = flags if rules.pin else np.zeros_like(flags)
    left_out = pins if rules.exclude else np.zeros_like(flags)
    owed = np.zeros((copies, HORIZON + 1), dtype=np.int64)
    for waits in range(HORIZON + 1):
        if waits:
            mines = next_mines(mines, count_neighbours(mines & ~left_out), pins, barren, _laid_out(rules))
            yield waits / HORIZON
        owed[:, waits] = (mines ^ flags).reshape(copies, (height + 1) * width).sum(axis=1)
    return owed


def _side_by_side(masks: Mask, copies: int, *, rim: bool) -> Mask:
    """One mask or one for each copy, from top to bottom, with a row of `rim` under each."""
    height, width = masks.shape[-2:]
    laid = np.full((copies, height + 1, width), rim)
    laid[:, :height] = masks
    return laid.reshape(-1, width)


@lru_cache(maxsize=8)
def _laid_out(rules: Rules) -> Rules:
    """The rules for such an array: the masks say what is pinned, counted and barren. Rims are barren."""
    return replace(rules, pin=True, exclude=False, regrow=False)


def _one_more(ways: list[Pins], free: list[Cell]) -> list[Pins]:
    longer = (tuple(sorted((*way, cell))) for way in ways for cell in free if cell not in way)
    return list(dict.fromkeys(longer))


def _flaggings(colony: Colony, ways: list[Pins]) -> Mask:
    flaggings = np.repeat(colony.flags[np.newaxis], len(ways), axis=0)
    for copy, way in enumerate(ways):
        for row, col in way:
            flaggings[copy, row, col] = True
    return flaggings
