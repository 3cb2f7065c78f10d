"""Play Life Sweeper, test it or build it, from a checkout. The first run sets up `.venv` beside this file.

python3 run.py [OPTIONS]        play; the options are those of `lifesweeper`
python3 run.py test [OPTIONS]   run the tests; the options are those of `pytest`
python3 run.py build            make a download for this system, in `dist`
"""

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)
INTERRUPTED = 130
TEST_PROCESSES = "3"  # the tests in a real window mostly wait, so this suits even two cores


def set_up(requirement: str) -> None:
    """Install the project in `.venv`, unless that was done for this very `pyproject.toml` and folder."""
    recipe = (ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT) + requirement.encode()
    stamp = VENV / f"installed-{hashlib.sha256(recipe).hexdigest()[:16]}"
    if stamp.exists() and PYTHON.exists():
        return
    print("Setting up .venv. This takes a minute, once.", file=sys.stderr)
    if subprocess.call([sys.executable, "-m", "venv", VENV], stdout=sys.stderr):
        sys.exit("Python could not make a virtual environment. On Debian or Ubuntu, install python3-venv.")
    if subprocess.call(
        [PYTHON, "-m", "pip", "install", "-q", "-e", requirement], cwd=ROOT, stdout=sys.stderr
    ):
        sys.exit("The install failed: pip's reason is above.")
    stamp.touch()


def main() -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Life Sweeper needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    if sys.argv[1:2] == ["test"]:
        set_up(".[test]")
        options = sys.argv[2:] or ["-n", TEST_PROCESSES, "--dist", "worksteal"]
        return subprocess.call([PYTHON, "-m", "pytest", *options], cwd=ROOT)
    if sys.argv[1:] == ["build"]:
        set_up(".[build]")
        return subprocess.call([PYTHON, "-m", "standalone.build"], cwd=ROOT)
    set_up(".")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # threads for linear algebra would only slow the start
    command = [str(PYTHON), "-m", "lifesweeper", *sys.argv[1:]]
    if os.name != "nt":  # become the game, so that Ctrl+C and a kill reach it
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)  # the game gets the same Ctrl+C, and closes in its own time
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
