"""What released versions wrote must read the same for ever."""

import json
import shutil
from datetime import date
from pathlib import Path

import pytest

from lifesweeper import Rules
from lifesweeper.formats.code import GameCode, parse_code
from lifesweeper.formats.replay import game_facts, load_game
from tests.storage.meaning import meaning_of
from tests.storage.playing import begin, load, resume, win

V1 = Path(__file__).parents[1] / "fixtures" / "v1"
EXPECTED = json.loads((V1 / "expected.json").read_text(encoding="utf-8"))


@pytest.fixture
def old(home, start):
    home.mkdir()
    shutil.copyfile(V1 / "lifesweeper.db", home / "lifesweeper.db")
    return start()


@pytest.mark.parametrize("text", EXPECTED["codes"])
def test_a_code(text):
    meant = EXPECTED["codes"][text]
    assert parse_code(text) == GameCode(Rules(**meant["rules"]), meant["seed"], tuple(meant["first"]))


@pytest.mark.parametrize("name", EXPECTED["replays"])
def test_a_replay(name):
    game, meant = load_game(V1 / name), EXPECTED["replays"][name]
    assert game_facts(game).items() >= meant["facts"].items()
    assert game.board.to_text().split("\n") == meant["board"]
    assert ([getattr(entry, "by", None) for entry in game.log], game.fair_play) == (
        meant["by"],
        meant["fair_play"],
    )


def test_the_games_in_a_database(old):
    for game, meant in zip(old.history(), EXPECTED["games"], strict=True):
        found = {**game.as_json(), "board": load(old, game.id).board.to_text().split("\n")}
        assert {name: found[name] for name in meant} == meant
    assert old.settings == {"theme": "light", "window": [1024, 768]}
    assert old.daily_streak(date(2026, 12, 26)) == 1
    assert (old.saving, old.take_problems()) == (True, [])


def test_the_records_in_a_database_are_as_the_release_showed_them(old, tmp_path):
    old.export_json(tmp_path / "records.json")
    found = json.loads((tmp_path / "records.json").read_text(encoding="utf-8"))
    released = json.loads((V1.parent / "v1-records.json").read_text(encoding="utf-8"))
    for part in ("statistics", "games"):
        for ours, meant in zip(found[part], released[part], strict=True):
            assert {name: ours[name] for name in meant} == meant


def test_a_damaged_database_of_the_first_version_is_carried_over(home, start):
    home.mkdir()
    (home / "lifesweeper.db").write_bytes(b"?" + (V1 / "lifesweeper.db").read_bytes()[1:])
    for game, meant in zip(start().history(), EXPECTED["games"], strict=True):
        assert {**game.as_json(), "board": meant["board"]}.items() >= meant.items()


def test_new_games_join_the_old_records(old):
    recorder = resume(old, old.unfinished().id)
    assert recorder.game.seconds == 345.678
    assert win(recorder, 400).placing().ranked
    assert not win(begin(old, 2, rules=Rules())).placing().ranked
    assert win(begin(old, rules=Rules()), 83).placing().best_time
    found = old.statistics("solo")
    assert (found.wins, found.losses, [game.seconds for game in found.best]) == (3, 3, [83, 83.25])


@pytest.mark.parametrize("folder", [V1.with_name("v2"), V1.with_name("0.2.0")], ids=lambda path: path.name)
def test_what_the_second_version_wrote(folder, home, start):
    home.mkdir()
    shutil.copyfile(folder / "lifesweeper.db", home / "lifesweeper.db")
    store, expected = start(), json.loads((folder / "expected.json").read_text(encoding="utf-8"))
    found = meaning_of(store, folder / "replay.txt")
    for ours, meant in zip(found.pop("games"), expected.pop("games"), strict=True):
        assert {name: ours[name] for name in meant} == meant
    assert found == expected
    assert store.take_problems() == []
