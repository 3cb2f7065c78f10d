"""A player's marks on the screens of a hidden puzzle, and what they come to."""

import re
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from lifesweeper.coach.knowledge import Known, beside, count_around
from lifesweeper.core.grid import Cell, cells_of
from lifesweeper.puzzles.puzzle import Puzzle
from lifesweeper.puzzles.steps import Effect, Screens, Spot, Step, contradictions, spots_around, spots_of

Marks = Mapping[Spot, bool]
"""True for a mine, and False for an empty cell. The oldest comes first."""

_WRITTEN_MARK = re.compile(r"([*.])(\d{1,4}),(\d{1,4}),(\d{1,2})")


class _Page(NamedTuple):
    marks: Marks
    bookmark: Marks | None  # the marks as they were when it was set


class Worksheet:
    """Marks are free, and are never checked against the hidden mines: only against the screens."""

    def __init__(self, puzzle: Puzzle, text: str = "") -> None:
        """The text is that of `to_text`. Whatever in it doesn't fit the puzzle is left out."""
        self.puzzle, self.screens = puzzle, Screens.of(puzzle)
        marks, divider, bookmark = text.partition("|")
        self._past: list[_Page] = []
        self._future: list[_Page] = []
        self._show(_Page(self._read(marks), self._read(bookmark) if divider else None))

    def to_text(self) -> str:
        return "|".join(
            " ".join(f"{'*' if mine else '.'}{row},{col},{turn}" for (row, col, turn), mine in marks.items())
            for marks in self._page
            if marks is not None
        )

    @property
    def marks(self) -> Marks:
        return self._page.marks

    @property
    def bookmark(self) -> Marks | None:
        return self._page.bookmark

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    @property
    def answer(self) -> list[Cell] | None:
        """The mines of the last screen, once all of them are marked and nothing there contradicts them."""
        mines = self.known.mines[:, :, -1]
        numbers = self.screens.numbers[:, :, -1]
        fits = (
            mines.sum() == self.screens.totals[-1]
            and ((numbers < 0) | (numbers == count_around(mines))).all()
        )
        return cells_of(mines) if fits and not self.contradictions else None

    def can_mark(self, spot: Spot) -> bool:
        unknown = self.screens.given.unknown
        return all(0 <= place < size for place, size in zip(spot, unknown.shape, strict=True)) and bool(
            unknown[spot]
        )

    def mark(self, changes: Mapping[Spot, bool | None], *, same_stroke: bool = False) -> None:
        """Set marks, or take away those that are None. One undo takes back a whole stroke."""
        kept = {spot: mine for spot, mine in self.marks.items() if spot not in changes}
        kept |= {spot: mine for spot, mine in changes.items() if mine is not None and self.can_mark(spot)}
        if same_stroke:
            self._show(_Page(kept, self.bookmark))
        else:
            self._turn_to(_Page(kept, self.bookmark))

    def settled_by(self, number: Spot) -> dict[Spot, bool]:
        """The marks that follow from one number, if it has all its mines or needs all its neighbours."""
        unknown = spots_around(number, self.known.unknown)
        missing = int(self.screens.numbers[number]) - len(spots_around(number, self.known.mines))
        return dict.fromkeys(unknown, missing > 0) if missing in (0, len(unknown)) else {}

    def set_bookmark(self) -> None:
        self._turn_to(_Page(self.marks, self.marks))

    def drop_bookmark(self) -> None:
        """Keep the marks that were made since."""
        self._turn_to(_Page(self.marks, None))

    def back_to_bookmark(self) -> None:
        if self.bookmark is not None:
            self._turn_to(_Page(self.bookmark, None))

    def clear(self) -> None:
        self._turn_to(_Page({}, None))

    def undo(self) -> None:
        if self._past:
            self._future.append(self._page)
            self._show(self._past.pop())

    def redo(self) -> None:
        if self._future:
            self._past.append(self._page)
            self._show(self._future.pop())

    def _turn_to(self, page: _Page) -> None:
        if page != self._page:
            self._past.append(self._page)
            self._future.clear()
            self._show(page)

    def _show(self, page: _Page) -> None:
        self._page = page
        self.known = settled_from(self.screens, page.marks)
        self.contradictions: list[Step] = contradictions(self.screens, self.known)

    def _read(self, text: str) -> Marks:
        marks = {Spot(*map(int, place)): sign == "*" for sign, *place in _WRITTEN_MARK.findall(text)}
        return {spot: mine for spot, mine in marks.items() if self.can_mark(spot)}


def settled_from(screens: Screens, marks: Marks) -> Known:
    """As `known_from`, and a field that has all its mines is empty elsewhere."""
    known = known_from(screens, marks)
    while rest := spots_of(known.unknown & (known.mines.sum(axis=(0, 1)) == screens.totals)):
        marks = {**marks, **{spot: False for spot in rest if spot.turn == rest[0].turn}}
        known = known_from(screens, marks)
    return known


def known_from(screens: Screens, marks: Marks) -> Known:
    """The marks, and what takes no thought: the cells beside a 0, and what each turn settles in the next."""
    # The daily deductions are chosen by what this leaves open, so it may not change.
    mines, empty = screens.given.mines.copy(), screens.given.empty.copy()
    for spot, mine in marks.items():
        (mines if mine else empty)[spot] = True
    empty |= beside(screens.numbers == 0) & ~mines
    known = Known(mines, empty)
    while np.isin(effects := screens.effects(known), (Effect.MINE_AFTER, Effect.EMPTY_AFTER)).any():
        mines[:, :, 1:] |= effects == Effect.MINE_AFTER
        empty[:, :, 1:] |= effects == Effect.EMPTY_AFTER
    return known
