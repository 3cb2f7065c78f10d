"""The commands that open the window. Each imports what only it needs, for a quick start."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

from lifesweeper.cli.options import (
    GAME_OPTIONS,
    Arguments,
    changes_for_a_pattern,
    flag_of,
    rules_of,
    wants_guess_free,
)
from lifesweeper.core.board import Board
from lifesweeper.core.errors import FormatError
from lifesweeper.core.rules import FAIR_PRESET
from lifesweeper.formats.code import parse_code
from lifesweeper.formats.patterns import hide_pattern
from lifesweeper.language import tr
from lifesweeper.modes import starts
from lifesweeper.modes.starts import start_in_file
from lifesweeper.puzzles import find_puzzle


def play(arguments: Arguments) -> None:
    if not any(name in arguments for name in GAME_OPTIONS):
        _window(starts.WelcomeBack())
        return
    fair_play = bool(_fair_play(arguments))
    _window(
        starts.NewGame(_board_of(arguments), fair_play, wants_guess_free(arguments), "seed" not in arguments)
    )


def open_file(arguments: Arguments) -> None:
    start = start_in_file(arguments.file, getattr(arguments, "seed", None))
    # A replay's first step refuses a cut-off file, and the window plays the rest. An empty log has no rest.
    if isinstance(start, starts.ReplayFile) and next(start.loading, None) is None:
        start = start_in_file(arguments.file)
    _window(_under_options(start, arguments))


def play_code(arguments: Arguments) -> None:
    text = " ".join(arguments.code)
    _window(starts.round_in(text) or find_puzzle(text) or parse_code(text))


def host(arguments: Arguments) -> None:
    def announce(invite: str) -> None:
        print(f"invite: {invite}", flush=True)  # scripts read this line, so it is never translated

    _window(starts.Hosting(_board_of(arguments), arguments.bind, arguments.port, announce))


def join(arguments: Arguments) -> None:
    from lifesweeper.coop import parse_invite

    _window(starts.Joining(str(parse_invite(" ".join(arguments.invite)))))


def _window(start: starts.Start) -> None:
    with _uncollected():
        from lifesweeper.ui.launch import launch  # the headless commands must work without pygame's start-up

    launch(start)


@contextmanager
def _uncollected() -> Iterator[None]:
    """What an import makes lasts for good, so to look for garbage in it only delays the first frame."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def _under_options(start: starts.Start, arguments: Arguments) -> starts.Start:
    """Only a pattern takes rules. A seed goes with any file, as released programs may give one."""
    if isinstance(start, starts.Hunt):
        changes = changes_for_a_pattern(arguments)
        hide_pattern(start.pattern, start.seed, changes)  # so that a refusal comes before the window
        return start._replace(changes=changes, fair_play=_fair_play(arguments))
    if given := [name for name in GAME_OPTIONS if name in arguments and name != "seed"]:
        raise FormatError(
            tr(
                "{option} is only for a pattern. A replay or a code has its own rules.",
                option=flag_of(given[0]),
            )
        )
    return start


def _fair_play(arguments: Arguments) -> bool | None:
    """None if the options don't say."""
    if "fair_play" in arguments:
        return bool(arguments.fair_play)
    return arguments.preset == FAIR_PRESET if "preset" in arguments else None


def _board_of(arguments: Arguments) -> Board:
    return Board.new(rules_of(arguments), getattr(arguments, "seed", None))
