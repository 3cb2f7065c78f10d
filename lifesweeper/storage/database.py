"""The one thread that touches the database, and what it does when the disk fails."""

import math
import sqlite3
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from lifesweeper.language import joined, tr
from lifesweeper.storage import damage, disk
from lifesweeper.storage.backup import (
    BackupThread,
    delete_backup,
    limits_of_backup,
    replace_if_missing,
    restore,
    unrank_unfinished,
)
from lifesweeper.storage.bad_rows import count_rows, has_bad_rows, remove_bad_rows
from lifesweeper.storage.columns import BadValueError
from lifesweeper.storage.locks import WindowLock
from lifesweeper.storage.rescue import rescue
from lifesweeper.storage.schema import NewerError, transaction

T = TypeVar("T")
Job = Callable[[sqlite3.Connection], T]

RETRY_SECONDS = 5.0


class Database:
    """Runs jobs in order, each in a transaction, on a thread that sleeps between them.

    While the disk takes no writes, they go to a copy in memory and are kept to be tried again. So a job that
    writes may run more than once, and must depend on nothing but the database and its own arguments.
    """

    def __init__(self, file: Path, refill: Job[None]) -> None:
        self.file = file
        self.window = WindowLock(file.parent)
        self.renewals = 0  # how often a new file has taken the place of the one in use
        self._refill = refill  # what to write into such a file
        self._problems: deque[str] = deque()
        self._disk: sqlite3.Connection | None = None
        self._identity: disk.Identity = None
        self._checked: disk.Identity = None  # the file that was looked through
        self._backups: BackupThread | None = None
        self._memory: sqlite3.Connection | None = None
        self._unsaved: deque[Job[None]] = deque()
        self._retry_at = 0.0
        self._worker = ThreadPoolExecutor(max_workers=1, thread_name_prefix="storage")
        self._unsaved.append(lambda db: None)  # opens the file, and finds out now if it can't be written
        self._submit(self._save)

    @property
    def saving(self) -> bool:
        return self._memory is None

    def report(self, problem: str) -> None:
        if problem not in self._problems.copy():
            self._problems.append(problem)

    def take_problems(self) -> list[str]:
        return [self._problems.popleft() for _ in range(len(self._problems))]

    def write(self, job: Job[T], then: Callable[[T], None] = lambda result: None) -> None:
        """Return at once. `then` gets the job's result after each commit, on the database's thread."""
        self._submit(partial(self._write, lambda db: then(_run(job, db, writing=True))))

    def read(self, job: Job[T]) -> T:
        """Wait for earlier writes, then for the answer."""
        return self._submit(partial(self._read, job)).result()

    def check_now(self) -> Future[None]:
        """Before a read of everything: don't leave it to the background to find damage."""
        return self._submit(self._check_unless_checked)

    def renew_backup(self) -> None:
        """After games were deleted, so that the backup doesn't keep them."""
        self._submit(self._renew_backup)

    def flush(self) -> None:
        self._submit(self._save).result()

    def close(self) -> None:
        self._submit(self._close).result()
        self._worker.shutdown()

    def _submit(self, action: Callable[[], T]) -> Future[T]:
        with suppress(RuntimeError):
            return self._worker.submit(action)
        done: Future[T] = Future()  # closed, or Python is exiting: the thread is gone
        done.set_result(action())
        return done

    def _write(self, change: Job[None]) -> None:
        if self._retry_at < math.inf:
            self._unsaved.append(change)
        if self._memory is not None:
            with suppress(Exception):  # the player knows already that nothing is saved
                change(self._memory)
        if time.monotonic() >= self._retry_at:
            self._save()

    def _read(self, job: Job[T]) -> T:
        query = partial(_run, job, writing=False)
        try:
            with suppress(BadValueError):
                return self._ask(query)
            self._write(self._remove_bad_rows)
            return self._ask(query)
        except NewerError as error:
            self._go_on_in_memory(error)
        except Exception as error:
            self.report(
                tr("Your games can't be read from {file}: {cause}.", file=self.file, cause=_cause(error))
            )
        return _on_empty_database(query)

    def _ask(self, query: Job[T]) -> T:
        if self._memory is not None:
            return query(self._memory)
        return self._on_disk(query) if self._retry_at < math.inf else _on_empty_database(query)

    def _remove_bad_rows(self, db: sqlite3.Connection) -> None:
        with transaction(db, writing=True):
            before = count_rows(db)
            remove_bad_rows(db)
            sentences = restore(db, self.file) if count_rows(db) != before else []
            sentences += before.less(count_rows(db)).as_lost()
        if sentences:
            self.report(" ".join(sentences))

    def _check(self, db: sqlite3.Connection) -> None:
        if not damage.is_undamaged(db):
            raise disk.DamagedError
        if has_bad_rows(db):
            self._remove_bad_rows(db)
        self._checked = self._identity

    def _check_unless_checked(self) -> None:
        found_valid = self._backups is not None and self._backups.found_valid
        if self._disk is not None and self._checked != self._identity and not found_valid:
            self._write(self._check)

    def _on_doubt(self) -> None:
        self._checked = None  # damage may have come since the last check
        self.check_now()

    def _renew_backup(self) -> None:
        if self._backups is not None:
            self._backups.stop()
            self._backups = BackupThread(self.file, on_doubt=self._on_doubt)
        delete_backup(self.file)

    def _save(self) -> None:
        if not self._unsaved:
            return
        try:
            while self._unsaved:
                self._on_disk(self._unsaved[0])
                self._unsaved.popleft()
        except Exception as error:
            self._go_on_in_memory(error)
            return
        if self._backups is not None:
            self._backups.changed = True
        if self._memory is not None:
            self._memory.close()
            self._memory, self._retry_at = None, 0.0
            self.report(tr("Your games are being saved again, and none was lost."))

    def _on_disk(self, job: Job[T]) -> T:
        """Run a job on the file; if that proves damaged, on a new one."""
        found = disk.identity(self.file)
        try:
            return job(self._connected())
        except Exception as error:
            if not damage.is_damage(error, self._disk):
                raise
        damaged = found if self._disk is None else self._identity
        self._disconnect()
        if told := rescue(self.file, damaged):
            self.report(told)
        return job(self._connected())

    def _connected(self) -> sqlite3.Connection:
        """A connection to the file that has the name now: another window may have set ours aside."""
        if self._disk is None or disk.identity(self.file) != self._identity:
            self._disconnect()
            if was_missing := replace_if_missing(self.file):
                missing = tr("{file} was missing, so the backup was used.", file=self.file.name)
                self.report(joined([missing, limits_of_backup()]))
            # First, so that a file that replaces ours is not mistaken for it.
            found = disk.identity(self.file)
            self._disk = disk.open_database(self.file)
            before, self._identity = self._identity, found or disk.identity(self.file)
            self._backups = BackupThread(self.file, on_doubt=self._on_doubt)
            if damage.is_small(self._disk) and self._checked != self._identity:
                self._check(self._disk)
            if was_missing:
                _run(unrank_unfinished, self._disk, writing=True)
            # A new file may get a deleted one's identity.
            if was_missing or before not in (None, self._identity):
                self.renewals += 1
                _run(self._refill, self._disk, writing=True)
        return self._disk

    def _go_on_in_memory(self, error: Exception) -> None:
        self._retry_at = time.monotonic() + RETRY_SECONDS
        if self._memory is None:
            self._memory = disk.copy_in_memory(self.file, self._disk)
            for change in self._unsaved:
                with suppress(Exception):
                    change(self._memory)
            if not isinstance(error, NewerError):
                self.report(
                    tr(
                        "Life Sweeper isn't saving: it can't write {file} ({cause}).",
                        file=self.file,
                        cause=_cause(error),
                    )
                )
        self._disconnect()
        if isinstance(error, NewerError):
            self._stop_trying()
            self.report(
                tr(
                    "Life Sweeper isn't saving: {file} is from a newer version or is damaged, "
                    "and is left untouched.",
                    file=self.file,
                )
            )

    def _stop_trying(self) -> None:
        self._retry_at = math.inf
        self._unsaved.clear()

    def _disconnect(self) -> None:
        if self._backups is not None:
            self._backups.stop()
            self._backups = None
        if self._disk is not None:
            self._disk.close()
            self._disk = None

    def _close(self) -> None:
        self._save()
        if self._backups is not None:
            self._backups.finish()
        self._disconnect()
        self._stop_trying()
        self.window.close()
        if self._memory is not None:
            self._memory.close()


def _run(job: Job[T], db: sqlite3.Connection, *, writing: bool) -> T:
    with transaction(db, writing=writing):
        return job(db)


def _on_empty_database(query: Job[T]) -> T:
    with closing(disk.empty_database()) as empty:
        return query(empty)


def _cause(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or str(error) or type(error).__name__).rstrip(".")
