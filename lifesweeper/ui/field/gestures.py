"""Presses, drags and releases on the field become clicks and pans."""

import math
from typing import NamedTuple, Protocol

from lifesweeper.core.grid import Cell
from lifesweeper.modes.kit.clicks import Click, Touch
from lifesweeper.modes.settings import Settings
from lifesweeper.ui.platform.events import LEFT, MIDDLE, RIGHT, Motion, Point, Press, Release

# A fast player's mouse is still moving as it clicks. So a press is a drag only once it has gone far, or has
# gone a little way and lasted longer than a click does. Distances are in layout units.
FAR, A_LITTLE_WAY, LONGER_THAN_A_CLICK = 48, 20, 0.2


class Pan(NamedTuple):
    dx: float
    dy: float


class Ground(Protocol):
    """What gestures need to know of the field."""

    @property
    def outgrown(self) -> bool: ...

    def cell_at(self, point: Point) -> Cell | None: ...

    def is_open(self, cell: Cell) -> bool: ...


class Gestures:
    """A flag goes down with the press. All else waits for the release, so that it can be called off."""

    def __init__(self, ground: Ground, settings: Settings) -> None:
        self.pending: Click | None = None  # what a release would do now
        self.draws = False  # a left drag is a stroke, which touches each cell at once
        self._stroke: Click | None = None  # on the cell that it last touched
        self._ground, self._settings = ground, settings
        self._down: set[int] = set()
        self._aimed: Click | None = None  # what the press meant
        self._press: Press | None = None
        self._pans_if_dragged = False
        self._panned_to: Point | None = None

    @property
    def panning(self) -> bool:
        return self._panned_to is not None

    def read(self, event: Press | Release | Motion) -> Click | Pan | None:
        if isinstance(event, Press):
            return self._pressed(event)
        if self._stroke and isinstance(event, Motion):
            return self._drawn_on(self._stroke, event)
        pan = self._moved(event)
        if isinstance(event, Motion):
            return pan
        click = self.pending
        self._down.discard(event.button)
        self._end_gesture()
        return click or pan

    def cancel(self) -> None:
        self._down.clear()
        self._end_gesture()

    def _end_gesture(self) -> None:
        self.pending = self._aimed = self._press = self._panned_to = self._stroke = None

    def _pressed(self, press: Press) -> Click | None:
        if press.button in self._down:  # its release went to another window
            self.cancel()
        self._down.add(press.button)
        if self.panning:
            return None
        click = self._meaning(press)
        if click and click.touch is Touch.FLAG and not self._ground.is_open(click.cell):
            return click
        if click and self.draws and self._down == {LEFT}:
            self._stroke = click
            return click
        self.pending = self._aimed = click
        self._press = press
        left_pans = self._settings.left_drag_pans and self._ground.outgrown
        self._pans_if_dragged = self._down == {MIDDLE} or (self._down == {LEFT} and left_pans)
        return None

    def _meaning(self, press: Press) -> Click | None:
        settings, cell = self._settings, self._ground.cell_at(press.pos)
        if cell is None:
            return None
        if len(self._down) > 1:
            return Click(Touch.NOTHING, cell, press.at, settings.both_chord)
        if press.button == MIDDLE:
            chords = settings.middle_chords and self._ground.is_open(cell)
            return Click(Touch.NOTHING, cell, press.at) if chords else None
        if press.button == RIGHT or press.ctrl:
            return Click(Touch.FLAG, cell, press.at, settings.right_chords)
        return Click(Touch.MARK if press.shift else Touch.OPEN, cell, press.at, settings.left_chords)

    def _drawn_on(self, stroke: Click, motion: Motion) -> Click | None:
        cell = self._ground.cell_at(motion.pos)
        if cell is None or cell == stroke.cell:
            return None
        self._stroke = stroke._replace(cell=cell, at=motion.at, dragged=True)
        return self._stroke

    def _moved(self, event: Motion | Release) -> Pan | None:
        press, aimed = self._press, self._aimed
        if press is None:
            return None
        distance = math.dist(event.pos, press.pos)
        dragged = distance > FAR or (distance > A_LITTLE_WAY and event.at - press.at > LONGER_THAN_A_CLICK)
        if self.panning or (self._pans_if_dragged and (dragged or aimed is None)):
            (x, y), self._panned_to, self.pending = self._panned_to or press.pos, event.pos, None
            return Pan(event.pos[0] - x, event.pos[1] - y)
        if aimed is None:
            return None
        cell = self._ground.cell_at(event.pos)
        if self._settings.opens_on_released_cell and aimed.touch is not Touch.FLAG:
            self.pending = aimed._replace(cell=cell) if cell else None
        else:
            self.pending = None if dragged and cell != aimed.cell else aimed
        return None
