"""Whether a field has settled: all of it repeats, but for spaceships that will hit nothing."""

from collections.abc import Sequence

import numpy as np

from lifesweeper.census.counting import LifeObject, census
from lifesweeper.core.grid import Mask
from lifesweeper.core.life import next_mines
from lifesweeper.core.life_rule import CONWAY
from lifesweeper.core.neighbours import count_neighbours
from lifesweeper.core.rules import Rules

LONGEST_PERIOD = 60  # blinkers, pulsars and pentadecathlons together take 30
_CLEARANCE = 3  # two cells within which mines act on each other, and one that a ship's shape varies by


def settled_period(
    mines: Mask,
    life_rule: str = CONWAY,
    *,
    pinned: Mask | None = None,
    exclude: bool = True,
    longest: int = LONGEST_PERIOD,
) -> int | None:
    """After how many generations the field repeats, spaceships aside. None if it doesn't within `longest`.

    `pinned` mines never die, and Life doesn't count them if they are excluded, as in the game.
    """
    nothing = np.zeros_like(mines)
    pinned = nothing if pinned is None else pinned
    flying = (each for each in census(mines, life_rule).objects if each.species.flies)
    ships = [ship for ship in flying if not any(pinned[cell] for cell in ship.cells)]
    first = mines.copy()
    for ship in ships:
        first[tuple(np.transpose(ship.cells))] = False
    rules = Rules(life_rule=life_rule, exclude=exclude)
    latest, occupied = first, first.copy()
    for period in range(1, longest + 1):
        latest = next_mines(latest, count_neighbours(latest), pinned, nothing, rules)
        if np.array_equal(latest, first):
            return period if _hit_nothing(ships, occupied) else None
        occupied |= latest
    return None


def _hit_nothing(ships: Sequence[LifeObject], occupied: Mask) -> bool:
    """Whether they all reach the edge without coming near the occupied cells, or near each other.

    The named ships all have the same period, so they are followed together, a period at a time.
    """
    if not ships:
        return True
    firsts = np.array([np.min(ship.cells, axis=0) for ship in ships])
    lasts = np.array([np.max(ship.cells, axis=0) for ship in ships])
    headings = np.array([ship.heading for ship in ships])
    while len(headings):
        for first, last, heading in zip(firsts - _CLEARANCE, lasts + _CLEARANCE, headings, strict=True):
            if occupied[max(first[0], 0) : last[0] + 1, max(first[1], 0) : last[1] + 1].any():
                return False
            near = ((firsts <= last) & (lasts >= first)).all(axis=1)
            if (headings[near] != heading).any():
                return False
        firsts, lasts = firsts + headings, lasts + headings
        inside = ((firsts >= 0) & (lasts < occupied.shape)).all(axis=1)
        firsts, lasts, headings = firsts[inside], lasts[inside], headings[inside]
    return True
