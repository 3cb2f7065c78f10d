"""Help for a Game: analysis, hints, par, Fair play, the verdict after a loss, and the review.

The coach sees only Views. This package is the one helper that reads the Board, to choose a gift or to play a
line out.
"""

import numpy as np

from lifesweeper.assist.gifts import first_move, gift, most_useful
from lifesweeper.assist.hindsight.reviewer import review, reviewing
from lifesweeper.assist.hindsight.slips import BestMoment, Review, Slip, SlipKind
from lifesweeper.assist.thrift import has_par, par, planning_par, thrifty_hint
from lifesweeper.coach.advice import Hint, Past, advice
from lifesweeper.coach.analysis import Analysis, analysis_of
from lifesweeper.coach.findings import findings_from
from lifesweeper.coach.verdict import PostMortem, verdict
from lifesweeper.core.board import Status
from lifesweeper.core.errors import LifeSweeperError, OutsideFieldError, quoted
from lifesweeper.core.grid import Cell, cells_of
from lifesweeper.core.log import NoteKind, Played
from lifesweeper.core.moves import CellMove, Flag, Open
from lifesweeper.core.work import Work
from lifesweeper.game import Game
from lifesweeper.language import tr

__all__ = [
    "Analysis",
    "BestMoment",
    "Hint",
    "PostMortem",
    "Review",
    "Slip",
    "SlipKind",
    "analyse",
    "find_free_cell",
    "find_hint",
    "has_par",
    "hint",
    "offer_free_cell",
    "par",
    "planning_par",
    "post_mortem",
    "record_free_cell",
    "record_hint",
    "record_odds",
    "review",
    "reviewing",
]


def analyse(game: Game, near: Cell | None = None) -> Analysis:
    """What the player could prove, and the odds of the rest. A large field is worked on round `near`."""
    return analysis_of(game.views(), _focus(game, near), _pattern_mines(game))


def hint(game: Game, near: Cell | None = None, thrifty: bool = False) -> Hint:
    """A good move and the reason for it. Asking makes the game assisted.

    A `thrifty` hint is the move that par would make, in a game that has one.
    """
    found = find_hint(game, near, thrifty)
    record_hint(game, found)
    return found


def record_hint(game: Game, hint: Hint) -> None:
    """Log that the player was shown a hint, which may have been found on a copy of the game."""
    game.note(NoteKind.HINT, hint.move.cell if isinstance(hint.move, CellMove) else None)


def record_odds(game: Game) -> None:
    """Log that the player was shown the odds, which makes the game assisted."""
    game.note(NoteKind.ODDS)


def record_free_cell(game: Game, cell: Cell | None) -> None:
    """Show what `find_free_cell` found, unless that was nothing or the game has ended since."""
    if cell and game.view().status is Status.PLAYING:
        game.note(NoteKind.FREE, cell)


def find_hint(game: Game, near: Cell | None = None, thrifty: bool = False) -> Hint:
    """`hint`, leaving the game as it is."""
    near, views = _focus(game, near), game.views()
    if views[-1].status.over:
        raise LifeSweeperError(tr("The game is over, so there is no move to hint at."))
    if views[-1].status is Status.READY:
        return first_move(game.board)
    if thrifty and has_par(game):
        return thrifty_hint(game)
    past, tried = Past(views, game.log), []
    for found in findings_from(views, near):
        if proved := advice(found, past):
            return proved
        tried.append(found)
    return gift(game.board, tried[0], past)


def find_free_cell(game: Game, near: Cell | None = None) -> Cell | None:
    """A safe cell for a player who can prove none, and has been given none this turn."""
    near, views = _focus(game, near), game.views()
    if views[-1].status is not Status.PLAYING or views[-1].free:
        return None
    tried = []
    for found in findings_from(views, near):
        if found.safe.any() or (found.known.chance_elsewhere == 0 and found.seen.closed_elsewhere):
            return None
        tried.append(found)
    board, past = game.board, Past(views, game.log)
    return (
        most_useful(board, tried[0], lambda part: ~board.flags[part] & ~past.was_open(part))
        or most_useful(board, tried[0], lambda part: ~board.flags[part] & ~board.revealed[part])
        or most_useful(board, tried[0], lambda part: board.flags[part])
    )


def offer_free_cell(game: Game, near: Cell | None = None) -> Cell | None:
    """In a game with Fair play, mark a safe cell if the player would otherwise have to guess."""
    cell = find_free_cell(game, near) if game.fair_play else None
    record_free_cell(game, cell)
    return cell


def post_mortem(game: Game) -> Work[PostMortem]:
    """Whether a lost game could have been saved, going by what the player knew before the last move."""
    if game.view().status is not Status.LOST:
        raise LifeSweeperError(tr("Only a lost game has a post-mortem."))
    hits = cells_of(game.view().hit)
    if not game.moves:
        return PostMortem(tr("This game was lost before its log begins. There is no move to look back on."))
    moves = [(place, entry.move) for place, entry in enumerate(game.log) if isinstance(entry, Played)]
    since = game.moves - 1
    while since and isinstance(moves[since - 1][1], Flag):
        since -= 1
    # Stop just after the last turn but one, where the View has the mines of the generation before.
    before = yield from game.rewinding(since)
    earlier = before.view(show_mines=True).mines_before if since else None
    for _ in before.following(game.log[len(before.log) : moves[-1][0]]):
        yield 1.0  # the progress is full already, but many flags still take a while on a giant field
    newborn = [cell for cell in hits if earlier is not None and not earlier[cell]]
    return verdict(
        before.views(), (newborn or hits)[0], newborn=bool(newborn), pattern_mines=_pattern_mines(game)
    )


def _focus(game: Game, near: Cell | None) -> Cell:
    """The cell to work round: `near`, or the last one played, or the middle."""
    height, width = game.view().rules.shape
    if near is None:
        moves = (entry.move for entry in reversed(game.log) if isinstance(entry, Played))
        return next((move.cell for move in moves if isinstance(move, CellMove)), (height // 2, width // 2))
    try:
        move = Open(*near)
    except TypeError:
        raise OutsideFieldError(
            tr("near must be a cell such as (3, 4), not {value}.", value=quoted(near))
        ) from None
    game.first.allows(move)  # refuses a cell outside the field
    return move.cell


def _pattern_mines(game: Game) -> int | None:
    """The player chose the pattern, so its size is no secret."""
    return None if game.first.pattern is None else int(np.count_nonzero(game.first.pattern))
