"""The database as a file: finding it and opening it."""

import errno
import os
import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from pathlib import Path
from urllib.parse import quote

from lifesweeper.language import tr
from lifesweeper.storage.locks import lock_on
from lifesweeper.storage.schema import MIGRATIONS, migrate, transaction, version_of

FILE_NAME = "lifesweeper.db"
SIDE_FILES = ("-wal", "-shm", "-journal")
PATIENCE = 1.0  # seconds to wait for another window's lock

Identity = tuple[int, int] | None


class DamagedError(Exception):
    """The file is not a whole database of ours."""


def data_folder() -> Path:
    """`LIFESWEEPER_HOME`, or the platform's folder for a user's data."""
    if home := os.environ.get("LIFESWEEPER_HOME", "").strip().strip('"'):
        with suppress(RuntimeError):  # an unknown ~name stays as it is
            return Path(home).expanduser().absolute()
        return Path(home).absolute()
    from platformdirs import user_data_path

    return user_data_path("lifesweeper", appauthor=False)


def identity(file: Path) -> Identity:
    """What tells a file from another that has taken its name."""
    try:
        found = file.stat()
    except OSError:
        return None
    return found.st_dev, found.st_ino


def open_database(file: Path) -> sqlite3.Connection:
    """Connect to the database, making or migrating it if need be."""
    file.parent.mkdir(parents=True, exist_ok=True)
    # An error may mean that another window is making the file, so then look again with the lock.
    with suppress(DamagedError, sqlite3.Error, OSError):
        if _stored_version(file) == len(MIGRATIONS):
            return open_writable(file, migrating=False)
    with file_lock(file):
        _stored_version(file)
        return open_writable(file, migrating=True)


def empty_database() -> sqlite3.Connection:
    db = _connect(":memory:")
    migrate(db)
    return db


def copy_in_memory(file: Path, connected: sqlite3.Connection | None) -> sqlite3.Connection:
    """What can be read of the database, to play on with. Empty if that is nothing."""
    if connected is not None:
        with suppress(Exception):
            return _copy(connected)
    # On a full or read-only disk SQLite can't make its side files, unless it is told that nothing changes.
    for immutable in (0, 1) if side_file(file, "-wal").exists() else (1,):
        with suppress(Exception), closing(connect(file, f"mode=ro&immutable={immutable}")) as db:
            return _copy(db)
    return empty_database()


def backup_in_memory(file: Path) -> sqlite3.Connection:
    """The backup of a database, brought up to date. Empty if there is none that can be read."""
    with suppress(Exception), closing(connect(backup_of(file), "mode=rw")) as db:
        return _copy(db)
    return empty_database()


def _copy(db: sqlite3.Connection) -> sqlite3.Connection:
    memory = _connect(":memory:")
    with _closed_on_failure(memory), transaction(db, writing=False):
        db.backup(memory)
        migrate(memory)
    return memory


def _stored_version(file: Path) -> int:
    """Look at the file without changing it. One that is missing or empty has version 0."""
    try:
        size = file.stat().st_size
    except FileNotFoundError:
        return 0
    if not size:
        if backup_of(file).exists():  # so it was not always empty
            raise DamagedError
        return 0
    pending = side_file(file, "-wal").exists()
    with closing(connect_to_look(file, pending)) as db:
        try:
            version = version_of(db)
            tables = db.execute("SELECT count(*) FROM sqlite_master").fetchone()[0]
            foreign = version < 0 or (version == 0 and tables > 0)
        except UnicodeError as error:  # SQLite's message quotes the damaged bytes
            raise DamagedError from error
        cut = not pending and size % db.execute("PRAGMA page_size").fetchone()[0]
    if foreign or cut:
        raise DamagedError
    return version


def open_writable(file: Path, *, migrating: bool) -> sqlite3.Connection:
    if not all(os.access(path, os.W_OK) for path in (file.parent, file) if path.exists()):
        raise PermissionError(errno.EACCES, tr("it is read-only"))
    db = connect(file, "mode=rwc" if migrating else "mode=rw")
    with _closed_on_failure(db):
        # A plain sync on macOS leaves data in the drive's cache. Other systems ignore these two.
        db.execute("PRAGMA fullfsync = ON")
        db.execute("PRAGMA checkpoint_fullfsync = ON")
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = NORMAL")  # a commit outlives a kill, and doesn't wait for the disk
        if migrating:
            _migrate_unless_damaged(db)
    return db


def _migrate_unless_damaged(db: sqlite3.Connection) -> None:
    try:
        migrate(db)
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_ERROR:  # a table or a column is not as it was made
            raise DamagedError from error
        raise


@contextmanager
def _closed_on_failure(db: sqlite3.Connection) -> Iterator[None]:
    try:
        yield
    except BaseException:
        db.close()
        raise


def file_lock(file: Path) -> AbstractContextManager[object]:
    """Keep other windows from making or moving the file."""
    return lock_on(file.with_suffix(".lock"), 10 * PATIENCE)


@contextmanager
def any_values_allowed(db: sqlite3.Connection) -> Iterator[None]:
    db.execute("PRAGMA ignore_check_constraints = ON")
    try:
        yield
    finally:
        db.execute("PRAGMA ignore_check_constraints = OFF")


def connect(file: Path, options: str) -> sqlite3.Connection:
    # Not Path.as_uri: SQLite refuses its form of a Windows network path.
    path = quote(os.fsencode(file.as_posix().removeprefix("/")), safe="/:")
    return _connect(f"file:///{path}?{options}")


def connect_to_look(file: Path, has_side_files: bool) -> sqlite3.Connection:
    """Leave the folder as it is: "rw" would merge and remove side files, and "ro" would leave new ones."""
    return connect(file, "mode=ro" if has_side_files else "mode=rw")


def _connect(address: str) -> sqlite3.Connection:
    db = sqlite3.connect(address, timeout=PATIENCE, isolation_level=None, check_same_thread=False, uri=True)
    db.row_factory = sqlite3.Row
    db.text_factory = lambda data: data.decode(errors="replace")
    return db


def backup_of(file: Path) -> Path:
    return file.with_name("backup.db")


def side_file(file: Path, suffix: str) -> Path:
    return file.with_name(file.name + suffix)
