"""What a stored column may hold, and how its values are read and written.

SQLite lets a column hold anything, so every read checks the row.
"""

import time
from collections.abc import Callable, Iterable, Mapping
from datetime import UTC, date, datetime
from enum import Enum, auto
from sqlite3 import Connection, Row
from typing import Any, NamedTuple

from lifesweeper.core.log import MOST_SECONDS

MOST_COUNT = 10**9
LAST_MOMENT = 32_503_680_000 - 1  # the end of the year 2999, in seconds from 1970


class BadValueError(Exception):
    """A row holds what this program can't use."""


class Written(Enum):
    """When a game's column gets the value that `Recorder._columns` gives for it."""

    ONCE = auto()  # when the game is first stored
    ON_MOVE = auto()  # when its log or its standing changes
    ALWAYS = auto()  # also when only its clock has moved


class StoredColumn(NamedTuple):
    check: str  # in SQL, where {0} is the column
    read: Callable[[Any], Any] | None = None  # None if the value needs no converting
    write: Callable[[Any], Any] | None = None
    when: Written | None = None  # None if the code that stores a row works it out

    def or_null(self) -> "StoredColumn":
        return self._replace(check=f"({{0}} IS NULL OR {self.check})")

    def written(self, when: Written) -> "StoredColumn":
        return self._replace(when=when)


def whole(most: int) -> StoredColumn:
    return StoredColumn(f"typeof({{0}}) = 'integer' AND {{0}} BETWEEN 0 AND {most}")


def real(most: int, read: Callable[[float], Any]) -> StoredColumn:
    return StoredColumn(f"typeof({{0}}) = 'real' AND {{0}} BETWEEN 0 AND {most}", read)


def member_of(kind: type[Enum]) -> StoredColumn:
    values = ", ".join(f"'{member.value}'" for member in kind)
    return StoredColumn(f"{{0}} IN ({values})", kind, lambda member: member.value)


ANYTHING = StoredColumn("TRUE")
TEXT = StoredColumn("typeof({0}) = 'text'")
BOOLEAN = StoredColumn("{0} IN (0, 1)", bool)
COUNT = whole(MOST_COUNT)
SERIAL = whole(2**53)
SECONDS = real(MOST_SECONDS, lambda seconds: round(seconds, 3))
MOMENT = real(LAST_MOMENT, lambda seconds: datetime.fromtimestamp(seconds, UTC))  # written from `now`
# Without the '+0 days', SQLite accepts 30 February.
DAY = StoredColumn("{0} = date({0}, '+0 days') AND {0} >= '0001'", date.fromisoformat, date.isoformat)


class StoredTable:
    """Checks, reads and writes the rows of one table. NULL is None, whatever the column."""

    def __init__(self, name: str, /, **columns: StoredColumn) -> None:
        self.name = name
        self.columns = columns
        checks = (column.check.format(f"{name}.{key}") for key, column in columns.items())
        self.is_valid = f"coalesce({' AND '.join(checks)}, 0)"  # an SQL condition
        self.everything = f"{name}.*, {self.is_valid} AS valid"  # what to select for a reader
        self.read = self.reader(columns)

    def reader(self, names: Iterable[str]) -> Callable[[Row], dict[str, Any]]:
        """A function that reads these columns. It raises BadValueError if any value of the row is bad."""
        reads = [(name, self.columns[name].read) for name in names]

        def read_row(row: Row) -> dict[str, Any]:
            require_valid(row)
            try:
                return {
                    name: read(value) if (value := row[name]) is not None and read else value
                    for name, read in reads
                }
            except ValueError:
                raise BadValueError from None

        return read_row

    def insert(self, db: Connection, values: Mapping[str, Any], *, replacing: bool = False) -> None:
        into = f"INTO {self.name} ({', '.join(values)}) VALUES ({', '.join('?' * len(values))})"
        db.execute(f"{'REPLACE' if replacing else 'INSERT'} {into}", self._stored(values))

    def update(self, db: Connection, rowid: int, values: Mapping[str, Any]) -> None:
        changes = ", ".join(f"{name} = ?" for name in values)
        db.execute(f"UPDATE {self.name} SET {changes} WHERE rowid = ?", [*self._stored(values), rowid])

    def _stored(self, values: Mapping[str, Any]) -> list[Any]:
        pairs = ((value, self.columns[name].write) for name, value in values.items())
        return [value if write is None or value is None else write(value) for value, write in pairs]


def require_valid(row: Row) -> Row:
    """For a row that was selected with `StoredTable.everything`."""
    if not row["valid"]:
        raise BadValueError
    return row


def within(value: float, most: float) -> float:
    """For writing, so that nothing is stored that a read would refuse."""
    return float(min(max(0, value), most))


def now() -> float:
    return within(time.time(), LAST_MOMENT)
