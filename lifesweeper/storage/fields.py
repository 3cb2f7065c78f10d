"""The ranking rule: a game doesn't rank if, before it ended, its field was shown or helped elsewhere.

Each field that the player has met has a row, which names the one game that may rank on it: its owner.
"""

from sqlite3 import Connection

from lifesweeper.words.standing import SHOWN

GUESS_FREE = "guess-free"  # in an owner's place: kept for a guess-free game that has yet to begin

# The owner, while it has a rank to lose.
AT_STAKE = """id = (SELECT owner FROM fields WHERE field = ?)
    AND result IS NULL AND NOT given_up AND counts AND bar = ''"""


def is_met(db: Connection, field: str) -> bool:
    return db.execute("SELECT 1 FROM fields WHERE field = ?", (field,)).fetchone() is not None


def claim(db: Connection, field: str, game_id: str, guess_free: bool) -> None:
    """Make a game the owner of its field, unless the field was met before."""
    if guess_free:
        db.execute("DELETE FROM fields WHERE field = ? AND owner = ?", (field, GUESS_FREE))
    db.execute("INSERT OR IGNORE INTO fields VALUES (?, ?, '')", (field, game_id))


def keep_for_guess_free(db: Connection, field: str) -> None:
    claim(db, field, GUESS_FREE, guess_free=False)


def is_kept_for_guess_free(db: Connection, field: str) -> bool:
    query = "SELECT 1 FROM fields WHERE field = ? AND owner = ?"
    return db.execute(query, (field, GUESS_FREE)).fetchone() is not None


def was_shown_since_given_up(db: Connection, game_id: str) -> bool:
    """Whether a game that could rank when it was given up would lose that by going on."""
    query = """SELECT 1 FROM games LEFT JOIN fields USING (field)
        WHERE id = ? AND given_up AND counts AND bar = '' AND owner IS NOT id"""
    return db.execute(query, (game_id,)).fetchone() is not None


def show(db: Connection, field: str) -> None:
    """No game that has yet to end can rank on this field. One that was given up learns so if it goes on."""
    db.execute(f"UPDATE games SET bar = ? WHERE {AT_STAKE}", (SHOWN, field))
    db.execute("INSERT OR REPLACE INTO fields VALUES (?, NULL, '')", (field,))


def show_if_played(db: Connection, field: str) -> None:
    """For a free cell before a game begins. It costs the rank of another game on that field, not its own."""
    if db.execute("SELECT 1 FROM fields WHERE field = ? AND owner != ?", (field, GUESS_FREE)).fetchone():
        show(db, field)


def show_game(db: Connection, game_id: str) -> None:
    for game in db.execute("SELECT field FROM games WHERE id = ?", (game_id,)).fetchall():
        show(db, game["field"])
