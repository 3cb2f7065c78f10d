"""What keeps a game's record honest: a warning before a rank is lost, and the time spent paused."""

from collections.abc import Callable

from lifesweeper.core.board import Status
from lifesweeper.language import tr
from lifesweeper.modes.kit.events import Event, Question
from lifesweeper.modes.kit.showing import Offer
from lifesweeper.modes.solo.deals import Deal
from lifesweeper.storage import Recorder
from lifesweeper.words.standing import twin_warning


class Rank:
    """Whether the game in hand can rank. The database is asked only when a game begins, stops or goes on."""

    def __init__(self) -> None:
        self.is_open = True
        self._asked_at: tuple[Recorder, bool, bool] | None = None

    def follow(self, deal: Deal) -> bool:
        """Says whether the answer has changed."""
        recorder, was_open = deal.recorder, self.is_open
        begun = recorder.game.board.status is not Status.READY
        before, self._asked_at = self._asked_at, (recorder, begun, recorder.game.paused)
        if before == self._asked_at:
            return False
        if not begun or (deal.is_fresh and before and not before[1]):  # a first cell never waits for the disk
            self.is_open = True
        else:
            self.is_open = not recorder.provenance().reasons
        return self.is_open != was_open

    def before_help(self, deal: Deal, emit: Callable[[Event], object], help_: Callable[[], object]) -> None:
        """Ask first where the result is compared with others'. After help, nothing is left to lose."""
        if not (self.is_open and deal.is_compared) or deal.recorder.game.assisted:
            help_()
            return
        text = tr("A hint, the odds or an undo is help. With help, this game will no longer rank.")
        emit(Question(tr("Give up the rank?"), text, Offer("go-on-anyway", help_)))


def before_taking_back(
    recorder: Recorder, emit: Callable[[Event], object], take_back: Callable[[], object]
) -> None:
    if not recorder.taking_back_costs_rank():
        take_back()
        return
    text = tr("Its field has been shown since you left it. You can go on, but the game will no longer rank.")
    emit(Question(tr("Give up the rank?"), text, Offer("go-on-anyway", take_back)))


def after_warning(recorder: Recorder, emit: Callable[[Event], object], show: Callable[[], object]) -> None:
    """`show` puts more of the game's field before the player. If that costs a rank, they are asked first."""
    if not recorder.showing_costs_rank():
        show()
        return
    emit(Question(tr("Give up the rank?"), twin_warning(), Offer("go-on-anyway", show)))


def note_pause(recorder: Recorder, seconds: float) -> None:
    """So much time has passed, which is a pause if the game's clock is stopped."""
    if recorder.game.paused:
        recorder.note_pause(recorder.game.seconds, seconds)
