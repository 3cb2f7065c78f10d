"""Plain mines: those that take no thought to find, so that the game may draw them.

A mine is plain if these show it, applied until nothing more follows:

1. It has just grown.
2. A number needs all its neighbours that are not known to be empty. A number that has all its mines, or a
   total that is made up, shows cells to be empty.
3. What was known a turn ago, with what that turn's opening showed, goes through the Life rule and comes out
   the same whatever the unknown cells held.

A flag counts for what it does to Life, and is never evidence.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from lifesweeper.coach.knowledge import Known, Numbers, next_generation, only_these, settled
from lifesweeper.coach.sighting import inner_cells
from lifesweeper.core.board import Status
from lifesweeper.core.grid import Mask, Region, blank, frozen, whole_field, widened, within
from lifesweeper.core.lazy_view import part_of_view
from lifesweeper.core.moves import Flag
from lifesweeper.core.view import CLOSED, View

MARGIN = 12  # cells round a region that are read too, as what is known there reaches into it


@dataclass(frozen=True, eq=False)
class Plain(Known):
    """What is plain in one turn. The masks cover `region`, and are read-only."""

    region: Region
    lived_on: Mask  # the cells that hold a plain mine, or once did
    explored: Mask  # those of them that are closed, and known to be empty again
    before: Known | None  # just before Life moved in this turn, if it did

    def __post_init__(self) -> None:
        for mask in (self.mines, self.empty, self.lived_on, self.explored):
            frozen(mask)

    def cut_to(self, region: Region) -> "Plain":
        """The same for a part of its region."""
        part = within(region, self.region)
        before = self.before and Known(self.before.mines[part], self.before.empty[part])
        return Plain(
            self.mines[part], self.empty[part], region, self.lived_on[part], self.explored[part], before
        )


def plain_in_view(view: View, region: Region | None = None) -> Plain:
    """What one View makes plain. It doesn't say which flags Life moved under, so nothing is carried over."""
    return plain_in_views([view], region)


def plain_in_views(views: Sequence[View], region: Region | None = None) -> Plain:
    """What the last Views of some turns in a row make plain, in a region or the whole field."""
    shape = views[-1].rules.shape
    region = region or whole_field(shape)
    plain = _after(None, None, views[0], widened(region, MARGIN, shape))
    for earlier, view in pairwise(views):
        plain = plain_after(plain, earlier, view)
    return plain.cut_to(region)


def plain_after(plain: Plain, earlier: View, view: View) -> Plain:
    """What is plain a turn later. `earlier` is the last View of the turn that `plain` is for."""
    return _after(None if earlier.status is Status.READY else plain, earlier, view, plain.region)


def _after(plain: Plain | None, earlier: View | None, view: View, region: Region) -> Plain:
    numbers, revealed = _numbers(view, "numbers", region)
    none = blank(revealed.shape)
    if view.status is Status.READY:
        return Plain(none, none, region, none, none, None)
    known, before = plain or Known(none, none), None
    if view.rules.life and view.status is not Status.LOST and (plain or len(view.totals) > 1):
        old_numbers, was_open = _numbers(view, "numbers_before", region)
        total = earlier.alive if plain and earlier else view.totals[-2]
        before = settled(Known(known.mines, known.empty | was_open), old_numbers, total)
        known = _carried(before, old_numbers, earlier, region) if earlier else Known(none, none)
    if view.mines is not None and view.status is Status.WON and not isinstance(view.last_move, Flag):
        known = only_these(view.mines[region])  # the win shows them, and may have come before Life moved
    grown = part_of_view(view, "grown", region)
    known = settled(Known(known.mines | grown, known.empty | revealed), numbers, view.alive)
    lived_on = known.mines | (plain.lived_on if plain else none) | (before.mines if before else none)
    return Plain(known.mines, known.empty, region, lived_on, lived_on & known.empty & ~revealed, before)


def _carried(before: Known, numbers: Numbers, earlier: View, region: Region) -> Known:
    """Life's step, but for the region's edge, where cells outside it count too."""
    after = next_generation(before, numbers, part_of_view(earlier, "flags", region), earlier.rules)
    inner = inner_cells(region, earlier.rules.shape)
    return Known(after.mines & inner, after.empty & inner)


def _numbers(view: View, name: str, region: Region) -> tuple[Numbers, Mask]:
    """The numbers that count only cells of the region, and the cells that are open."""
    numbers = part_of_view(view, name, region)
    return np.where(inner_cells(region, view.rules.shape), numbers, np.int8(CLOSED)), numbers != CLOSED
