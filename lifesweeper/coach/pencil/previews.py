"""What the marks say of the coming turn, over a part of the field."""

from dataclasses import dataclass

import numpy as np

from lifesweeper.coach.knowledge import (
    Known,
    Numbers,
    beside,
    cleared,
    count_around,
    next_generation,
    on_screen,
    only_these,
)
from lifesweeper.core.board import Status
from lifesweeper.core.grid import Cell, Mask, Region, around, cells_of, only, require_inside, widened, within
from lifesweeper.core.view import View

REACH = 3  # a cell's fate rests on its neighbours, on their numbers, and on the marks round those


@dataclass(frozen=True, eq=False)
class Preview:
    """The next generation, if the marks and flags are right. The masks cover a region, and don't overlap."""

    lives: Mask  # marks, pinned ones too
    dies: Mask
    untold: Mask
    born: Mask  # closed cells with no mark that will hold a mine
    grows: Mask  # open cells that will


@dataclass(frozen=True, eq=False)
class PinEffect:
    """What one more pin would change for certain. The masks cover `region`: the cell and its neighbours."""

    region: Region
    pinned: Preview
    starved: Mask  # marks that die with the pin, and might not without it
    spared: Mask  # other marks that live with the pin, and might not without it
    stopped: Mask  # births that are certain only without the pin
    caused: Mask  # births that are certain only with it

    @property
    def more_die(self) -> int:
        return int(np.count_nonzero(self.starved))

    @property
    def more_live(self) -> int:
        return int(np.count_nonzero(self.spared))

    @property
    def births_stopped(self) -> int:
        return int(np.count_nonzero(self.stopped))

    @property
    def births_caused(self) -> int:
        return int(np.count_nonzero(self.caused))


def known_from_marks(mines: Mask, numbers: Numbers, *, all_found: bool) -> Known:
    """These mines, with the cells that a number or the total then shows to be empty. It finds no mine."""
    return only_these(mines) if all_found else cleared(on_screen(numbers, mines), numbers)


def pins_of(view: View, region: Region) -> Mask:
    """The flags that are taken to hold a mine."""
    flags = view.flags[region]
    if not view.rules.pin:
        return np.zeros_like(flags)
    return flags if view.mines is None else flags & view.mines[region]


def mines_found(view: View, marks: Mask) -> int:
    """How many cells have a mark or a flag that pins."""
    return int(np.count_nonzero(marks | view.flags if view.rules.pin and view.flag_count else marks))


def all_mines_found(view: View, marks: Mask) -> bool:
    """Whether the mines are on show, or marks and pins make up their total."""
    if not view.rules.life or view.status is not Status.PLAYING:
        return False
    return view.mines is not None or mines_found(view, marks) == view.alive


def preview(
    view: View, marks: Mask, region: Region, *, pinning: Cell | None = None, all_found: bool | None = None
) -> Preview:
    """What a turn would do, with the mine on `pinning` flagged first. Blank unless Life is running.

    Pass `Pencil.all_found` to avoid counting the whole field's marks.
    """
    rules = view.rules
    if not rules.life or view.status is not Status.PLAYING:
        none = np.zeros_like(marks[region])
        return Preview(none, none, none, none, none)
    wide = widened(region, REACH, rules.shape)
    numbers, pinned = view.numbers[wide], pins_of(view, wide)
    marked = marks[wide] if view.mines is None else view.mines[wide]
    if pinning is not None and rules.pin:
        pinned = pinned | (marked & only(require_inside(pinning, rules.shape), wide))
    now = known_from_marks(marked | pinned, numbers, all_found=_all_found(view, marks, all_found))
    after = next_generation(now, numbers, pinned, rules)
    new, inner = after.mines & ~now.mines, within(region, wide)
    return Preview(
        lives=(marked & after.mines)[inner],
        dies=(marked & after.empty)[inner],
        untold=(marked & after.unknown)[inner],
        born=(new & (numbers < 0))[inner],
        grows=(new & (numbers >= 0))[inner],
    )


def pin_effect(view: View, marks: Mask, cell: Cell, *, all_found: bool | None = None) -> PinEffect:
    """What flagging a mark would change in the preview."""
    cell = require_inside(cell, view.rules.shape)
    region = around(cell, view.rules.shape)
    all_found = _all_found(view, marks, all_found)
    free = preview(view, marks, region, all_found=all_found)
    pinned = preview(view, marks, region, pinning=cell, all_found=all_found)
    births_free, births_pinned = free.born | free.grows, pinned.born | pinned.grows
    return PinEffect(
        region,
        pinned,
        starved=pinned.dies & ~free.dies,
        spared=pinned.lives & ~free.lives & ~only(cell, region),
        stopped=births_free & ~births_pinned,
        caused=births_pinned & ~births_free,
    )


def contradicted(view: View, marks: Mask, region: Region, *, all_found: bool | None = None) -> Mask:
    """The numbers with too many marks and pins round them, or too few when those make up the total.

    What flags alone contradict is left out.
    """
    if not view.rules.life or view.status is not Status.PLAYING or view.mines is not None:
        return np.zeros_like(marks[region])
    wide = widened(region, 1, view.rules.shape)
    numbers, pinned = view.numbers[wide], pins_of(view, wide)
    claimed, inner = count_around(marks[wide] | pinned), within(region, wide)
    too_many = ((numbers >= 0) & (claimed > numbers) & beside(marks[wide] & ~pinned))[inner]
    pins = view.flag_count if view.rules.pin else 0
    if pins < view.alive and _all_found(view, marks, all_found):
        return too_many | (claimed < numbers)[inner]
    return too_many


def forced_mines(view: View, cell: Cell) -> list[Cell]:
    """A number's closed neighbours, flagged or not, if it needs every one of them. Otherwise none."""
    cell = require_inside(cell, view.rules.shape)
    block = around(cell, view.rules.shape)
    closed = cells_of(~view.revealed[block], block)
    return closed if view.numbers[cell] == len(closed) else []


def _all_found(view: View, marks: Mask, told: bool | None) -> bool:
    return all_mines_found(view, marks) if told is None else told
