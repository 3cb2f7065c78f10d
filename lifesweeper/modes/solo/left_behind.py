"""The way back to the game that another has just replaced."""

from collections.abc import Callable
from functools import partial

from lifesweeper.assist import has_par
from lifesweeper.core.board import Status
from lifesweeper.game import Game
from lifesweeper.language import tr
from lifesweeper.modes.kit.events import Event, ReviewStored
from lifesweeper.modes.kit.showing import Card, Offer
from lifesweeper.modes.solo.ranking import before_taking_back, note_pause
from lifesweeper.storage import Recorder
from lifesweeper.words import figures

# A hand that slips onto Restart often lands a few clicks on the new field before the eye catches up.
TURNS_TO_TAKE_BACK = 4


class LeftBehind:
    """A game that was set aside waits in the store. One that was given up can be taken back for a moment."""

    def __init__(self) -> None:
        self.given_up: Recorder | None = None
        self._waiting: tuple[str, str] | None = None  # its id, and what it is

    def set_aside(self, recorder: Recorder, name: str) -> None:
        self.given_up = None
        if recorder.game.board.status is Status.PLAYING and not recorder.given_up:
            self._waiting = recorder.id, figures.side_by_side(name, figures.moves(recorder.game.moves))

    def give_up(self, recorder: Recorder) -> None:
        """A game that has not begun is passed over, so a second slip doesn't bury what the first gave up."""
        if recorder.game.board.status is not Status.READY:
            recorder.give_up()
            self.given_up = recorder

    def take_back(self, emit: Callable[[Event], object], begin: Callable[[Recorder], object]) -> None:
        def go_on(recorder: Recorder) -> None:
            self.given_up = None
            if recorder.given_up:
                recorder.take_back()
            begin(recorder)

        if self.given_up:
            before_taking_back(self.given_up, emit, partial(go_on, self.given_up))

    def update(self, seconds: float) -> None:
        if self.given_up and self.given_up.given_up:
            note_pause(self.given_up, seconds)

    def follow(self, game_in_hand: Game) -> None:
        if game_in_hand.board.turns > TURNS_TO_TAKE_BACK:
            self.given_up = None

    def forget(self, game_id: str) -> None:
        if self._waiting and self._waiting[0] == game_id:
            self._waiting = None
        if self.given_up and self.given_up.id == game_id:
            self.given_up = None

    def cards(
        self,
        take_back: Callable[[], object],
        resume: Callable[[str], object],
        emit: Callable[[Event], object],
    ) -> list[Card]:
        cards = []
        if self.given_up and self.given_up.given_up and self.given_up.counts:
            text = tr("New field. The game that you left counts as a loss.")
            offers = [Offer("take-back", take_back, primary=True)]
            if has_par(self.given_up.game):
                offers.append(Offer("review", partial(emit, ReviewStored(self.given_up.id))))
            cards.append(Card("given-up", "", [text], offers, dismiss=partial(self.forget, self.given_up.id)))
        if self._waiting:
            game_id, description = self._waiting
            title, offers = tr("Your other game waits"), [Offer("go-back", partial(resume, game_id))]
            cards.append(Card("waiting", title, [description], offers, dismiss=partial(self.forget, game_id)))
        return cards
