"""What the window can be asked to show: by the command, a paste or a dropped file."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeAlias

from lifesweeper.core.board import Board
from lifesweeper.core.work import Work
from lifesweeper.formats.code import GameCode
from lifesweeper.formats.files import AnyPath
from lifesweeper.formats.openable import Openable, openable_in, path_in, read_openable_text, read_pasted
from lifesweeper.formats.patterns import Pattern
from lifesweeper.formats.patterns.read import name_of_file
from lifesweeper.formats.replay import Replay
from lifesweeper.puzzles import Puzzle, find_puzzle


class WelcomeBack:
    """The game that the player left, if there is one."""


class NewGame(NamedTuple):
    board: Board
    fair_play: bool = False
    guess_free: bool = False  # then the board's seed is that of the search


class Hunt(NamedTuple):
    pattern: Pattern
    seed: int | None = None
    changes: Mapping[str, Any] | None = None  # to the rules, as `hide_pattern` takes them
    fair_play: bool | None = None  # None leaves it to the player's settings


class ReplayFile(NamedTuple):
    loading: Work[Replay]


class Hosting(NamedTuple):
    board: Board
    bind: str | None = None
    port: int | None = None
    announce: Callable[[str], object] = lambda invite: None


class Joining(NamedTuple):
    invite: str


Start: TypeAlias = WelcomeBack | NewGame | GameCode | Puzzle | Hunt | ReplayFile | Hosting | Joining


def start_in_file(path: AnyPath, seed: int | None = None) -> Start:
    text = read_openable_text(path)
    return find_puzzle(text) or start_of(openable_in(text, name_of_file(path)), seed)


def start_in_text(text: str) -> Start:
    """For what was pasted or typed, which may be the path of a file."""
    if path := path_in(text):
        return start_in_file(path)
    return find_puzzle(text) or start_of(read_pasted(text))


def start_of(thing: Openable, seed: int | None = None) -> Start:
    if isinstance(thing, GameCode):
        return thing
    return Hunt(thing, seed) if isinstance(thing, Pattern) else ReplayFile(thing)
