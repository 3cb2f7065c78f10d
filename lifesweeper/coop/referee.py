"""The host's half of the lag rule: whether a turn, decided on an older board, may be played on this one."""

from collections import deque
from typing import NamedTuple

import numpy as np

from lifesweeper.coop.messages import Turn
from lifesweeper.coop.reasons import CoopError, Refusal
from lifesweeper.core.board import Board
from lifesweeper.core.moves import Chord


class _Change(NamedTuple):
    at: float
    revision: int  # the one that the change made
    flags_by: int | None


class Referee:
    """Follows one game. In place of old boards it keeps, for each cell, when a mine last came onto it."""

    def __init__(self, board: Board, revision: int, stale_seconds: float) -> None:
        self.revision = self._first = revision
        self._board = board
        self._stale_seconds = stale_seconds
        self._came = np.zeros(board.rules.shape, dtype=np.uint32)  # in revisions since the first
        self._recent: deque[_Change] = deque()  # the changes of the last `stale_seconds`
        self._oldest = revision  # the oldest that a turn may name
        self._flagger: int | None = None  # who made every revision from `_before_flags` to `_oldest`
        self._before_flags = revision

    def advance(self, board: Board, now: float, moves: int = 1, flags_by: int | None = None) -> None:
        """A turn, or a player's run of flags, has made `board`. Each move is a revision."""
        self.revision += moves
        if board.mines is not self._board.mines:
            born = np.flatnonzero(board.mines & ~self._board.mines)
            self._came.reshape(-1)[born] = self.revision - self._first
        self._board = board
        self._recent.append(_Change(now, self.revision, flags_by))
        self._forget(now)

    def judge(self, turn: Turn, now: float, player: int | None = None) -> Refusal | None:
        """Why the turn must not be played, if it must not. A turn that no honest game sends is an error."""
        if turn.revision > self.revision:
            raise CoopError(f"There is no revision {turn.revision} yet.")
        if turn.revision < self._first:
            return Refusal.OTHER_GAME
        allowed = self._board.allows(turn.move)
        if self._board.status.over:
            return Refusal.GAME_OVER
        self._forget(now)
        # Players know their own flags, however long it takes to play them all.
        own_flags = player is not None and player == self._flagger
        if turn.revision < (self._before_flags if own_flags else self._oldest):
            return Refusal.TOO_OLD
        # What anyone can see comes first, so that a refusal tells of a mine only when it saves a life.
        if not allowed or set(turn.targets) != set(self._board.targets(turn.move)):
            return Refusal.CHORD_CHANGED if isinstance(turn.move, Chord) else Refusal.CELL_CHANGED
        since = turn.revision - self._first
        if any(self._board.mines[cell] and self._came[cell] > since for cell in turn.targets):
            return Refusal.MINE_CAME
        return None

    def _forget(self, now: float) -> None:
        while self._recent and now - self._recent[0].at > self._stale_seconds:
            change = self._recent.popleft()
            if change.flags_by != self._flagger:
                self._flagger, self._before_flags = change.flags_by, self._oldest
            self._oldest = change.revision
