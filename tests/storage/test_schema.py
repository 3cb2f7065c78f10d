"""The tables of columns agree with what the migrations make."""

from contextlib import closing

import pytest

from lifesweeper.storage.disk import empty_database
from lifesweeper.storage.puzzle_progress import PUZZLES
from lifesweeper.storage.schema import GAMES, PARTS_OF_A_GAME, other_tables


def names(query):
    with closing(empty_database()) as db:
        return {row["name"] for row in db.execute(query)}


@pytest.mark.parametrize("table", [GAMES, PUZZLES], ids=lambda table: table.name)
def test_every_column_is_described(table):
    assert names(f"PRAGMA table_info({table.name})") == set(table.columns)


def test_the_rescue_knows_every_table():
    """It finds a table by its primary key, which also keeps a restored row from coming twice."""
    with closing(empty_database()) as db:
        known = {"games", *PARTS_OF_A_GAME, *other_tables(db)}
    assert names("SELECT name FROM sqlite_master WHERE type = 'table'") == known
