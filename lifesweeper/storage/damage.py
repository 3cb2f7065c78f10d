"""Telling a damaged database from a good one. A flipped bit can hide games without any error."""

import sqlite3
from contextlib import closing

from lifesweeper.storage import disk
from lifesweeper.storage.schema import NewerError

QUICKLY_CHECKED = 2**19  # bytes; a larger file is checked in the background

# Errors of the disk, the memory or a lock. They don't mean that the database is damaged.
_NOT_DAMAGE = ("BUSY", "LOCKED", "FULL", "READONLY", "IOERR", "CANTOPEN", "PERM", "NOMEM", "PROTOCOL")


def is_damage(error: Exception, db: sqlite3.Connection | None) -> bool:
    """Whether an error comes from a damaged file, and not from the disk, a lock or a fault of ours."""
    name = getattr(error, "sqlite_errorname", "").removeprefix("SQLITE_").partition("_")[0]
    if isinstance(error, disk.DamagedError) or name in ("CORRUPT", "NOTADB"):
        return True
    if isinstance(error, OSError | NewerError) or name in _NOT_DAMAGE:
        return False
    if db is None:
        return "unsupported file format" in str(error)
    try:
        return not is_undamaged(db)
    except sqlite3.Error as second:
        return is_damage(second, None)


def is_undamaged(db: sqlite3.Connection) -> bool:
    """Whether the tables are ours, and every row agrees with its indexes. A bad value is no damage."""
    try:
        with closing(disk.empty_database()) as model:
            if not _layout(model) <= _layout(db):
                return False
        with disk.any_values_allowed(db):
            return bool(db.execute("PRAGMA integrity_check(1)").fetchone()[0] == "ok")
    except (UnicodeError, MemoryError):  # SQLite quotes damaged bytes, and believes a damaged length
        return False


def is_small(db: sqlite3.Connection) -> bool:
    size = db.execute("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size").fetchone()[0]
    return bool(size <= QUICKLY_CHECKED)


def _layout(db: sqlite3.Connection) -> set[tuple[str, str]]:
    """Every table and index, as it was declared."""
    rows = db.execute("SELECT name, sql FROM sqlite_master")
    return {(name, "".join(str(sql).split())) for name, sql in rows}
