"""The plain mines of a Game, from every turn that it has had.

They follow from the first board and the log alone, so they are the same after an undo, a resume or a seek.
What was worked out is kept for the last few logs, so that a new turn costs one step.
"""

import threading
from collections import deque
from dataclasses import dataclass
from itertools import pairwise

from lifesweeper.coach.plain import Plain, plain_after, plain_in_view, plain_in_views
from lifesweeper.core.board import Board
from lifesweeper.core.grid import Counts, Mask, Region, overlap, whole_field, widened
from lifesweeper.core.log import Entry, Played, is_turn
from lifesweeper.core.work import Work, finish, reporting
from lifesweeper.game import Game

MOST_CELLS = 10_000  # a larger field is read from its remembered turns alone
KEPT_TURNS = 32  # the latest are kept, and before them one in so many
KEPT_LOGS = 8
SLACK = 8  # cells round those in sight on a large field, so that a small pan costs nothing


@dataclass(eq=False)
class _History:
    """What was plain along one log, by the number of the turn. It serves any start of that log too."""

    first: Board
    log: list[Entry]
    by_turn: dict[int, Plain]

    def keep(self, turn: int, plain: Plain) -> None:
        self.by_turn[turn] = plain
        if (turn - self.first.turns) % KEPT_TURNS:  # so the first turn always stays
            self.by_turn.pop(turn - KEPT_TURNS, None)


_histories: deque[_History] = deque(maxlen=KEPT_LOGS)  # the latest used is first
_lock = threading.Lock()
_in_sight: deque[tuple[Counts, Plain]] = deque(maxlen=1)  # on a large field, with its turn's numbers


def plain_mines(game: Game) -> Mask:
    """A read-only mask of the mines that take no thought to find. Asking is no assistance."""
    return plain_in_game(game).mines


def plain_in_game(game: Game, region: Region | None = None) -> Plain:
    """What is plain now, in a region or the whole field."""
    if game.first.rules.cells > MOST_CELLS:
        return plain_in_views(game.views(), region)
    plain = finish(_working_out(game))
    return plain.cut_to(region) if region else plain


def plain_at_once(game: Game, region: Region | None = None) -> Plain:
    """For a window: until a long game has caught up, only what its remembered turns show."""
    if game.first.rules.cells <= MOST_CELLS:
        return plain_in_views(game.views(), region) if is_behind(game) else plain_in_game(game, region)
    region, numbers = region or whole_field(game.first.rules.shape), game.view().numbers
    for seen, plain in list(_in_sight):
        if seen is numbers and overlap(region, plain.region) == region:
            return plain.cut_to(region)
    plain = plain_in_game(game, widened(region, SLACK, game.first.rules.shape))
    _in_sight.append((numbers, plain))
    return plain.cut_to(region)


def is_behind(game: Game) -> bool:
    """Whether `plain_in_game` has so many turns to go through that `catching_up` should come first."""
    rules, now = game.first.rules, game.view().turns
    if not rules.life or rules.cells > MOST_CELLS or now - game.first.turns <= KEPT_TURNS:
        return False
    return not any(now - KEPT_TURNS <= turn <= now for turn in list(_history_of(game).by_turn))


def catching_up(game: Game) -> Work[None]:
    """Go through a long game's turns in steps, so that `plain_in_game` answers at once afterwards."""
    if game.first.rules.cells <= MOST_CELLS:
        yield from _working_out(game.copy())


def _working_out(game: Game) -> Work[Plain]:
    history, now = _history_of(game), game.view().turns
    if plain := history.by_turn.get(now):
        return plain
    start = max(turn for turn in list(history.by_turn) if turn < now)
    plain, views = history.by_turn[start], game.views()
    if start >= views[0].turns:
        for earlier, view in pairwise(views[start - views[0].turns :]):
            history.keep(view.turns, plain := plain_after(plain, earlier, view))
        return plain
    moves = [entry for entry in game.log if isinstance(entry, Played)]
    turns = [place for place, entry in enumerate(moves) if is_turn(entry)]
    replay = yield from reporting(0.0, game.rewinding(turns[start - game.first.turns]))
    earlier = replay.view()
    for progress in replay.following(game.log[len(replay.log) :]):
        view = replay.view()
        if view.turns > earlier.turns:
            history.keep(view.turns, plain := plain_after(plain, earlier, view))
        earlier = view
        yield progress
    return plain


def _history_of(game: Game) -> _History:
    """The history that the game's log follows. A log that has left them all starts from the closest."""
    log = list(game.log)
    with _lock:
        same_start = [each for each in _histories if each.first is game.first or each.first == game.first]
        for history in same_start:
            if history.log[: len(log)] == log[: len(history.log)]:
                history.log[: len(log)] = log
                _histories.remove(history)
                break
        else:
            history = _History(game.first, log, _shared_turns(game, same_start))
        _histories.appendleft(history)
    return history


def _shared_turns(game: Game, histories: list[_History]) -> dict[int, Plain]:
    """What was plain in the turns that a game has in common with the closest of some histories."""
    if not histories:
        return {game.first.turns: plain_in_view(Game(game.first).view())}

    def shared_entries(history: _History) -> int:
        pairs = enumerate(zip(history.log, game.log, strict=False))
        return next(place for place, (theirs, ours) in pairs if theirs is not ours and theirs != ours)

    closest = max(histories, key=shared_entries)
    last = game.view().turns - sum(map(is_turn, game.log[shared_entries(closest) :]))
    return {turn: plain for turn, plain in closest.by_turn.copy().items() if turn <= last}
