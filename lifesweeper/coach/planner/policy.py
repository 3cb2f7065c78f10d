"""Which move comes next, and why. It depends on the Views alone, so a hint and par always agree."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from lifesweeper.coach.findings import Findings
from lifesweeper.coach.planner.colonies import Colony, colonies_of, whole_field
from lifesweeper.coach.planner.openings import best_opening
from lifesweeper.coach.planner.pins import HORIZON, PinSearch, best_for, flags_owed, searching
from lifesweeper.core.grid import Cell, Mask, blank, cells_of
from lifesweeper.core.moves import Chord, Flag, Open, Wait
from lifesweeper.core.neighbours import count_neighbours
from lifesweeper.core.view import View
from lifesweeper.core.work import Work

PATIENCE = 64  # turns between two checks that the game makes progress


class Aim(Enum):
    LIFT = auto()  # a flag is proved wrong
    EXPLORE = auto()  # the turn shows the most
    CLEAR = auto()  # the turn opens every empty cell that is left
    FLAG = auto()  # no wait would save a move
    GIVE_UP = auto()  # the turns have made no progress, so the game is finished with flags


@dataclass(frozen=True)
class Proved:
    """A move that needs no look ahead to explain."""

    move: Open | Chord | Flag
    aim: Aim


@dataclass(frozen=True)
class Pinning:
    """Pins that save more flags than they cost, if their colony is left to itself."""

    colony: Colony
    pins: tuple[Cell, ...]
    saved: int  # moves
    gone_after: int | None  # turns, if the rest of the colony dies out

    @property
    def move(self) -> Flag:
        return Flag(*self.pins[0])


@dataclass(frozen=True)
class Waiting:
    """Waits that save more flags than they cost. With none planned, the field is solved already."""

    waits: int
    left: int  # flags to put on or take off after them

    @property
    def move(self) -> Wait:
        return Wait()


Choice = Proved | Pinning | Waiting


class Planner:
    """Chooses the moves of one game. What it keeps between them saves time, and changes no choice."""

    def __init__(self) -> None:
        self._searched: dict[tuple[object, ...], PinSearch] = {}

    def choosing(self, views: Sequence[View], found: Findings) -> Work[Choice | None]:
        """The next move, or None if nothing useful can be proved."""
        all_known = np.count_nonzero(found.mines) == found.view.alive
        if all_known and (clearing := (yield from _clearing(found))):
            return clearing
        if wrong := cells_of(found.safe & found.flags):
            return Proved(Flag(*wrong[0]), Aim.LIFT)
        if out_of_patience(views):
            return _flag_one(found, Aim.GIVE_UP)
        if found.view.rules.pin:
            pinning = yield from self._final_pin(found) if all_known else self._early_pin(found)
            if pinning:
                return pinning
        if all_known:
            return (yield from _waiting_or_flagging(found))
        return (yield from _exploring(views, found))

    def _final_pin(self, found: Findings) -> Work[Pinning | None]:
        """With every mine known: choose how many turns to take, and the cheapest pins for that many."""
        colonies = colonies_of(found)
        searched = []
        moves = np.arange(HORIZON + 1)
        for colony in colonies:
            search = yield from self._searching(colony, found)
            searched.append(search)
            moves += search.moves.min(axis=0)
        waits = int(moves.argmin())
        for colony, search in zip(colonies, searched, strict=True):
            if way := best_for(search, waits):
                return _pin(colony, search, way, waits)
        return None

    def _early_pin(self, found: Findings) -> Work[Pinning | None]:
        """While mines are unknown, turns pass anyway: pin only where that saves more than it costs."""
        for colony in colonies_of(found):
            if colony.whole:
                search = yield from self._searching(colony, found)
                if way := best_for(search, HORIZON):
                    return _pin(colony, search, way, HORIZON)
        return None

    def _searching(self, colony: Colony, found: Findings) -> Work[PinSearch]:
        key = colony.key
        if key not in self._searched:
            self._searched[key] = yield from searching(colony, found.view.rules)
        return self._searched[key]


def out_of_patience(views: Sequence[View]) -> bool:
    """Whether to take no more turns. Flags alone always reach the win, so this makes every plan end."""
    view = views[-1]
    if not view.turns or view.turns % PATIENCE:
        return False
    gaining_ground = np.count_nonzero(view.revealed) > np.count_nonzero(views[0].revealed)
    dying_down = view.alive < min(view.totals[:-PATIENCE], default=0)
    return view.turns >= view.rules.cells or not (gaining_ground or dying_down)


def _pin(colony: Colony, search: PinSearch, way: int, waits: int) -> Pinning:
    rows, cols = colony.region
    pins = tuple((row + rows.start, col + cols.start) for row, col in search.pins[way])
    saved = int(search.moves[0, waits] - search.moves[way, waits])
    gone = np.flatnonzero(search.owed[way] == 0)
    return Pinning(colony, pins, saved, int(gone[0]) if gone.size else None)


def _waiting_or_flagging(found: Findings) -> Work[Choice]:
    """With every mine known and no pin worth making, the whole field's future is exact."""
    owed = (yield from flags_owed(whole_field(found), found.flags[np.newaxis], found.view.rules))[0]
    waits = int((np.arange(HORIZON + 1) + owed).argmin())
    if not waits and (flag := _flag_one(found, Aim.FLAG)):
        return flag
    return Waiting(waits, int(owed[waits]))


def _flag_one(found: Findings, aim: Aim) -> Choice | None:
    mines = cells_of(found.mines & ~found.flags)
    return Proved(Flag(*mines[0]), aim) if mines else None


def _clearing(found: Findings) -> Work[Choice | None]:
    """A turn that wins by opening every empty cell."""
    if not found.safe.any():
        return Waiting(0, 0)
    opening = yield from best_opening(found, found.safe.astype(np.int8), found.safe)
    if opening and np.array_equal(opening.opens, found.safe):
        return Proved(opening.move, Aim.CLEAR)
    return None


def _exploring(views: Sequence[View], found: Findings) -> Work[Choice | None]:
    """Open new ground, above all beside the unknown. Ground that Life has just closed is not new."""
    fresh = ~_lately_open(views)
    worth = 1 + 2 * count_neighbours(found.unknown)
    opening = yield from best_opening(found, worth, fresh)
    return Proved(opening.move, Aim.EXPLORE) if opening else None


def _lately_open(views: Sequence[View]) -> Mask:
    cells = blank(views[-1].rules.shape)
    for view in views:
        cells |= view.revealed | view.grown
    return cells
