"""Life on a field held in one integer, for searches that take many thousands of steps.

A set of cells is an int with one bit a cell, row by row. Each row ends with a spare bit, so that a shift
never carries a cell into the next row. Tests hold every step equal to `Board`'s.
"""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from lifesweeper.core.board import Board
from lifesweeper.core.grid import Cell, Counts, Mask, Shape
from lifesweeper.core.life_rule import CONWAY, parse_life_rule
from lifesweeper.core.rules import Rules

Bits = int
Planes = tuple[Bits, Bits, Bits, Bits]  # a count for every cell: its ones, twos, fours and eights


class BitBoard(NamedTuple):
    """A `Board`'s three masks, as bits."""

    mines: Bits
    flags: Bits
    revealed: Bits

    @property
    def free(self) -> Bits:
        """The mines with no flag."""
        return self.mines & ~self.flags


class BitField:
    """The rules of the game on a field of one shape, for positions held as bits."""

    def __init__(self, shape: Shape, rules: Rules) -> None:
        self.shape = shape
        self.rules = rules
        self.everywhere = self.pack(np.ones(shape, dtype=np.bool_))
        self._stride = shape[1] + 1
        self._rule = parse_life_rule(rules.life_rule)

    def pack(self, mask: Mask) -> Bits:
        rows = np.zeros((self.shape[0], self.shape[1] + 1), dtype=np.bool_)
        rows[:, :-1] = mask
        return int.from_bytes(np.packbits(rows, bitorder="little").tobytes(), "little")

    def unpack(self, cells: Bits) -> Mask:
        count = self.shape[0] * self._stride
        packed = np.frombuffer((cells & self.everywhere).to_bytes(count // 8 + 1, "little"), dtype=np.uint8)
        rows = np.unpackbits(packed, count=count, bitorder="little").reshape(-1, self._stride)
        return rows[:, :-1].astype(np.bool_)

    def position(self, board: Board) -> BitBoard:
        return BitBoard(self.pack(board.mines), self.pack(board.flags), self.pack(board.revealed))

    def bits(self, cells: Iterable[Cell]) -> Bits:
        return sum(1 << row * self._stride + col for row, col in set(cells))

    def cells(self, cells: Bits) -> list[Cell]:
        """In row order."""
        return [divmod(cell.bit_length() - 1, self._stride) for cell in each_bit(cells)]

    def numbers(self, mines: Bits) -> Counts:
        numbers = np.zeros(self.shape, dtype=np.int8)
        for power, plane in enumerate(self.counts(mines)):
            numbers[self.unpack(plane)] += 1 << power
        return numbers

    def neighbours(self, cells: Bits) -> Bits:
        """The cells that touch any of these."""
        ones, twos, fours, eights = self.counts(cells)
        return (ones | twos | fours | eights) & self.everywhere

    def counts(self, cells: Bits) -> Planes:
        """How many of its neighbours each cell has among these, by adding in binary for all cells at once."""
        stride = self._stride
        left, right = cells << 1, cells >> 1
        beside_ones, beside_twos = left ^ right, left & right
        row_ones, row_twos = beside_ones ^ cells, beside_twos | (beside_ones & cells)
        above_ones, above_twos = row_ones << stride, row_twos << stride
        below_ones, below_twos = row_ones >> stride, row_twos >> stride
        outer_ones = above_ones ^ below_ones
        carry = (above_ones & below_ones) | (outer_ones & beside_ones)
        outer_twos, outer_fours = above_twos ^ below_twos, above_twos & below_twos
        inner_twos, inner_fours = beside_twos ^ carry, beside_twos & carry
        fours = (outer_fours ^ inner_fours) | (outer_twos & inner_twos)
        return outer_ones ^ beside_ones, outer_twos ^ inner_twos, fours, outer_fours & inner_fours

    def next_mines(self, mines: Bits, flags: Bits, revealed: Bits) -> Bits:
        """The mines one generation on."""
        rules = self.rules
        pinned = mines & flags if rules.pin else 0
        planes = self.counts(mines ^ pinned if rules.exclude else mines)
        if rules.life_rule == CONWAY:  # several times quicker than the general case
            ones, twos, fours, _ = planes
            alive = twos & ~fours & (ones | mines)
        else:
            alive = (~mines & _among(planes, self._rule.born)) | (mines & _among(planes, self._rule.survives))
        if not rules.regrow:
            alive &= ~revealed
        return (alive & self.everywhere) | pinned

    def waited(self, position: BitBoard, placed: Bits = 0) -> BitBoard:
        """The position after flags on the `placed` cells, and a Wait."""
        flags = position.flags | placed
        if not self.rules.life:
            return position._replace(flags=flags)
        mines = self.next_mines(position.mines, flags, position.revealed)
        return BitBoard(mines, flags, position.revealed & ~mines)

    def is_won(self, mines: Bits, flags: Bits, revealed: Bits) -> bool:
        return (mines == flags and self.rules.life) or mines | revealed == self.everywhere


def each_bit(cells: Bits) -> list[Bits]:
    """Every cell of a set as a set of its own, in row order."""
    singles = []
    while cells:
        singles.append(cells & -cells)
        cells ^= singles[-1]
    return singles


def _among(planes: Planes, wanted: frozenset[int]) -> Bits:
    found = 0
    for count in wanted:
        equal = -1
        for power, plane in enumerate(planes):
            equal &= plane if count >> power & 1 else ~plane
        found |= equal
    return found
