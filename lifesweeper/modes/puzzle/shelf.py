"""The player's own puzzles, and the packs that they have opened."""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from lifesweeper.core.errors import LifeSweeperError
from lifesweeper.language import tr
from lifesweeper.puzzles import Chapter, Level, Puzzle, PuzzleError, parse_pack, write_pack
from lifesweeper.puzzles.packs import LONGEST_PACK, MOST_PUZZLES, one_line
from lifesweeper.storage import Store

MOST_PACKS = 20


def own_puzzles(store: Store) -> Chapter:
    """As one pack. Each is stored by itself, so that two windows can add to them."""
    levels = tuple(pack.levels[0] for pack in _readable(store.packs(own=True)))
    return Chapter("", tr("My puzzles"), levels)


def keep_own(store: Store, puzzle: Puzzle, title: str, author: str) -> None:
    """One that is there already gets the new title. All of them must always fit in one pack."""
    level = Level("own", one_line(title), puzzle, author=one_line(author))
    own = own_puzzles(store)
    others = [other for other in own.levels if other.puzzle != puzzle]
    text = write_pack(replace(own, levels=(*others, level)))
    if len(others) >= MOST_PUZZLES or len(text) > LONGEST_PACK * 9 // 10:
        raise PuzzleError(tr("My puzzles is full. Save it as a pack, and remove some."))
    parse_pack(_alone(level))  # which refuses a field too wide for a pack
    for other in set(own.levels) - set(others):
        remove_own(store, other)
    store.add_pack(_alone(level), own=True)


def remove_own(store: Store, level: Level) -> None:
    store.remove_pack(_alone(level), own=True)


def own_pack_text(store: Store, title: str) -> str:
    levels = (replace(level, id="") for level in own_puzzles(store).levels)
    return write_pack(Chapter("", one_line(title), tuple(levels)))


def opened_packs(store: Store) -> list[Chapter]:
    """The latest first."""
    return _readable(store.packs())[::-1]


def keep_pack(store: Store, pack: Chapter) -> None:
    """It comes first from now on. Past the limit the oldest goes, but its stars stay."""
    for text in [write_pack(pack), *store.packs()[: 1 - MOST_PACKS]]:
        store.remove_pack(text)
    store.add_pack(write_pack(pack))


def remove_pack(store: Store, pack: Chapter) -> None:
    store.remove_pack(write_pack(pack))


def _alone(level: Level) -> str:
    return write_pack(Chapter("", "", (level,)))


def _readable(texts: list[str]) -> list[Chapter]:
    packs = []
    for text in texts:
        with suppress(LifeSweeperError):  # it is damaged, or a later version stored it
            packs.append(_parsed(text))
    return packs


_parsed = lru_cache(maxsize=MOST_PUZZLES + MOST_PACKS)(parse_pack)
