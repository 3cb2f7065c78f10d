"""One game in progress: a first board, a timed log and the current board."""

import copy
import time
from collections.abc import Callable, Iterable, Sequence

from lifesweeper.core.board import Board, Status
from lifesweeper.core.checkpoint import Checkpoint, reading_checkpoints
from lifesweeper.core.errors import LifeSweeperError, quoted
from lifesweeper.core.grid import Cell
from lifesweeper.core.log import LONGEST_RUN, MOST_SECONDS, Entry, Note, NoteKind, Played, checked_time
from lifesweeper.core.moves import Flag, Move
from lifesweeper.core.played_log import PlayedLog
from lifesweeper.core.view import View
from lifesweeper.core.work import Work, finish
from lifesweeper.language import tr

__all__ = ["MOST_SECONDS", "Game"]


class Game:
    """A `PlayedLog` and a clock. Undo, replay and resume all come from the log."""

    def __init__(
        self, board: Board, *, fair_play: bool = False, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.first = board
        self.fair_play = fair_play
        self._played = PlayedLog(board)
        self._clock = clock
        self._seconds = 0.0
        self._running_since: float | None = None

    @classmethod
    def replaying(
        cls, first: Board, log: Sequence[Entry], *, fair_play: bool = False, checkpoints: Iterable[bytes] = ()
    ) -> Work["Game"]:
        """Play a log through the rules. The game comes back paused at its last entry.

        It starts from one of the stored `checkpoints`, ignoring any that is damaged or from another log.
        """
        game = cls(first, fair_play=fair_play)
        valid = yield from reading_checkpoints(checkpoints, first, log)
        game._played = yield from PlayedLog.replaying(first, log, valid)
        game.set_clock(game._played.last_time)
        return game

    @property
    def board(self) -> Board:
        return self._played.position.board

    @property
    def log(self) -> Sequence[Entry]:
        return self._played.log

    @property
    def checkpoints(self) -> Sequence[Checkpoint]:
        """In the log's order. `replaying` takes their `to_bytes()`, and the last two save the most time."""
        return self._played.checkpoints

    @property
    def moves(self) -> int:
        """How many moves the log holds, flags included."""
        return self._played.moves

    @property
    def assisted(self) -> bool:
        return self._played.assisted

    def view(self, *, show_mines: bool = False) -> View:
        """What the player may know. It has the mines once the game is over, or if a replay asks."""
        position = self._played.position
        return position.view_with_mines() if show_mines else position.view

    def views(self) -> tuple[View, ...]:
        """The last View of each of the last few turns, oldest first, ending with `view()`.

        So the flags of one are those under which Life moved on to the next.
        """
        return self._played.position.views()

    def play(self, move: Move, at: float | None = None, by: str = "") -> bool:
        """Make a move, and say whether it was allowed. Only then is it logged.

        `at` is for a caller who keeps the time: it sets the clock, in seconds, and leaves it stopped.
        """
        return bool(self._play_run([move], None if at is None else [at], by))

    def play_flags(self, flags: Sequence[Flag], at: Sequence[float] | None = None, by: str = "") -> int:
        """`play` for a run of flags, which makes one new board. `at` has a time for each.

        They end before one that is not allowed, or with one that wins. Says how many were played.
        """
        return self._play_run(flags, at, by)

    def flagging(self, cells: Sequence[Cell]) -> Work[None]:
        """Play a `Flag` on any number of cells, in steps. They end at the first that is not allowed.

        They all have one time in the log, which marks them as one command.
        """
        now = round(self.seconds, 3)
        for start in range(0, len(cells), LONGEST_RUN):
            flags = [Flag(*cell) for cell in cells[start : start + LONGEST_RUN]]
            if self._play_run(flags, None, "", now) < len(flags):
                return
            yield (start + len(flags)) / len(cells)

    def note(self, kind: NoteKind, cell: Cell | None = None, at: float | None = None) -> None:
        """Log help that the player had. A free cell shows in the View until the next turn."""
        earliest = self._played.last_time
        self._played.note(Note(self.seconds if at is None else at, kind, cell))
        if at is not None:
            self.set_clock(max(at, earliest))

    def following(self, log: Sequence[Entry]) -> Work[None]:
        """Play more entries of a log, at their own times."""
        for progress in self._played.following(log):
            self.set_clock(self._played.last_time)
            yield progress

    def undo(self) -> bool:
        """Take back the last move, which makes the game assisted. False if there is none."""
        return finish(self.undoing())

    def undoing(self, moves: int = 1) -> Work[bool]:
        """`undo` in steps, of that many moves or all that there are. Only the last step changes the game."""
        _check_count(moves)
        if not (moves and self.moves):
            return False
        earlier = yield from self._played.rewinding(max(self.moves - moves, 0))
        keeps_running = self._running_since is not None or self.board.status.over
        self._played = earlier
        self.set_clock(0.0 if self.board.status is Status.READY else self.seconds)
        self.note(NoteKind.UNDO)
        if keeps_running:
            self.resume()
        return True

    def rewinding(self, moves: int) -> Work["Game"]:
        """A separate, paused game with only the first `moves` moves of this one, and their notes."""
        _check_count(moves)
        game = copy.copy(self)
        game._played = yield from self._played.rewinding(min(moves, self.moves))
        game.set_clock(game._played.last_time)
        return game

    def copy(self) -> "Game":
        """A separate game in the same state."""
        game = copy.copy(self)
        game._played = self._played.copy()
        return game

    @property
    def seconds(self) -> float:
        """The time on the game's clock, which stops at `MOST_SECONDS`."""
        running = 0.0 if self._running_since is None else self._clock() - self._running_since
        return min(max(self._seconds + running, 0.0), float(MOST_SECONDS))

    @property
    def paused(self) -> bool:
        return self.board.status is Status.PLAYING and self._running_since is None

    def pause(self) -> None:
        self.set_clock(self.seconds)

    def resume(self) -> None:
        if self.paused:
            self._running_since = self._clock()

    def set_clock(self, seconds: float) -> None:
        """Stop the clock at a reading."""
        self._seconds, self._running_since = checked_time(seconds), None

    def _play_run(
        self, moves: Sequence[Move], at: Sequence[float] | None, by: str, now: float | None = None
    ) -> int:
        earliest = self._played.last_time
        times = [round(self.seconds, 3) if now is None else now] * len(moves) if at is None else at
        run = [Played(seconds, move, by) for seconds, move in zip(times, moves, strict=True)]
        played = self._played.play(run)
        if not played:
            return 0
        if self.board.status.over:
            self.set_clock(self._played.last_time)
        elif at is None:
            self.resume()
        else:
            self.set_clock(max(earliest, *at[:played]))
        return played


def _check_count(moves: int) -> None:
    if moves < 0:
        raise LifeSweeperError(tr("A number of moves must be 0 or more, not {value}.", value=quoted(moves)))
