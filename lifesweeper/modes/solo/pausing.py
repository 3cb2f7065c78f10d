"""The clock of the game in hand, which runs only while the player can see the field."""

from collections.abc import Callable
from functools import partial

from lifesweeper.core.board import Status
from lifesweeper.language import tr
from lifesweeper.modes.kit.events import Event
from lifesweeper.modes.kit.showing import Curtain, Offer
from lifesweeper.modes.solo.ranking import after_warning, note_pause
from lifesweeper.storage import Recorder
from lifesweeper.words import figures

CLOCK_STORED_EVERY = 0.9  # seconds, so that no tick of the clock is missed


class Pausing:
    """Stops and starts the clock, and keeps it and each pause in the game's record."""

    def __init__(self, recorder: Recorder, emit: Callable[[Event], object]) -> None:
        self._recorder, self._emit = recorder, emit
        self._title = ""  # set while the game waits for the player to resume it
        self._watched = True
        self._since_stored = 0.0

    def follow(self, recorder: Recorder, title: str = "") -> None:
        """Go on to another game. It waits if it has a title to wait under, or if going on costs a rank."""
        self._recorder, self._title = recorder, title
        if not title and recorder.game.paused and recorder.showing_costs_rank():
            self._title = tr("Paused")
            self.go_on()
        self.run_or_stop()

    def set_watched(self, watched: bool) -> None:
        self._watched = watched
        self.run_or_stop()

    def toggle(self) -> None:
        if self._title:
            self.go_on()
        else:
            self._wait_under(tr("Paused"))

    def go_on(self) -> None:
        after_warning(self._recorder, self._emit, partial(self._wait_under, ""))

    def update(self, seconds: float) -> None:
        game = self._recorder.game
        note_pause(self._recorder, seconds)
        self._since_stored += seconds
        if (
            self._since_stored >= CLOCK_STORED_EVERY
            and game.board.status is Status.PLAYING
            and not game.paused
        ):
            self._since_stored = 0.0
            self._recorder.sync()

    def curtain(self) -> Curtain | None:
        game = self._recorder.game
        if game.board.status is not Status.PLAYING or (self._watched and not self._title):
            return None
        time = figures.clock(game.seconds)
        so_far = tr("Move {move}, {time} on the clock", move=game.moves, time=time)
        resume = Offer("resume", self.go_on, primary=True, default=True)
        return Curtain(self._title or tr("Paused"), so_far, resume)

    def run_or_stop(self) -> None:
        game = self._recorder.game
        if self.curtain() is None:
            game.resume()
            self._recorder.sync()
        elif not game.paused:
            game.pause()
            self._recorder.sync()

    def _wait_under(self, title: str) -> None:
        self._title = title
        self.run_or_stop()
