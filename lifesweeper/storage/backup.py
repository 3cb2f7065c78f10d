"""The backup of the database: keeping it recent, and taking from it what the database has lost."""

import shutil
import sqlite3
import threading
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from pathlib import Path

from lifesweeper.language import tr
from lifesweeper.storage import damage, disk
from lifesweeper.storage.bad_rows import has_bad_rows, reassign_rule_sets, remove_bad_rows
from lifesweeper.storage.counting import forget
from lifesweeper.storage.schema import PARTS_OF_A_GAME, NewerError, other_tables, transaction
from lifesweeper.words.standing import MET

DELAY = 3.0  # seconds that the first backup leaves to the start of the game
INTERVAL = 300.0  # seconds
QUICKLY_COPIED = 2**23  # bytes; a larger file is not backed up at closing, as the player would wait
_PAGES_A_STEP = 1024

_LINES_IN_LOG = """SELECT total(length(lines) - length(replace(lines, char(10), '')) + 1)
    FROM logs WHERE logs.number = games.number"""
_INCOMPLETE = f"number NOT IN (SELECT number FROM boards) OR entries != ({_LINES_IN_LOG})"


class BackupThread:
    """Checks the file from time to time on a connection of its own, and copies it if it is valid."""

    def __init__(self, file: Path, on_doubt: Callable[[], object]) -> None:
        self.found_valid = False
        self.changed = True  # since the last backup
        self._file = file
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._run, args=(on_doubt,), name="backup", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._stopped.set()
        self._thread.join()

    def finish(self) -> None:
        """Stop, with a last backup if that is quick. A program that ran for only a moment makes none."""
        self.stop()
        with suppress(OSError):
            if self.found_valid and self.changed and self._file.stat().st_size <= QUICKLY_COPIED:
                self._stopped.clear()
                self._check_and_copy()

    def _run(self, on_doubt: Callable[[], object]) -> None:
        seconds = DELAY
        while not self._stopped.wait(seconds):
            seconds = INTERVAL
            if self.changed:
                self._check_and_copy()
            if not self.found_valid and not self._stopped.is_set():
                on_doubt()

    def _check_and_copy(self) -> None:
        self.changed = False
        try:
            # One transaction, so that what is copied is what was checked.
            with closing(disk.connect(self._file, "mode=rw")) as db, transaction(db, writing=False):
                db.set_progress_handler(self._stopped.is_set, 100_000)
                self.found_valid = damage.is_undamaged(db) and not has_bad_rows(db)
                if not (self.found_valid and self._copy(db)):  # `|=` would undo a change made meanwhile
                    self.changed = True
        except (sqlite3.Error, NewerError):
            self.found_valid, self.changed = False, True

    def _copy(self, db: sqlite3.Connection) -> bool:
        """SQLite writes the copy in a transaction, so a kill or a full disk leaves the one before."""

        def stop_if_needed(status: int, *_: int) -> None:
            if self._stopped.is_set() or status == sqlite3.SQLITE_BUSY:  # Python would wait for ever
                raise InterruptedError

        try:
            with closing(disk.connect(disk.backup_of(self._file), "mode=rwc")) as copy:
                db.backup(copy, pages=_PAGES_A_STEP, progress=stop_if_needed)
        except (sqlite3.Error, InterruptedError, UnicodeError) as error:
            if damage.is_damage(error, None):
                delete_backup(self._file)  # so that the next one can be written
            return False
        return True


def delete_backup(file: Path) -> None:
    for suffix in ("", *disk.SIDE_FILES):
        with suppress(OSError):
            disk.side_file(disk.backup_of(file), suffix).unlink()


def replace_if_missing(file: Path) -> bool:
    """Put a copy of the backup in place of a deleted database, and say whether that was done."""
    backup, draft = disk.backup_of(file), disk.side_file(file, "-draft")
    if file.exists() or not backup.exists():
        return False
    with disk.file_lock(file):
        if file.exists():  # another window has seen to it
            return False
        for suffix in disk.SIDE_FILES:
            disk.side_file(file, suffix).unlink(missing_ok=True)  # the deleted file's would damage the copy
            with suppress(FileNotFoundError):
                shutil.copyfile(disk.side_file(backup, suffix), disk.side_file(file, suffix))
        shutil.copyfile(backup, draft)
        draft.rename(file)
    return True


def unrank_unfinished(db: sqlite3.Connection) -> None:
    """The player may have played on after the backup, and seen the mines."""
    db.execute("UPDATE games SET bar = ? WHERE status = 'playing' AND bar = ''", (MET,))


def restore(db: sqlite3.Connection, file: Path) -> list[str]:
    """Add what the backup has and `db` lacks. If that is anything, the sentences say so."""
    with closing(disk.backup_in_memory(file)) as backup:
        if not damage.is_undamaged(backup):
            return []
        changes = db.total_changes
        for table in other_tables(db):
            insert_rows(db, table, backup.execute(f"SELECT * FROM {table}"))
        _restore_games(db, backup)
    if db.total_changes == changes:
        return []
    reassign_rule_sets(db, "TRUE")
    remove_bad_rows(db)
    return [tr("The backup was used for what could not be read."), limits_of_backup()]


def limits_of_backup() -> str:
    return tr("It may lack your last few minutes of play, and a game left unfinished in it won't rank.")


def _restore_games(db: sqlite3.Connection, backup: sqlite3.Connection) -> None:
    """A game comes back whole, as parts from two moments of its play would not fit together."""
    for (stamp,) in db.execute(f"SELECT stamp FROM games WHERE {_INCOMPLETE}").fetchall():
        if backup.execute("SELECT 1 FROM games WHERE stamp = ?", (stamp,)).fetchone():
            forget(db, "stamp = ?", stamp)
    unrank_unfinished(backup)
    for game in backup.execute("SELECT * FROM games"):
        if insert_rows(db, "games", [game]):
            for table in PARTS_OF_A_GAME:
                parts = f"FROM {table} WHERE number = ?"
                db.execute(f"DELETE {parts}", (game["number"],))
                insert_rows(db, table, backup.execute(f"SELECT * {parts}", (game["number"],)))


def insert_rows(db: sqlite3.Connection, table: str, rows: Iterable[sqlite3.Row]) -> int:
    """Insert those that fit the table and whose key is not taken, and say how many."""
    columns = len(db.execute(f"SELECT * FROM {table} LIMIT 0").description)
    insert = f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * columns)})"
    return db.executemany(insert, (row for row in rows if len(row) == columns)).rowcount
