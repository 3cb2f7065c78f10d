"""What a click on a cell means."""

from collections.abc import Collection, Sequence
from enum import Enum, auto
from typing import NamedTuple

from lifesweeper.coach.pencil import forced_mines
from lifesweeper.core.grid import Cell, around, cells_of
from lifesweeper.core.moves import Chord, Flag, Move, Open
from lifesweeper.core.view import View
from lifesweeper.language import tr


class Touch(Enum):
    """What the button or key is for, on a closed cell."""

    OPEN = auto()
    FLAG = auto()
    MARK = auto()
    NOTHING = auto()


class Click(NamedTuple):
    """A click on a cell, or a key pressed over it."""

    touch: Touch
    cell: Cell
    at: float = 0.0
    chords: bool = True  # whether it does so on a number
    dragged: bool = False  # the press was on another cell; only where a mode takes strokes


class ClickSettings(NamedTuple):
    on_number: str = "mark"  # or "flag" or "nothing", where all the closed neighbours must be mines
    pencil_in_hand: bool = False  # then a plain click marks


class Meaning(NamedTuple):
    """At most one of these is set."""

    moves: Sequence[Move] = ()  # one move, or several flags
    marks: Sequence[Cell] = ()  # each is made, or rubbed out if it is there
    refusal: str = ""


def meaning_of(view: View, marks: Collection[Cell], settings: ClickSettings, click: Click) -> Meaning:
    """`marks` has the cells on and round the click that are drawn as mines. With Life on, none is opened."""
    if view.status.over:
        return Meaning()
    if view.revealed[click.cell]:
        return _on_number(view, marks, settings, click)
    return _on_closed_cell(view, marks, settings, click)


def _on_closed_cell(view: View, marks: Collection[Cell], settings: ClickSettings, click: Click) -> Meaning:
    cell, touch = click.cell, click.touch
    if touch is Touch.NOTHING:
        return Meaning()
    if touch is Touch.MARK or (touch is Touch.OPEN and settings.pencil_in_hand):
        return Meaning() if view.flags[cell] else Meaning(marks=[cell])
    if touch is Touch.FLAG:
        return Meaning([Flag(*cell)])
    if view.flags[cell]:
        return Meaning()
    return Meaning([Flag(*cell) if cell in marks else Open(*cell)])


def _on_number(view: View, marks: Collection[Cell], settings: ClickSettings, click: Click) -> Meaning:
    cell, life = click.cell, view.rules.life
    is_for_numbers = click.chords or click.touch in (Touch.OPEN, Touch.MARK)
    mines = [mine for mine in forced_mines(view, cell) if not view.flags[mine]] if is_for_numbers else []
    if life and settings.on_number == "mark" and (new := [mine for mine in mines if mine not in marks]):
        return Meaning(marks=new)
    if targets := view.chord_targets(cell):
        if not click.chords:
            return Meaning()
        if any(target in marks for target in targets):
            return Meaning(refusal=tr("That would open a cell that shows a mine. A flag or a mark is wrong."))
        return Meaning([Chord(*cell)])
    if life and click.touch is Touch.OPEN and _has_safe_neighbours(view, marks, cell):
        return Meaning(
            refusal=tr(
                "Open the safe cells one by one. A click on a number works only when its mines have flags."
            )
        )
    flags_them = settings.on_number == "flag" or (settings.on_number == "mark" and not life)
    return Meaning([Flag(*mine) for mine in mines] if flags_them else [])


def _has_safe_neighbours(view: View, marks: Collection[Cell], cell: Cell) -> bool:
    block = around(cell, view.rules.shape)
    closed = cells_of(~view.revealed[block], block)
    found = sum(view.flags[each] or each in marks for each in closed)
    return bool(found == view.numbers[cell] < len(closed))
