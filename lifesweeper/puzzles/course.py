"""The campaign, which is data in `assets/puzzles/`, and which of its puzzles are open."""

import tomllib
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache
from typing import Any

from lifesweeper.core.rules import Rules
from lifesweeper.formats.assets import asset
from lifesweeper.puzzles.puzzle import Puzzle

OPEN_AHEAD = 3


@dataclass(frozen=True)
class Level:
    """A puzzle in its place in the campaign. Its words are English: whoever shows them calls `tr`."""

    id: str  # it stays the same in every release and language
    name: str
    puzzle: Puzzle
    says: str = ""  # a sentence to show beside the field
    plays_on: str | None = None  # the id of an earlier level
    tells_when: bool = False  # `says` gives away when to pin, so no hint repeats it


@dataclass(frozen=True)
class Chapter:
    """About ten levels with one idea. The first one's `says` teaches it."""

    id: str
    title: str
    levels: tuple[Level, ...]
    free_pointing: bool = False  # pointing to try a pin is no hint here


@cache
def chapters() -> tuple[Chapter, ...]:
    paths = sorted(asset("puzzles").glob("*.toml"))
    return tuple(_chapter(tomllib.loads(path.read_text(encoding="utf-8"))) for path in paths)


def levels() -> list[Level]:
    return [level for chapter in chapters() for level in chapter.levels]


def campaign() -> list[Puzzle]:
    """The puzzles in order."""
    return [level.puzzle for level in levels()]


def levels_ahead(solved: Collection[str], skipped: Collection[str] = ()) -> list[Level]:
    """The first few levels that are neither solved nor skipped. The first of them is the one to play next."""
    return [level for level in levels() if level.id not in solved and level.id not in skipped][:OPEN_AHEAD]


def open_ids(solved: Collection[str], skipped: Collection[str] = ()) -> set[str]:
    """The levels that may be played: those solved or skipped, and a few ahead."""
    passed = {level.id for level in levels() if level.id in solved or level.id in skipped}
    return passed | {level.id for level in levels_ahead(solved, skipped)}


def _chapter(data: dict[str, Any]) -> Chapter:
    rules = Rules.from_differences(data.get("rules", {}))
    chapter_levels = tuple(_level(level, rules) for level in data["levels"])
    return Chapter(data["id"], data["title"], chapter_levels, data.get("free_pointing", False))


def _level(data: dict[str, Any], rules: Rules) -> Level:
    hidden, watch = data.get("hidden", False), data.get("watch", 0)
    puzzle = Puzzle(data["field"], data["flags"], data["turns"], hidden, watch, rules)
    says, tells_when = data.get("says", ""), data.get("tells_when", False)
    return Level(data["id"], data["name"], puzzle, says, data.get("plays_on"), tells_when)
