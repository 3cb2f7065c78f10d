"""Where a game stands, as one immutable value."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from lifesweeper.core.board import Board, Status
from lifesweeper.core.grid import Cell, Mask
from lifesweeper.core.lazy_view import Totals, changed, lent, packed
from lifesweeper.core.moves import Flag, Move, Open
from lifesweeper.core.snapshot import digest, pack_mask, unpack_mask
from lifesweeper.core.view import View

REMEMBERED_TURNS = 4
LONGEST_PERIOD = 256


@dataclass(frozen=True)
class Generations:
    """How many mines each past generation had, and whether Life repeats. Empty until the mines are laid."""

    totals: Totals = field(default_factory=Totals)
    recent: tuple[bytes, ...] = ()  # digests of the mines since the pins last changed, the latest first
    pins: bytes = b""  # a digest of the flags under which Life came to the latest mines

    def followed_by(self, board: Board, pins: bytes = b"") -> "Generations":
        """These generations, and that of `board` after them."""
        comparable = self.recent[:LONGEST_PERIOD] if pins == self.pins else self.recent[:1]
        totals = self.totals.followed_by(int(np.count_nonzero(board.mines)))
        return Generations(totals, (digest(board.mines), *comparable), pins)

    @property
    def period(self) -> int | None:
        """How many turns ago Life had the same mines, if the pins have not changed since."""
        latest, earlier = self.recent[0], self.recent[1:]
        return earlier.index(latest) + 1 if latest in earlier else None


@dataclass(frozen=True, eq=False)
class Position:
    """A board, what the player sees of it, and what they saw in the last few turns."""

    board: Board
    generations: Generations
    view: View
    earlier: tuple[View, ...] = ()  # packed
    mines_a_turn_ago: bytes | None = None  # packed too

    @classmethod
    def at(cls, board: Board, generations: Generations | None = None) -> "Position":
        """A position with no turn behind it. `generations` are those up to this one."""
        if generations is None:
            generations = Generations() if board.status is Status.READY else Generations().followed_by(board)
        view = changed(View.of(board, ()), totals=generations.totals)
        return cls(board, generations, view)._with_mines_if_over()

    @cached_property
    def mines_before(self) -> Mask:
        """The mines before the last move."""
        if self.mines_a_turn_ago is None or isinstance(self.view.last_move, Flag):
            return self.board.mines
        return unpack_mask(self.mines_a_turn_ago, self.board.rules.shape)

    def views(self) -> tuple[View, ...]:
        return (*map(lent, self.earlier), self.view)

    def view_with_mines(self) -> View:
        return changed(self.view, mines=self.board.mines, mines_before=self.mines_before)

    def with_free_cell(self, cell: Cell | None) -> "Position":
        return replace(self, view=changed(self.view, free=cell))

    def after_flags(self, flags: Sequence[Flag]) -> tuple["Position", int]:
        """The position after a run of flags, and how many of them were allowed."""
        board, played = self.board.play_flags(flags)
        if not played:
            return self, 0
        view = changed(self.view, flags=board.flags, status=board.status, last_move=flags[played - 1])
        position = replace(self, board=board, view=view)
        return position._with_mines_if_over(), played

    def after_turn(self, move: Move) -> "Position":
        """The position after a turn that is allowed."""
        before = self
        if self.board.status is Status.READY and isinstance(move, Open):
            before = Position.at(self.board.dealt(move.cell))
        board = before.board.play(move)
        generations = before.generations.followed_by(
            board, digest(before.board.flags) if board.rules.pin else b""
        )
        period = generations.period if board.rules.life and not board.status.over else None
        view = changed(View.of(board, (), period, move, before.board), totals=generations.totals)
        mines = pack_mask(before.board.mines)
        earlier = (*before.earlier, packed(before.view, mines, before.mines_a_turn_ago))[-REMEMBERED_TURNS:]
        return Position(board, generations, view, earlier, mines)._with_mines_if_over()

    def _with_mines_if_over(self) -> "Position":
        return replace(self, view=self.view_with_mines()) if self.board.status.over else self
