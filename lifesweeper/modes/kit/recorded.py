"""A mode whose games are stored: they have a par, and a win has its finale."""

from lifesweeper.core.board import Status
from lifesweeper.core.view import View
from lifesweeper.game import Game
from lifesweeper.modes.kit.events import Changed, Starred
from lifesweeper.modes.kit.figures import game_figures, par_figure
from lifesweeper.modes.kit.finale import Finale
from lifesweeper.modes.kit.par import awaits_par, seek_par
from lifesweeper.modes.kit.playable import Playable
from lifesweeper.modes.kit.showing import Card, Figure, Pointing
from lifesweeper.modes.settings import Settings
from lifesweeper.scoring.stars import MOST_STARS
from lifesweeper.storage import Recorder
from lifesweeper.words.line import Line


class Recorded(Playable):
    """A subclass calls `follow_record` after every change, and says what its end card holds."""

    def __init__(self, game: Game, settings: Settings) -> None:
        super().__init__(game, settings)
        self.finale = Finale(self.jobs)
        self.end_card: Card | None = None
        self._record: Recorder | None = None

    def new_end_card(self) -> Card | None:
        """For the game that has ended. None if it is not ready yet."""
        raise NotImplementedError

    def follow_record(self, recorder: Recorder) -> None:
        self._record = recorder
        recorder.sync()
        seek_par(recorder, self.jobs, self._par_arrived)
        self.renew_end_card()

    def renew_end_card(self) -> None:
        before = self.end_card
        if not self.game.board.status.over:
            self.finale.stop()
        self.end_card = self.new_end_card() if self.game.board.status.over and not self.finale.on else None
        if self.end_card and self.end_card.stars == MOST_STARS and not (before and before.stars):
            self.emit(Starred())
        self.emit(Changed())

    def show_game(self, game: Game, marks: bytes = b"") -> None:
        self.finale.stop()
        self.end_card = None
        super().show_game(game, marks)

    def moved(self) -> None:
        super().moved()
        if self.game.board.status is Status.WON and not self.settings.reduced_motion:
            self.finale.start(self.game)

    def update(self, seconds: float) -> None:
        was_on = self.finale.view
        super().update(seconds)
        if self.finale.update(seconds if was_on else 0.0) or self.finale.view is not was_on:
            self.renew_end_card()

    def interrupt(self) -> None:
        if self.finale.on:
            self.finale.stop()
            self.renew_end_card()

    @property
    def lively(self) -> bool:
        return super().lively or self.finale.on

    def view(self) -> View:
        return self.finale.view or super().view()

    def pencil_view(self) -> View:
        return self.game.view()

    def status(self) -> Line:
        return Line(self.finale.caption, "good") if self.finale.on else super().status()

    def figures(self) -> list[Figure]:
        record = self._record
        par = par_figure(self.game, record.par, awaited=awaits_par(record)) if record else None
        return game_figures(super().view(), self.game, par)  # the finale leaves them alone

    def pointing(self) -> Pointing:
        return super().pointing()._replace(only_life=self.finale.view is not None)

    def _par_arrived(self, recorder: Recorder) -> None:
        if recorder is self._record:
            self.renew_end_card()
