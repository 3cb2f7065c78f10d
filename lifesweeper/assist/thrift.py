"""Par and thrifty hints: the planner's moves, with a gift where it has none."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from lifesweeper.assist.gifts import flag_gift, gift_in_the_unknown
from lifesweeper.coach.advice import Hint
from lifesweeper.coach.findings import Findings, finding_all
from lifesweeper.coach.planner.explaining import explained
from lifesweeper.coach.planner.policy import Planner, out_of_patience
from lifesweeper.core.board import Board, Status
from lifesweeper.core.grid import Cell, blank
from lifesweeper.core.moves import Flag, Move, Open
from lifesweeper.core.view import View
from lifesweeper.core.work import Work, finish
from lifesweeper.formats.code import first_cell_of
from lifesweeper.game import Game
from lifesweeper.scoring.stars import MOST_CELLS_WITH_PAR

TURN_SECONDS = 1.0  # before each move of par, on its clock, so that it can be watched
FLAG_SECONDS = 0.5


def has_par(game: Game) -> bool:
    """Whether `par` would give a game. It takes no planning."""
    first, view = game.first, game.view()
    if not first.rules.life or first.rules.cells > MOST_CELLS_WITH_PAR or first.status.over:
        return False
    if first.status is Status.PLAYING:
        return True
    first_was_fatal = view.status is Status.LOST and view.turns == first.turns + 1
    return view.status is not Status.READY and not first_was_fatal


def par(game: Game) -> Game | None:
    """The coach's own win of the same field from the same first cell. Its `moves` is par."""
    return finish(planning_par(game))


def planning_par(game: Game) -> Work[Game | None]:
    """`par` in steps of a few milliseconds. The game may be played on, or undone, in the meantime."""
    if not has_par(game):
        return _planning(None, None)
    if game.first.status is Status.PLAYING:
        return _planning(Game(game.first), None)
    return _planning(Game(replace(game.first, flags=blank(game.first.rules.shape))), first_cell_of(game))


def thrifty_hint(game: Game) -> Hint:
    """The planner's next move in a game in play that has a par."""
    found = finish(finding_all(game.views()))
    choice = finish(Planner().choosing(game.views(), found))
    return explained(choice, found) if choice else _gift(game.board, game.views(), found)


def choosing_move(planner: Planner, board: Board, views: Sequence[View], found: Findings) -> Work[Move]:
    """The move that par makes with these findings. The board is read only for a gift."""
    choice = yield from planner.choosing(views, found)
    return choice.move if choice else _gift(board, views, found).move


def _planning(game: Game | None, first_cell: Cell | None) -> Work[Game | None]:
    if game is None:
        return None
    if first_cell:
        game.play(Open(*first_cell), at=0.0)
    progress = 0.0
    for _ in _winning(game):
        progress = max(progress, _progress(game))
        yield progress
    return game


def _winning(game: Game) -> Iterator[float]:
    planner, found = Planner(), None
    while not game.view().status.over:
        if found is None or found.view.turns != game.view().turns:
            found = yield from finding_all(game.views())
        found = replace(found, view=game.view())  # flags change no proof
        move = yield from choosing_move(planner, game.board, game.views(), found)
        yield 0.0
        _play(game, move)
        yield 0.0


def _gift(board: Board, views: Sequence[View], found: Findings) -> Hint:
    return flag_gift(board, found) if out_of_patience(views) else gift_in_the_unknown(board, found)


def _play(game: Game, move: Move) -> None:
    game.play(move, at=game.seconds + (FLAG_SECONDS if isinstance(move, Flag) else TURN_SECONDS))


def _progress(game: Game) -> float:
    """A rough guide: the share of the field that is open or flagged."""
    view = game.view()
    return int(np.count_nonzero(view.revealed | view.flags)) / view.rules.cells
