"""What the window can be asked to show: by the command, a paste or a dropped file."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

from lifesweeper.core.board import Board
from lifesweeper.core.errors import FormatError
from lifesweeper.core.work import Work
from lifesweeper.formats.code import GameCode
from lifesweeper.formats.files import AnyPath
from lifesweeper.formats.openable import Openable, openable_in, path_in, read_openable_text, read_pasted
from lifesweeper.formats.patterns import Pattern
from lifesweeper.formats.patterns.read import find_patterns, name_of_file
from lifesweeper.formats.replay import Replay, is_replay
from lifesweeper.formats.round import Round, find_round
from lifesweeper.formats.scorecard import Result, Scorecard, find_results, is_scorecard, scorecard_from_text
from lifesweeper.puzzles import Chapter, Puzzle, find_puzzle, parse_pack
from lifesweeper.puzzles.packs import is_pack


class WelcomeBack:
    """The game that the player left, if there is one."""


class NewGame(NamedTuple):
    board: Board
    fair_play: bool = False
    guess_free: bool = False  # then the board's seed is that of the search
    is_random: bool = False  # nobody chose its seed


class SentRound(NamedTuple):
    round: Round
    rival: Result | None = None
    others: Sequence[Result] = ()  # that came in the same message


class RoundFile(NamedTuple):
    loading: Work[Scorecard]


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


Start: TypeAlias = (
    WelcomeBack
    | NewGame
    | GameCode
    | Puzzle
    | Chapter
    | Hunt
    | ReplayFile
    | SentRound
    | RoundFile
    | Hosting
    | Joining
)


def start_in_file(path: AnyPath, seed: int | None = None) -> Start:
    text = read_openable_text(path)
    if is_pack(text):
        return parse_pack(text)
    return round_in(text) or find_puzzle(text) or start_of(openable_in(text, name_of_file(path)), seed)


def start_in_text(text: str) -> Start:
    """For what was pasted or typed, which may be the path of a file."""
    if path := path_in(text):
        return start_in_file(path)
    if is_pack(text):
        return parse_pack(text)
    return round_in(text) or find_puzzle(text) or start_of(read_pasted(text))


def round_in(text: str) -> SentRound | RoundFile | None:
    """A round's file, its code, or lines with a result and the code."""
    if is_scorecard(text):
        return RoundFile(scorecard_from_text(text))
    try:
        played = None if is_replay(text) else find_round(text)
    except FormatError:
        if find_patterns(text).passages:  # its comments may look like a code with a typo
            return None
        raise
    if played is None:
        return None
    results = find_results(text)
    return SentRound(played, next(iter(results), None), tuple(results[1:]))


def start_of(thing: Openable, seed: int | None = None) -> Start:
    if isinstance(thing, GameCode):
        return thing
    return Hunt(thing, seed) if isinstance(thing, Pattern) else ReplayFile(thing)
