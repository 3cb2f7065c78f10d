"""The list of stored games, and the filters that narrow it."""

from sqlite3 import Connection
from typing import Literal, NamedTuple

from lifesweeper.storage.keys import Kind
from lifesweeper.storage.summary import Summary, summaries

Result = Literal["won", "lost", "playing"]


class Filter(NamedTuple):
    """Which games to list. None lets any through."""

    key: str | None = None  # of a set of rules
    kind: Kind | None = None
    result: Result | None = None  # a game that was given up is lost


ALL_GAMES = Filter()

_TESTS = (
    "rule_set = (SELECT rule_set FROM rule_sets WHERE key = ?)",
    "kind = ?",
    "CASE WHEN given_up THEN 'lost' ELSE coalesce(outcome, replace(status, 'ready', 'playing')) END = ?",
)


def page(db: Connection, only: Filter, limit: int | None, offset: int) -> list[Summary]:
    """Newest first."""
    games, values = _chosen(only)
    page = f"WHERE number IN (SELECT number {games} ORDER BY number DESC LIMIT ? OFFSET ?)"
    return summaries(db, f"{page} ORDER BY number DESC", *values, -1 if limit is None else limit, offset)


def count(db: Connection, only: Filter) -> int:
    games, values = _chosen(only)
    return int(db.execute(f"SELECT count(*) {games}", values).fetchone()[0])


def _chosen(only: Filter) -> tuple[str, list[str]]:
    """The part of a query that picks the games, and its values. One narrow index answers any filter."""
    values = only.key, only.kind and only.kind.value, only.result
    given = {test: value for test, value in zip(_TESTS, values, strict=True) if value}
    if not given:
        return "FROM games", []
    return f"FROM games INDEXED BY by_filter WHERE {' AND '.join(given)}", list(given.values())
