"""A position, and how a move turns it into the next one."""

import secrets
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import Enum
from functools import cached_property
from typing import Any

import numpy as np

from lifesweeper.core.deal import lay_mines, lay_pattern
from lifesweeper.core.errors import LifeSweeperError, RulesError, quoted
from lifesweeper.core.flood import flood
from lifesweeper.core.grid import Cell, Counts, Mask, around, blank, cells_of, frozen, nothing, require_inside
from lifesweeper.core.life import next_mines
from lifesweeper.core.moves import Chord, Flag, Move, Open, Wait
from lifesweeper.core.neighbours import count_neighbours
from lifesweeper.core.rules import MAX_SEED, Rules, whole_number
from lifesweeper.core.text import read_field, write_field
from lifesweeper.language import tr

MASKS = ("mines", "flags", "revealed", "grown", "hit")


class Status(Enum):
    READY = "ready"
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"

    @property
    def over(self) -> bool:
        return self in (Status.WON, Status.LOST)


def chord_targets(cell: Cell, number: int, flags: Mask, revealed: Mask) -> list[Cell]:
    """The cells that a chord would open: none, if it is not allowed."""
    block = around(cell, flags.shape)
    if not revealed[cell] or number > np.count_nonzero(flags[block]):
        return []
    return cells_of(~revealed[block] & ~flags[block], block)


@dataclass(frozen=True, eq=False)
class Board:
    """An immutable position. Boards share the arrays that a move left unchanged."""

    rules: Rules
    seed: int
    status: Status
    turns: int
    mines: Mask = field(repr=False)
    flags: Mask = field(repr=False)
    revealed: Mask = field(repr=False)
    grown: Mask = field(repr=False)
    hit: Mask = field(repr=False)
    pattern: Mask | None = field(default=None, repr=False)  # laid in place of random mines

    def __post_init__(self) -> None:
        for name in MASKS:
            frozen(getattr(self, name))

    @classmethod
    def new(cls, rules: Rules | None = None, seed: int | None = None, pattern: Mask | None = None) -> "Board":
        """A READY board. Its first open cell lays the mines: at random, or as the given pattern."""
        rules = rules or Rules()
        seed = secrets.randbits(32) if seed is None else whole_number("seed", seed, 0, MAX_SEED)
        if pattern is not None:
            pattern = frozen(np.array(pattern, dtype=np.bool_))
            if pattern.ndim != 2 or pattern.shape[0] > rules.height or pattern.shape[1] > rules.width:
                raise RulesError(
                    tr(
                        "The pattern doesn't fit a field of {width} x {height}.",
                        width=str(rules.width),
                        height=str(rules.height),
                    )
                )
        none = nothing(rules.shape)
        return cls(rules, seed, Status.READY, 0, none, none, none, none, none, pattern)

    @classmethod
    def from_text(cls, text: str, rules: Rules | None = None) -> "Board":
        """A PLAYING board from a picture, which decides the size and the mines whatever the rules say."""
        mines, flags, revealed = read_field(text)
        rules = rules or Rules()
        count = rules.mine_count if (rules.mine_count or 0) < mines.size else None
        rules = replace(rules, height=mines.shape[0], width=mines.shape[1], mine_count=count)
        none = nothing(rules.shape)
        return cls(rules, 0, Status.PLAYING, 0, mines, flags, revealed, none, none)

    def __str__(self) -> str:
        return self.to_text()

    def to_text(self) -> str:
        return write_field(self.mines, self.flags, self.revealed, self.numbers)

    @cached_property
    def numbers(self) -> Counts:
        """For every cell, open or not, how many of its neighbours are mines."""
        if self.status is Status.READY:
            return nothing(self.rules.shape).view(np.int8)
        return frozen(count_neighbours(self.mines))

    def targets(self, move: Move) -> list[Cell]:
        """The cells on which a move would be fatal if they held a mine."""
        if not self.allows(move):
            return []
        if isinstance(move, Chord):
            return self._chord_targets(move.cell)
        return [move.cell] if isinstance(move, Open) else []

    def allows(self, move: Move) -> bool:
        """Whether a move does anything here. A cell outside the field is an error in every state."""
        if isinstance(move, Wait):
            return self.status is Status.PLAYING and self.rules.life
        if not isinstance(move, Open | Flag | Chord):
            raise LifeSweeperError(
                tr("{value} is not a move. Use Open, Flag, Chord or Wait().", value=quoted(move))
            )
        require_inside(move.cell, self.rules.shape)
        if self.status.over:
            return False
        if isinstance(move, Chord):
            return bool(self._chord_targets(move.cell))
        if self.revealed[move.cell]:
            return False
        return isinstance(move, Flag) or not self.flags[move.cell]

    def play(self, move: Move) -> "Board":
        """The board after a move; this same board if the move is not allowed."""
        if not self.allows(move):
            return self
        if isinstance(move, Flag):
            return self.play_flags([move])[0]
        board = self.dealt(move.cell) if isinstance(move, Open) else self
        return board._turn(move)

    def play_flags(self, moves: Iterable[Flag]) -> tuple["Board", int]:
        """The board after some flags, for one copy of the field, and how many of them were played.

        They end before one that is not allowed, or with one that wins.
        """
        if self.status.over:
            for move in moves:
                require_inside(move.cell, self.rules.shape)
            return self, 0
        moves = list(moves)
        flags, played = self.flags.copy(), 0
        # At least so many flags are wrong or missing. Only if the moves could fix them is it worth counting.
        wrong = abs(int(np.count_nonzero(flags)) - self._mine_count)
        if wrong <= len(moves):
            wrong = int(np.count_nonzero(flags ^ self.mines))
        playing, all_open = self.status is Status.PLAYING, self._all_open()
        for move in moves:
            cell = require_inside(move.cell, self.rules.shape)
            if self.revealed[cell]:
                break
            flags[cell] = flagged = not flags[cell]
            played += 1
            wrong += -1 if flagged == bool(self.mines[cell]) else 1
            if playing and (all_open or (self.rules.life and not wrong)):
                return self._won(), played
        if not played:
            return self, 0
        return self._with(flags=flags), played

    def dealt(self, first: Cell) -> "Board":
        """A READY board with the mines laid for a first cell, not yet opened. Any other board as it is."""
        if self.status is not Status.READY:
            return self
        if self.pattern is None:
            mines = lay_mines(self.rules, self.seed, first)
        else:
            mines = lay_pattern(self.pattern, self.rules, self.seed, first)
        return self._with(mines=mines, status=Status.PLAYING)

    def __eq__(self, other: object) -> bool:
        """Boards are equal if every move does the same on both. The seed matters only until the deal."""
        if not isinstance(other, Board):
            return NotImplemented
        if (self.rules, self.status, self.turns) != (other.rules, other.status, other.turns):
            return False
        names = ["seed", "pattern", *MASKS] if self.status is Status.READY else MASKS
        return all(np.array_equal(getattr(self, name), getattr(other, name)) for name in names)

    def __hash__(self) -> int:
        return hash((self.rules, self.status, self.turns))

    def _turn(self, move: Open | Chord | Wait) -> "Board":
        targets = self.targets(move)
        starts = [move.cell, *targets] if isinstance(move, Chord) else targets
        numbers = self.numbers
        board = self._with(turns=self.turns + 1, grown=nothing(self.rules.shape))
        if fatal := [cell for cell in targets if self.mines[cell]]:
            hit = blank(self.rules.shape)
            hit[tuple(np.transpose(fatal))] = True
            return board._with(hit=hit, status=Status.LOST)
        if starts:
            region, reached = flood(starts, numbers, self.flags, self.rules.spread, self.revealed)
            revealed = self.revealed.copy()
            revealed[region] |= reached
            board = board._with(revealed=revealed)
        board = board._won_if_solved()
        if board.status is Status.WON or not self.rules.life:
            return board
        mines = next_mines(board.mines, numbers, board.flags, board.revealed, self.rules)
        grown = mines & board.revealed
        return board._with(mines=mines, grown=grown, revealed=board.revealed ^ grown)._won_if_solved()

    def _won_if_solved(self) -> "Board":
        if self.status is not Status.PLAYING:
            return self
        as_many = self.rules.life and np.count_nonzero(self.flags) == self._mine_count
        all_flagged = as_many and np.array_equal(self.flags, self.mines)
        return self._won() if all_flagged or self._all_open() else self

    @cached_property
    def _mine_count(self) -> int:
        return int(np.count_nonzero(self.mines))

    def _all_open(self) -> bool:
        # No mine is ever on an open cell, so counting is enough.
        return bool(np.count_nonzero(self.revealed) + self._mine_count == self.rules.cells)

    def _won(self) -> "Board":
        return self._with(status=Status.WON, flags=self.mines)

    def _chord_targets(self, cell: Cell) -> list[Cell]:
        return chord_targets(cell, int(self.numbers[cell]), self.flags, self.revealed)

    def _with(self, **changes: Any) -> "Board":
        board = replace(self, **changes)
        if "mines" not in changes:  # what was worked out from them still holds
            for name in vars(self).keys() & {"numbers", "_mine_count"}:
                vars(board)[name] = vars(self)[name]
        return board
