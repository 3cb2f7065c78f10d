"""All that one replay shows, for `lifesweeper verify`."""

from typing import Any

from lifesweeper.assist import planning_par
from lifesweeper.contest.doubts import doubts_about, reasons_of, sentences
from lifesweeper.core.board import Status
from lifesweeper.core.errors import FormatError
from lifesweeper.core.work import Work, part_of
from lifesweeper.formats.code import code_of
from lifesweeper.formats.files import AnyPath, read_text
from lifesweeper.formats.replay import MOST_BYTES, Provenance, Replay, game_facts, loading_replay
from lifesweeper.formats.scorecard import is_scorecard
from lifesweeper.game import Game
from lifesweeper.language import english, tr
from lifesweeper.scoring.stars import stars


def verifying(path: AnyPath) -> Work[dict[str, Any]]:
    """Play a replay file through the rules, and give its facts as JSON values."""
    if is_scorecard(read_text(path, MOST_BYTES)):
        raise FormatError(tr("This is the file of a round. Check it with 'lifesweeper standings'."))
    replay = yield from part_of(loading_replay(path), 0.0, 0.7)
    doubts = yield from part_of(doubts_about(replay), 0.7, 0.8)
    plan = yield from part_of(planning_par(replay.game), 0.8, 1.0)
    par = plan.moves if plan else None
    with english():
        return {
            **replay_facts(replay),
            "par": par,
            "stars": stars_of(replay.game, par, ranks=not doubts),
            "doubts": sentences(doubts),
        }


def replay_facts(replay: Replay) -> dict[str, Any]:
    """What came of the game, and what the file says of it, as JSON values."""
    code = code_of(replay.game)
    provenance = replay.provenance or Provenance()
    return {
        **game_facts(replay.game),
        "code": str(code) if code else None,
        "player": provenance.player or None,
        "started": provenance.started.isoformat(timespec="seconds") if provenance.started else None,
        "pauses": [list(pause) for pause in provenance.pauses],
        "clicks": provenance.clicks,
        "fair_play": replay.game.fair_play,
        "guess_free": provenance.guess_free,
        "reasons": reasons_of(replay),
    }


def stars_of(game: Game, par: int | None, ranks: bool) -> int | None:
    """None unless the game is won and has a par."""
    if par is None or game.board.status is not Status.WON:
        return None
    return stars(game.moves, par, ranks)
