"""The score of a round, and the handicap that follows from many. As in golf, lower is better."""

from collections.abc import Sequence
from statistics import fmean

from lifesweeper.core.board import Status
from lifesweeper.game import Game

FIELDS = 3
WORST = 10  # on one field: also a hit, a give-up, or a field not played
MISSED = FIELDS * WORST

LEAST_ROUNDS, RECENT_ROUNDS = 3, 20  # for a handicap
_BEST_SHARE = 0.4


def score_of_win(moves: int, par: int) -> int:
    return min(moves - par, WORST)


def field_score(game: Game, par: int) -> int:
    return score_of_win(game.moves, par) if game.board.status is Status.WON else WORST


def worst_is_certain(game: Game, par: int) -> bool:
    """Whether a game in play would score `WORST` even if its next move won."""
    return game.board.status is Status.PLAYING and game.moves + 1 - par >= WORST


def handicap(scores: Sequence[int]) -> float | None:
    """The mean of the best 40% of the latest ranked rounds, given oldest first. None for too few."""
    recent = scores[-RECENT_ROUNDS:]
    if len(recent) < LEAST_ROUNDS:
        return None
    return fmean(sorted(recent)[: round(_BEST_SHARE * len(recent))])
