"""The player's half of the lag rule: what they had had time to see when they clicked."""

from collections import OrderedDict, deque
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from lifesweeper.coop.messages import Turn
from lifesweeper.core.board import chord_targets
from lifesweeper.core.grid import Cell, Counts, Mask, around
from lifesweeper.core.moves import Chord, Flag, Move, Open
from lifesweeper.core.view import CLOSED, View

PENDING_SECONDS = 5.0  # a flag that has not come back from the host by then never will


@dataclass(frozen=True)
class _Frame:
    since: float
    round: int
    revision: int
    flags: Mask
    numbers: Counts


class SeenFrames:
    """Keeps the frames of the last moment, and the flags that the player has just asked for.

    A click is judged by the frame of a moment ago. The player's own flags count at once, and their own turn
    counts as soon as it is on the screen.
    """

    def __init__(self, reaction_seconds: float) -> None:
        self._reaction_seconds = reaction_seconds
        self._frames: deque[_Frame] = deque()
        self._pending: OrderedDict[Cell, tuple[float, bool]] = OrderedDict()
        self._own_unshown: int | None = None
        self._own_shown = 0

    def show(self, view: View, round: int, revision: int, now: float) -> None:
        """A revision is on the screen from now on."""
        if self._own_unshown is not None:
            self._own_shown, self._own_unshown = self._own_unshown, None
            self._frames.clear()
        if not self._frames or self._frames[-1].revision != revision:
            self._frames.append(_Frame(now, round, revision, view.flags, view.numbers))
        self.forget(now)

    def own_turn(self, revision: int) -> None:
        """The player's own turn made this revision."""
        self._own_unshown = revision

    def expect_flags(self, cells: Iterable[Cell], on: bool, now: float) -> None:
        """The player has asked for flags to go on or off."""
        for cell in cells:
            self._pending[cell] = now, on
            self._pending.move_to_end(cell)

    def partner_flagged(self, cell: Cell, on: bool) -> None:
        """A partner has put a flag on or taken it off."""
        if cell in self._pending and self._pending[cell][1] != on:
            del self._pending[cell]

    def new_round(self) -> None:
        self._pending.clear()
        self._own_unshown = None

    def forget(self, now: float) -> None:
        """Drop the frames and pending flags that are too old for a click to be based on."""
        while len(self._frames) > 1 and self._frames[1].since <= now - self._reaction_seconds:
            self._frames.popleft()
        while self._pending and next(iter(self._pending.values()))[0] < now - PENDING_SECONDS:
            self._pending.popitem(last=False)

    def round(self, now: float) -> int | None:
        """The round that the player is acting on; None before the first frame."""
        self.forget(now)
        return self._frames[0].round if self._frames else None

    def wants_on(self, flag: Flag, now: float) -> bool:
        """Whether a click that toggles a flag means to put it on."""
        self.forget(now)
        return not self._flagged(self._frames[0], flag.cell)

    def turn(self, move: Move, now: float) -> Turn | None:
        """The turn that a click means. None if it does nothing in both the seen frame and the latest."""
        self.forget(now)
        seen, latest = self._frames[0], self._frames[-1]
        targets = self._targets(seen, move)
        if isinstance(move, Open | Chord) and not targets and not self._targets(latest, move):
            return None
        # The frame that first showed the player's own turn may hold partners' later turns too.
        fresh = seen.since > now - self._reaction_seconds and self._own_shown > 0
        return Turn(move, tuple(targets), self._own_shown if fresh else seen.revision)

    def _targets(self, frame: _Frame, move: Move) -> list[Cell]:
        if isinstance(move, Open):
            closed = frame.numbers[move.cell] == CLOSED
            return [move.cell] if closed and not self._flagged(frame, move.cell) else []
        if not isinstance(move, Chord):
            return []
        block = around(move.cell, frame.flags.shape)
        top, left = block[0].start, block[1].start
        revealed = frame.numbers[block] != CLOSED
        flags = np.array([self._flagged(frame, (top + r, left + c)) for r, c in np.ndindex(revealed.shape)])
        middle, number = (move.row - top, move.col - left), int(frame.numbers[move.cell])
        found = chord_targets(middle, number, flags.reshape(revealed.shape), revealed)
        return [(top + row, left + col) for row, col in found]

    def _flagged(self, frame: _Frame, cell: Cell) -> bool:
        if cell in self._pending and frame.numbers[cell] == CLOSED:
            return self._pending[cell][1]
        return bool(frame.flags[cell])
