"""After a win, the Life that was hidden all along is played back over the field."""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from lifesweeper.core.board import Board, Status
from lifesweeper.core.grid import blank
from lifesweeper.core.log import Played
from lifesweeper.core.moves import Flag, Wait
from lifesweeper.core.view import View
from lifesweeper.core.work import Work
from lifesweeper.formats.code import first_cell_of
from lifesweeper.game import Game
from lifesweeper.language import tr
from lifesweeper.modes.kit.jobs import Jobs, Manner

MOST_CELLS = 60_000  # on a larger field the mines are too small to follow, and the frames too large to keep
MOST_GENERATIONS, GENERATIONS_ALIVE = 40, 30
# In seconds: the whole playback at most, a generation at most, one of a pattern alive, and the last frame.
PLAYBACK, SLOWEST_GENERATION, GENERATION_ALIVE, LAST_FRAME = 3.2, 0.32, 0.1, 0.6


class _Frame(NamedTuple):
    view: View
    seconds: float
    pattern_alive: bool = False


class Finale:
    """While it is `on`, its View stands in for the game's, and the end card waits."""

    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        self._frames: deque[_Frame] = deque()
        self._shown_for: float | None = None  # until the first frame is on show

    @property
    def on(self) -> bool:
        return bool(self._frames) or "finale" in self._jobs

    @property
    def view(self) -> View | None:
        return self._frames[0].view if self._frames else None

    @property
    def caption(self) -> str:
        if self._frames and self._frames[0].pattern_alive:
            return tr("The pattern that you caught, alive and free.")
        return tr("Won! This is the Life that was hidden from you.")

    def start(self, game: Game) -> None:
        rules = game.board.rules
        if game.board.status is Status.WON and rules.life and game.board.turns and rules.cells <= MOST_CELLS:
            self._shown_for = None
            self._jobs.start("finale", _filming(game.copy()), self._frames.extend, manner=Manner.QUIET)

    def stop(self) -> None:
        self._jobs.cancel("finale")
        self._frames.clear()

    def update(self, seconds: float) -> bool:
        """Says whether the picture has changed."""
        if not self._frames:
            return False
        if self._shown_for is None:
            self._shown_for = 0.0
            return True
        self._shown_for += seconds
        before = len(self._frames)
        while self._frames and self._shown_for >= self._frames[0].seconds:
            self._shown_for -= self._frames.popleft().seconds
        return len(self._frames) != before


def _filming(game: Game) -> Work[list[_Frame]]:
    """Each generation as it stood when the player took their turn, with the pins that it had."""
    played = [entry for entry in game.log if isinstance(entry, Played)]
    first_cell = first_cell_of(game)
    turns = [index for index, entry in enumerate(played) if not isinstance(entry.move, Flag)]
    skipped = turns[-MOST_GENERATIONS] if len(turns) > MOST_GENERATIONS else 0
    replay = yield from game.rewinding(skipped)
    views: list[View] = []
    for entry in played[skipped:]:
        if not isinstance(entry.move, Flag) and replay.board.status is Status.PLAYING:
            views.append(replace(_on_show(replay), mines_before=views[-1].mines if views else None))
        replay.play(entry.move, entry.at)
        yield 0.0
    pace = min(PLAYBACK / max(len(views), 1), SLOWEST_GENERATION)
    frames = [*(_Frame(view, pace) for view in views), _Frame(game.view(), LAST_FRAME)]
    if game.first.pattern is not None and first_cell:
        for view in _living_free(game.first.dealt(first_cell)):
            frames.append(_Frame(view, GENERATION_ALIVE, pattern_alive=True))
            yield 0.0
    return frames


def _living_free(laid: Board) -> Iterator[View]:
    game = Game(replace(laid, flags=blank(laid.rules.shape)))
    for _ in range(GENERATIONS_ALIVE):
        yield replace(_on_show(game), mines_before=None)
        if not game.play(Wait()):
            return


def _on_show(game: Game) -> View:
    """As a won game's View, so that it has the mines that died, and nothing that helps with play."""
    return replace(game.view(show_mines=True), status=Status.WON)
