"""What the field screen needs of whatever is being played."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from lifesweeper.census import name_at
from lifesweeper.coach.plain_history import catching_up, is_behind
from lifesweeper.coach.scene import Scene, region_for, shown_scene
from lifesweeper.core.board import Status
from lifesweeper.core.grid import Cell, Mask, Region, around, cells_of
from lifesweeper.core.log import Played
from lifesweeper.core.moves import Chord, Flag, Move, Open, Wait
from lifesweeper.core.rules import Rules
from lifesweeper.core.view import View, wrong_chord_flags
from lifesweeper.game import Game
from lifesweeper.language import tr
from lifesweeper.modes.kit.clicks import Click
from lifesweeper.modes.kit.events import Changed, Event, Leave, NewField
from lifesweeper.modes.kit.figures import game_figures
from lifesweeper.modes.kit.jobs import Jobs, Manner
from lifesweeper.modes.kit.showing import Card, Curtain, Figure, Offer, Place, Pointing, Timeline
from lifesweeper.words import states
from lifesweeper.words.line import Line


class Attention(NamedTuple):
    """Where the player is looking."""

    middle: Cell = (0, 0)
    legible: Region | None = None  # the cells on screen, if they are large enough to read
    aim: Cell | None = None  # under the pointer or the cell cursor
    pointer: Place | None = None


class Mode:
    """A way to play. It changes in `touch`, `update`, `set_watched` and its offers; the rest only tells."""

    takes_clicks = False
    opens_cells = True  # not so in a puzzle, where every click places a flag
    takes_strokes = False  # whether a left drag touches each cell on its way, and never pans
    has_legend = True
    is_shared = False  # whether closing it would end something for other people

    def __init__(self, game: Game) -> None:
        self.game = game
        self.jobs = Jobs()
        self.attention = Attention()  # the window keeps it up to date
        self.watched = True
        self._events: list[Event] = []
        self._caught_up: Game | None = None

    def emit(self, *events: Event) -> None:
        self._events += events

    def take_events(self) -> list[Event]:
        events, self._events = self._events, []
        return events

    def show_game(self, game: Game) -> None:
        """Go on to another game."""
        self.game, self.attention = game, Attention()
        moves = (entry.move for entry in reversed(game.log) if isinstance(entry, Played))
        self.emit(NewField(next((move.cell for move in moves if isinstance(move, Open | Chord)), None)))

    def touch(self, click: Click) -> None:
        """The player has clicked a cell."""

    def update(self, seconds: float) -> None:
        """Time has passed."""
        if self.game is not self._caught_up:  # a long game's plain mines take a while
            self._caught_up = self.game
            if is_behind(self.game):
                work = catching_up(self.game)
                self.jobs.start("plain", work, lambda _: self.emit(Changed()), manner=Manner.QUIET)
        self.jobs.update(seconds)

    def interrupt(self) -> None:
        """The player has pressed something, which cuts short whatever was only for show."""

    def set_watched(self, watched: bool) -> None:
        """Whether the player has this mode before them: on top, in a window that has the focus."""
        self.watched = watched

    def shown(self) -> None:
        """A frame of the mode as it stands has reached the screen."""

    def keep(self) -> None:
        """Store whatever would be lost if the program ended now."""

    def close(self) -> None:
        self.keep()

    @property
    def lively(self) -> bool:
        """Whether something is about to happen without the player, so that the window shouldn't doze."""
        return bool(self.jobs)

    @property
    def name(self) -> str:
        """What is being played."""
        raise NotImplementedError

    def view(self) -> View:
        return self.game.view()

    @property
    def sight(self) -> Region:
        """The cells that its Scene covers."""
        shape, attention = self.view().rules.shape, self.attention
        return region_for(shape, attention.legible or around(attention.middle, shape))

    def scene(self) -> Scene:
        """The View as it is drawn."""
        return shown_scene(self.view(), self.sight)

    def scene_before(self) -> Scene | None:
        """The field just before Life last moved. It is asked for only if the mode `looks_back`."""
        return None

    @property
    def looks_back(self) -> bool:
        return False

    def status(self) -> Line:
        scene = self.scene()
        too_many = scene.flags.any() and not scene.guesses.any() and scene.contradicted.any()
        return states.status(scene.view, too_many_flags=bool(too_many))

    def about(self, cell: Cell) -> str:
        """What there is to say of the cell under the pointer."""
        view = self.view()
        if name := object_name(view.mines_before if view.died[cell] else view.mines, cell, view.rules):
            return name
        return tr("Safe this turn") if cell == view.free and view.status is Status.PLAYING else ""

    def figures(self) -> list[Figure]:
        return game_figures(self.scene(), self.game)

    def pointing(self) -> Pointing:
        return Pointing(evidence=wrong_chord_flags(self.view()))

    def curtain(self) -> Curtain | None:
        return None

    def cards(self) -> list[Card]:
        return []

    def offers(self) -> list[Offer]:
        """Its commands. The window's table of commands says where the button of each goes."""
        return []

    def timeline(self) -> Timeline | None:
        return None

    def way_out(self) -> Offer | None:
        """None for the mode at the bottom of the stack, which has Menu in its place."""
        return Offer("back", lambda: self.emit(Leave()))


def turn_offers(view: View, submit: Callable[[Sequence[Move]], object], *, playing: bool) -> list[Offer]:
    """The moves that name no cell."""

    def flag_grown() -> None:
        submit([Flag(*cell) for cell in cells_of(view.grown & ~view.flags)])

    offers = [Offer("wait", lambda: submit([Wait()]), playing, primary=True)] if view.rules.life else []
    if view.rules.life and view.rules.regrow:
        offers.append(Offer("flag-grown", flag_grown, playing))
    return offers


def object_name(mines: Mask | None, cell: Cell, rules: Rules) -> str:
    """Empty where there is no mine on show, or no name for what it is part of."""
    if mines is None or not mines[cell] or not rules.life:
        return ""
    return name_at(mines, cell, rules.life_rule) or ""
