"""What goes with a stored game: its par, and at its end the finale, the review and the end card."""

from collections.abc import Callable
from functools import partial

from lifesweeper.assist import Review, reviewing
from lifesweeper.coach.scene import Scene
from lifesweeper.core.view import View
from lifesweeper.game import Game
from lifesweeper.language import spoken, tr
from lifesweeper.modes.kit.events import Changed, Event, Starred
from lifesweeper.modes.kit.figures import game_figures, par_figure
from lifesweeper.modes.kit.finale import Finale
from lifesweeper.modes.kit.jobs import Jobs, Manner
from lifesweeper.modes.kit.par import awaits_par, seek_par, stop_seeking_par
from lifesweeper.modes.kit.reviews import with_review
from lifesweeper.modes.kit.showing import Card, Figure
from lifesweeper.scoring.stars import MOST_STARS
from lifesweeper.storage import Recorder

SLOW_PAR_SECONDS = 2.0


class Recording:
    """A mode calls `follow` after every change to its game."""

    def __init__(
        self, jobs: Jobs, emit: Callable[[Event], object], new_end_card: Callable[[], Card | None]
    ) -> None:
        """`new_end_card` gives None while the card is not ready."""
        self.finale = Finale(jobs)
        self.end_card: Card | None = None
        self._jobs, self._emit, self._new_end_card = jobs, emit, new_end_card
        self._recorder: Recorder | None = None
        self._language = spoken()  # of the end card
        self._par_awaited = 0.0  # seconds
        self._reviewed: View | None = None  # the end that the review is for
        self._review: Review | None = None

    def follow(self, recorder: Recorder) -> None:
        if recorder is not self._recorder:
            self.stop()
        self._recorder = recorder
        recorder.sync()
        seek_par(recorder, self._jobs, self._par_arrived)
        self.renew_end_card()

    def stop(self) -> None:
        """The game is no longer on show."""
        self.finale.stop()
        if self._recorder:
            stop_seeking_par(self._recorder, self._jobs)
        self._recorder = self.end_card = None
        self._par_awaited = 0.0

    def renew_end_card(self) -> None:
        before, self._language = self.end_card, spoken()
        is_over = self._recorder is not None and self._recorder.game.board.status.over
        if not is_over:
            self.finale.stop()
        self._seek_review()
        self.end_card = self._new_end_card() if is_over and not self.finale.on else None
        if self.end_card and self._recorder:
            self.end_card = with_review(self.end_card, self._recorder, self._review, self._emit)
        if self.end_card and self.end_card.stars == MOST_STARS and not (before and before.stars):
            self._emit(Starred())
        self._emit(Changed())

    def update(self, seconds: float) -> None:
        before = self._par_awaited
        self._par_awaited = before + seconds if self._recorder and awaits_par(self._recorder) else 0.0
        if before <= SLOW_PAR_SECONDS < self._par_awaited:
            self._emit(Changed())
        if self.finale.update(seconds) or self._language is not spoken():
            self.renew_end_card()

    def skip_finale(self) -> None:
        if self.finale.on:
            self.finale.stop()
            self.renew_end_card()

    def figures(self, scene: Scene, game: Game) -> list[Figure]:
        recorder = self._recorder
        par = par_figure(game, recorder.par, awaited=awaits_par(recorder)) if recorder else None
        if par and recorder and awaits_par(recorder) and self._par_awaited > SLOW_PAR_SECONDS:
            par = par._replace(text=tr("Par on its way"), tip=tr("Working out par…"))
        return game_figures(scene, game, par)

    def _seek_review(self) -> None:
        """It starts once the game is over and its par is known."""
        recorder = self._recorder
        end = recorder.game.view() if recorder and recorder.par and recorder.game.board.status.over else None
        if end is self._reviewed:
            return
        self._reviewed, self._review = end, None
        self._jobs.cancel("review")
        if recorder and end:
            work = reviewing(recorder.game, par=recorder.par)
            self._jobs.start("review", work, partial(self._review_arrived, recorder), manner=Manner.QUIET)

    def _review_arrived(self, recorder: Recorder, review: Review | None) -> None:
        recorder.set_slips(review.kinds if review else [])
        if recorder is self._recorder:
            self._review = review
            self.renew_end_card()

    def _par_arrived(self, recorder: Recorder) -> None:
        if recorder is self._recorder:
            self.renew_end_card()
