"""What changes a stage: the pen, a flag and a stamp."""

from dataclasses import dataclass, replace

import numpy as np

from lifesweeper.core.grid import Cell, Mask, Shape
from lifesweeper.core.rules import MAX_SIDE, Rules
from lifesweeper.formats.patterns import Pattern
from lifesweeper.modes.kit.showing import Ghost
from lifesweeper.modes.workshop.stage import Stage

GAP = 3  # cells between a stamp and a drawing, so that they don't touch


@dataclass
class Stroke:
    """One drag of the pen. It erases if it began on a mine, and else it draws."""

    draws: bool
    last: Cell

    def drawn_to(self, cell: Cell, stage: Stage) -> Stage:
        """With a straight line from the last cell, as a quick mouse skips some."""
        steps = max(abs(cell[0] - self.last[0]), abs(cell[1] - self.last[1]))
        rows, cols = np.rint(np.linspace(self.last, cell, steps + 1)).astype(np.intp).T
        self.last = cell
        mines, flags = stage.mines.copy(), stage.flags.copy()
        mines[rows, cols] = self.draws
        if not self.draws:
            flags[rows, cols] = False
        return replace(stage, mines=mines, flags=flags)


def with_flag_toggled(stage: Stage, cell: Cell) -> Stage:
    flags = stage.flags.copy()
    flags[cell] = not flags[cell]
    return replace(stage, flags=flags)


@dataclass(frozen=True, eq=False)
class Stamp:
    """A pattern in the player's hand."""

    cells: Mask  # as it is held now
    pattern: Pattern

    def fits(self, shape: Shape) -> bool:
        return bool(self.cells.shape[0] <= shape[0] and self.cells.shape[1] <= shape[1])

    def with_room(self, rules: Rules) -> Rules:
        """A larger field, on which it can lie beside all that this one holds."""
        height, width = self.cells.shape
        room = 2 * (min(height, width) + GAP)
        width, height = max(width, rules.width) + room, max(height, rules.height) + room
        return replace(rules, width=min(width, MAX_SIDE), height=min(height, MAX_SIDE))

    def rotated(self) -> "Stamp":
        """By a quarter, clockwise."""
        return replace(self, cells=np.rot90(self.cells, -1))

    def mirrored(self) -> "Stamp":
        return replace(self, cells=np.fliplr(self.cells))

    def ghost(self, aim: Cell, shape: Shape) -> Ghost:
        """Where it would land: round the cell that is aimed at, but never over an edge."""
        height, width = self.cells.shape
        top = min(max(aim[0] - height // 2, 0), shape[0] - height)
        left = min(max(aim[1] - width // 2, 0), shape[1] - width)
        return Ghost(np.s_[top : top + height, left : left + width], self.cells)

    def pressed(self, aim: Cell, stage: Stage) -> Stage:
        mines = stage.mines.copy()
        mines[self.ghost(aim, stage.rules.shape).region] |= self.cells
        return replace(stage, mines=mines)
