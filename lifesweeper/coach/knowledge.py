"""What is known of the mines, and what follows from it.

Each step here reads one number, the mine total, or the Life rule at one cell, and is taken on all cells
at once. What goes in may be proved, or only marked by the player: if it is right, so is what comes out.

The arrays may cover any rectangle. Nothing lives outside it, as far as these steps can tell.
"""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from lifesweeper.core.grid import Counts, Mask
from lifesweeper.core.life_rule import parse_life_rule
from lifesweeper.core.rules import Rules

Numbers = Counts
"""What the open cells show. A closed cell has a negative value, so it equals no count of neighbours."""

ABOVE_ANY_COUNT = np.int8(32)


@dataclass(frozen=True, eq=False)
class Known:
    """What is certain of one generation. No cell is in both masks."""

    mines: Mask
    empty: Mask  # open cells too

    @property
    def unknown(self) -> Mask:
        return ~(self.mines | self.empty)


@dataclass(frozen=True, eq=False)
class Span:
    """For each cell, a count that is known only to lie from `least` to `most`."""

    least: Counts
    most: Counts

    def may_be(self, wanted: frozenset[int]) -> Mask:
        """Where some count in the span is wanted."""
        found = np.zeros(self.least.shape, dtype=np.bool_)
        for first, last in _runs(wanted):
            found |= (self.least <= last) & (self.most >= first)
        return found

    def must_be(self, wanted: frozenset[int]) -> Mask:
        """Where every count in the span is wanted."""
        found = np.zeros(self.least.shape, dtype=np.bool_)
        for first, last in _runs(wanted):
            found |= (self.least >= first) & (self.most <= last)
        return found


# Within one generation


def with_mines(known: Known, cells: Mask) -> Known:
    """These cells hold mines, whatever was known of them."""
    return Known(known.mines | cells, known.empty & ~cells)


def with_empty(known: Known, cells: Mask) -> Known:
    """These cells are empty, whatever was known of them."""
    return Known(known.mines & ~cells, known.empty | cells)


def on_screen(numbers: Numbers, mines: Mask) -> Known:
    """These mines, and the open cells."""
    return Known(mines, (numbers >= 0) & ~mines)


def only_these(mines: Mask) -> Known:
    """These mines make up the total, so every other cell is empty."""
    return Known(mines, ~mines)


def cleared(known: Known, numbers: Numbers) -> Known:
    """A number that has all its mines shows its other neighbours to be empty."""
    satisfied = numbers == count_around(known.mines)
    return Known(known.mines, known.empty | (beside(satisfied) & ~known.mines))


def filled(known: Known, numbers: Numbers) -> Known:
    """A number that needs all its neighbours that may be mines shows them to be mines."""
    possible = ~known.empty
    full = numbers == count_around(possible)
    return Known(known.mines | (beside(full) & possible), known.empty)


def settled(known: Known, numbers: Numbers, total: int) -> Known:
    """All that single numbers and a total that is made up show, until nothing more follows."""
    found = np.count_nonzero(known.mines)
    while found < total:
        known = filled(cleared(known, numbers), numbers)
        found, found_before = np.count_nonzero(known.mines), found
        if found == found_before:  # only a new mine lets a number clear more
            return known
    return only_these(known.mines)


# From one generation to the next. A flag counts for what it does to Life, and is never evidence.


def next_generation(known: Known, numbers: Numbers, flags: Mask, rules: Rules) -> Known:
    """What is certain after Life has moved under these flags, whatever the unknown cells hold."""
    pins = flags if rules.pin else np.zeros_like(flags)
    after = stepped(known, life_counts(known, pins, rules, numbers), pins, rules)
    return after if rules.regrow else with_empty(after, (numbers >= 0) & known.empty)


def life_counts(known: Known, pins: Mask, rules: Rules, numbers: Numbers | None = None) -> Span:
    """How many neighbours Life counts for each cell. A mine under one of the `pins` is pinned."""
    pinned = _left_out(pins & known.mines, rules)
    perhaps_pinned = pinned + _left_out(pins & known.unknown, rules)
    least, most = count_around(known.mines) - pinned, count_around(~known.empty) - perhaps_pinned
    if numbers is None:
        return Span(least, most)
    # An open cell's count is its number less its pinned neighbours. A closed cell sets no limit.
    low, high = numbers - perhaps_pinned, numbers - pinned + (numbers < 0) * ABOVE_ANY_COUNT
    return Span(np.minimum(np.maximum(least, low), high), np.minimum(np.maximum(most, low), high))


def stepped(known: Known, counts: Span, pins: Mask, rules: Rules) -> Known:
    """The Life rule at each cell. An unknown cell's fate is certain if it is the same either way."""
    rule = parse_life_rule(rules.life_rule)
    must_be_born, may_be_born = counts.must_be(rule.born), counts.may_be(rule.born)
    must_survive, may_survive = pins | counts.must_be(rule.survives), pins | counts.may_be(rule.survives)
    return Known(
        mines=(known.mines | must_be_born) & (known.empty | must_survive),
        empty=(known.mines | ~may_be_born) & (known.empty | ~may_survive),
    )


# Counting


def count_around(cells: Mask) -> Counts:
    """The same as `count_neighbours`, by plain sums. These steps count too often to use a convolution."""
    ones = cells.view(np.int8)
    columns = ones.copy()
    columns[1:] += ones[:-1]
    columns[:-1] += ones[1:]
    counts = columns - ones
    counts[:, 1:] += columns[:, :-1]
    counts[:, :-1] += columns[:, 1:]
    return counts


def beside(cells: Mask) -> Mask:
    """The neighbours of some cells."""
    return count_around(cells) > 0


def _left_out(pinned: Mask, rules: Rules) -> Counts | np.int8:
    """How many of each cell's neighbours Life would not count, if these were the pinned mines."""
    return count_around(pinned) if rules.exclude and pinned.any() else np.int8(0)


@lru_cache(maxsize=128)
def _runs(counts: frozenset[int]) -> list[tuple[int, int]]:
    """The first and last of each run of counts: {2, 3, 6} has the runs (2, 3) and (6, 6)."""
    firsts = sorted(count for count in counts if count - 1 not in counts)
    lasts = sorted(count for count in counts if count + 1 not in counts)
    return list(zip(firsts, lasts, strict=True))
