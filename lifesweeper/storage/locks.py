"""Locks between windows. The system holds them, so a kill leaves none behind."""

import secrets
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from filelock import BaseFileLock

BRIEF_WAIT = 0.05  # seconds: longer than another window holds a lock only to test it


def lock_on(file: Path, patience: float) -> "BaseFileLock":
    """Taking it raises an OSError if that takes more than `patience` seconds."""
    from filelock import FileLock  # slow to import, and an ordinary start needs no lock

    return FileLock(file, timeout=patience, thread_local=False)


class WindowLock:
    """Lets other windows tell that this one is still open. A game names the window that last showed it."""

    def __init__(self, folder: Path) -> None:
        self.token = secrets.token_hex(8)
        self._folder = folder
        self._lock: BaseFileLock | None = None
        self._closed = False

    def announce(self) -> None:
        if self._lock is not None or self._closed:
            return
        with suppress(OSError):  # then nothing is being saved either
            for file in self._folder.glob("window-*.lock"):
                if not _is_held(file, patience=0):
                    file.unlink(missing_ok=True)
        with suppress(OSError):
            lock = lock_on(self._file(self.token), patience=20 * BRIEF_WAIT)
            lock.acquire()
            self._lock = lock

    def is_another_open(self, token: object) -> bool:
        if token == self.token or not (isinstance(token, str) and token.isalnum()):
            return False
        return _is_held(self._file(token), BRIEF_WAIT)

    def close(self) -> None:
        self._closed = True
        if self._lock is not None:
            with suppress(OSError):
                self._lock.release()
                self._file(self.token).unlink(missing_ok=True)
            self._lock = None

    def _file(self, token: str) -> Path:
        return self._folder / f"window-{token}.lock"


def _is_held(file: Path, patience: float) -> bool:
    try:
        if file.exists():
            with lock_on(file, patience):
                return False
    except OSError as error:
        return isinstance(error, TimeoutError)
    return False
