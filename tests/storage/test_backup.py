"""The backup is recent, never takes in damage, and gives back what the rescue can't read."""

import random
import shutil
import time
from contextlib import closing

import pytest

from lifesweeper.storage import Store, backup, disk, schema
from tests.storage.playing import begin, load, resume, score, win
from tests.storage.test_bad_values import GAMES, flip, model  # noqa: F401
from tests.storage.test_trouble import not_windows, run, spoil

RESTORED = "The backup was used"


def games_in_backup(folder):
    with closing(disk.backup_in_memory(folder / disk.FILE_NAME)) as db:
        return db.execute("SELECT count(*) FROM games").fetchone()[0]


def until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


@pytest.fixture
def at_once(monkeypatch):
    monkeypatch.setattr(backup, "DELAY", 0)


@pytest.fixture
def file(model, home):  # noqa: F811
    """A closed database, with a backup of all that it holds."""
    home.mkdir()
    shutil.copy(model, disk.backup_of(home / model.name))
    return home / shutil.copy(model, home)


def test_the_backup_follows_the_play(at_once, start, home, monkeypatch):
    monkeypatch.setattr(backup, "INTERVAL", 0.01)
    store = start()
    for games in (1, 2):
        win(begin(store, games))
        until(lambda games=games: games_in_backup(home) == games)


def test_closing_makes_a_last_backup(at_once, start, home):
    store = start()
    win(begin(store, 1))
    store.close()
    store = start()
    until(lambda: games_in_backup(home) == 1 and store._database._backups.found_valid)
    win(begin(store, 2))
    store.close()
    assert games_in_backup(home) == 2


def test_damage_never_reaches_the_backup(file, at_once, large, start):
    spoil(file, "logs")
    store = start()
    until(lambda: list(file.parent.glob("damaged-*")))
    assert all(load(store, game.id).moves for game in store.history())
    assert (store.count(), games_in_backup(file.parent)) == (GAMES, GAMES)


def test_a_damaged_backup_is_made_again(file, at_once, start, monkeypatch):
    monkeypatch.setattr(backup, "INTERVAL", 0.01)
    disk.backup_of(file).write_bytes(b"rubbish" * 1000)
    store = start()
    until(lambda: games_in_backup(file.parent) == GAMES)
    assert store.take_problems() == []


@pytest.mark.parametrize("table", ["games", "boards", "logs", "puzzles", "settings", "fields"])
def test_a_table_that_cannot_be_read_comes_from_the_backup(file, start, table):
    whole = run(file, f"SELECT count(*) FROM {table}")
    spoil(file, table)
    store = start()
    (told,) = store.take_problems()
    assert RESTORED in told and told.endswith("No game was lost.")
    assert run(file, f"SELECT count(*) FROM {table}") == whole
    assert all(load(store, game.id).moves for game in store.history())


@pytest.mark.parametrize("content", [b"", b"rubbish" * 1000], ids=["empty", "overwritten"])
def test_a_file_with_nothing_left_comes_from_the_backup(file, start, content):
    with Store() as store:
        before = score(store)
    file.write_bytes(content)
    store = start()
    assert (score(store), store.count(), store.settings) == (before, GAMES, {"a": 50, "b": 50})
    assert not win(resume(store, store.unfinished().id)).placing().ranked  # its end may have been seen


@pytest.mark.parametrize("length", [13_000, 25_000, 30_000, 50_000])
def test_a_cut_off_file_is_not_said_to_have_lost_what_the_backup_has(file, start, length):
    file.write_bytes(file.read_bytes()[:length])
    store = start()
    (told,) = store.take_problems()
    assert (store.count(), "could not be read, and" in told) == (GAMES, False)


def test_a_deleted_file_comes_from_the_backup(file, start):
    with Store() as store:
        before = score(store)
        store.set("a", 51)
        store.flush()
        left_by_a_kill = disk.side_file(file, "-wal").read_bytes()
    file.unlink()
    disk.side_file(file, "-wal").write_bytes(left_by_a_kill)
    store = start()
    (told,) = store.take_problems()
    assert "was missing" in told
    assert (score(store), store.count(), store.settings) == (before, GAMES, {"a": 50, "b": 50})
    assert not win(resume(store, store.unfinished().id)).placing().ranked


@not_windows
def test_a_file_that_is_deleted_during_play_keeps_the_game_in_hand(file, start):
    store = start()
    recorder = begin(store, 99)
    store.flush()
    file.unlink()
    win(recorder).placing()
    store.close()
    assert start().count() == GAMES + 1


def test_a_newer_backup_of_a_deleted_file_is_not_overwritten(file, at_once, start):
    file.unlink()
    run(disk.backup_of(file), "PRAGMA user_version = 999")
    start().close()
    assert run(disk.backup_of(file), "SELECT count(*) FROM games") == [(GAMES,)]


def test_a_bad_value_is_replaced_and_newer_rows_stay(file, start):
    run(file, "UPDATE games SET moves = 'many' WHERE number = 1")
    run(file, "UPDATE settings SET value = '51' WHERE name = 'b'")
    store = start()
    (told,) = store.take_problems()
    assert told.startswith(RESTORED) and "lost" not in told
    assert (len(store.history()), store.settings["b"]) == (GAMES, 51)


@pytest.mark.parametrize("ending", ["", " WITHOUT ROWID"])
def test_a_table_of_a_later_migration_is_restored_too(file, start, monkeypatch, ending):
    steps = [*schema.MIGRATIONS, f"CREATE TABLE moods (mood TEXT PRIMARY KEY){ending}"]
    for module in (schema, disk):
        monkeypatch.setattr(module, "MIGRATIONS", steps)
    start().close()
    run(file, "INSERT INTO moods VALUES ('glad')")
    shutil.copy(file, disk.backup_of(file))
    spoil(file, "moods")
    start()
    assert run(file, "SELECT * FROM moods") == [("glad",)]


def test_a_reset_reaches_the_backup(file, start):
    store = start()
    store.reset()
    store.close()
    file.write_bytes(b"rubbish" * 1000)
    assert start().count() <= 1  # the game in progress


def test_a_flipped_bit_loses_no_game(file, tmp_path):
    dice = random.Random(4)
    for attempt in range(20):
        folder = flip(file, tmp_path / str(attempt), dice)
        shutil.copy(disk.backup_of(file), folder)
        with Store(folder) as store:
            assert len(store.history()) == GAMES
