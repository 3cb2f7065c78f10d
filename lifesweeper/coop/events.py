"""The players, and what `Session.poll` reports."""

from dataclasses import dataclass

from lifesweeper.coop.names import clean_name
from lifesweeper.core.grid import Cell
from lifesweeper.core.moves import Move

PointerPlace = tuple[float, float]  # (row, col), in cells


@dataclass(frozen=True)
class Player:
    id: int
    name: str  # nobody else present has it; it is the `by` of their moves
    colour: int  # 0 to MOST_PLAYERS - 1; nobody else present has it
    connected: bool = True
    pointer: PointerPlace | None = None

    @property
    def shown_name(self) -> str:
        """The name to draw. A host of the first release may seat a guest under one that can't be seen."""
        return clean_name(self.name)


@dataclass(frozen=True)
class Moved:
    """A move was played, whoever made it."""

    player: Player
    move: Move


@dataclass(frozen=True)
class Refused:
    """This player's own move was not played."""

    reason: str


@dataclass(frozen=True)
class Pinged:
    """A player, perhaps this one, calls attention to a cell."""

    player: Player
    cell: Cell


@dataclass(frozen=True)
class Joined:
    """A partner has come, or come back."""

    player: Player


@dataclass(frozen=True)
class Left:
    """A partner has gone. One whose connection dropped stays among the players for a while."""

    player: Player


@dataclass(frozen=True)
class Replaced:
    """`Session.game` is a new object."""


@dataclass(frozen=True)
class Pointed:
    """A partner's pointer has moved."""


@dataclass(frozen=True)
class Ended:
    """The session is over. Its game is kept."""

    reason: str


Event = Moved | Refused | Pinged | Joined | Left | Replaced | Pointed | Ended
