"""The campaign, which is data in `assets/puzzles/`, and which of its puzzles are open."""

from collections.abc import Collection
from functools import cache

from lifesweeper.formats.assets import asset
from lifesweeper.puzzles.packs import Chapter, Level, parse_pack
from lifesweeper.puzzles.puzzle import Puzzle

OPEN_AHEAD = 3


@cache
def chapters() -> tuple[Chapter, ...]:
    paths = sorted(asset("puzzles").glob("*.toml"))
    return tuple(parse_pack(path.read_text(encoding="utf-8")) for path in paths)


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
    # Version 0.2.0 had another order, and what was open there stays open.
    ahead_before = [level_id for level_id in _first_order() if level_id not in passed][:OPEN_AHEAD]
    return passed | {level.id for level in levels_ahead(solved, skipped)} | set(ahead_before)


@cache
def _first_order() -> list[str]:
    return (asset("puzzles") / "first-order.txt").read_text(encoding="utf-8").split()
