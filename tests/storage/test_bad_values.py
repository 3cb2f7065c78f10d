"""A bad value costs one game or setting, and a flipped bit hides nothing."""

import random
import re
import shutil
import sqlite3
import threading
from contextlib import closing, suppress
from datetime import date

import pytest

from lifesweeper import LifeSweeperError, Wait
from lifesweeper.storage import PuzzleKind, PuzzleProgress, Store, backup, database, disk
from tests.storage.playing import RULES, begin, load, lose, resume, win

GAMES = 12
TODAY = date(2027, 3, 1)
ODD_VALUES = [b"\xff\0", "many", "", -1, 2**63 - 1, 1e308, -0.5, float("inf"), "2027-02-30"]


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    """A closed database with some of everything."""
    folder = tmp_path_factory.mktemp("model")
    with Store(folder) as store:
        for seed in range(GAMES - 1):
            recorder = begin(store, seed + 1000)
            (lose if seed % 3 == 2 else win)(recorder).set_par(12)
        begin(store, 999)
        for name in "ab":
            store.set(name, 50)
            store.save_puzzle(PuzzleProgress(name, PuzzleKind.DAILY, TODAY, 1, solution=[Wait()]))
    return folder / disk.FILE_NAME


def changed(model, folder, statement, *values):
    folder.mkdir()
    with closing(sqlite3.connect(shutil.copy(model, folder), isolation_level=None)) as db:
        db.execute("PRAGMA synchronous = OFF")
        db.execute("PRAGMA ignore_check_constraints = ON")
        db.execute(statement, values)
    return folder


def look_at_everything(store):
    """The games that are listed."""
    for rule_set in store.rule_sets():
        found = store.statistics(rule_set.key)
        assert all(type(figure) is int for figure in (found.fewest_moves, found.most_mines))
    store.bests(RULES), store.daily_streak(TODAY), store.puzzle_streak(TODAY), store.puzzles()
    store.unfinished(), store.wins_without_par()
    store.export_csv(store.folder / "out.csv")
    return store.history()


@pytest.mark.parametrize("size", ["small", "large"])
@pytest.mark.parametrize(
    ("column", "value"),
    [("title", b"\xff"), ("moves", "many"), ("seconds", 1e308), ("peak", "NaN"), ("day", "2027-02-30")],
)
def test_a_bad_value_costs_one_game_and_is_told_once(model, home, start, request, size, column, value):
    if size == "large":
        request.getfixturevalue("large")
    store = start(changed(model, home, f"UPDATE games SET {column} = ? WHERE number = 1", value))
    assert len(look_at_everything(store)) == GAMES - 1
    assert store.take_problems() == ["1 stored game could not be read, and is lost."]
    store.close()
    assert (start().count(), start().take_problems(), list(home.glob("damaged-*"))) == (GAMES - 1, [], [])


@pytest.mark.parametrize("value", [b"50", "{", "NaN", "[1e999]"])
def test_a_bad_setting_costs_only_itself(model, home, start, value):
    store = start(changed(model, home, "UPDATE settings SET value = ? WHERE name = 'a'", value))
    assert store.settings == {"b": 50}
    assert store.take_problems() == ["1 setting could not be read, and is back at its default."]


@pytest.mark.parametrize("key", [b"solo", "solo width=0", "duet", 'solo title=5 height="'])
def test_a_bad_key_costs_no_game(model, home, start, key):
    store = start(changed(model, home, "UPDATE rule_sets SET key = ?", key))
    assert [(found.name, found.games) for found in store.rule_sets()] == [("8 × 8, 35% mines", GAMES)]


def test_an_unfinished_game_that_cannot_be_loaded_is_offered_only_once(model, home, start):
    store = start(changed(model, home, "UPDATE extras SET pauses = '[[1, 1e308]]'"))
    with pytest.raises(LifeSweeperError, match="damaged"):
        resume(store, store.unfinished().id)
    assert (store.unfinished(), store.count()) == (None, GAMES - 1)


def test_any_value_in_any_column(model, tmp_path):
    dice = random.Random(1)
    with closing(sqlite3.connect(model)) as db:
        tables = "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c"
        columns = db.execute(f"{tables} WHERE t.type = 'table' AND NOT c.pk").fetchall()
    for attempt, (table, column) in enumerate(columns):
        one = {"games": "number = 1", "puzzles": "code = 'a'", "settings": "name = 'a'"}.get(table, "TRUE")
        statement = f"UPDATE {table} SET {column} = ? WHERE {one}"
        with Store(changed(model, tmp_path / str(attempt), statement, dice.choice(ODD_VALUES))) as store:
            games = look_at_everything(store)
            with suppress(LifeSweeperError):
                load(store, games[-1].id)
            lost = GAMES + 4 - len(games) - len(store.puzzles()) - len(store.settings)
            assert lost <= 1, statement
            assert (len(store.take_problems()), store.saving) == (lost, True), statement


def flip(model, folder, dice):
    """One flipped bit, in a byte that is in use."""
    data = bytearray(model.read_bytes())
    while not data[at := dice.randrange(len(data))] or at in range(60, 64):  # there it names a newer version
        continue
    data[at] ^= 1 << dice.randrange(8)
    folder.mkdir()
    (folder / model.name).write_bytes(data)
    return folder


def assert_nothing_hidden(store):
    """Returns whether the player was told anything."""
    games, told = look_at_everything(store), " ".join(store.take_problems())
    said = re.search(r"(\d+) stored games? could not be read", told)
    assert len(games) + (int(said[1]) if said else 0) == GAMES, told
    assert store.saving, told
    assert sum(rule_set.games for rule_set in store.rule_sets()) == len(games)
    return bool(told)


def test_a_flipped_bit_hides_no_game(model, tmp_path):
    dice, troubled, kept = random.Random(2), 0, 0
    for attempt in range(40):
        with Store(flip(model, tmp_path / str(attempt), dice)) as store:
            troubled += assert_nothing_hidden(store)
            kept += store.count()
    assert troubled > 10
    assert kept >= 40 * GAMES - 10


@pytest.mark.parametrize("at", [0, 16, 100], ids=["title", "page size", "list of tables"])
def test_a_spoiled_first_page_loses_nothing(model, home, start, at):
    data = bytearray(model.read_bytes())
    data[at] ^= 0x40
    home.mkdir()
    (home / model.name).write_bytes(data)
    store = start()
    assert store.take_problems()[0].endswith("12 games were carried over. No game was lost.")
    assert (len(store.settings), len(store.puzzles())) == (2, 2)
    assert win(resume(store, store.unfinished().id)).placing().ranked


@pytest.fixture
def hidden_row(model, home):
    with closing(sqlite3.connect(model)) as db:
        (page,) = db.execute("SELECT rootpage FROM sqlite_master WHERE name = 'games'").fetchone()
    data = bytearray(model.read_bytes())
    data[(page - 1) * 4096 + 4] -= 1  # the number of rows on the page
    home.mkdir()
    (home / model.name).write_bytes(data)


def test_a_hidden_row_is_found_at_the_start(hidden_row, start):
    assert "1 stored game could not be read" in start().take_problems()[0]


def test_a_hidden_row_of_a_large_file_is_found_in_the_background(hidden_row, start, large, monkeypatch):
    doubted, check = threading.Event(), database.BackupThread
    monkeypatch.setattr(backup, "DELAY", 0)
    monkeypatch.setattr(
        database, "BackupThread", lambda file, on_doubt: check(file, lambda: (on_doubt(), doubted.set()))
    )
    store = start()
    assert doubted.wait(30)
    store.flush()
    (told,) = store.take_problems()
    assert told.endswith("11 games were carried over. 1 stored game could not be read, and is lost.")
    assert (store.settings, list(store.puzzles())) == ({"a": 50, "b": 50}, ["a", "b"])
    assert not win(begin(store, 999)).placing().ranked  # the lost game's field is still met
