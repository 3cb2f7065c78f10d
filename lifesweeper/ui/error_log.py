"""The log of unexpected exceptions."""

import contextlib
import platform
import traceback
from datetime import datetime
from pathlib import Path

from lifesweeper import __version__
from lifesweeper.language import tr

FILE_NAME = "errors.log"
LARGEST_LOG = 1_000_000  # bytes; then it starts again from empty


class ErrorLog:
    """A log of tracebacks in the data folder. A fault that comes back in every frame is written once."""

    def __init__(self, folder: Path) -> None:
        self.file = folder / FILE_NAME
        self.seen: list[str] = []

    def is_new(self, error: Exception) -> bool:
        return _place_of(error) not in self.seen

    def record(self, error: Exception) -> str:
        """Log the error, and return a message for the player."""
        if self.is_new(error):
            self.seen.append(_place_of(error))
            with contextlib.suppress(OSError):
                self._write(error)
        if self.file.is_file():
            return tr(
                "Something went wrong. Your game is stored, and you can play on. The details are in {path}",
                path=self.file,
            )
        return tr("Something went wrong ({error}), but you can play on.", error=type(error).__name__)

    def _write(self, error: Exception) -> None:
        self.file.parent.mkdir(parents=True, exist_ok=True)
        full = self.file.exists() and self.file.stat().st_size > LARGEST_LOG
        system = f"Python {platform.python_version()}, {platform.system()}"
        with self.file.open("w" if full else "a", encoding="utf-8", errors="replace") as log:
            log.write(f"{datetime.now():%Y-%m-%d %H:%M:%S} Life Sweeper {__version__}, {system}\n")
            log.write("".join(traceback.format_exception(error)) + "\n")


def _place_of(error: Exception) -> str:
    return "".join([*traceback.format_tb(error.__traceback__), type(error).__name__])
