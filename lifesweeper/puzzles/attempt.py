"""A player's tries at a puzzle, on an ordinary `Game`."""

import time
from collections.abc import Callable
from dataclasses import replace

from lifesweeper.core.board import Board, Status
from lifesweeper.core.grid import Cell, Mask, cells_of
from lifesweeper.core.log import NoteKind, Played
from lifesweeper.core.moves import Flag, Move, Wait
from lifesweeper.core.view import View
from lifesweeper.core.work import finish
from lifesweeper.game import Game
from lifesweeper.language import tr
from lifesweeper.puzzles.puzzle import Puzzle
from lifesweeper.scoring.stars import Conduct


class Attempt:
    """Keeps a `Game` within a puzzle's budgets, and remembers what costs stars.

    The game's log starts with the free Waits, so its replay shows the watched screens too.
    """

    def __init__(
        self, puzzle: Puzzle, conduct: Conduct | None = None, *, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.puzzle = puzzle
        self.conduct = conduct or Conduct()
        self.hints_here = 0  # how many were given since the position last changed
        self.game = Game(Board.from_text(puzzle.text, puzzle.rules), clock=clock)
        self._views = [self._view()]  # the first, then one after each move of the game
        for _ in range(puzzle.watch):
            if self.game.play(Wait(), at=0.0):
                self._views.append(self._view())
        self._free_waits = self.game.moves
        self.game.resume()

    @property
    def moves(self) -> list[Move]:
        """The moves of this try, without the free Waits."""
        return [entry.move for entry in self.game.log if isinstance(entry, Played)][self._free_waits :]

    @property
    def flags_left(self) -> int:
        return self.puzzle.flags - sum(isinstance(move, Flag) for move in self.moves)

    @property
    def turns_left(self) -> int:
        return self.puzzle.turns - self.moves.count(Wait())

    @property
    def won(self) -> bool:
        return self.game.board.status is Status.WON

    @property
    def failed(self) -> bool:
        """Whether no turn is left, and the player can see that no flags will win."""
        can_wait = self.turns_left > 0 and self.game.board.allows(Wait())
        return not (self.won or can_wait or self._flags_may_win())

    @property
    def survivors(self) -> list[Cell]:
        """The mines that a failed try left without a flag."""
        board = self.game.board
        return cells_of(board.mines & ~board.flags) if self.failed else []

    @property
    def stars(self) -> int:
        """0 until it is won."""
        return self.conduct.stars if self.won else 0

    def view(self) -> View:
        """What the player may know. It has the mines if they are on show, and once the try is over."""
        return self.game.view(show_mines=True) if self.failed else self._views[-1]

    def screens(self) -> list[View]:
        """The last View of each turn so far, the watched ones first, ending with `view()`."""
        by_turn = {view.turns: view for view in (*self._views, self.view())}
        return list(by_turn.values())

    def refusal(self, move: Move) -> str | None:
        """Why a move can't be played now, or None if it can. A cell outside the field is an error."""
        board = self.game.board
        allowed = board.allows(move)
        if self.won:
            return tr("This puzzle is solved.")
        if isinstance(move, Wait):
            if not allowed:
                return tr("Life is off in this puzzle, so waiting does nothing.")
            return None if self.turns_left else tr("No turns are left.")
        if not isinstance(move, Flag):
            return tr("Cells can't be opened in a puzzle. Place a flag, or wait.")
        if not allowed:
            return tr("A flag goes on a closed cell.")
        if board.flags[move.cell]:
            return tr("A flag can't be lifted in a puzzle. Undo takes a move back.")
        if not self.flags_left:
            return tr("No flags are left.")
        return tr("No turns are left, and the flags that are left can't win.") if self.failed else None

    def play(self, move: Move) -> bool:
        """Make a move, and say whether it was allowed. If not, `refusal` says why."""
        if self.refusal(move):
            return False
        self.game.play(move)
        self._views.append(self._view())
        self.hints_here = 0
        if self.failed:
            self.conduct = replace(self.conduct, retried=True)
        return True

    def undo(self, moves: int = 1) -> bool:
        """Take back the last moves, but never a free Wait. False if there is none."""
        if not self._take_back(moves):
            return False
        self.conduct = replace(self.conduct, undone=True)
        return True

    def undo_to(self, screen: int) -> bool:
        """Go back to one of `screens()`, to move on from there. A watched screen leads to the start."""
        return self.undo(sum(view.turns > screen for view in self._views))

    def retry(self) -> None:
        """Start a new try. The clock runs on."""
        if self._take_back(len(self.moves)):
            self.conduct = replace(self.conduct, retried=True)

    def note_hint(self) -> None:
        """Count help that the player had as a hint."""
        if not self.won:
            self.conduct = replace(self.conduct, hinted=True)
            self.game.note(NoteKind.HINT)

    def preview(self, pin: Cell | None = None) -> Mask | None:
        """The mines a turn on, under the flags placed and one tried at `pin`. None if they are hidden."""
        if self.puzzle.hidden:
            return None
        field = self.puzzle.bit_field
        tried = [pin] if pin is not None and self.game.board.allows(Flag(*pin)) else []
        return field.unpack(field.waited(field.position(self.game.board), field.bits(tried)).mines)

    def _flags_may_win(self) -> bool:
        """With hidden mines it goes by their total alone, so that it gives none away."""
        board = self.game.board
        if not self.puzzle.hidden and (board.flags & ~board.mines).any():
            return False
        missing = int(board.mines.sum()) - int(board.flags.sum())
        return 0 < missing <= self.flags_left

    def _view(self) -> View:
        return self.game.view(show_mines=not self.puzzle.hidden)

    def _take_back(self, moves: int) -> bool:
        moves = min(moves, len(self.moves))
        if moves <= 0:
            return False
        finish(self.game.undoing(moves))
        del self._views[-moves:]
        self.hints_here = 0
        return True
