"""One generation of the workshop's field."""

import zlib
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from lifesweeper.core.board import Status
from lifesweeper.core.errors import RulesError
from lifesweeper.core.grid import Mask, Shape, blank, bounds, frozen, nothing
from lifesweeper.core.life import next_mines
from lifesweeper.core.neighbours import count_neighbours
from lifesweeper.core.rules import Rules
from lifesweeper.core.view import CLOSED, View
from lifesweeper.language import tr


@dataclass(frozen=True, eq=False)
class Stage:
    """Mines and flags on a field with no open cell. Unlike a `Board`, it is never won or lost."""

    rules: Rules
    mines: Mask = field(repr=False)
    flags: Mask = field(repr=False)
    generation: int = 0

    def __post_init__(self) -> None:
        frozen(self.mines)
        frozen(self.flags)

    @classmethod
    def empty(cls, rules: Rules) -> "Stage":
        return cls(rules, nothing(rules.shape), nothing(rules.shape))

    @cached_property
    def alive(self) -> int:
        return int(np.count_nonzero(self.mines))

    @property
    def is_empty(self) -> bool:
        return not self.alive and not self.flags.any()

    @cached_property
    def pinned(self) -> Mask:
        return self.mines & self.flags if self.rules.pin else nothing(self.rules.shape)

    @cached_property
    def counted(self) -> Mask:
        """The mines that Life counts as neighbours, and so the ones that objects are made of."""
        return self.mines & ~self.pinned if self.rules.exclude else self.mines

    def looks_like(self, other: "Stage") -> bool:
        return np.array_equal(self.mines, other.mines) and np.array_equal(self.flags, other.flags)

    def stepped(self) -> "Stage":
        none_open = nothing(self.rules.shape)
        mines = next_mines(self.mines, count_neighbours(self.mines), self.flags, none_open, self.rules)
        return replace(self, mines=mines, generation=self.generation + 1)

    def under(self, rules: Rules) -> "Stage":
        """The same drawing as the start of another field. A change of size puts it in the middle."""
        if rules.shape == self.rules.shape:
            return Stage(rules, self.mines, self.flags)
        drawn = bounds(self.mines | self.flags)
        if drawn is None:
            return Stage.empty(rules)
        return Stage(rules, centred(self.mines[drawn], rules.shape), centred(self.flags[drawn], rules.shape))

    def view(self, totals: tuple[int, ...]) -> View:
        none, closed = nothing(self.rules.shape), np.broadcast_to(np.int8(CLOSED), self.rules.shape)
        return View(
            self.rules,
            Status.PLAYING,
            self.generation,
            totals,
            period=None,
            last_move=None,
            revealed=none,
            flags=self.flags,
            grown=none,
            hit=none,
            opened=none,
            numbers=closed,
            numbers_before=closed,
            mines=self.mines,
        )

    def packed(self) -> "PackedStage":
        bits = np.packbits([self.mines, self.flags])
        return PackedStage(self.rules, zlib.compress(bits.tobytes(), 1), self.generation)


@dataclass(frozen=True)
class PackedStage:
    """A stage in few bytes, for keeping."""

    rules: Rules
    data: bytes
    generation: int = 0

    def unpacked(self) -> Stage:
        bits = np.unpackbits(np.frombuffer(zlib.decompress(self.data), np.uint8))
        mines, flags = bits[: 2 * self.rules.cells].view(np.bool_).reshape(2, *self.rules.shape)
        return Stage(self.rules, mines, flags, self.generation)


def centred(cells: Mask, shape: Shape) -> Mask:
    """A field of this shape with the cells in its middle."""
    height, width = cells.shape
    if height > shape[0] or width > shape[1]:
        text = tr("The drawing needs a field of at least {width} × {height}.", width=width, height=height)
        raise RulesError(text)
    top, left, whole = (shape[0] - height) // 2, (shape[1] - width) // 2, blank(shape)
    whole[top : top + height, left : left + width] = cells
    return whole
