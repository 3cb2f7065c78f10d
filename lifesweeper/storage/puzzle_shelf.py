"""What is kept for puzzles besides progress: marks and solving times, the player's own puzzles, and packs.

Each change touches one value of one row, so a window that only looks overwrites nothing.
"""

from sqlite3 import Connection
from typing import NamedTuple

from lifesweeper.core.log import MOST_SECONDS


class PuzzleNotes(NamedTuple):
    marks: str = ""  # as `Worksheet.to_text` writes them
    seconds: float = 0.0  # spent on it before it was first solved


def all_notes(db: Connection) -> dict[str, PuzzleNotes]:
    """A damaged value reads as something harmless, as whoever reads the marks checks them."""
    rows = db.execute("SELECT code, CAST(marks AS BLOB), CAST(seconds AS REAL) FROM puzzle_notes")
    return {
        code: PuzzleNotes(
            (marks or b"").decode(errors="replace"), min(max(seconds or 0.0, 0.0), MOST_SECONDS)
        )
        for code, marks, seconds in rows
    }


def save_marks(db: Connection, code: str, marks: str) -> None:
    db.execute(
        "INSERT INTO puzzle_notes VALUES (?, ?, 0) ON CONFLICT (code) DO UPDATE SET marks = excluded.marks",
        (code, marks),
    )


def add_seconds(db: Connection, code: str, seconds: float) -> None:
    db.execute(
        "INSERT INTO puzzle_notes VALUES (?, '', ?) "
        "ON CONFLICT (code) DO UPDATE SET seconds = seconds + excluded.seconds",
        (code, seconds),
    )


def all_packs(db: Connection, *, own: bool) -> list[str]:
    """The text of each, the oldest first. Each of the player's own puzzles is a pack of one."""
    rows = db.execute("SELECT CAST(pack AS BLOB) FROM packs WHERE own = ? ORDER BY number", (own,))
    return [(pack or b"").decode(errors="replace") for (pack,) in rows]


def add_pack(db: Connection, pack: str, *, own: bool) -> None:
    if pack not in all_packs(db, own=own):
        db.execute("INSERT INTO packs (pack, own) VALUES (?, ?)", (pack, own))


def remove_pack(db: Connection, pack: str, *, own: bool) -> None:
    db.execute("DELETE FROM packs WHERE pack = ? AND own = ?", (pack, own))
