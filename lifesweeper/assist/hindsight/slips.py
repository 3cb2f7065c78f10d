"""What a review finds: the slips of a game, and its best moment."""

from dataclasses import dataclass
from enum import Enum
from itertools import takewhile

from lifesweeper.core.grid import Cell
from lifesweeper.core.moves import Flag, Move
from lifesweeper.language import tr, tr_later

Line = tuple[Move, ...]


def first_flags(line: Line) -> list[Flag]:
    """Those before its first turn. They can go in any order."""
    return [move for move in takewhile(lambda move: isinstance(move, Flag), line) if isinstance(move, Flag)]


class SlipKind(Enum):
    """The values are stored."""

    NEEDLESS_FLAG = "needless-flag"  # on a mine that would have died without it
    WRONG_FLAG = "wrong-flag"  # on an empty cell, or taken off again
    WEAK_FLAG = "weak-flag"  # another flag would have done more
    MISSED_FLAG = "missed-flag"
    POOR_TURN = "poor-turn"
    FATAL = "fatal"  # the click that lost the game

    @property
    def title(self) -> str:
        return tr(_WORDS[self][0])

    @property
    def advice(self) -> str:
        """How to avoid it."""
        return tr(_WORDS[self][1])


_WORDS = {
    SlipKind.NEEDLESS_FLAG: (
        tr_later("A needless flag"),
        tr_later("Point at a mine first, and flag it only if that is sure to save something."),
    ),
    SlipKind.WRONG_FLAG: (
        tr_later("A flag taken back"),
        tr_later("Flag only mines that are drawn. For a guess use a mark, which is free."),
    ),
    SlipKind.WEAK_FLAG: (
        tr_later("The wrong mine flagged"),
        tr_later("Point at each mine, and flag the one that saves most. Near the end, look further ahead."),
    ),
    SlipKind.MISSED_FLAG: (
        tr_later("A missed flag"),
        tr_later("Before each turn, look for a small colony that a few flags would starve."),
    ),
    SlipKind.POOR_TURN: (
        tr_later("A wasted turn"),
        tr_later("Open new ground with each turn. A 0 beside closed cells opens them all."),
    ),
    SlipKind.FATAL: (
        tr_later("A fatal click"),
        tr_later("Open only beside a number that has all its mines. If there is none, wait a turn."),
    ),
}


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
    unjudged_flags: int = 0  # on colonies that were partly unseen, where par puts none

    @property
    def dearest(self) -> Slip | None:
        """A fatal click, or else the first of the slips that cost most."""
        return max(self.slips, key=lambda slip: (slip.kind is SlipKind.FATAL, slip.cost), default=None)

    @property
    def highlight(self) -> Slip | BestMoment | None:
        """What to show first: the best moment of a win at par or better, and else the dearest slip."""
        made_par = self.remainder is not None and self.remainder + sum(slip.cost for slip in self.slips) <= 0
        return (self.best or self.dearest) if made_par else (self.dearest or self.best)

    @property
    def kinds(self) -> list[str]:
        """The kind of each slip, as the records keep it."""
        return [slip.kind.value for slip in self.slips]
