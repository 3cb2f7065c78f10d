"""The widget that holds the field: its pointer, cell cursor and animation."""

import math
from collections.abc import Callable
from typing import ClassVar

import numpy as np
from pygame import Rect

from lifesweeper.coach.scene import Scene
from lifesweeper.core.grid import Cell
from lifesweeper.core.view import View
from lifesweeper.modes.kit.clicks import Click, Touch
from lifesweeper.modes.kit.mode import Attention
from lifesweeper.modes.kit.showing import Pointing
from lifesweeper.modes.settings import Settings
from lifesweeper.ui.camera import SMALLEST_TILE, Camera
from lifesweeper.ui.drawing.painter import Painter
from lifesweeper.ui.field.gestures import Gestures, Pan
from lifesweeper.ui.field.ghost import draw_ghost
from lifesweeper.ui.field.motion import FLAG_SECONDS, TURN_SECONDS
from lifesweeper.ui.field.outlines import draw_aim, draw_frame, draw_pointing, draw_saving
from lifesweeper.ui.field.renderer import Change, Renderer
from lifesweeper.ui.field.staging import draw_staging
from lifesweeper.ui.field.tiles import Overlay
from lifesweeper.ui.platform.events import NOWHERE, Point, Pointer, Wheel
from lifesweeper.ui.widgets.widget import Look, Widget

ZOOM_STEP = 1.25
MOST_NOTCHES = 10  # in one event
BRIEFEST_CHANGE = 0.12  # seconds; a quicker one would only flicker
SCROLL_STEP = 60  # layout units a notch


class FieldPane(Widget):
    """The one widget that lasts from frame to frame. Its screen tells it what to show."""

    takes_wheel: ClassVar[bool] = True

    def __init__(
        self, scene: Scene, camera: Camera, settings: Settings, clicked: Callable[[Click], object]
    ) -> None:
        super().__init__(Rect(0, 0, 1, 1), name="field")
        self.scene = scene
        self.glimpse: Scene | None = None  # the last turn, drawn in its place
        self.pointing = Pointing()
        self.shows_presses = True
        self.waiting: list[Cell] = []  # clicked, and not open yet
        self.camera = camera
        self.renderer = Renderer()
        self.gestures = Gestures(self, settings)
        self.cursor: Cell | None = None  # set while the keys moved last
        self._settings, self._clicked = settings, clicked
        self._pointer = NOWHERE
        self._just_clicked: Cell | None = None
        self._before = scene  # what the move on show has changed
        self._since_turn = self._since_change = math.inf
        self._change_lasts = 0.0

    @property
    def view(self) -> View:
        return self.scene.view

    @property
    def aim(self) -> Cell | None:
        """The cell on which the open and flag keys act."""
        return self.cursor or (None if self.gestures.panning else self.cell_at(self._pointer))

    @property
    def outgrown(self) -> bool:
        return self.camera.outgrown

    @property
    def moving(self) -> bool:
        return self.camera.zooming or self._since_change < self._change_lasts

    @property
    def tried(self) -> Cell | None:
        """The mine that is drawn as if it had a flag. Not one just clicked, or it would seem to have one."""
        aim, legible = self.aim, self.camera.size >= SMALLEST_TILE
        if not (aim and legible and self.pointing.tries_flags) or aim == self._just_clicked or self.glimpse:
            return None
        return aim if self._since_change >= self._change_lasts and self.scene.can_try_flag(aim) else None

    def cell_at(self, point: Point) -> Cell | None:
        return self.camera.cell_at(self._pixel(point))

    def is_open(self, cell: Cell) -> bool:
        return bool(self.view.revealed[cell])

    def attention(self) -> Attention:
        camera, aim, pointer = self.camera, self.aim, None
        if self.cursor:
            pointer = self.cursor[0] + 0.5, self.cursor[1] + 0.5
        elif aim:
            pointer = camera.place_at(self._pixel(self._pointer))
        return Attention(
            camera.central_cell, camera.visible() if camera.size >= SMALLEST_TILE else None, aim, pointer
        )

    def place(self, rect: Rect, painter: Painter) -> None:
        self.rect = rect
        x, y, width, height = painter.pixels(rect)
        self.camera.resize((x, y, max(width, 1), max(height, 1)), painter.scale)

    def start_on(self, scene: Scene, near: Cell | None = None) -> None:
        """Show another field."""
        self.scene, self.cursor, self._change_lasts = scene, None, 0.0
        self.camera.start_on(scene.view.rules.shape, near)
        self.gestures.cancel()

    def show(self, scene: Scene) -> None:
        """The next turn, or a flag, is seen to happen. Turns that come quickly are shown as quickly."""
        before, self.scene = self.scene, scene
        old, new = before.view, scene.view
        if new.turns == old.turns and new.flags is old.flags:
            return
        lasts = {0: FLAG_SECONDS, 1: min(TURN_SECONDS, self._since_turn)}.get(new.turns - old.turns, 0.0)
        is_seen = new.rules.life and new.rules == old.rules and self.camera.size >= SMALLEST_TILE
        still = self._settings.reduced_motion or not is_seen or lasts < BRIEFEST_CHANGE
        self._before, self._since_change, self._change_lasts = before, 0.0, 0.0 if still else lasts
        if new.turns != old.turns:
            self._since_turn = 0.0

    def click(self, click: Click) -> None:
        self._just_clicked = click.cell
        self._clicked(click)

    def let_go(self) -> None:
        self._pointer = NOWHERE
        self.gestures.cancel()

    def update(self, seconds: float) -> None:
        self._since_turn += seconds
        self._since_change += seconds
        if self.aim != self._just_clicked:
            self._just_clicked = None
        self.camera.update(math.inf if self._settings.reduced_motion else seconds)

    def pan(self, dx: float, dy: float) -> None:
        self.camera.pan(*self._pixel((dx, dy)))

    def zoom(self, notches: float) -> None:
        about = self._pixel(self._pointer) if self.rect.collidepoint(self._pointer) else self.camera.middle
        self.camera.zoom(ZOOM_STEP ** min(max(notches, -MOST_NOTCHES), MOST_NOTCHES), about)

    def move_cursor(self, step: tuple[int, int]) -> None:
        """The first step only shows the cursor, unless the pointer gave it a place to start from."""
        start = self.aim
        row, col = self.camera.central_cell if start is None else (start[0] + step[0], start[1] + step[1])
        self.cursor = self.camera.nearest_cell((row, col))
        self.camera.bring_in(self.cursor)

    def jump_to_grown(self) -> bool:
        """Go to the next unflagged grown mine that is off screen, in reading order from the middle."""
        waiting = self.view.grown & ~self.view.flags
        if self.camera.readable:
            waiting[self.camera.visible()] = False
        places = np.flatnonzero(waiting)
        if places.size:
            here = np.ravel_multi_index(self.camera.central_cell, waiting.shape)
            place = places[np.searchsorted(places, here, "right") % places.size]
            self.cursor = divmod(int(place), self.view.rules.width)
            self.camera.go_to(self.cursor)
        return bool(places.size)

    def turn(self, wheel: Wheel) -> None:
        self._pointer = wheel.pos
        if self._settings.wheel_scrolls and not wheel.ctrl:
            self.pan(-wheel.sideways * SCROLL_STEP, wheel.notches * SCROLL_STEP)
        elif abs(wheel.sideways) > abs(wheel.notches):  # two fingers never go quite straight
            self.pan(-wheel.sideways * SCROLL_STEP, 0)
        else:
            self.zoom(wheel.notches)

    def point(self, event: Pointer, held: bool) -> None:
        if event.pos != NOWHERE:
            self.cursor = None
        self._pointer = event.pos
        meaning = self.gestures.read(event)
        if isinstance(meaning, Click):
            self.click(meaning)
        elif isinstance(meaning, Pan) and (meaning.dx or meaning.dy):
            self.pan(meaning.dx, meaning.dy)

    def draw(self, painter: Painter, look: Look) -> None:
        camera, aim, tried = self.camera, self.aim, self.tried
        with painter.clipped(self.rect):
            if self.glimpse:
                self.renderer.draw(painter, camera, self.glimpse, Overlay())
                draw_frame(painter, camera)
                return
            overlay, change = Overlay([*self._pressed(), *self.waiting], aim, self.pointing), None
            if self._since_change < self._change_lasts:
                change = Change(self._before, self._since_change / self._change_lasts)
            self.renderer.draw(painter, camera, self.scene, overlay, tried, change)
            if ghost := self.pointing.ghost:
                draw_ghost(painter, camera, ghost)
            if aim and not self.view.status.over:
                draw_aim(painter, camera, aim, strong=self.cursor is not None)
            draw_pointing(painter, camera, self.pointing)
            if staging := self.pointing.staging:
                draw_staging(painter, camera, staging)
            if tried:
                draw_saving(painter, camera, self.scene, tried)

    def _pressed(self) -> list[Cell]:
        """The cells that a release would open."""
        click, view = self.gestures.pending, self.view
        if click is None or view.status.over or not self.shows_presses:
            return []
        if view.revealed[click.cell]:
            return view.chord_targets(click.cell) if click.chords else []
        flags_it = view.rules.life and self.scene.shows_mine(click.cell)
        return [click.cell] if click.touch is Touch.OPEN and not flags_it else []

    def _pixel(self, point: Point) -> Point:
        return point[0] * self.camera.scale, point[1] * self.camera.scale
