"""Cells to pixels and back, with pan and zoom. Plain arithmetic."""

import math
from typing import NamedTuple

from lifesweeper.core.grid import Cell, Region, Shape, widened
from lifesweeper.ui.platform.events import Point

Box = tuple[int, int, int, int]

NO_VIEWPORT: Box = (0, 0, 1, 1)
SMALLEST_TILE = 8  # pixels; a smaller cell is plain colour, and need not be a whole number of them
# In layout units:
LARGEST_CELL, PLAY_CELL, SMALLEST_PLAY_CELL = 144, 30, 14
MARGIN, ALWAYS_VISIBLE = 7, 48
GROWING_ROOM = 18  # cells on show round a pattern, once it has outgrown the view
ZOOM_HALF_LIFE = 0.03  # seconds


class Pose(NamedTuple):
    """How the camera looked at a field, so that it can do so again."""

    shape: Shape
    zoom: float
    middle: Point
    fitted: bool


class Camera:
    """The app has one, which looks at whichever field is in play."""

    def __init__(self) -> None:
        self.shape: Shape = (1, 1)
        self.viewport, self.scale = NO_VIEWPORT, 1.0
        self.fitted = False
        self.home_x: int | None = None  # a fitted field's middle is as near this pixel as it can be
        self._zoom = self._goal = 1.0
        self._x = self._y = 0.0
        self._anchor: tuple[Point, Point] = (0, 0), (0, 0)
        self._before_fit: tuple[float, Point] | None = None

    def start_on(self, shape: Shape, near: Cell | None = None) -> None:
        """Fit a new field, unless its cells would be too small to play on. Then look `near` a cell."""
        self.shape, self._before_fit = shape, None
        if self._fit_size() >= SMALLEST_PLAY_CELL * self.scale:
            self._fit()
        else:
            self._look(PLAY_CELL * self.scale, near or (shape[0] / 2, shape[1] / 2))

    def pose(self) -> Pose:
        return Pose(self.shape, self._zoom / self.scale, self.place_at(self.middle), self.fitted)

    def take_pose(self, pose: Pose) -> None:
        self.shape, self._before_fit = pose.shape, None
        if pose.fitted:
            self._fit()
        else:
            self._look(pose.zoom * self.scale, pose.middle)

    @property
    def size(self) -> float:
        """A cell's side in pixels."""
        return round(self._zoom) if self._zoom >= SMALLEST_TILE else self._zoom

    @property
    def origin(self) -> tuple[int, int]:
        """The pixel of the field's top left corner."""
        return math.floor(self._x + 0.5), math.floor(self._y + 0.5)  # `round` would turn halves both ways

    @property
    def extent(self) -> Box:
        """The whole field in pixels."""
        return *self.origin, math.ceil(self.shape[1] * self.size), math.ceil(self.shape[0] * self.size)

    @property
    def middle(self) -> Point:
        x, y, width, height = self.viewport
        return x + width / 2, y + height / 2

    @property
    def central_cell(self) -> Cell:
        return self.nearest_cell(self.place_at(self.middle))

    @property
    def zooming(self) -> bool:
        return self._zoom != self._goal

    @property
    def readable(self) -> bool:
        return self.size >= SMALLEST_PLAY_CELL * self.scale

    @property
    def fitted_span(self) -> tuple[float, float] | None:
        """The left side and the width of the field when it is fitted, if it can be played at that size."""
        if self._fit_size() < SMALLEST_PLAY_CELL * self.scale:
            return None
        return self._fitted_left(), self._fit_size() * self.shape[1]

    @property
    def can_toggle_fit(self) -> bool:
        return not self.fitted or self._before_fit is not None

    @property
    def outgrown(self) -> bool:
        """Whether the field, at this zoom, is larger than the viewport."""
        return self.extent[2] > self.viewport[2] or self.extent[3] > self.viewport[3]

    def place_at(self, pixel: Point) -> Point:
        """The (row, col) at a pixel, with fractions, on the field or off it."""
        x, y = self.origin
        return (pixel[1] - y) / self.size, (pixel[0] - x) / self.size

    def pixel_of(self, place: Point) -> Point:
        x, y = self.origin
        return x + place[1] * self.size, y + place[0] * self.size

    def cell_at(self, pixel: Point) -> Cell | None:
        x, y, width, height = self.viewport
        row, col = self.place_at(pixel)
        inside = x <= pixel[0] < x + width and y <= pixel[1] < y + height
        return (
            (int(row), int(col)) if inside and 0 <= row < self.shape[0] and 0 <= col < self.shape[1] else None
        )

    def nearest_cell(self, place: Point) -> Cell:
        return min(max(int(place[0]), 0), self.shape[0] - 1), min(max(int(place[1]), 0), self.shape[1] - 1)

    def visible(self) -> Region:
        """The cells of which some part shows."""
        x, y, width, height = self.viewport
        top, left = self.nearest_cell(self.place_at((x, y)))
        bottom, right = self.nearest_cell(self.place_at((x + width - 1, y + height - 1)))
        return slice(top, bottom + 1), slice(left, right + 1)

    def shows(self, cell: Cell) -> bool:
        return self.cell_at(self.pixel_of((cell[0] + 0.5, cell[1] + 0.5))) is not None

    def resize(self, viewport: Box, scale: float) -> None:
        if (viewport, scale) == (self.viewport, self.scale):
            return
        place, zoom = self.place_at(self.middle), self._zoom * scale / self.scale
        is_first = self.viewport == NO_VIEWPORT
        self.viewport, self.scale = viewport, scale
        if is_first:
            self.start_on(self.shape)
        elif self.fitted:
            self._fit()
        else:
            self._look(zoom, place)

    def pan(self, dx: float, dy: float) -> None:
        self.fitted = False
        (x, y), place = self._anchor
        self._anchor = (x + dx, y + dy), place
        self._move_to(self._x + dx, self._y + dy)

    def zoom(self, factor: float, about: Point) -> None:
        """Start a zoom that keeps the place at `about` where it is. `update` carries it out."""
        self.fitted = False
        # Going on from the same anchor keeps rounding from adding up over many notches.
        if about != self._anchor[0] or math.dist(self.pixel_of(self._anchor[1]), about) > 1:
            self._anchor = about, self.place_at(about)
        smallest = min(self._fit_size(), self._goal, SMALLEST_PLAY_CELL * self.scale)
        self._goal = min(max(self._goal * factor, smallest), LARGEST_CELL * self.scale)

    def update(self, seconds: float) -> None:
        if not self.zooming:
            return
        left = (self._zoom / self._goal) ** (0.5 ** (seconds / ZOOM_HALF_LIFE))
        self._zoom = self._goal if abs(left - 1) < 0.01 else self._goal * left
        self._pin(*self._anchor)

    def toggle_fit(self) -> None:
        """Fit the whole field, or go back to the view from before."""
        if not self.fitted:
            self._before_fit = self._zoom, self.place_at(self.middle)
            self._fit()
        elif self._before_fit:
            self._look(*self._before_fit)

    def centre_on(self, place: Point) -> None:
        self._look(self._zoom, place)

    def bring_in(self, cell: Cell) -> None:
        """Pan just far enough to show a whole cell."""
        x, y, width, height = self.viewport
        left, top = self.pixel_of(cell)
        dx = max(x - left, 0) + min(x + width - left - self.size, 0)
        dy = max(y - top, 0) + min(y + height - top - self.size, 0)
        if dx or dy:
            self.pan(dx, dy)

    def go_to(self, cell: Cell) -> None:
        """See to it that a cell shows, and is large enough to read."""
        if not (self.readable and self.shows(cell)):
            zoom = self._zoom if self.readable else PLAY_CELL * self.scale
            self._look(zoom, (cell[0] + 0.5, cell[1] + 0.5))
        self.bring_in(cell)

    def frame(self, region: Region) -> None:
        """Fill the viewport with a part of the field."""
        rows, cols = region
        size = self._size_to_show((rows.stop - rows.start, cols.stop - cols.start))
        if size > self._fit_size():
            self._look(size, ((rows.start + rows.stop) / 2, (cols.start + cols.stop) / 2))
        else:
            self._fit()

    def follow(self, before: Region, after: Region) -> None:
        """Keep in view something that moves or grows, unless the player was not looking at all of it."""
        if self.fitted or self.zooming or not all(map(self.shows, _corners(before))):
            return
        rows, cols = after
        width, height = (int(side / self.size) for side in self.viewport[2:])
        spare = min(height - (rows.stop - rows.start), width - (cols.stop - cols.start))
        if spare < 2:
            self.frame(widened(after, GROWING_ROOM, self.shape))
            return
        room = min(spare // 2, min(width, height) // 3)  # so it stays clear of the minimap
        for corner in _corners(widened(after, room, self.shape)):
            self.bring_in(corner)

    def _fit_size(self) -> float:
        return self._size_to_show(self.shape)

    def _size_to_show(self, shape: Shape) -> float:
        width, height = (max(side - 2 * MARGIN * self.scale, 1) for side in self.viewport[2:])
        size = min(width / shape[1], height / shape[0], LARGEST_CELL * self.scale)
        return math.floor(size) if size >= SMALLEST_TILE else size

    def _fit(self) -> None:
        self._look(self._fit_size(), (self.shape[0] / 2, self.shape[1] / 2))
        self._x, self.fitted = self._fitted_left(), True

    def _fitted_left(self) -> float:
        width, middle = self._fit_size() * self.shape[1], self.middle[0]
        spare = max((self.viewport[2] - width) / 2 - MARGIN * self.scale, 0)
        shift = 0 if self.home_x is None else min(max(self.home_x - middle, -spare), spare)
        return middle + shift - width / 2

    def _look(self, zoom: float, place: Point) -> None:
        self.fitted = False
        self._zoom = self._goal = zoom
        self._pin(self.middle, place)

    def _pin(self, pixel: Point, place: Point) -> None:
        self._move_to(pixel[0] - place[1] * self.size, pixel[1] - place[0] * self.size)

    def _move_to(self, x: float, y: float) -> None:
        """Put the field's corner at a pixel, but never lose the field."""

        def kept(at: float, start: int, room: int, cells: int) -> float:
            length = cells * self.size
            keep = min(ALWAYS_VISIBLE * self.scale, length, room)
            return min(max(at, start + keep - length), start + room - keep)

        left, top, width, height = self.viewport
        self._x, self._y = kept(x, left, width, self.shape[1]), kept(y, top, height, self.shape[0])


def _corners(region: Region) -> tuple[Cell, Cell]:
    rows, cols = region
    return (rows.start, cols.start), (rows.stop - 1, cols.stop - 1)
