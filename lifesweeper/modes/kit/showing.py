"""What a mode shows besides its View: plain values, which the window lays out."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lifesweeper.core.grid import Cell, Mask, Region
from lifesweeper.core.moves import Move
from lifesweeper.words.line import Line, Tone

Place = tuple[float, float]  # (row, col), with fractions

MOST_END_BUTTONS = 3


class Offer(NamedTuple):
    """A command that can be given now. Its words, key and icon are in the window's table, under its id."""

    id: str
    run: Callable[[], object]
    enabled: bool = True
    on: bool = False
    primary: bool = False
    default: bool = False  # Enter gives it
    grave: bool = False  # it loses something for good
    label: str = ""  # for words that are data, such as a name; then the id needs no row in the table
    tip: str = ""  # in place of the table's


class Person(NamedTuple):
    """A row in a list of players."""

    name: str
    colour: int
    away: bool
    remove: Offer | None


class Table(NamedTuple):
    """The first column holds names, and the others figures."""

    headings: Sequence[str]
    rows: Sequence[tuple[Sequence[str], Tone]]


class Take(NamedTuple):
    """A way to play on from a position, as a row of pictures."""

    offer: Offer  # shows it again
    tone: Tone
    moves: Sequence[Move]
    done: int  # of those moves
    result: str = ""  # "won", "lost", or what `figure` counts: "mines" that are left, or cells "opened"
    figure: int = 0


class Card(NamedTuple):
    """A few words and buttons, in the strip beside the field."""

    id: str
    title: str
    lines: Sequence[str | Line] = ()
    offers: Sequence[Offer] = ()
    tone: Tone = "text"
    dismiss: Callable[[], object] | None = None
    people: Sequence[Person] = ()
    table: Table | None = None
    stars: int | None = None  # of three, under the title
    ends_game: bool = False
    takes: Sequence[Take] = ()  # under the title

    @property
    def buttons(self) -> Sequence[Offer]:
        return self.offers[:MOST_END_BUTTONS] if self.ends_game else self.offers

    @property
    def left_over(self) -> Sequence[Offer]:
        """The offers that have no button on the card. The window lists them under More."""
        return self.offers[len(self.buttons) :]


class Figure(NamedTuple):
    """A few words with a number, in the bar above the field."""

    id: str
    text: str
    tip: str = ""
    tone: Tone = "text"


class Curtain(NamedTuple):
    """What hides the field, as in a pause."""

    title: str
    line: str = ""
    offer: Offer | None = None


class TimelineMark(NamedTuple):
    share: float
    tone: Tone
    weight: int


class Timeline(NamedTuple):
    """A slider among the tools."""

    share: float
    seek: Callable[[float], object]
    step: Callable[[int], object]
    marks: Sequence[TimelineMark] = ()


class Odds(NamedTuple):
    region: Region
    percent: NDArray[np.uint8]

    def at(self, cell: Cell) -> int | None:
        rows, cols = self.region
        inside = rows.start <= cell[0] < rows.stop and cols.start <= cell[1] < cols.stop
        return int(self.percent[cell[0] - rows.start, cell[1] - cols.start]) if inside else None


@dataclass(frozen=True, eq=False)
class Ghost:
    """The mines that a click would add. The mask covers `region`."""

    region: Region
    cells: Mask


class Partner(NamedTuple):
    """A partner's pointer. Its name is empty while it rests, as the tag would hide numbers."""

    place: Place
    colour: int
    name: str


@dataclass
class Ping:
    cell: Cell
    colour: int
    age: float = 0.0


class Badge(NamedTuple):
    """A move, marked on the field as bad ("danger"), better ("good") or best ("gold")."""

    move: Move
    tone: Tone


class Staging(NamedTuple):
    """How a review sets the field."""

    badges: Sequence[Badge]
    frame: Tone | None = None
    lit: Mask | None = None  # the other cells are shaded


class Pointing(NamedTuple):
    """What a mode points at on the field."""

    evidence: Sequence[Cell] = ()
    targets: Sequence[Cell] = ()
    odds: Odds | None = None
    tries_flags: bool = False  # pointing at a mine shows what a flag on it would do
    ghost: Ghost | None = None
    in_plain_sight: bool = False  # the mines are being played with, so no cell looks as if it hid one
    only_life: bool = False  # no numbers, so that the mines stand out
    flag_colours: Mapping[Cell, int] = MappingProxyType({})
    partners: Sequence[Partner] = ()
    pings: Sequence[Ping] = ()
    staging: Staging | None = None
