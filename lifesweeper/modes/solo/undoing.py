"""What Undo takes back next, and what Redo can bring again."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from lifesweeper.core.grid import Cell
from lifesweeper.core.log import Played
from lifesweeper.core.moves import Flag, Move
from lifesweeper.game import Game


class Deed(NamedTuple):
    """What one click or key did. It has moves, or else marks."""

    moves: Sequence[Move] = ()
    marks: Sequence[Cell] = ()  # each was made or rubbed out, so doing it again takes it back
    page: bytes = b""  # the marks as they stood after the moves


class Deeds:
    """The marks among one game's moves, and the deeds that were undone."""

    def __init__(self, game: Game) -> None:
        self.undone: list[Deed] = []
        self._game = game
        self._marks: list[tuple[int, Deed]] = []  # each with the number of moves before it

    @property
    def last_is_a_mark(self) -> bool:
        return bool(self._marks) and self._marks[-1][0] == self._game.moves

    def note(self, deed: Deed) -> None:
        """The player has done something. Unless it is what Redo would do, nothing is left to redo."""
        if deed.marks:
            self._marks.append((self._game.moves, deed))
        last = self.undone.pop() if self.undone else Deed()
        if (list(last.moves), list(last.marks)) != (list(deed.moves), list(deed.marks)):
            self.undone.clear()

    def take_mark(self) -> Sequence[Cell]:
        _, deed = self._marks.pop()
        self.undone.append(deed)
        return deed.marks

    def last_moves(self) -> list[Move]:
        """One move, or all the flags of one command. Those share a time, so it holds after a resume too."""
        played = (entry for entry in reversed(self._game.log) if isinstance(entry, Played))
        last = next(played)
        if not isinstance(last.move, Flag) or not last.at:  # before the first cell, no time passes
            return [last.move]
        others = takewhile(lambda entry: isinstance(entry.move, Flag) and entry.at == last.at, played)
        return [entry.move for entry in (last, *others)][::-1]
