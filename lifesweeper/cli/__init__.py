"""Arguments in; a start for the window, or a headless command, out."""

import io
import os
import sys
from collections.abc import Sequence

from lifesweeper.cli import window
from lifesweeper.cli.options import GAME_OPTIONS, Arguments, flag_of, rejoined
from lifesweeper.cli.terminal import say, without_terminal
from lifesweeper.core.errors import LifeSweeperError
from lifesweeper.language import tr
from lifesweeper.storage.settings import peek_setting
from lifesweeper.translation import speaking


def main(argv: Sequence[str] | None = None) -> int:
    return _main(argv, unseen=sys.stdout is None or sys.stderr is None)


def from_icon() -> int:
    """For launchers. On Linux and macOS an icon gives a program streams, but nobody reads them."""
    if sys.argv[1:] or sys.stderr is None:
        return main()
    return _main(None, unseen=not sys.stderr.isatty())


def _main(argv: Sequence[str] | None, unseen: bool) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a name may hold signs that the terminal lacks
            stream.reconfigure(errors="backslashreplace")
    with speaking(str(peek_setting("language"))):
        return without_terminal(lambda: _run(argv)) if unseen else _run(argv)


def _parsed(words: Sequence[str]) -> Arguments:
    if not words:  # the usual start, which need not wait for the parser to be built
        return Arguments(run=window.play)
    from lifesweeper.cli.parser import make_parser

    parser = make_parser()
    arguments = parser.parse_args(rejoined(words))
    if unused := [name for name in GAME_OPTIONS if name in arguments and name not in arguments.takes]:
        parser.error(
            tr(
                "{option} has no effect with '{command}'.",
                option=flag_of(unused[0]),
                command=arguments.command,
            )
        )
    return arguments


def _run(argv: Sequence[str] | None) -> int:
    arguments = _parsed(sys.argv[1:] if argv is None else argv)
    try:
        arguments.run(arguments)
        sys.stdout.flush()
    except LifeSweeperError as error:
        say(tr("lifesweeper: error: {cause}", cause=error), aside=True)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # as in `lifesweeper games | head`; Python would complain again on exit
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0
