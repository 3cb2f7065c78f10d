"""The objects that have names, and the generations that each goes through."""

import tomllib
from dataclasses import dataclass, field
from functools import cache, lru_cache

import numpy as np

from lifesweeper.core.grid import Mask, blank, bounds, frozen
from lifesweeper.core.life import next_mines
from lifesweeper.core.life_rule import CONWAY
from lifesweeper.core.neighbours import count_neighbours
from lifesweeper.core.rules import Rules
from lifesweeper.formats.assets import asset
from lifesweeper.formats.patterns.apgcode import apgcode_cells
from lifesweeper.words.patterns import pattern_name

_ROOM = 6  # empty cells round an object, enough for a whole period
_LONGEST_PERIOD = 60


@dataclass(frozen=True, eq=False)
class Species:
    """A kind of object. Its `history` is one period and a generation more, all on the same patch of field."""

    key: str  # its English name
    history: tuple[Mask, ...] = field(repr=False)

    @property
    def name(self) -> str:
        """In the player's language."""
        return pattern_name(self.key)

    @property
    def period(self) -> int:
        return len(self.history) - 1

    @property
    def flies(self) -> bool:
        return not np.array_equal(self.history[0], self.history[-1])


def next_generation(mines: Mask, life_rule: str) -> Mask:
    """One step of Life with no flags."""
    nothing = blank((mines.shape[0], mines.shape[1]))
    return next_mines(mines, count_neighbours(mines), nothing, nothing, _rules(life_rule))


def known_species(life_rule: str = CONWAY) -> tuple[Species, ...]:
    """Those that go through the very same generations under this rule as under Conway's."""
    return tuple(species for species in _conway_species() if _evolves_the_same(species, life_rule))


def _evolves_the_same(species: Species, life_rule: str) -> bool:
    steps = zip(species.history, species.history[1:], strict=False)
    return all(np.array_equal(next_generation(before, life_rule), after) for before, after in steps)


@lru_cache(maxsize=8)
def _rules(life_rule: str) -> Rules:
    return Rules(life_rule=life_rule)


@cache
def _conway_species() -> tuple[Species, ...]:
    entries = tomllib.loads(asset("census.toml").read_text(encoding="utf-8"))["species"]
    return tuple(Species(entry["name"], _history(apgcode_cells(entry["apgcode"]))) for entry in entries)


def _history(cells: Mask) -> tuple[Mask, ...]:
    """The generations until the first shape is back."""
    history = [np.pad(cells, _ROOM)]
    for _ in range(_LONGEST_PERIOD):
        latest = next_generation(history[-1], CONWAY)
        history.append(latest)
        if np.array_equal(latest[bounds(latest)], cells):
            return tuple(map(frozen, history))
    raise ValueError("An object in census.toml doesn't repeat.")
