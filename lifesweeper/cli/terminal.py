"""What reaches the terminal: text that is safe to show, progress, and a box where there is no terminal."""

import io
import sys
import time
import traceback
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout

from lifesweeper.core.work import T, Work, finish
from lifesweeper.formats.pasted import escaped
from lifesweeper.language import tr
from lifesweeper.words.figures import percentage

PATIENCE_SECONDS, REDRAW_SECONDS = 1.5, 0.2
MOST_LINES = 12  # a taller box may have its button off the screen


def say(text: str, *, aside: bool = False) -> None:
    """Print words that may hold a player's text. An aside goes to stderr."""
    print(*map(escaped, text.split("\n")), sep="\n", file=sys.stderr if aside else sys.stdout)


def finish_with_progress(work: Work[T], label: str) -> T:
    """The line goes to stderr, and is wiped at the end. A pipe or a file gets none of it."""
    if sys.stderr is None or not sys.stderr.isatty():
        return finish(work)
    due, line = time.monotonic() + PATIENCE_SECONDS, ""
    try:
        while True:
            share = next(work)
            if time.monotonic() >= due:
                due = time.monotonic() + REDRAW_SECONDS
                line = tr("{task}: {share}", task=label, share=percentage(round(share, 2))).ljust(len(line))
                _overwrite(line)
    except StopIteration as stop:
        result: T = stop.value
        return result
    finally:
        if line:
            _overwrite(" " * len(line) + "\r")


def _overwrite(line: str) -> None:
    print("\r" + line, end="", file=sys.stderr, flush=True)


def without_terminal(run: Callable[[], int]) -> int:
    """Give the command streams to write to, and show its last words in a box if it fails."""
    errors = io.StringIO()
    with redirect_stdout(sys.stdout or io.StringIO()), redirect_stderr(errors):
        status = _status_of(run)
    if sys.stderr:
        sys.stderr.write(errors.getvalue())
    if status and (lines := errors.getvalue().strip().splitlines()):
        from lifesweeper.ui.platform.message_box import show_failure

        show_failure("\n".join(lines[-MOST_LINES:]))
    return status


def _status_of(run: Callable[[], int]) -> int:
    try:
        return run()
    except SystemExit as leaving:  # argparse's way to end
        return leaving.code if isinstance(leaving.code, int) else 1
    except Exception:
        traceback.print_exc()
        print(tr("Life Sweeper had to stop, because of the error above."), file=sys.stderr)
        return 1
