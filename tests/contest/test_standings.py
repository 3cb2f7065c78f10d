import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from lifesweeper import Board, Flag, Game, Open
from lifesweeper.assist import par
from lifesweeper.contest import standings, standings_table
from lifesweeper.core.grid import cells_of
from lifesweeper.core.log import NoteKind
from lifesweeper.core.work import finish
from tests.contest.entries import CLASSIC, LIFE, begun, finished, lost, sent, with_wasted_flag, won

OTHER = replace(CLASSIC, seed=8)


def places(*files, code=None):
    return [(row.file, row.place) for row in finish(standings(files, code)).rows]


def doubts_of_the_last(*files, code=None):
    row = finish(standings(files, code)).rows[-1]
    assert row.place is None
    return row.file, " ".join(row.doubts)


def test_classic_games_rank_by_time_and_equal_results_share_a_place():
    files = [
        sent("slow", won(gap=2)),
        sent("quick", won(gap=0.5), "Ada"),
        sent("wasteful", finished(with_wasted_flag(begun(CLASSIC)), 0.3)),
        sent("as quick", won(gap=0.5), "Bo"),
    ]
    assert places(*files) == [("wasteful", 1), ("quick", 2), ("as quick", 2), ("slow", 4)]


def test_life_games_rank_by_moves_and_then_time_and_have_stars():
    plan, planned = par(begun(LIFE)), Game(LIFE.board())
    for second, entry in enumerate(entry for entry in plan.log if hasattr(entry, "move")):
        planned.play(entry.move, at=60 * second)
    files = [
        sent("wasteful", finished(with_wasted_flag(begun(LIFE)), 0.3)),
        sent("slow", won(LIFE, 2)),
        sent("quick", won(LIFE, 1)),
        sent("planned", planned),
        sent("known", planned, "Ada", reasons=["met"]),
    ]
    table = finish(standings(files))
    assert table.par == plan.moves
    assert [(row.file, row.place, row.stars) for row in table.rows] == [
        ("planned", 1, 3),
        ("quick", 2, 1),
        ("slow", 3, 1),
        ("wasteful", 4, 1),
        ("known", None, 1),
    ]
    assert f"par {plan.moves}" in standings_table(table)
    assert "***" in standings_table(table)


def hinted():
    game = begun(CLASSIC)
    game.note(NoteKind.HINT)
    return finished(game)


def with_a_free_cell():
    game = begun(CLASSIC, fair_play=True)
    game.note(NoteKind.FREE, cells_of(~game.board.mines & ~game.board.revealed)[0])
    return finished(game)


def with_a_flag_for_nothing():
    game = Game(CLASSIC.board().play(Flag(*cells_of(begun(CLASSIC).board.mines)[0])))
    game.play(Open(*CLASSIC.first), at=0)
    return finished(game)


def as_a_team():
    game = Game(CLASSIC.board())
    game.play(Open(*CLASSIC.first), at=0, by="North")
    return finished(game)


@pytest.mark.parametrize(
    ("make", "more", "doubt"),
    [
        (lost, {}, "This game was lost."),
        (lambda: begun(CLASSIC), {}, "This game is unfinished."),
        (lambda: Game(CLASSIC.board()), {}, "This game is unfinished."),
        (lambda: won(OTHER), {}, f"This game is on another field, whose code is {OTHER}."),
        (lambda: won(replace(CLASSIC, first=(0, 0))), {}, "another field, whose code"),
        (
            lambda: won(replace(CLASSIC, rules=replace(CLASSIC.rules, spread=9))),
            {},
            "another field, whose code",
        ),
        (with_a_flag_for_nothing, {}, "This game is on another field."),
        (hinted, {}, "Assisted games don't rank."),
        (won, {"reasons": ["met"]}, "second try"),
        (won, {"reasons": ["shown"]}, "shown or helped elsewhere"),
        (won, {"reasons": ["moon_phase"]}, "don't rank"),
        (lambda: won(gap=0.001), {}, "faster than any hand"),
        (with_a_free_cell, {}, "free cells"),
        (as_a_team, {}, "Several players"),
    ],
)
def test_an_entry_with_a_doubt_has_no_place(make, more, doubt):
    files = [sent("odd", make(), "Odd", **more), sent("a", won(gap=2)), sent("b", won(gap=3))]
    first, second, odd = finish(standings(files)).rows
    assert (first.place, second.place, odd.place, odd.file) == (1, 2, None, "odd")
    assert len(odd.doubts) == 1
    assert doubt in odd.doubts[0]


def test_an_unreadable_file_spoils_only_its_own_row():
    Path("cut").write_text(Path(sent("whole", won())).read_text()[:-9])
    Path("folder").mkdir()
    whole, *bad = finish(standings(["cut", "gone", "folder", "whole"])).as_json()
    assert whole["place"] == 1
    for row, cause in zip(bad, ["cut off", "Can't read", "a folder"], strict=True):
        assert (row["place"], row["status"], row["moves"], row["seconds"]) == (None, "unreadable", None, None)
        assert cause in row["doubts"][0]
        assert row.keys() == whole.keys()


def test_a_file_that_names_nobody_goes_by_its_name_and_pauses_are_no_doubt(tmp_path):
    files = [sent(tmp_path / "ada.txt", won()), sent("bo.txt", won(gap=2), "", pauses=[(1, 90)])]
    ada, bo = json.loads(json.dumps(finish(standings(files)).as_json()))
    assert (ada["file"], ada["player"], ada["place"], ada["doubts"]) == (str(files[0]), "ada.txt", 1, [])
    assert (ada["status"], ada["moves"], ada["seconds"]) == ("won", won().moves, won().seconds)
    assert (bo["player"], bo["place"], bo["doubts"], bo["pauses"]) == ("bo.txt", 2, [], [[1, 90]])


def test_a_code_outweighs_the_most_shared_field():
    files = [sent("a", won()), sent("b", won(gap=2)), sent("c", won(OTHER))]
    assert places(*files, code=OTHER) == [("c", 1), ("a", None), ("b", None)]
    assert places(*files, code=LIFE) == [("a", None), ("b", None), ("c", None)]


def test_a_tie_between_fields_is_told():
    files = [sent("a", lost()), sent("b", won(OTHER))]
    table = finish(standings(files))
    assert table.code == OTHER
    assert "2 fields tie for the most entries" in standings_table(table)
    assert finish(standings(files, OTHER)).notes == []


def test_fields_without_a_code_compare_by_their_first_board():
    def on(text, gap):
        return finished(Game(Board.from_text(text, CLASSIC.rules)), gap)

    one, other = "..*..\n.....\n..*..\n.....", ".....\n..*..\n.....\n..*.."
    files = [sent("a", on(other, 1)), sent("b", on(one, 2)), sent("c", on(one, 1))]
    assert places(*files) == [("c", 1), ("b", 2), ("a", None)]


def test_only_a_players_earliest_game_on_the_field_can_count():
    again, first = sent("again", won(), "ADA", minute=5), sent("first", won(gap=2), "Ada")
    elsewhere = sent("elsewhere", won(OTHER), "Ada", minute=-5)
    assert places(again, first, elsewhere) == [("first", 1), ("again", None), ("elsewhere", None)]
    assert doubts_of_the_last(sent("loss", lost(), "Ada"), again) == (
        "again",
        "This is a second try: the same player's first is loss.",
    )


def test_one_game_is_entered_once():
    nameless, named = sent("nameless", won()), sent("named", won(gap=2), "Ada")
    assert doubts_of_the_last(nameless, "./nameless") == (
        "./nameless",
        "This is a copy of a file that is already entered.",
    )
    assert doubts_of_the_last(named, shutil.copy(named, "copy")) == (
        "copy",
        "This game is already entered, as named.",
    )
    assert places(sent("half-way", begun(CLASSIC), "Ada"), named) == [("named", 1), ("half-way", None)]


def test_copies_do_not_choose_the_field():
    files = [sent("a", won(OTHER))] * 3 + [sent("b", won()), sent("c", won(gap=2))]
    assert finish(standings(files)).code == CLASSIC


def test_one_game_under_two_names_is_told():
    table = finish(standings([sent("a", won(), "Ada"), sent("b", won(), "Bo"), sent("c", won(gap=2))]))
    assert [row.place for row in table.rows] == [1, 1, 3]
    assert table.notes == ["a and b have the very same moves and times. One may be a copy of the other."]


def test_free_cells_are_fair_where_most_could_have_had_them():
    helped, unaided = sent("helped", with_a_free_cell()), sent("unaided", won(gap=3))
    needed_none = sent("needed none", finished(begun(CLASSIC, fair_play=True), 2))
    assert places(helped) == [("helped", 1)]
    assert places(helped, needed_none, unaided) == [("helped", 1), ("needed none", 2), ("unaided", 3)]
    assert places(helped, unaided) == [("unaided", 1), ("helped", None)]
    assert places(needed_none, unaided) == [("needed none", 1), ("unaided", 2)]


def test_a_row_holds_its_game_and_progress_only_rises():
    files = [sent("a", won(LIFE)), "gone", sent("b", won(LIFE, 0))]
    progress = list(standings(files))
    assert progress == pytest.approx(sorted(progress))
    assert 0 <= progress[0] < progress[-1] <= 1
    assert finish(standings(files)).rows[0].game.board == won(LIFE).board


def test_the_table_keeps_its_columns_and_prints_no_control_signs():
    files = [sent("a", won(), "李小龍"), sent("b", won(gap=2), "Zoe"), "gone\x1b[2J"]
    text = standings_table(finish(standings(files)))
    wide, narrow = text.splitlines()[3:5]
    assert len(wide) + 3 == len(narrow)
    assert "\x1b" not in text


def test_no_readable_file_gives_a_table_all_the_same():
    assert standings_table(finish(standings(["gone"]))).startswith("None of these files")
    assert finish(standings([])).as_json() == []
