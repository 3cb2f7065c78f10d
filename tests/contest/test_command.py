import json
import sys

import pytest

from lifesweeper import PRESETS, cli
from lifesweeper.cli import terminal as progress
from lifesweeper.formats.code import parse_code
from lifesweeper.storage import Store
from tests.contest.entries import CLASSIC, LIFE, lost, sent, won


@pytest.fixture
def printed(capsys):
    def run(line):
        assert cli.main(line.split()) == 0
        return capsys.readouterr()

    return run


@pytest.mark.parametrize(
    ("words", "first"), [("", (8, 15)), ("--first 0,0", (0, 0)), ("--first 15, 29", (15, 29))]
)
def test_code_starts_in_the_middle_or_where_it_is_told(printed, words, first):
    code = parse_code(printed(f"code --preset classic-expert {words}").out)
    assert (code.rules, code.first) == (PRESETS["Classic Expert"], first)


@pytest.mark.parametrize("cell", ["9,0", "4", "a,b", "1,2,3"])
def test_a_bad_first_cell_is_told_the_range(capsys, cell):
    assert cli.main(["code", "--preset", "beginner", "--first", cell]) == 1
    assert "--first takes a row and a column, from 0,0 to 8,8" in capsys.readouterr().err


def test_a_random_field_never_starts_on_a_mine(printed):
    for _ in range(10):
        code = parse_code(printed("code --size 5 --no-safe-start --mine-percentage 50").out)
        assert not code.board().dealt(code.first).mines[code.first]


def test_a_guess_free_field_sets_no_ordinary_best_for_its_maker(printed):
    line = "code --preset beginner --guess-free --seed 3"
    code = parse_code(printed(line).out)
    assert parse_code(printed(line).out) == code
    with Store() as store:
        assert not store.track(won(code)).placing().ranked
        assert store.track(won(parse_code(printed("code --preset beginner").out))).placing().ranked


def test_verify_gives_the_code_the_player_par_and_the_reasons(printed):
    sent("a.txt", won(LIFE), "Ada", reasons=["met"])
    facts = json.loads(printed("verify a.txt").out)
    assert (facts["code"], facts["player"], facts["reasons"]) == (str(LIFE), "Ada", ["met"])
    assert facts["par"] > 0


def test_standings_as_json_expands_a_star_and_keeps_a_missing_file(printed):
    sent("a.txt", lost(CLASSIC), "Ada")
    sent("b.txt", won(CLASSIC), "Bo")
    rows = json.loads(printed("standings *.txt gone --json").out)
    assert [(row["file"], row["place"], row["status"]) for row in rows] == [
        ("b.txt", 1, "won"),
        ("a.txt", None, "lost"),
        ("gone", None, "unreadable"),
    ]


@pytest.mark.parametrize(("terminal", "patience", "shows"), [(1, 0, True), (1, 60, False), (0, 0, False)])
def test_progress_shows_only_on_a_terminal_and_after_a_while(printed, monkeypatch, terminal, patience, shows):
    sent("a.txt", won(CLASSIC))
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    monkeypatch.setattr(progress, "PATIENCE_SECONDS", patience)
    out, err = printed("verify a.txt")
    assert json.loads(out)["status"] == "won"
    assert ("Checking the moves: " in err and err.endswith(" \r")) is shows
