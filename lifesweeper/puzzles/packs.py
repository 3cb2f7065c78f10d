"""Packs: a set of puzzles with their names, as TOML. Each chapter of the campaign is one."""

import json
import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from lifesweeper.core.errors import LifeSweeperError, quoted
from lifesweeper.core.rules import Rules
from lifesweeper.formats.pasted import LONGEST_MESSAGE, escaped, tidy
from lifesweeper.language import tr
from lifesweeper.puzzles.puzzle import Puzzle, PuzzleError

MOST_PUZZLES = 200
LONGEST_PACK = 250_000  # signs
LONGEST_LINE = 500  # the TOML reader is slow on a very long key
LONGEST_NAME = 60
_LONGEST_SAYING = 300
_LEVELS = re.compile(r"^ *\[\[ *levels *\]\]", re.MULTILINE)
_FIRST_KEY = re.compile(r"^ *(?:\w+ *=|\[\[)", re.MULTILINE)

# The keys of a pack and of a puzzle in it, with the type of each.
_PACK_KEYS = {"id": str, "title": str, "free_pointing": bool, "rules": dict, "levels": list}
_LEVEL_KEYS = {
    **dict.fromkeys(("id", "name", "author", "says", "plays_on", "field"), str),
    **dict.fromkeys(("flags", "turns", "watch"), int),
    **{"hidden": bool, "tells_when": bool, "rules": dict},
}


@dataclass(frozen=True)
class Level:
    """A puzzle in its place in a pack. The campaign's words are English: whoever shows them calls `tr`."""

    id: str  # in the campaign, it stays the same in every release and language
    name: str
    puzzle: Puzzle
    says: str = ""  # a sentence to show beside the field
    plays_on: str | None = None  # the id of an earlier level
    tells_when: bool = False  # `says` gives away when to pin, so no hint repeats it
    author: str = ""


@dataclass(frozen=True)
class Chapter:
    """A pack. In the campaign it has one idea, which its first level's `says` teaches."""

    id: str
    title: str
    levels: tuple[Level, ...]
    free_pointing: bool = False  # pointing to try a pin is no hint here


def is_pack(text: str) -> bool:
    return bool(_LEVELS.search(tidy(text[:LONGEST_MESSAGE])))


def parse_pack(text: str) -> Chapter:
    """The pack in a text. Its words come out as plain text on one line."""
    try:
        data = _checked(_toml_in(text), _PACK_KEYS, ("levels",))
        if not 0 < len(data["levels"]) <= MOST_PUZZLES:
            raise PuzzleError(tr("A pack holds from 1 to {most} puzzles.", most=MOST_PUZZLES))
        title = _words(data, "title", LONGEST_NAME)
        pack_id = _words(data, "id", LONGEST_NAME)
    except LifeSweeperError as error:
        raise PuzzleError(tr("This pack can't be opened. {cause}", cause=str(error))) from None
    levels = []
    for number, entry in enumerate(data["levels"], start=1):
        try:
            levels.append(_level(entry, number, data.get("rules", {})))
        except LifeSweeperError as error:
            name = quoted(entry.get("name", "") if isinstance(entry, dict) else entry)
            message = tr(
                "Puzzle {number} of this pack, {name}, can't be opened. {cause}",
                number=number,
                name=name,
                cause=str(error),
            )
            raise PuzzleError(message) from None
    return Chapter(pack_id, title, tuple(levels), data.get("free_pointing", False))


def write_pack(pack: Chapter) -> str:
    """The inverse of `parse_pack`."""
    parts = [_lines(id=pack.id, title=pack.title, free_pointing=pack.free_pointing)]
    for level in pack.levels:
        puzzle = level.puzzle
        words = _lines(**{key: value for key, value in vars(level).items() if key != "puzzle"})
        numbers = f"flags = {puzzle.flags}\nturns = {puzzle.turns}\n"
        switches = _lines(hidden=puzzle.hidden, watch=puzzle.watch)
        if rules := _lines(**puzzle.rules.differences(), keep_false=True).splitlines():
            switches += f"rules = {{ {', '.join(rules)} }}\n"
        parts.append(f'[[levels]]\n{words}{numbers}{switches}field = """\n{puzzle.text}\n"""\n')
    return "\n".join(parts)


def _lines(*, keep_false: bool = False, **values: object) -> str:
    """JSON writes these kinds of value as TOML does."""
    kept = {key: value for key, value in values.items() if value or keep_false}
    return "".join(f"{key} = {json.dumps(value, ensure_ascii=False)}\n" for key, value in kept.items())


def _toml_in(text: str) -> dict[str, Any]:
    """It is read as it is first, as tidying would change the quotes inside its names."""
    if len(text) > LONGEST_PACK or max(map(len, text.splitlines()), default=0) > LONGEST_LINE:
        raise PuzzleError(
            tr(
                "A pack has at most {signs} signs, and {line} on a line.",
                signs=LONGEST_PACK,
                line=LONGEST_LINE,
            )
        )
    cause = ""
    tidied = tidy(text)
    first_key = _FIRST_KEY.search(tidied)
    without_words = tidied[first_key.start() if first_key else 0 : tidied.rfind('"""') + 3]
    for attempt in (text, without_words if is_pack(without_words) else text):
        try:
            return tomllib.loads(attempt)
        except (tomllib.TOMLDecodeError, RecursionError) as error:
            cause = cause or escaped(error)
    raise PuzzleError(tr("It is not valid TOML: {cause}", cause=cause))


def _level(entry: object, number: int, pack_rules: dict[str, Any]) -> Level:
    data = _checked(entry, _LEVEL_KEYS, ("field", "flags", "turns"))
    rules = Rules.from_differences(pack_rules | data.get("rules", {}))
    puzzle = Puzzle(
        data["field"], data["flags"], data["turns"], data.get("hidden", False), data.get("watch", 0), rules
    )
    level_id, name, plays_on, author = (
        _words(data, key, LONGEST_NAME) for key in ("id", "name", "plays_on", "author")
    )
    says, tells_when = _words(data, "says", _LONGEST_SAYING), data.get("tells_when", False)
    return Level(level_id or str(number), name, puzzle, says, plays_on or None, tells_when, author)


def _checked(data: object, kinds: Mapping[str, type], needed: tuple[str, ...]) -> dict[str, Any]:
    table = data if isinstance(data, dict) else {}
    for key, value in table.items():
        if key not in kinds:
            raise PuzzleError(tr("It has an unknown key, {key}.", key=quoted(key)))
        if type(value) is not kinds[key]:
            raise PuzzleError(tr("Its {key} can't be {value}.", key=quoted(key), value=quoted(value)))
    if missing := [key for key in needed if key not in table]:
        raise PuzzleError(tr("It has no {key}.", key=quoted(missing[0])))
    return table


def _words(data: dict[str, Any], key: str, longest: int) -> str:
    words = one_line(data.get(key, ""))
    if len(words) > longest:
        raise PuzzleError(tr("Its {key} is longer than {most} signs.", key=quoted(key), most=longest))
    return words


def one_line(words: str) -> str:
    """Without line ends, controls and direction marks."""
    return "".join(sign for sign in " ".join(words.split()) if sign.isprintable())
