"""Ranking rounds and seasons."""

import json
from pathlib import Path

import pytest

from lifesweeper import cli
from lifesweeper.contest import Contest, entries, row, standings, standings_table
from lifesweeper.core.work import finish
from tests.contest.entries import LIFE, sent, won
from tests.contest.rounds import DAILY, OTHER, par_moves, scoring, sent_round

PLANS = {}


@pytest.fixture(autouse=True)
def each_par_is_planned_once(monkeypatch):
    def remembering(game, planning=entries.planning_par):
        if game.first not in PLANS:
            PLANS[game.first] = yield from planning(game)
        return PLANS[game.first]

    monkeypatch.setattr(entries, "planning_par", remembering)


def table(*files, **how):
    rows = finish(standings(files, **how)).as_json()
    return [(each["player"], each["place"], each["score"], each["scores"], *each["doubts"]) for each in rows]


def test_the_lowest_sum_wins_and_then_the_shorter_time():
    assert table(
        sent_round("a", DAILY, [2, 14, None], "Ada"),
        sent_round("b", DAILY, [2, 2, 4], "Bo", gap=2),
        sent_round("c", DAILY, [4, 2, 2], "Cy"),
        sent_round("d", DAILY, [4], "Di"),
    ) == [
        ("Cy", 1, 8, [4, 2, 2]),
        ("Bo", 2, 8, [2, 2, 4]),
        ("Ada", 3, 22, [2, 10, 10]),
        ("Di", 4, 24, [4, 10, 10]),
    ]


def test_a_field_with_a_doubt_scores_the_worst():
    file = sent_round("a", DAILY, [2, 2, 2], "Ada", reasons=[(), ("assisted",), ()])
    assert table(file) == [("Ada", 1, 14, [2, 10, 2], "Field 2: Assisted games don't rank.")]


def test_single_replays_are_added_up_by_player(capsys):
    for index, code in enumerate(DAILY.fields):
        sent(f"ada{index}.txt", scoring(code, 2), "Ada" if index else "ADA")
    sent("bo.txt", scoring(DAILY.fields[1], 4), "Bo")
    sent_round("cy.txt", DAILY, [2, 2, 4], "Cy", gap=2)
    assert cli.main(["standings", ".", "--code", DAILY.code, "--json"]) == 0
    rows = json.loads(capsys.readouterr().out)
    assert [(each["player"], each["scores"]) for each in rows] == [
        ("ADA", [2, 2, 2]),
        ("Cy", [2, 2, 4]),
        ("Bo", [10, 4, 10]),
    ]


def test_bad_and_mixed_files_get_a_row_and_cost_nobody_anything():
    good = [sent_round("a", DAILY, [2, 2, 2], "Ada"), sent_round("b", DAILY, [4, 4, 4], "Bo")]
    Path("cut").write_text(Path("a").read_text()[:-40])
    Path("copy").write_text(Path("a").read_text())
    bad = {
        "cut": "cut off",
        sent("single", won(LIFE), "Bo"): "in no round here",
        sent_round("other", OTHER, [2, 2, 2], "Cy"): f"another round, whose code is {OTHER}",
        "copy": "already entered, as a",
        sent_round("again", DAILY, [2, 2, 2], "Bo", minute=9, gap=2): "second try",
        sent_round("empty", DAILY, []): "No field",
    }
    ada, bo, *others = table(*good, *bad)
    assert [ada, bo] == table(*good)
    for (file, place, score, _, doubt), (name, cause) in zip(others, bad.items(), strict=True):
        assert (file, place, score) == (name, None, None)
        assert cause in doubt


def test_a_stray_round_does_not_spoil_the_contest_on_one_field():
    files = [sent_round("r", DAILY, [2, 2, 2], "Cy"), sent("a", won(), "Ada"), sent("b", won(gap=2), "Bo")]
    rows = finish(standings(files)).rows
    assert [(each.player, each.place) for each in rows] == [("Ada", 1), ("Bo", 2), ("r", None)]
    assert "the file of a round" in rows[2].doubts[0]


def test_a_season_adds_up_rounds_and_a_missed_one_is_thirty():
    files = [
        sent_round("a1", OTHER, [4, 4, 4], "Ada"),
        sent_round("a2", DAILY, [None, 4, 4], "Ada"),
        sent_round("b2", DAILY, [2, 2, 2], "Bo"),
    ]
    assert table(*files, season=True) == [("Ada", 1, 30, [18, 12]), ("Bo", 2, 36, [6, 30])]
    text = standings_table(finish(standings(files, season=True)))
    assert f"1. Round of 2026-12-27, code {DAILY}" in text
    assert "Round 2: Only one player has entered it." in text


def test_following_par_gets_a_note_and_keeps_the_place():
    ranked = finish(standings([sent_round("a", DAILY, [2, 0, 2], "Ada")]))
    assert (ranked.rows[0].score, ranked.notes) == (4, ["Field 2: Ada follows par move for move."])
    code = DAILY.fields[0]
    single = finish(standings([sent("b", scoring(code, 0), "Bo"), sent("c", scoring(code, 2), "Cy")]))
    assert (single.rows[0].place, single.rows[0].game.moves) == (1, len(par_moves(code)))
    assert [each["notes"] for each in single.as_json()] == [["Bo follows par move for move."], []]
    assert "follows par" in standings_table(single)


def test_one_more_file_costs_one_file(monkeypatch):
    contest, read = Contest(), []
    finish(contest.adding([sent("a", won(LIFE), "Ada"), sent("b", won(LIFE, gap=2), "Ada", minute=1)]))
    before = finish(contest.ranking(None, False))
    monkeypatch.setattr(entries, "reading_rows", lambda path: read.append(path) or row.reading_rows(path))
    monkeypatch.setattr(entries, "planning_par", None)
    finish(contest.adding([sent("c", won(LIFE, gap=3), "Cy")]))
    after = finish(contest.ranking(None, False))
    assert (read, [each.place for each in after.rows]) == (["c"], [1, 2, None])
    assert len(after.rows[2].against) == len(before.rows[1].against) == 1


def test_a_folder_may_have_brackets_in_its_name_or_be_empty(capsys):
    Path("Contest [2026]").mkdir()
    assert cli.main(["standings", "Contest [2026]"]) == 0
    out, err = capsys.readouterr()
    assert (out, "Contest [2026] holds no replay" in err) == ("", True)
    assert cli.main(["standings", "Contest [2026]", "--json"]) == 0
    assert "a folder with no replays" in capsys.readouterr().out
    sent("Contest [2026]/ada.txt", won(), "Ada")
    assert cli.main(["standings", "Contest [2026]/*.txt", "--json"]) == 0
    assert [each["place"] for each in json.loads(capsys.readouterr().out)] == [1]
