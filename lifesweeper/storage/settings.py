"""Reading the stored settings, each of which is a JSON value."""

import json
import math
import sqlite3
from contextlib import closing
from typing import Any

from lifesweeper.storage.columns import BadValueError
from lifesweeper.storage.disk import FILE_NAME, SIDE_FILES, connect_to_look, data_folder, side_file


def read_settings(db: sqlite3.Connection) -> dict[str, Any]:
    return {row["name"]: setting_of(row) for row in db.execute("SELECT * FROM settings")}


def peek_setting(name: str) -> object:
    """One setting without opening a `Store`, or None. It changes no file, and waits for no lock."""
    file = data_folder() / FILE_NAME
    try:
        pending = any(side_file(file, ending).exists() for ending in SIDE_FILES)
        with closing(connect_to_look(file, pending)) as db:
            db.execute("PRAGMA busy_timeout = 0")
            row = db.execute("SELECT value FROM settings WHERE name = ?", (name,)).fetchone()
        return json.loads(row[0]) if row else None
    except (sqlite3.Error, OSError, ValueError, TypeError, RecursionError):
        return None


def setting_of(row: sqlite3.Row) -> Any:
    """Any JSON value whose numbers are finite. What each setting may be is for its reader to say."""
    if not (isinstance(row["name"], str) and isinstance(row["value"], str)):
        raise BadValueError
    try:
        return json.loads(row["value"], parse_float=_finite, parse_constant=_finite)
    except (ValueError, RecursionError):
        raise BadValueError from None


def _finite(text: str) -> float:
    if not math.isfinite(float(text)):
        raise BadValueError
    return float(text)
