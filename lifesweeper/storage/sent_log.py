"""A game's log as the database has been sent it. Following a move costs the same however long the log is."""

from collections.abc import Sequence

import numpy as np

from lifesweeper.core.board import Status
from lifesweeper.core.log import Entry, Note, NoteKind, Played
from lifesweeper.core.moves import Flag
from lifesweeper.game import Game


class SentLog:
    """A copy of a log, and the figures that would otherwise need all of it read."""

    def __init__(self, game: Game) -> None:
        self.entries: list[Entry] = []  # shared with the database's thread, so only ever added to
        self.peak = 0  # the most mines alive
        self.from_replay = False
        self._first = game.first
        self._last: Entry | None = None
        self._first_flag: int | None = None
        self._turns: int | None = None  # that the peak covers

    @property
    def has_flags(self) -> bool:
        return self._first_flag is not None or bool(self._first.flags.any())

    def shared_with(self, game: Game) -> int:
        """How many entries the game's log still starts with."""
        if game.first is not self._first:
            return 0
        sent = len(self.entries)
        if 0 < sent <= len(game.log) and game.log[sent - 1] is self._last:
            return sent
        return _shared(self.entries, game.log)

    def differs_from(self, game: Game, shared: int) -> bool:
        return game.first is not self._first or not shared == len(self.entries) == len(game.log)

    def follow(self, game: Game, shared: int) -> None:
        if shared < len(self.entries) or game.first is not self._first:
            self._cut(shared)
        for entry in game.log[shared:]:
            if isinstance(entry, Note) and entry.kind is NoteKind.REPLAY:
                self.from_replay = True
            if self._first_flag is None and isinstance(entry, Played) and isinstance(entry.move, Flag):
                self._first_flag = len(self.entries)
            self.entries.append(entry)
        self._first = game.first
        self._last = game.log[-1] if game.log else None
        self._follow_peak(game)

    def _follow_peak(self, game: Game) -> None:
        """The View lists the totals of all turns afresh, so a single new turn is counted on the board."""
        turns = game.board.turns
        if self._turns is not None and turns == self._turns + 1:
            self.peak = max(self.peak, int(np.count_nonzero(game.board.mines)))
        elif turns != self._turns:
            self.peak = max(game.view().totals, default=0)
        self._turns = None if game.board.status is Status.READY else turns

    def _cut(self, length: int) -> None:
        self.entries = self.entries[:length]
        self._turns = None
        if self._first_flag is not None and self._first_flag >= length:
            self._first_flag = None


def _shared(old: Sequence[Entry], new: Sequence[Entry]) -> int:
    """An undo keeps the early entries as the same objects, so only the later ones are compared."""
    shorter = min(len(old), len(new))
    length = shorter
    while length and old[length - 1] is not new[length - 1]:
        length -= 1
    while length < shorter and old[length] == new[length]:
        length += 1
    return length
