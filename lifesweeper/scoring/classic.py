"""The figures by which classic Minesweeper players measure a game."""

from dataclasses import dataclass

import numpy as np

from lifesweeper.core.board import Board, Status
from lifesweeper.core.flood import EIGHT_WAYS
from lifesweeper.core.log import Played
from lifesweeper.core.moves import Flag
from lifesweeper.game import Game


@dataclass(frozen=True)
class ClassicFigures:
    """How much work a classic field was, and how quickly and thriftily it was done."""

    bbbv: int  # 3BV: the fewest clicks that clear the field without flags
    bbbv_done: int  # all of it in a win
    seconds: float
    clicks: int | None  # wasted ones too; None if nobody counted them
    used_flags: bool

    @property
    def bbbv_rate(self) -> float | None:
        """3BV done a second. A game that took no time has none."""
        return self.bbbv_done / self.seconds if self.seconds else None

    @property
    def efficiency(self) -> float | None:
        """3BV done for each click, where 1 is 100%. Chords can take it past that."""
        return self.bbbv_done / self.clicks if self.clicks else None


def classic_figures(game: Game, clicks: int | None = None) -> ClassicFigures | None:
    """None with Life on, and before the mines are laid. They give mines away until the game is over."""
    board = game.board
    if board.rules.life or board.status is Status.READY:
        return None
    bbbv, done = count_bbbv(board)
    return ClassicFigures(bbbv, done, round(game.seconds, 3), clicks, used_flags(game))


def count_bbbv(board: Board) -> tuple[int, int]:
    """A field's 3BV, and how much of it is done.

    Each opening counts one, and is done once all its zeros are open. So does each number outside them.
    """
    from scipy import ndimage

    zeros = ~board.mines & (board.numbers == 0)
    labels, openings = ndimage.label(zeros, EIGHT_WAYS)
    lone_numbers = ~board.mines & ~ndimage.binary_dilation(zeros, EIGHT_WAYS)
    bbbv = int(openings) + int(np.count_nonzero(lone_numbers))
    openings_left = np.count_nonzero(np.bincount(labels[zeros & ~board.revealed]))
    numbers_left = np.count_nonzero(lone_numbers & ~board.revealed)
    return bbbv, bbbv - int(openings_left) - int(numbers_left)


def used_flags(game: Game) -> bool:
    """Whether the player had any flag, even one that was lifted again. A win's own flags don't count."""
    placed = any(isinstance(entry, Played) and isinstance(entry.move, Flag) for entry in game.log)
    return placed or bool(game.first.flags.any())
