"""The safe turn that shows the most."""

from dataclasses import dataclass, field

import numpy as np

from lifesweeper.coach.findings import Findings
from lifesweeper.core.flood import flood
from lifesweeper.core.grid import Cell, Counts, Mask, blank, cells_of
from lifesweeper.core.moves import Chord, Open
from lifesweeper.core.neighbours import count_neighbours
from lifesweeper.core.work import Work

MOST_TRIED = 24  # turns whose opening is played out


@dataclass(frozen=True, eq=False)
class Opening:
    move: Open | Chord
    opens: Mask = field(repr=False)  # for certain; it may spread further


def best_opening(found: Findings, worth: Counts, needed: Mask) -> Work[Opening | None]:
    """Of the proved turns that open a `needed` cell, the one whose cells are `worth` the most."""
    view = found.view
    most_mines = count_neighbours(~found.known.empty)
    best, best_worth = None, 0
    covered, tried = blank(view.rules.shape), 0
    for cell in _starts(found, worth, most_mines):
        if covered[cell]:
            continue
        move = Chord(*cell) if view.revealed[cell] else Open(*cell)
        targets = view.chord_targets(cell) if view.revealed[cell] else []
        region, reached = flood([cell, *targets], most_mines, view.flags, view.rules.spread)
        opens = blank(view.rules.shape)
        opens[region] = reached
        covered |= opens & (most_mines == 0)  # from any of these 0s the opening is much the same
        opens &= ~view.revealed
        total = int(worth[opens].sum())
        if total > best_worth and (opens & needed).any():
            best, best_worth = Opening(move, opens), total
        tried += 1
        if tried == MOST_TRIED:
            break
        yield tried / MOST_TRIED
    return best


def _starts(found: Findings, worth: Counts, most_mines: Counts) -> list[Cell]:
    """The cells that are safe to open or chord, the most promising first."""
    view = found.view
    safe = found.safe & ~view.flags
    chords = view.revealed & (view.numbers <= count_neighbours(view.flags)) & (count_neighbours(safe) > 0)
    chords &= count_neighbours(~found.known.empty & ~view.flags) == 0
    own = np.where(safe, worth, 0).astype(np.int64)
    height, width = own.shape
    rimmed = np.pad(own, 1)
    block = sum(rimmed[row : row + height, col : col + width] for row in range(3) for col in range(3))
    promise = np.where(chords | (most_mines == 0), block, own)
    starts = safe | chords
    cells = cells_of(starts)
    return [cells[index] for index in np.argsort(-promise[starts], kind="stable").tolist()]
