"""Unpacks the download that was built, starts it in a real window as a host, and plays against it.

It needs a desktop. On a Linux that has none, run it with `xvfb-run`.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from pathlib import Path

from lifesweeper import Open, Status
from lifesweeper.coop import Guest, Limits, State
from standalone.paths import ARCHIVE, EXECUTABLE, NAME, SYSTEM

PATIENCE = 120  # seconds
HOST = ["host", "--bind", "127.0.0.1", "--port", "0", "--preset", "beginner", "--seed", "1"]


def main() -> None:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        program, home = _unpack(Path(scratch)), Path(scratch, "home")
        with subprocess.Popen(
            [program, *HOST], cwd=scratch, env=_environment(home), stdout=subprocess.PIPE, text=True
        ) as game:
            watchdog = threading.Timer(PATIENCE, game.kill)  # a message box would wait for ever
            watchdog.start()
            try:
                assert game.stdout
                _win(game.stdout.readline())
            finally:
                watchdog.cancel()
                game.kill()
        if (home / "errors.log").exists():
            sys.exit((home / "errors.log").read_text(encoding="utf-8"))
    print(f"{ARCHIVE.name} starts, and hosts a game to a win.")


def _unpack(folder: Path) -> Path:
    if SYSTEM == "macos":
        subprocess.check_call(["ditto", "-x", "-k", ARCHIVE, folder])
    else:
        shutil.unpack_archive(ARCHIVE, folder)
    return folder / NAME / EXECUTABLE


def _environment(home: Path) -> dict[str, str]:
    """With no Python to be found. SDL chooses how to draw, as on a player's desktop."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "SDL_"))}
    return kept | {"SDL_AUDIODRIVER": "dummy", "PATH": "", "LIFESWEEPER_HOME": str(home)}


def _win(first_line: str) -> None:
    if not first_line.startswith("invite: "):
        sys.exit("The game didn't start.")
    # A program's first start is slow, and it answers nobody until it has loaded scipy.
    patient = Limits(code_seconds=PATIENCE, answer_seconds=PATIENCE, knock_seconds=PATIENCE)
    with Guest(first_line.removeprefix("invite: ").strip(), "Guest", limits=patient) as guest:
        _until(guest, lambda: guest.state is State.PLAYING)
        game = guest.game
        assert game
        guest.play(Open(4, 4))
        _until(guest, lambda: game.board.turns == 1)
        for row, col in zip(*(~game.board.mines & ~game.board.revealed).nonzero(), strict=True):
            guest.play(Open(int(row), int(col)))
        _until(guest, lambda: game.board.status is Status.WON)
        time.sleep(1)  # for the host to draw the end, and to log any fault in doing so


def _until(guest: Guest, condition: Callable[[], bool]) -> None:
    deadline = time.monotonic() + PATIENCE
    while not condition():
        guest.poll()
        guest.shown()
        if guest.state is State.ENDED or time.monotonic() > deadline:
            sys.exit(f"The game stopped answering. {guest.reason}")
        time.sleep(0.01)


if __name__ == "__main__":
    main()
