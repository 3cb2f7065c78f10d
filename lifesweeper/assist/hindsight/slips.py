"""What a review finds: the slips of a game, and its best moment."""

from collections import Counter
from dataclasses import dataclass
from enum import Enum

from lifesweeper.core.grid import Cell
from lifesweeper.core.moves import Move

Line = tuple[Move, ...]


class SlipKind(Enum):
    """The values are stored."""

    NEEDLESS_FLAG = "needless-flag"  # on a mine that would have died without it
    WRONG_FLAG = "wrong-flag"  # on an empty cell, or taken off again
    WEAK_FLAG = "weak-flag"  # another flag would have done more
    MISSED_FLAG = "missed-flag"
    POOR_TURN = "poor-turn"
    FATAL = "fatal"  # the click that lost the game


@dataclass(frozen=True)
class Slip:
    """A move that cost more than it had to, for a cause that was on the screen."""

    at: int  # the moves made before it
    cost: int  # moves, 1 or more
    kind: SlipKind
    reason: str
    line: Line  # the better way from that position; to a win, once every mine is known


@dataclass(frozen=True)
class BestMoment:
    """The flag that starved most, or an ending that beat par's."""

    at: int
    saved: int  # mines for a flag, and moves for an ending
    reason: str
    line: Line  # the player's own moves
    flag: Cell | None = None  # None for an ending


@dataclass(frozen=True)
class Review:
    """For a win, the costs of the slips and the remainder add up to moves less par."""

    par: int
    slips: tuple[Slip, ...]  # in order; a loss ends with its fatal click
    remainder: int | None  # luck and small things; None unless the game was won
    best: BestMoment | None

    @property
    def dearest(self) -> Slip | None:
        """A fatal click, or else the first of the slips that cost most."""
        return max(self.slips, key=lambda slip: (slip.kind is SlipKind.FATAL, slip.cost), default=None)

    def count_by_kind(self) -> dict[str, int]:
        """How many slips it has of each kind, as the records keep them."""
        return Counter(slip.kind.value for slip in self.slips)
