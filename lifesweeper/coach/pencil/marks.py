"""One player's marks in one game, and what becomes of them at a turn."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

import numpy as np

from lifesweeper.coach.knowledge import Known, cleared, filled, next_generation, with_empty, with_mines
from lifesweeper.coach.pencil import pages
from lifesweeper.coach.pencil.previews import all_mines_found, known_from_marks, mines_found, pins_of
from lifesweeper.core.board import Status
from lifesweeper.core.errors import LifeSweeperError
from lifesweeper.core.grid import (
    Cell,
    Mask,
    Region,
    blank,
    bounds,
    frozen,
    nothing,
    require_inside,
    widened,
    within,
)
from lifesweeper.core.moves import Flag
from lifesweeper.core.view import View
from lifesweeper.language import tr

BAND_ROWS = 100  # few enough that a band of a giant field stays in the processor's cache
REACH = 7  # a fate rests on no cell further off: 3 steps before Life moves, and 4 after


@dataclass(frozen=True, eq=False)
class Carried:
    """The marks after a turn, and the earlier ones that are gone."""

    marks: Mask
    died: Mask
    faded: Mask

    def __post_init__(self) -> None:
        for mask in (self.marks, self.died, self.faded):
            frozen(mask)

    @classmethod
    def still(cls, marks: Mask) -> "Carried":
        """Marks among which nothing has happened."""
        none = nothing((marks.shape[0], marks.shape[1]))
        return cls(marks, none, none)


Carry = Callable[[Mask, View | None, View], Carried]
"""A way to move marks on by a turn, with the arguments of `carried`."""


def carried(marks: Mask, flagged: View | None, after: View) -> Carried:
    """Marks as they stand after one turn with Life on, taken under the flags of the View `flagged`.

    With no such View, the turns between weren't seen, and marks stay only where the new numbers need them.
    """
    rules = after.rules
    sources = [marks]
    if flagged is not None and rules.pin and not rules.exclude:
        sources.append(flagged.flags)  # pinned mines breed
    if not (parts := list(_parts_near(sources))):
        return Carried.still(after.grown)
    all_found = flagged is not None and mines_found(flagged, marks) == after.totals[-2]
    kept, died, faded = after.grown.copy(), blank(rules.shape), blank(rules.shape)
    for part in parts:
        wide = widened(part, REACH, rules.shape)
        numbers_before = after.numbers_before[wide]
        was_open = numbers_before >= 0
        old = marks[wide] & ~was_open  # a mark on a cell that opened was wrong, and just goes
        if flagged is None:
            new = np.zeros_like(old)
            now = Known(new, new)
        else:
            pinned = pins_of(flagged, wide)
            then = known_from_marks(old | pinned, numbers_before, all_found=all_found)
            now = next_generation(then, numbers_before, pinned, rules)
            new = now.mines & ~was_open & ~pinned
        now = with_mines(with_empty(now, was_open), after.grown[wide] | pins_of(after, wide))
        if (old & now.unknown).any():
            now = filled(cleared(now, after.numbers[wide]), after.numbers[wide])
        inner = within(part, wide)
        kept[part] |= (new | (old & now.mines))[inner]
        died[part] = (old & now.empty)[inner]
        faded[part] = (old & now.unknown)[inner]
    if faded.any() and all_mines_found(after, kept):
        return Carried(kept, died | faded, nothing(rules.shape))
    return Carried(kept, died, faded)


def _parts_near(masks: list[Mask]) -> Iterator[Region]:
    """Regions that don't overlap, and that cover the set cells and their neighbours."""
    height, width = masks[0].shape
    for top in range(0, height, BAND_ROWS):
        rows = slice(top, min(top + BAND_ROWS, height))
        near = slice(max(top - 1, 0), rows.stop + 1)
        spans = [found[1] for mask in masks if (found := bounds(mask[near]))]
        if spans:
            left, right = min(span.start for span in spans), max(span.stop for span in spans)
            yield rows, slice(max(left - 1, 0), min(right + 1, width))


class Pencil:
    """A player's notes of where the mines are, which live and die as the mines do.

    Call `follow` after every change to the game. Its masks are read-only, and a change makes new ones.
    While a View of an unfinished Life game has its mines on show, they are the marks.
    """

    def __init__(self, view: View, *, carry: Carry = carried) -> None:
        self._carry = carry
        self._view = view
        self._now = Carried.still(view.grown)
        self._all_found: bool | None = None  # counted when first asked for
        self._pages: pages.Pages = {}
        self._set_position(view, self._now)

    @property
    def marks(self) -> Mask:
        """Marks under flags too: they are there again when the flag is lifted."""
        return self._now.marks

    @property
    def died(self) -> Mask:
        """The marks whose mines are known to have died in the last turn."""
        return self._now.died

    @property
    def faded(self) -> Mask:
        """The marks that went in the last turn because their fate couldn't be told."""
        return self._now.faded

    @property
    def all_found(self) -> bool:
        """Whether marks and pinning flags make up the mine total, so that every other cell is empty."""
        if self._all_found is None:
            self._all_found = all_mines_found(self._view, self.marks)
        return self._all_found

    def toggle(self, cell: Cell) -> bool:
        """Mark a closed cell, or rub its mark out. Says whether anything changed."""
        cell = require_inside(cell, self._view.rules.shape)
        return bool(self._write([cell], marked=not self.marks[cell]))

    def add(self, cells: Iterable[Cell]) -> int:
        """Mark closed cells. Says how many marks are new."""
        return self._write([require_inside(cell, self._view.rules.shape) for cell in cells], marked=True)

    def follow(self, *views: View) -> None:
        """Catch up with the game's View, whether it is of the same turn, a later one or an earlier one.

        Marks are carried only through turns that are seen. Where several moves may have been made, pass
        `*game.views()`.
        """
        if any(view.rules != self._view.rules for view in views):
            raise LifeSweeperError(tr("These marks belong to another game."))
        for earlier, view in zip((None, *views), views, strict=False):
            if view.turns > self._view.turns:
                self._move_on(view, earlier)
            elif view is views[-1] and view.turns < self._view.turns:
                self._turn_back(view)
            elif view.turns == self._view.turns:
                self._set_position(view, self._now)

    def to_bytes(self) -> bytes:
        """The marks, with those of recent turns for undo."""
        saved = {**self._pages, self._view.turns: pages.page_of(self.marks, self._view.grown)}
        return pages.write_pages(pages.latest(saved, pages.MOST_SAVED), self._view.rules.shape)

    @classmethod
    def from_bytes(cls, data: bytes, *views: View, carry: Carry = carried) -> "Pencil":
        """Saved marks, caught up with the game's View, or with `*game.views()` if it may have gone on."""
        shape = views[-1].rules.shape
        saved = pages.read_pages(bytes(data), shape)
        for page in saved.values():
            pages.marks_on(page, shape)  # a fault must show now, and not at some later undo
        turn = min(max(saved), views[-1].turns)
        pencil = cls(views[-1], carry=carry)
        pencil._pages = saved
        unseen = replace(views[0], turns=turn, grown=blank(shape), revealed=blank(shape))
        pencil._turn_back(next((view for view in views if view.turns == turn), unseen))
        pencil.follow(*views)
        return pencil

    def _write(self, cells: list[Cell], *, marked: bool) -> int:
        view = self._view
        if view.status.over or view.mines is not None:
            return 0
        free = (cell for cell in cells if not view.revealed[cell] and not view.grown[cell])
        changed = {cell for cell in free if self.marks[cell] != marked}
        if changed:
            marks = self.marks.copy()
            marks[tuple(np.transpose(list(changed)))] = marked
            self._set_position(view, replace(self._now, marks=marks))
        return len(changed)

    def _move_on(self, view: View, earlier: View | None) -> None:
        marks = self.marks
        self._pages[self._view.turns] = pages.page_of(marks, self._view.grown)
        self._pages = pages.latest(self._pages, pages.MOST_KEPT)
        fatal = view.status is Status.LOST and view.turns == self._view.turns + 1
        if fatal or not view.rules.life:
            self._set_position(view, Carried.still(marks & ~view.revealed))
        elif view.mines is not None:
            died = marks & ~view.mines & (view.numbers_before < 0)
            self._set_position(view, Carried(marks & view.mines, died, blank(view.rules.shape)))
        else:
            self._set_position(view, self._carry(marks, self._flags_at_turn(view, earlier), view))

    def _flags_at_turn(self, view: View, earlier: View | None) -> View | None:
        """A View with the flags under which Life came to `view`, if that took just one turn."""
        if view.turns != self._view.turns + 1:
            return None
        flags_changed_since = isinstance(view.last_move, Flag) and view.rules.pin
        return earlier if flags_changed_since else view

    def _turn_back(self, view: View) -> None:
        page = self._pages.get(view.turns)
        self._pages = {turn: page for turn, page in self._pages.items() if turn < view.turns}
        if page is not None:
            marks = pages.marks_on(page, view.rules.shape)
        else:
            marks = view.grown if view.rules.life else self.marks
        self._set_position(view, Carried.still((marks & ~view.revealed) | view.grown))

    def _set_position(self, view: View, now: Carried) -> None:
        # The mines of a finished game are never made marks, as an undo would then show them.
        if view.mines is not None and view.rules.life and not view.status.over:
            now = replace(now, marks=view.mines)
        self._view, self._now = view, now
        self._all_found = None
