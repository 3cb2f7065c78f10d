"""Setting a damaged database aside, and carrying over all that can still be read from it or its backup."""

import shutil
import sqlite3
import tempfile
import time
from collections.abc import Iterable, Sequence
from contextlib import closing, suppress
from pathlib import Path

from lifesweeper.language import tr, tr_plural
from lifesweeper.storage import disk
from lifesweeper.storage.backup import insert_rows, restore
from lifesweeper.storage.bad_rows import count_rows, reassign_rule_sets, remove_bad_rows
from lifesweeper.storage.schema import PARTS_OF_A_GAME, other_tables, transaction

_PAGE = 4096
_PAGE_COUNT = slice(28, 32)  # in the header
_LEAST_PAGES, _MOST_PAGES_PADDED = 64, 2**16  # more than a new file has; the count itself may be damaged
_UNREADABLE = (sqlite3.Error, UnicodeError, MemoryError)

# The first 100 bytes of a database like ours (sqlite.org/fileformat.html), with all that may be left at 0.
_HEADER = b"".join(
    [
        b"SQLite format 3\0",
        _PAGE.to_bytes(2),
        bytes([2, 2, 0, 64, 32, 32]),  # a write-ahead log, no reserved bytes, the fixed fractions
        bytes(20),  # among them the size, which is then taken from the file
        (4).to_bytes(4),  # the schema's format
        bytes(8),
        (1).to_bytes(4),  # UTF-8
        bytes(40),
    ]
)
_NO_TABLES = bytes([13, 0, 0, 0, 0]) + _PAGE.to_bytes(2) + bytes(1)  # what follows it: an empty leaf page

# Each of these lists every game, on pages of its own.
_LISTS_OF_GAMES = (
    "SELECT number FROM games NOT INDEXED",
    "SELECT number FROM boards",
    "SELECT number FROM games INDEXED BY by_played ORDER BY played",
    "SELECT number FROM games INDEXED BY by_origin ORDER BY origin",
    "SELECT number FROM games INDEXED BY by_rule_set ORDER BY rule_set",
)


class DamagedFile:
    """The rows of a damaged file, in today's columns. It reads a scratch copy, which it patches."""

    def __init__(self, file: Path, scratch: Path) -> None:
        copy = scratch / "damaged_file.db"
        shutil.copyfile(file, copy)
        with suppress(FileNotFoundError):
            shutil.copyfile(disk.side_file(file, "-wal"), disk.side_file(copy, "-wal"))
        with copy.open("r+b") as stream:
            # A file that was cut off gets its length back. Or else the pages that patching adds would take
            # the numbers of lost ones, and be read as games.
            had = min(int.from_bytes(stream.read(len(_HEADER))[_PAGE_COUNT]), _MOST_PAGES_PADDED)
            stream.seek(0)
            stream.write(_HEADER)
            stream.truncate(max(-(-copy.stat().st_size // _PAGE), had, _LEAST_PAGES) * _PAGE)
        with closing(_connect_leniently(copy)) as self._db:
            found, whole = self.scan("SELECT rowid, name, rootpage FROM sqlite_master")
        with copy.open("r+b") as stream:
            stream.write(_HEADER + _NO_TABLES)
        with suppress(*_UNREADABLE), closing(_connect_leniently(copy)) as db:
            _declare_again(db, found, whole)
        self._db = _connect_leniently(copy)

    def close(self) -> None:
        self._db.close()

    def scan(self, query: str, values: Sequence[object] = ()) -> tuple[list[sqlite3.Row], bool]:
        """The rows up to the first that can't be read, and whether that is all of them."""
        rows: list[sqlite3.Row] = []
        with suppress(*_UNREADABLE):
            rows.extend(self._db.execute(query, values))
            return rows, True
        with suppress(*_UNREADABLE):  # Python reads one row ahead, and drops the last good one
            rows.extend(self._db.execute(f"{query} LIMIT 1 OFFSET {len(rows)}", values))
        return rows, False

    def table(self, name: str, order: str, numbers: Iterable[int] = ()) -> tuple[list[sqlite3.Row], bool]:
        """Past any damage, rows are read from the far end, and by the numbers of their games."""
        everything = f"SELECT * FROM {name}"
        rows, whole = self.scan(f"{everything} ORDER BY {order}")
        if not whole:
            rows += self.scan(f"{everything} ORDER BY {order} DESC")[0]
            for number in numbers:
                rows += self.scan(f"{everything} WHERE number = ?", (number,))[0]
        return rows, whole


def _connect_leniently(file: Path) -> sqlite3.Connection:
    db = disk.connect(file, "mode=rw")
    with suppress(*_UNREADABLE):
        db.execute("PRAGMA writable_schema = ON")  # a declaration that makes no sense is passed over
    return db


def _declare_again(db: sqlite3.Connection, found: list[sqlite3.Row], whole: bool) -> None:
    """Keep only where each table and index starts. Failing that, it is likely where a new file's does."""
    with closing(disk.empty_database()) as model:
        declared = model.execute("SELECT rowid, * FROM sqlite_master").fetchall()
    by_name = {row["name"]: row["rootpage"] for row in found}
    names = {row["name"] for row in declared}
    misnamed = {row["rowid"]: row["rootpage"] for row in found if row["name"] not in names}
    db.execute("BEGIN")
    for row in declared:
        usual = None if whole else row["rootpage"]
        if page := by_name.get(row["name"]) or misnamed.get(row["rowid"]) or usual:
            values = (row["type"], row["name"], row["tbl_name"], page, row["sql"])
            db.execute("INSERT INTO sqlite_master VALUES (?, ?, ?, ?, ?)", values)
    db.execute("COMMIT")


def rescue(file: Path, damaged: disk.Identity) -> str | None:
    """Put a new file in a damaged one's place, and say what came of it. None if another window just has."""
    with disk.file_lock(file):
        if damaged is None or disk.identity(file) != damaged:
            return None
        with tempfile.TemporaryDirectory(prefix="rescue-", dir=file.parent) as scratch:
            fresh = Path(scratch, file.name)
            with (
                closing(DamagedFile(file, Path(scratch))) as damaged_file,
                closing(disk.open_writable(fresh, migrating=True)) as db,
                disk.any_values_allowed(db),
                transaction(db, writing=True),
            ):
                sentences = _carry_over(damaged_file, db, file)
            folder = _set_aside(file)
            fresh.rename(file)
    told = tr("Your saved games were damaged, and the file was set aside in {folder}.", folder=folder)
    return " ".join([told, *sentences])


def _set_aside(file: Path) -> Path:
    folder = Path(tempfile.mkdtemp(prefix=time.strftime("damaged-%Y-%m-%d-"), dir=file.parent))
    try:
        file.rename(folder / file.name)
    except OSError:
        folder.rmdir()
        raise
    for side in (disk.side_file(file, suffix) for suffix in disk.SIDE_FILES):
        with suppress(FileNotFoundError):
            side.rename(folder / side.name)
    return folder


def _carry_over(damaged_file: DamagedFile, db: sqlite3.Connection, file: Path) -> list[str]:
    lists = [damaged_file.scan(query) for query in _LISTS_OF_GAMES]
    numbers = sorted({row[0] for rows, _ in lists for row in rows if isinstance(row[0], int)})
    for table in ("games", *PARTS_OF_A_GAME):
        if table != "checkpoints":  # they only save time
            insert_rows(db, table, damaged_file.table(table, "rowid", numbers)[0])
    read_whole = {}
    for table, order in other_tables(db).items():
        rows, read_whole[table] = damaged_file.table(table, order)
        insert_rows(db, table, rows)
    reassign_rule_sets(db, "TRUE")
    found = count_rows(db)
    remove_bad_rows(db)
    from_backup = restore(db, file)
    for table in PARTS_OF_A_GAME:
        db.execute(f"DELETE FROM {table} WHERE number NOT IN (SELECT number FROM games)")
    db.execute("INSERT OR IGNORE INTO fields SELECT field, id, '' FROM games ORDER BY number")

    totals = [len(rows) for rows, whole in lists if whole]
    puzzles = max(len(damaged_file.scan(f"SELECT {column} FROM puzzles")[0]) for column in ("code", "stars"))
    games = sorted(totals)[len(totals) // 2] if totals else len(numbers)
    kept = count_rows(db)
    losses = found._replace(games=games, puzzles=puzzles).less(kept)
    sentences = [tr_plural("{count} game was carried over.", "{count} games were carried over.", kept.games)]
    sentences += from_backup + losses.as_lost()
    if totals and not losses.games:
        sentences.append(tr("No game was lost."))
    elif not (totals or from_backup):
        sentences.append(tr("The file is too damaged to tell how many games it held."))
    if not read_whole["settings"] and not from_backup:
        sentences.append(tr("Some settings may be back at their defaults."))
    return sentences
