"""What the player may know. Drawing, sound and the coach get this, and never a Board."""

from dataclasses import dataclass, field, fields
from functools import cached_property

import numpy as np

from lifesweeper.core.board import Board, Status, chord_targets
from lifesweeper.core.grid import Cell, Counts, Mask, around, cells_of, frozen, nothing
from lifesweeper.core.moves import Chord, Flag, Move
from lifesweeper.core.rules import Rules

CLOSED = -1


@dataclass(frozen=True, eq=False)
class View:
    """A position as the player sees it. Its arrays are read-only."""

    rules: Rules
    status: Status
    turns: int
    totals: tuple[int, ...]  # mines alive as laid, then after each turn; empty until they are laid
    period: int | None  # once Life repeats: 1 if it has settled
    last_move: Move | None
    revealed: Mask = field(repr=False)
    flags: Mask = field(repr=False)
    grown: Mask = field(repr=False)
    hit: Mask = field(repr=False)
    opened: Mask = field(repr=False)  # by the last turn; some may have grown shut again
    numbers: Counts = field(repr=False)  # CLOSED on closed cells
    numbers_before: Counts = field(repr=False)  # after the last turn's opening, before Life moved
    free: Cell | None = None  # a safe cell that the player was given this turn
    mines: Mask | None = field(default=None, repr=False)  # only after the end, or in a replay
    mines_before: Mask | None = field(default=None, repr=False)  # likewise; before the last move

    @classmethod
    def of(
        cls,
        board: Board,
        totals: tuple[int, ...],
        period: int | None = None,
        last_move: Move | None = None,
        before: Board | None = None,
    ) -> "View":
        """The View of a board that a turn has just made from `before`, or of a first board."""
        numbers = numbers_before = shown_numbers(board.numbers, board.revealed)
        opened = nothing(board.rules.shape)
        if before is not None:
            was_open = board.revealed | board.grown
            numbers_before = shown_numbers(before.numbers, was_open)
            opened = was_open & ~before.revealed
        return cls(
            board.rules,
            board.status,
            board.turns,
            totals,
            period,
            last_move,
            board.revealed,
            board.flags,
            board.grown,
            board.hit,
            frozen(opened),
            numbers,
            numbers_before,
        )

    @property
    def alive(self) -> int:
        """How many mines there are now."""
        return self.totals[-1] if self.totals else 0

    @cached_property
    def flag_count(self) -> int:
        return int(np.count_nonzero(self.flags))

    @property
    def unflagged(self) -> int:
        """Mines less flags: the mines still to find, if every flag is right."""
        return self.alive - self.flag_count

    @cached_property
    def grown_unflagged(self) -> int:
        return int(np.count_nonzero(self.grown & ~self.flags))

    @cached_property
    def died(self) -> Mask:
        """The mines whose death won the game."""
        if self.status is not Status.WON or self.mines is None or self.mines_before is None:
            return nothing(self.rules.shape)
        return self.mines_before & ~self.mines

    def old_number(self, cell: Cell) -> int | None:
        """What an open cell showed a turn ago, if Life has changed it since."""
        changed = self.revealed[cell] and self.numbers_before[cell] != self.numbers[cell]
        return int(self.numbers_before[cell]) if changed and not self.opened[cell] else None

    def chord_targets(self, cell: Cell) -> list[Cell]:
        return chord_targets(cell, int(self.numbers[cell]), self.flags, self.revealed)

    def moves_at_number(self, cell: Cell) -> list[Move]:
        """What a click on a number means: a chord, or flags if all its closed neighbours must be mines."""
        if self.chord_targets(cell):
            return [Chord(*cell)]
        block = around(cell, self.rules.shape)
        closed = ~self.revealed[block]
        if self.numbers[cell] != np.count_nonzero(closed):
            return []
        return [Flag(*mine) for mine in cells_of(closed & ~self.flags[block], block)]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, View):
            return NotImplemented
        return all(np.array_equal(getattr(self, f.name), getattr(other, f.name)) for f in fields(self))

    def __hash__(self) -> int:
        return hash((self.rules, self.status, self.turns))


def shown_numbers(numbers: Counts, revealed: Mask) -> Counts:
    """The numbers of the open cells, and CLOSED elsewhere."""
    # 0 on open cells and all bits set on closed ones: many times quicker than np.where.
    shown = revealed.view(np.int8) + np.int8(CLOSED)
    shown |= numbers
    return frozen(shown)


def wrong_chord_flags(view: View) -> list[Cell]:
    """The flags that made a chord fatal."""
    if view.status is not Status.LOST or view.mines is None or not isinstance(view.last_move, Chord):
        return []
    block = around(view.last_move.cell, view.rules.shape)
    return cells_of(view.flags[block] & ~view.mines[block], block)
