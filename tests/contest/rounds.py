"""Rounds, and their files as players would send them."""

from datetime import date, timedelta
from functools import cache
from pathlib import Path

from lifesweeper import Round, par
from lifesweeper.formats.replay import Provenance, Replay
from lifesweeper.formats.scorecard import Scorecard, scorecard_to_text
from tests.contest.entries import NOON, begun, lost, with_wasted_flag

DAY = date(2026, 12, 27)
DAILY, DAILY_PARS = Round.from_code("RD-600B-9A40-0001-BMR9"), (18, 22, 16)
OTHER, OTHER_PARS = Round.from_code("RD-4000-000G-8001-BGQE"), (18, 13, 15)


@cache
def par_moves(code):
    return [entry.move for entry in par(begun(code)).log]


def scoring(code, over, gap=1.0):
    """A win in an even number of moves over par, or for None a hit."""
    if over is None:
        return lost(code)
    game = begun(code)
    for _ in range(over // 2):
        with_wasted_flag(game)
    for move in par_moves(code)[1:]:
        game.play(move, at=game.seconds + gap)
    return game


def sent_round(file, played, overs, player="", minute=0, gap=1.0, reasons=((), (), ())):
    started = NOON + timedelta(minutes=minute)
    replays = [
        Replay(scoring(code, over, gap), Provenance(player, started, reasons=why))
        for code, over, why in zip(played.fields, overs, reasons, strict=False)
    ]
    Path(file).write_text(scorecard_to_text(Scorecard(played, replays)))
    return file
