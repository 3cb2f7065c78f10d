"""Moves that the player could not have proved. Choosing one is the only use that help makes of the mines."""

from collections.abc import Callable

import numpy as np

from lifesweeper.coach.advice import Hint, Past
from lifesweeper.coach.findings import Findings, tiles_from
from lifesweeper.core.board import Board
from lifesweeper.core.errors import LifeSweeperError
from lifesweeper.core.grid import Cell, Mask, Region, cells_of
from lifesweeper.core.moves import Flag, Open, Wait
from lifesweeper.core.neighbours import count_neighbours
from lifesweeper.language import tr


def first_move(board: Board) -> Hint:
    """Nothing can be proved before the mines are laid, so the first hint is a gift."""
    height, width = board.rules.shape
    middle = height // 2, width // 2
    # With safe start off, the mines are the same for any first cell.
    mines = board.mines if board.rules.safe_start else board.dealt(middle).mines
    if cell := _nearest(board, middle, lambda part: ~mines[part] & ~board.flags[part]):
        if not board.rules.safe_start:
            return _safe_cell(cell)
        reason = tr("The first cell that you open is always safe. One near the middle opens the most.")
        return Hint(Open(*cell), reason, True)
    if cell := _nearest(board, middle, lambda part: ~mines[part]):
        return Hint(Flag(*cell), tr("A flag covers every safe cell to start on. Take this one off."), True)
    raise LifeSweeperError(tr("Every cell is a mine and safe start is off, so there is no safe move."))


def gift(board: Board, found: Findings, past: Past) -> Hint:
    """A safe cell where the player has not been, or else a flag to correct."""
    if cell := most_useful(board, found, lambda part: ~board.flags[part] & ~past.was_open(part)):
        return _safe_cell(cell)
    return flag_gift(board, found)


def gift_in_the_unknown(board: Board, found: Findings) -> Hint:
    """A safe cell among those that the findings leave in doubt, or else a flag to correct."""
    if cell := most_useful(board, found, lambda part: ~board.flags[part] & ~found.known.empty[part]):
        return _safe_cell(cell)
    return flag_gift(board, found)


def flag_gift(board: Board, found: Findings) -> Hint:
    """A move that makes the flags more right."""
    near = found.on_field(found.near)
    if cell := most_useful(board, found, lambda part: board.flags[part]):
        reason = tr("Nothing useful can be proved here, so this is a gift: this flag is wrong. Take it off.")
        return Hint(Flag(*cell), reason, True)
    if cell := _nearest(board, near, lambda part: board.mines[part] & ~board.flags[part]):
        reason = tr("Nothing useful can be proved here, so this is a gift: this cell is a mine. Flag it.")
        return Hint(Flag(*cell), reason, True)
    # Only a board read from text gets here: it is solved already, but is first judged after a move.
    if board.rules.life:
        return Hint(Wait(), tr("Every mine is flagged already. Wait, and the game is won."), True)
    if cell := _nearest(board, near, lambda part: board.flags[part]):
        return Hint(Flag(*cell), tr("The field is solved already, and any move ends the game."), True)
    raise LifeSweeperError(tr("Every cell is open, so there is no move to hint at."))


def _safe_cell(cell: Cell) -> Hint:
    reason = tr("Nothing useful can be proved here, so this is a gift: this cell is safe.")
    return Hint(Open(*cell), reason, True)


def most_useful(board: Board, found: Findings, among: Callable[[Region], Mask]) -> Cell | None:
    """Of the empty cells `among` some, the one whose number would settle the most."""
    region = found.region
    choices = among(region) & ~board.mines[region]
    if not choices.any():
        return _nearest(board, found.on_field(found.near), lambda part: among(part) & ~board.mines[part])
    unknown = found.unknown
    room, hidden = count_neighbours(unknown), count_neighbours(unknown & board.mines[region])
    at_edge = count_neighbours(found.seen.revealed) > 0
    use = np.where(hidden == 0, 2 + room, 0) + 10 * ((hidden == 0) & (room > 0)) + 8 * at_edge - hidden
    best = cells_of(choices & (use == use[choices].max()))
    return found.on_field(min(best, key=found.distance))


def _nearest(board: Board, near: Cell, among: Callable[[Region], Mask]) -> Cell | None:
    """A cell `among` some, from the nearest part of the field that has one."""
    for tile in tiles_from(near, board.rules.shape):
        if cells := cells_of(among(tile), tile):
            return min(cells, key=lambda cell: (cell[0] - near[0]) ** 2 + (cell[1] - near[1]) ** 2)
    return None
