"""Par for a recorded game, worked out between frames."""

from collections.abc import Callable
from functools import partial

from lifesweeper import assist
from lifesweeper.core.board import Status
from lifesweeper.core.errors import LifeSweeperError
from lifesweeper.core.work import Work
from lifesweeper.game import Game
from lifesweeper.language import tr
from lifesweeper.modes.kit.events import Event, Watch
from lifesweeper.modes.kit.jobs import Jobs, Manner
from lifesweeper.modes.kit.showing import Offer
from lifesweeper.storage import Recorder, Store
from lifesweeper.words.figures import side_by_side


def seek_par(recorder: Recorder, jobs: Jobs, arrived: Callable[[Recorder], object]) -> None:
    """Call it after every change."""

    def found(coach_game: Game | None) -> None:
        recorder.set_par(coach_game.moves if coach_game else None)
        arrived(recorder)

    name = _job_name(recorder)
    if recorder.game.board.status is Status.READY:  # the first cell was taken back
        jobs.cancel(name)
    elif awaits_par(recorder) and name not in jobs:
        jobs.start(name, assist.planning_par(recorder.game), found, manner=Manner.QUIET)


def stop_seeking_par(recorder: Recorder, jobs: Jobs) -> None:
    """The game has been left. Only for a win does the job go on, so that it gets its stars."""
    if recorder.game.board.status is not Status.WON:
        jobs.cancel(_job_name(recorder))


def _job_name(recorder: Recorder) -> str:
    return f"par {id(recorder)}"


def awaits_par(recorder: Recorder) -> bool:
    game = recorder.game
    return recorder.par is None and game.board.status is not Status.READY and assist.has_par(game)


def watch_par_offer(game: Game, name: str, jobs: Jobs, emit: Callable[[Event], object]) -> list[Offer]:
    """For a game that is over, if it has a par. Only the number is stored, so the moves are planned again."""

    def show(coach_game: Game | None) -> None:
        if coach_game:
            emit(Watch(coach_game, side_by_side(tr("Par"), name), can_play_on=False))

    def watch() -> None:
        jobs.start("watch par", assist.planning_par(game), show, tr("Working out par"))

    return [Offer("watch-par", watch)] if assist.has_par(game) else []


def filling_in_par(store: Store) -> Work[None]:
    """For wins whose window closed before their par was ready."""
    yield 0.0
    for summary in store.wins_without_par():
        set_par = partial(store.set_par, summary.id)
        try:
            game = yield from store.load(summary.id, shown=False)
        except LifeSweeperError:  # the player is told if they ask to watch it
            set_par(None)
            continue
        coach_game = yield from assist.planning_par(game)
        set_par(coach_game.moves if coach_game else None)
