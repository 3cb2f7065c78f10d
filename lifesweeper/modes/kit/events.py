"""What a mode says has happened, and what it asks of the window."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from lifesweeper.assist import Review
from lifesweeper.coach.knowledge import beside
from lifesweeper.coach.scene import Scene
from lifesweeper.core.board import Status
from lifesweeper.core.grid import Cell, Mask, Region
from lifesweeper.core.moves import Flag, Wait
from lifesweeper.core.rules import Rules
from lifesweeper.formats.provenance import Provenance
from lifesweeper.formats.round import Round
from lifesweeper.formats.scorecard import Result
from lifesweeper.game import Game
from lifesweeper.modes.kit.showing import Offer
from lifesweeper.storage import RoundRecord
from lifesweeper.words.line import Tone
from lifesweeper.words.standing import UNRANKED


class Event:
    """Each makes the window draw a frame. Animation and sound follow them.

    All kinds share these two methods: making them for each would delay the first frame.
    """

    def __eq__(self, other: object) -> bool:
        return type(self) is type(other) and vars(self) == vars(other)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({vars(self)})"


class Changed(Event):
    """There is something new to show, and no more to say."""


@dataclass(eq=False, repr=False)
class Opened(Event):
    cells: int


class Waited(Event):
    """A turn opened nothing."""


@dataclass(eq=False, repr=False)
class Flagged(Event):
    on: bool


@dataclass(eq=False, repr=False)
class Born(Event):
    """Mines have grown on open cells."""

    mines: int


@dataclass(eq=False, repr=False)
class Died(Event):
    """Mines are known to have died."""

    mines: int


@dataclass(eq=False, repr=False)
class Starved(Event):
    """So many mines have died, some of them beside a flag. It takes the place of `Died`."""

    count: int


class Won(Event):
    pass


class Starred(Event):
    """A win has been given all its stars."""


@dataclass(eq=False, repr=False)
class Marked(Event):
    """Marks have been made, or rubbed out."""

    cells: Sequence[Cell] = ()


class Lost(Event):
    pass


@dataclass(eq=False, repr=False)
class Pinged(Event):
    """A partner calls attention to a cell."""

    cell: Cell
    name: str


@dataclass(eq=False, repr=False)
class NewField(Event):
    """Another game is on show. If it outgrows the window, play was last at this cell."""

    last_played: Cell | None = None
    whole: bool = False  # show all of it, however small its cells are then
    close_up: Region | None = None  # or fill the window with this part of it


@dataclass(eq=False, repr=False)
class LookAt(Event):
    """Bring a cell into view. If it is to be read, zoom in as far as that takes."""

    cell: Cell
    to_read: bool = True


@dataclass(eq=False, repr=False)
class Notice(Event):
    """Words that show for a while."""

    text: str
    tone: Tone = "text"
    offer: Offer | None = None
    lasting: bool = False  # it is about more than the game in hand


@dataclass(eq=False, repr=False)
class Question(Event):
    """Ask before a step that costs something. `answer` is the step, or if `primary` a free way round it."""

    title: str
    text: str
    answer: Offer
    other: Offer | None = None


@dataclass(eq=False, repr=False)
class PlayRound(Event):
    round: Round
    rival: Result | None


@dataclass(eq=False, repr=False)
class CopyResult(Event):
    record: RoundRecord


@dataclass(eq=False, repr=False)
class Copy(Event):
    text: str
    said: str  # once it is on the clipboard


@dataclass(eq=False, repr=False)
class Save(Event):
    """Write a new file where the player will find it."""

    stem: str
    suffix: str
    write: Callable[[Path], object]


class Origin(NamedTuple):
    """What a saved replay says of where its game comes from."""

    provenance: Provenance | None
    own: bool = False  # then it gets the player's name


# Such as par's game, which must not pass for an entry.
NOBODYS = Origin(Provenance(reasons=(UNRANKED,)))


@dataclass(eq=False, repr=False)
class SaveReplay(Event):
    game: Game
    origin: Origin
    asks_name: bool = True  # if the player has given none


class Setup(NamedTuple):
    """What the options choose."""

    rules: Rules
    seed: int | None = None
    fair_play: bool | None = False  # None where a game can't have it
    pattern: Mask | None = None  # hidden in place of random mines
    guess_free: bool = False  # it has an effect only on a classic field of random mines


@dataclass(eq=False, repr=False)
class ChooseSetup(Event):
    """Open the options on a game's own, and start another game with what comes of them."""

    name: str
    setup: Setup
    start: Callable[[Setup], object]
    command: str = "new-game"  # of the button that does so


@dataclass(eq=False, repr=False)
class Watch(Event):
    """Show a game as a replay."""

    game: Game
    name: str
    can_play_on: bool = True
    origin: Origin = NOBODYS


@dataclass(eq=False, repr=False)
class OpenReview(Event):
    """Show the review of a game that is over, or given up. It is worked out unless it is at hand."""

    game: Game
    name: str
    origin: Origin
    review: Review | None = None


@dataclass(eq=False, repr=False)
class ReviewStored(Event):
    """Show the review of a stored game, after a warning if that costs a rank."""

    game_id: str


@dataclass(eq=False, repr=False)
class PlayAgain(Event):
    """Play a game's field once more, for practice, with its score to beat."""

    game: Game
    par: int


@dataclass(eq=False, repr=False)
class PlayOn(Event):
    """Make a position from a replay the game in hand."""

    game: Game


class PlayStandardGame(Event):
    """Leave for a new game under the standard rules."""


@dataclass(eq=False, repr=False)
class ShowRounds(Event):
    """Leave for a round's scorecard: by default that of the round in progress, or else today's."""

    record: RoundRecord | None = None


class ShowMarks(Event):
    """Show a hidden puzzle's fields side by side, to be marked."""


class Leave(Event):
    """Go back to whatever was on show before this mode."""


def events_of(scene: Scene) -> list[Event]:
    """What the move that led to a Scene did."""
    view, move = scene.view, scene.view.last_move
    if view.status is Status.LOST:
        return [Lost()]
    events: list[Event] = []
    if isinstance(move, Flag):
        events.append(Flagged(on=bool(view.flags[move.cell])))
    else:
        events.append(Waited() if isinstance(move, Wait) else Opened(int(np.count_nonzero(view.opened))))
        if view.grown_unflagged:
            events.append(Born(view.grown_unflagged))
        if deaths := int(np.count_nonzero(scene.died)):
            cut_off = view.rules.pin and view.rules.exclude and (scene.died & beside(scene.pinned)).any()
            events.append(Starved(deaths) if cut_off else Died(deaths))
    if view.status is Status.WON:
        events.append(Won())
    return events
