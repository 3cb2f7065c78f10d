"""Telling a replay, a Life pattern and a game code apart, by what they hold."""

import re
from pathlib import Path
from urllib.parse import unquote

from lifesweeper.core.errors import FormatError
from lifesweeper.core.work import Work
from lifesweeper.formats import patterns, replay
from lifesweeper.formats.code import GameCode, find_code, parse_code, refuse_other_games, spoiled_code
from lifesweeper.formats.files import AnyPath, read_text
from lifesweeper.formats.pasted import (
    DOUBLE_QUOTES,
    LINK,
    LONGEST_MESSAGE,
    SINGLE_QUOTES,
    excerpt,
    tidy,
    without_quoting,
)
from lifesweeper.formats.patterns.read import find_patterns, name_of_file, pattern_of
from lifesweeper.language import joined, tr

Openable = Work[replay.Replay] | patterns.Pattern | GameCode

LONGEST_LINE = 400
_PATH = re.compile(r"~?/|[A-Za-z]:[\\/]|\\\\")
_FILE_LINK = re.compile(r"file://(?:localhost)?(?:/(?=[A-Za-z]:)|(?=/))")  # as file managers copy a file
# A line that may be part of a spoiled pattern, whose own reader can say best what is wrong.
_PATTERN_LIKE = re.compile(r"^ *+(?:[#!\[]|[-.,*OoXx0-9][-.,*OoXx0-9 ]*+$)|[0-9bo]\$|\bx *+=", re.MULTILINE)
_TYPED_CODE = re.compile(r"(?=.*[0-9])[-\w]{2,}(?: [-\w]{1,5})*")


def read_openable(path: AnyPath) -> Openable:
    """The replay, the pattern or the game code in a file."""
    return openable_in(read_openable_text(path), name_of_file(path))


def read_openable_text(path: AnyPath) -> str:
    """The text of a file that may hold any of them, for a caller that looks at it before `openable_in`."""
    text = read_text(path, max(replay.MOST_BYTES, patterns.MOST_BYTES))
    if not text.strip():
        raise FormatError(tr("The file is empty: it holds neither a replay nor a pattern."))
    return text


def read_pasted(text: str) -> Openable:
    """A replay, a pattern or a code, with or without words round it, or the path of a file."""
    if not text.strip():
        raise FormatError(tr("There is nothing to paste. Copy a game code or a Life pattern first."))
    path = path_in(text)
    return read_openable(path) if path else openable_in(text, pasted=True)


def openable_in(text: str, name: str = "", *, pasted: bool = False) -> Openable:
    """What a text holds. A pattern with no name of its own takes the given one."""
    if replay.is_replay(text):
        return replay.replay_from_text(text)
    found = find_patterns(text)
    if not found.passages:
        if code := _code_in(text, pasted):
            return code
    elif (pasted or not found.passages[0].opens_file) and find_code(found.words):
        raise FormatError(
            tr("There is both a game code and a pattern here. Copy only the one that you want.")
        )
    return pattern_of(found, name, pasted=pasted)


def path_in(text: str) -> Path | None:
    """The file that a pasted text names, if that is all it does."""
    line = without_quoting(text).strip().strip(f"`{SINGLE_QUOTES}{DOUBLE_QUOTES}").strip()
    if len(line) >= LONGEST_LINE or not line.isprintable():
        return None
    if link := _FILE_LINK.match(line):
        return Path(unquote(line[link.end() :]).replace("\0", ""))
    if line.startswith("~/"):
        return Path.home() / line.removeprefix("~/")
    return Path(line) if _PATH.match(line) else None


def _code_in(text: str, pasted: bool) -> GameCode | None:
    """For a text with no clear pattern. None if it is still likelier to be a pattern than a code."""
    if code := find_code(text):
        return code
    refuse_other_games(text)
    line = tidy(text[: LONGEST_MESSAGE + 1]).strip()
    is_no_code = re.search(r"[$=*]|^[#!.]|^[.OoXx ]+$", line) or len(text) > LONGEST_MESSAGE
    if not is_no_code and (spoiled_code(line) or _TYPED_CODE.fullmatch(line)):
        return parse_code(line)
    may_be_pattern = (is_no_code or "\n" in line) and (not pasted or _PATTERN_LIKE.search(line))
    if may_be_pattern or LINK.search(line):
        return None
    cause = tr("{text} is neither a game code nor a Life pattern.", text=excerpt(line))
    advice = tr("You can paste a code, a friend's result, an invite, a replay or a pattern.")
    raise FormatError(joined([cause, advice]) if pasted else cause)
