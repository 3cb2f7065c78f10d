"""What can be read straight off a View, with no search."""

from lifesweeper.core.board import Status
from lifesweeper.core.grid import Cell, Mask, Region, around, cells_of
from lifesweeper.core.moves import Chord
from lifesweeper.core.neighbours import count_neighbours
from lifesweeper.core.view import View


def overflagged(view: View, region: Region) -> Mask:
    """The numbers with more flags round them than mines. At a region's rim it may miss some."""
    return view.revealed[region] & (count_neighbours(view.flags[region]) > view.numbers[region])


def wrong_chord_flags(view: View) -> list[Cell]:
    """The flags that made a chord fatal."""
    if view.status is not Status.LOST or view.mines is None or not isinstance(view.last_move, Chord):
        return []
    block = around(view.last_move.cell, view.rules.shape)
    return cells_of(view.flags[block] & ~view.mines[block], block)
