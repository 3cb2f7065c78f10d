"""Removing the rows that hold a bad value, so that all other rows stay readable."""

from collections.abc import Callable
from sqlite3 import Connection, Row
from typing import NamedTuple

from lifesweeper.core.errors import LifeSweeperError
from lifesweeper.formats.board_lines import board_from_lines
from lifesweeper.language import tr_plural
from lifesweeper.storage.columns import BadValueError
from lifesweeper.storage.counting import forget
from lifesweeper.storage.keys import Kind, key_of, parse_stored_key, rule_set_number
from lifesweeper.storage.puzzle_progress import SELECT_PUZZLES, progress_of
from lifesweeper.storage.rounds import SELECT_ROUNDS, record_of
from lifesweeper.storage.schema import GAMES
from lifesweeper.storage.settings import setting_of

_NO_RULE_SET = "rule_set NOT IN (SELECT rule_set FROM rule_sets)"


class RowCounts(NamedTuple):
    """Each field is named after its table."""

    games: int
    puzzles: int
    settings: int
    rounds: int = 0

    def less(self, other: "RowCounts") -> "RowCounts":
        return RowCounts(*(max(ours - theirs, 0) for ours, theirs in zip(self, other, strict=True)))

    def as_lost(self) -> list[str]:
        """Sentences which tell the player that so many are lost."""
        sentences = []
        if self.games:
            sentences.append(
                tr_plural(
                    "{count} stored game could not be read, and is lost.",
                    "{count} stored games could not be read, and are lost.",
                    self.games,
                )
            )
        if self.puzzles:
            sentences.append(
                tr_plural(
                    "Your progress in {count} puzzle could not be read, and is lost.",
                    "Your progress in {count} puzzles could not be read, and is lost.",
                    self.puzzles,
                )
            )
        if self.rounds:
            sentences.append(
                tr_plural(
                    "{count} round could not be read, and is lost.",
                    "{count} rounds could not be read, and are lost.",
                    self.rounds,
                )
            )
        if self.settings:
            sentences.append(
                tr_plural(
                    "{count} setting could not be read, and is back at its default.",
                    "{count} settings could not be read, and are back at their defaults.",
                    self.settings,
                )
            )
        return sentences


def count_rows(db: Connection) -> RowCounts:
    return RowCounts(
        *(db.execute(f"SELECT count(*) FROM {name}").fetchone()[0] for name in RowCounts._fields)
    )


def has_bad_rows(db: Connection) -> bool:
    return bool(
        db.execute(f"SELECT 1 FROM games WHERE NOT {GAMES.is_valid} OR {_NO_RULE_SET} LIMIT 1").fetchone()
        or _bad_rule_sets(db)
        or _bad_keys(db, SELECT_PUZZLES, progress_of)
        or _bad_keys(db, SELECT_ROUNDS, record_of)
        or _bad_keys(db, "SELECT * FROM settings", setting_of)
    )


def remove_bad_rows(db: Connection) -> None:
    forget(db, f"NOT {GAMES.is_valid}")
    db.executemany("DELETE FROM rule_sets WHERE rule_set = ?", _bad_rule_sets(db))
    reassign_rule_sets(db, _NO_RULE_SET)
    forget(db, _NO_RULE_SET)
    db.executemany("DELETE FROM puzzles WHERE code = ?", _bad_keys(db, SELECT_PUZZLES, progress_of))
    db.executemany("DELETE FROM rounds WHERE id = ?", _bad_keys(db, SELECT_ROUNDS, record_of))
    _remove_bad_settings(db)


def reassign_rule_sets(db: Connection, choice: str) -> None:
    """Work out again from their first boards which records some games belong to."""
    query = f"""SELECT number, kind, title, fair_play, guess_free, lines
        FROM games JOIN boards USING (number) WHERE {choice} AND {GAMES.is_valid}"""
    keys: dict[tuple[object, ...], str | None] = {}
    games = db.execute(query).fetchall()
    # A new set may take the number of one that is gone, and must not inherit its games.
    db.execute(f"UPDATE games SET rule_set = -1 WHERE {_NO_RULE_SET}")
    for game in games:
        lines = str(game["lines"]).splitlines()
        alike = (*game[1:-1], *(line for line in lines if not line.startswith("seed ")))
        keys[alike] = keys.get(alike) or _key(game, lines)
        if key := keys[alike]:
            move = "UPDATE games SET rule_set = :set WHERE number = :game AND rule_set != :set"
            db.execute(move, {"set": rule_set_number(db, key), "game": game["number"]})


def _key(game: Row, lines: list[str]) -> str | None:
    try:
        first = board_from_lines(lines)
    except LifeSweeperError:
        return None
    return key_of(first, Kind(game["kind"]), game["title"], game["fair_play"], game["guess_free"])


def _remove_bad_settings(db: Connection) -> None:
    """It writes the valid ones again, as a name that is no longer text can't be looked up."""
    rows = db.execute("SELECT * FROM settings").fetchall()
    valid = [row for row in rows if _is_valid(row, setting_of)]
    if len(valid) < len(rows):
        db.execute("DELETE FROM settings")
        db.executemany("REPLACE INTO settings VALUES (?, ?)", valid)


def _bad_rule_sets(db: Connection) -> list[tuple[object]]:
    return _bad_keys(db, "SELECT * FROM rule_sets", lambda row: parse_stored_key(row["key"]))


def _bad_keys(db: Connection, query: str, read: Callable[[Row], object]) -> list[tuple[object]]:
    """The first column of each row that can't be read."""
    return [(row[0],) for row in db.execute(query) if not _is_valid(row, read)]


def _is_valid(row: Row, read: Callable[[Row], object]) -> bool:
    try:
        read(row)
    except BadValueError:
        return False
    return True
