"""What guests and the host say to each other. A message's type is its class's name in lower case."""

from dataclasses import dataclass

from lifesweeper.coop.events import PointerPlace
from lifesweeper.coop.reasons import Refusal
from lifesweeper.core.grid import Cell
from lifesweeper.core.moves import Move


@dataclass(frozen=True)
class Hello:
    """A guest's first message. It chooses the token, by which the host knows it again after a drop."""

    code: str
    name: str
    token: str


@dataclass(frozen=True)
class Turn:
    """An open, chord or wait, with its targets in the revision that the player acted on."""

    move: Move
    targets: tuple[Cell, ...]
    revision: int


@dataclass(frozen=True)
class Flags:
    round: int
    cells: tuple[Cell, ...]
    on: bool


@dataclass(frozen=True)
class Point:
    position: PointerPlace | None


@dataclass(frozen=True)
class Ping:
    round: int
    cell: Cell


@dataclass(frozen=True)
class Fetch:
    """Asks for the whole game again."""


Request = Turn | Flags | Point | Ping | Fetch


@dataclass(frozen=True)
class Roster:
    """Who is playing, as (id, name, colour, connected), and which of them is the receiver."""

    player: int
    players: tuple[tuple[int, str, int, bool], ...]


@dataclass(frozen=True)
class Header:
    """Announces a whole game, `size` characters long, whose chunks follow at once."""

    round: int
    revision: int
    seconds: float
    size: int
    checksum: str
    colours: tuple[tuple[str, int], ...]  # by name, for players who have left too


@dataclass(frozen=True)
class Chunk:
    text: str


@dataclass(frozen=True)
class Moves:
    """One player's turn or run of flags, each with its time, and the revision and checksum after them."""

    player: int
    moves: tuple[tuple[Move, float], ...]
    revision: int
    checksum: str


@dataclass(frozen=True)
class Refuse:
    refusal: Refusal


@dataclass(frozen=True)
class Pointer:
    player: int
    position: PointerPlace | None


@dataclass(frozen=True)
class Signal:
    """Somebody's ping."""

    player: int
    round: int
    cell: Cell


News = Roster | Header | Chunk | Moves | Refuse | Pointer | Signal
