"""The replay file: a first board, a clock and a log, between a version line and an end line."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from lifesweeper.core.errors import FormatError, LifeSweeperError, quoted
from lifesweeper.core.log import Entry, Note, runs
from lifesweeper.core.moves import Flag
from lifesweeper.core.rules import Rules
from lifesweeper.core.work import Work, finish
from lifesweeper.formats.board_lines import WORDS as BOARD_WORDS
from lifesweeper.formats.board_lines import (
    board_from_values,
    board_to_lines,
    check_consistent,
    lines_by_word,
    needed_line,
    split_word,
)
from lifesweeper.formats.files import AnyPath, read_text, write_text
from lifesweeper.formats.log_lines import clock_of, entry_to_line, log_from_lines, parse_clock, restoring
from lifesweeper.formats.pasted import DOUBLE_QUOTES, LONGEST_MESSAGE, excerpt, tidy
from lifesweeper.formats.patterns.read import find_patterns
from lifesweeper.formats.provenance import WORDS as PROVENANCE_WORDS
from lifesweeper.formats.provenance import Provenance as Provenance
from lifesweeper.formats.provenance import provenance_from_lines, provenance_to_lines
from lifesweeper.game import Game
from lifesweeper.language import tr, tr_plural

VERSION = 2
MOST_BYTES = 32 * 2**20
MOST_ENTRIES = 1_000_000
MOST_WORK = 10**11  # cells x turns: 25,000 turns on the largest field
RUNS_A_TURN = 10  # so many runs of flags count as one turn's work

_TITLE = "Life Sweeper replay"
_MOST_HEAD_LINES = 100
_FIRST_LINE = re.compile(r"life +sweeper +replay +[0-9]+ *\n", re.IGNORECASE)
_ON_ONE_LINE = re.compile(r"life +sweeper +replay +[0-9]+ *+rules *+\{", re.IGNORECASE)
_BEFORE_RULES = re.compile(r"\s*+(\S.{0,80}?)rules *+\{", re.IGNORECASE)
_LAST_LINE = re.compile(r"\n *+end\b *+[0-9]*+", re.IGNORECASE)
_MORE_OF_A_REPLAY = re.compile(r"^ *+(?:end +[0-9]+ *$|[0-9.]++ +(?:open|flag|chord|wait)\b)", re.MULTILINE)
_BRACKETS = re.compile(r"^ *+(?:rules *+\{[^{}]*+\}|pauses *+\[[][0-9.,\s]*\])", re.MULTILINE | re.IGNORECASE)
_NAME = re.compile(
    rf"""\b (player|by) [^\S\n]++ [{DOUBLE_QUOTES}] (.{{0,2000}}) [{DOUBLE_QUOTES}]
    | \b (player) [^\S\n]++ (?![{DOUBLE_QUOTES}]) (.{{1,2000}}+)  # with no quotes""",
    re.IGNORECASE | re.VERBOSE,
)
_GAME_WORDS = (*BOARD_WORDS, "clock", "fair-play")
_WORDS_BY_VERSION = {1: _GAME_WORDS, 2: (*_GAME_WORDS, *PROVENANCE_WORDS)}


@dataclass(frozen=True)
class Replay:
    """All that a replay file holds."""

    game: Game
    provenance: Provenance | None  # None in version 1


def save_game(game: Game, path: AnyPath, provenance: Provenance | None = None) -> None:
    """Write a replay file, atomically."""
    write_text(path, game_to_text(game, provenance))


def load_game(path: AnyPath) -> Game:
    """The game in a replay file, paused."""
    return load_replay(path).game


def load_replay(path: AnyPath) -> Replay:
    return finish(loading_replay(path))


def loading_replay(path: AnyPath) -> Work[Replay]:
    """`load_replay` in steps."""
    text = read_text(path, MOST_BYTES)
    if not is_replay(text) and _is_pattern(text):
        raise FormatError(tr("This is not a replay: it is a Life pattern."))
    return (yield from replay_from_text(text))


def game_facts(game: Game) -> dict[str, Any]:
    """What came of a game, as JSON values."""
    return {
        "status": game.board.status.value,
        "turns": game.board.turns,
        "moves": game.moves,
        "seconds": round(game.seconds, 3),
        "assisted": game.assisted,
    }


def is_replay(text: str) -> bool:
    """Whether a text holds a replay, even one that is cut off or from a newer version."""
    head = tidy(text[:LONGEST_MESSAGE])
    start = " ".join(head.lower().split())[: len(_TITLE)]
    return bool(
        _FIRST_LINE.search(head) or _ON_ONE_LINE.search(head) or (start and _TITLE.lower().startswith(start))
    )


def game_to_text(game: Game, provenance: Provenance | None = None) -> str:
    """A replay. A game that could not be read back is refused here.

    Without a provenance it is of version 1, which every release reads.
    """
    check_consistent(game.first)
    _check_entries(len(game.log))
    _check_work(game.first.rules, game.log)
    version = 1 if provenance is None else VERSION
    head = [f"{_TITLE} {version}", *board_to_lines(game.first), f"clock {clock_of(game)}"]
    if game.fair_play:
        head.append("fair-play")
    if provenance is not None:
        head += provenance_to_lines(provenance)
    text = "\n".join([*head, "log", *map(entry_to_line, game.log), f"end {len(game.log)}", ""])
    _check_size(text)
    return text


def game_from_text(text: str) -> Work[Game]:
    """Check a replay's syntax and limits, then play it. The game comes back paused, with its clock."""
    return (yield from replay_from_text(text)).game


def replay_from_text(text: str) -> Work[Replay]:
    """`game_from_text`, with what the file says of who played it."""
    version, head, entries = _parts(text)
    values = lines_by_word(head, _WORDS_BY_VERSION[version])
    seconds = parse_clock(needed_line(values, "clock"))
    if values.get("fair-play"):
        raise FormatError(tr("The '{word}' line must have nothing after that word.", word="fair-play"))
    first = board_from_values(values)
    provenance = None if version == 1 else provenance_from_lines(values)
    log = yield from log_from_lines(entries)
    _check_work(first.rules, log)
    game = yield from restoring(first, log, seconds, "fair-play" in values)
    return Replay(game, provenance)


def tidy_but_for_names(text: str) -> str:
    """`tidy`, for a text with replays in it. A name in one keeps its own quotes and dashes."""
    return tidy(text if text.isascii() else _NAME.sub(_with_escapes, text))


def _is_pattern(text: str) -> bool:
    try:
        return bool(find_patterns(text).passages)
    except LifeSweeperError:
        return False


def _parts(text: str) -> tuple[int, list[str], list[str]]:
    """The version, the lines before the log and those in it, if the file is whole."""
    _check_size(text)
    if not text.strip():
        raise FormatError(tr("This is not a replay: it is empty."))
    if not is_replay(text):
        raise FormatError(tr("This is not a replay: it doesn't start with '{title}'.", title=_TITLE))
    _check_entries(text.count("\n") // 2 - _MOST_HEAD_LINES)  # before tidying, with room for blank lines
    found = re.finditer(r"\S[^\r\n]*", _replay_in(text))
    lines = [line[0].rstrip() for line in islice(found, MOST_ENTRIES + _MOST_HEAD_LINES + 2)]
    version = _version(lines[0] if lines else "")
    _check_entries(len(lines) - _MOST_HEAD_LINES - 1)
    word, count = split_word(lines[-1])
    if word != "end":
        raise FormatError(
            tr("The replay is cut off: its last line should be 'end' and the number of entries in its log.")
        )
    start = next((at for at, line in enumerate(lines[:_MOST_HEAD_LINES]) if line.lower() == "log"), None)
    if start is None:
        raise FormatError(tr("The replay's 'log' line is missing."))
    entries = lines[start + 1 : -1]
    _check_entries(len(entries))
    if count != str(len(entries)):
        raise FormatError(
            tr_plural(
                "The replay is cut off or altered: its log has {count} entry, but it ends with {line}.",
                "The replay is cut off or altered: its log has {count} entries, but it ends with {line}.",
                len(entries),
                line=quoted(lines[-1]),
            )
        )
    return version, lines[1:start], entries


def _replay_in(message: str) -> str:
    """The replay without the words round it, tidy, and with the lines mended that mail has wrapped."""
    text = tidy_but_for_names(message)
    first = _FIRST_LINE.search(text, 0, LONGEST_MESSAGE)
    if not first and _ON_ONE_LINE.search(text, 0, LONGEST_MESSAGE):
        raise FormatError(tr("The replay has lost its line breaks. Ask for it as a file."))
    start = first.start() if first else 0
    last = _LAST_LINE.search(text, start)
    if first and not last and (mark := _BEFORE_RULES.match(text, first.end())):
        cause = tr("The replay has {text} before its lines. Ask for it as a file.", text=excerpt(mark[1]))
        raise FormatError(cause)
    stop = last.end() if last else len(text)
    if second := _FIRST_LINE.search(text, stop, stop + LONGEST_MESSAGE):
        if not text.startswith(text[start:stop], second.start()):  # a reply may quote what it answers
            raise FormatError(tr("There is more than one replay here. Copy only the one that you want."))
    elif not text[:start].strip() and _MORE_OF_A_REPLAY.search(text, stop, stop + LONGEST_MESSAGE):
        raise FormatError(tr("The replay has more text after its 'end' line."))
    return _BRACKETS.sub(lambda found: found[0].replace("\n", " "), text[start:stop])


def _with_escapes(name: re.Match[str]) -> str:
    """A typed name as the game would write it, in ASCII, so that `tidy` leaves it its own signs."""
    if name[3]:
        return f"player {json.dumps(name[4].strip())}"
    signs = (sign if sign.isascii() else json.dumps(sign)[1:-1] for sign in name[2].strip())
    return f'{name[1]} "{"".join(signs)}"'


def _version(line: str) -> int:
    version = " ".join(line[:200].split())[len(_TITLE) :].strip()
    if not version:
        raise FormatError(tr("The replay is cut off: its first line has no version."))
    if not re.fullmatch(r"[1-9][0-9]{0,8}", version):
        raise FormatError(tr("The replay's version must be a number, not {text}.", text=quoted(version)))
    if int(version) > VERSION:
        raise FormatError(
            tr(
                "This replay is from a newer version (format {version}). Update Life Sweeper.",
                version=version,
            )
        )

    return int(version)


def _check_size(text: str) -> None:
    if len(text) > MOST_BYTES:
        raise FormatError(tr("The replay is too large: the limit is {size} MB.", size=MOST_BYTES // 2**20))


def _check_entries(entries: int) -> None:
    if entries > MOST_ENTRIES:
        raise FormatError(
            tr_plural(
                "The replay is too long: the limit is {count} move or note.",
                "The replay is too long: the limit is {count} moves and notes.",
                MOST_ENTRIES,
            )
        )


def _check_work(rules: Rules, log: Sequence[Entry]) -> None:
    moves = [run[0].move for run in runs(log) if not isinstance(run, Note)]
    flags = sum(isinstance(move, Flag) for move in moves)
    most = MOST_WORK // rules.cells
    if len(moves) - flags + flags // RUNS_A_TURN > most:
        raise FormatError(
            tr_plural(
                "The replay is too long: on a field of {width} x {height} the limit is {count} turn, "
                "where ten runs of flags count as one.",
                "The replay is too long: on a field of {width} x {height} the limit is {count} turns, "
                "where ten runs of flags count as one.",
                most,
                width=rules.width,
                height=rules.height,
            )
        )
