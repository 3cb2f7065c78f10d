from datetime import date

import pytest

from lifesweeper import LifeSweeperError, language
from lifesweeper.assist import par
from lifesweeper.contest import standings, verifying
from lifesweeper.core.log import NoteKind
from lifesweeper.core.work import finish
from lifesweeper.formats.daily import daily_result
from lifesweeper.formats.openable import read_pasted
from lifesweeper.formats.result import result_line
from tests.contest.entries import CLASSIC, LIFE, begun, finished, lost, sent, won


def test_the_facts_of_a_replay():
    game = won(LIFE)
    file = sent("a", game, "Ada", pauses=[(2, 30)], reasons=["met"], clicks=40)
    assert finish(verifying(file)) == {
        "status": "won",
        "turns": 1,
        "moves": game.moves,
        "seconds": game.seconds,
        "assisted": False,
        "code": str(LIFE),
        "player": "Ada",
        "started": "2026-12-25T12:00:00+00:00",
        "pauses": [[2, 30]],
        "clicks": 40,
        "fair_play": False,
        "guess_free": False,
        "reasons": ["met"],
        "par": par(game).moves,
        "stars": 1,
        "doubts": ["This is a second try: the player had met the field before."],
    }


def test_a_classic_loss_of_version_1_has_no_player_par_or_doubt():
    facts = finish(verifying(sent("a", lost())))
    assert (facts["player"], facts["par"], facts["stars"], facts["doubts"]) == (None, None, None, [])


def test_the_log_shows_assistance_that_the_head_leaves_out():
    game = begun(CLASSIC)
    game.note(NoteKind.ODDS)
    assert finish(verifying(sent("a", finished(game), "Ada")))["reasons"] == ["assisted"]


def test_a_bad_file_is_refused():
    with pytest.raises(LifeSweeperError, match="Can't read"):
        finish(verifying("gone"))


class Shouting(language.Language):
    def gettext(self, message):
        return f"{message}!"


def test_json_stays_english_and_a_row_follows_the_language(monkeypatch):
    file = sent("a", won(), "Ada", reasons=["assisted"])
    table = finish(standings([file]))
    monkeypatch.setattr(language, "_chosen", Shouting())
    assert table.rows[0].doubts == ["Assisted games don't rank.!"]
    assert table.as_json()[0]["doubts"] == finish(verifying(file))["doubts"] == ["Assisted games don't rank."]


def test_a_result_leads_with_stars_and_par():
    game = won(LIFE, 0.5)
    moves, time = game.moves, f"0:{game.seconds:04.1f}"
    facts = f"★★☆, {moves} moves against par {moves - 1}, won in {time}"
    assert result_line(game, LIFE, moves - 1, True) == f"Life Sweeper {LIFE}: {facts}"
    assert daily_result(date(2026, 12, 25), game, 3, par=moves - 1).endswith(f"2026-12-25: {facts}, streak 3")
    assert result_line(game, LIFE, moves, False).endswith(
        f": ★☆☆, {moves} moves against par {moves}, won in {time}, unranked"
    )
    assert result_line(game, LIFE, 4, True).endswith(f": {moves} moves against par 4, won in {time}")
    assert result_line(lost(LIFE), LIFE, 9, True).endswith(": lost after 0:03.0, 2 moves")


def test_a_classic_result_has_milliseconds_and_can_be_pasted_to_play():
    line = result_line(lost(), CLASSIC, None, True)
    assert line == f"Life Sweeper {CLASSIC}: lost after 0:03.000, 2 moves"
    assert read_pasted(line) == CLASSIC
    assert read_pasted(result_line(won(LIFE), LIFE, 20, True)) == LIFE
