"""Widgets that are taller than their room."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar

from pygame import Rect

from lifesweeper.ui.drawing.painter import Painter
from lifesweeper.ui.platform.events import Pointer, Press, Wheel
from lifesweeper.ui.widgets.layout import bottom_of, shifted
from lifesweeper.ui.widgets.widget import HALO, Look, Widget

NOTCH = 48  # layout units
GUTTER = 10  # the bar lies in this much room at the right of the widgets


class Scroll:
    """How far some widgets are scrolled. It outlives them."""

    def __init__(self, name: str) -> None:
        self.offset = 0.0
        self.dragging = False
        self._name = name

    def fit(self, room: Rect, widgets: Iterable[Widget]) -> list[Widget]:
        """Widgets that were laid out from the top of a room, with a scroll bar if they run past its foot."""
        inside = list(widgets)
        hidden = max(bottom_of(inside) - room.bottom, 0)
        self.offset = min(max(self.offset, 0), hidden)
        if not hidden:
            return inside
        for widget in inside:
            widget.clip = room.inflate(2 * HALO, 2 * HALO)
        area = ScrollArea(room.move_to(width=room.width + GUTTER), self, hidden, name=self._name)
        return [area, *shifted(inside, 0, -round(self.offset))]

    def reveal(self, widget: Widget) -> None:
        if widget.clip:
            room = widget.clip.inflate(-2 * HALO, -2 * HALO)
            self.offset += max(widget.rect.bottom - room.bottom, 0) - max(room.top - widget.rect.top, 0)


@dataclass(eq=False, repr=False)
class ScrollArea(Widget):
    """Lies behind the widgets that it scrolls."""

    takes_wheel: ClassVar[bool] = True
    dragging_changes_layout: ClassVar[bool] = True
    scroll: Scroll
    hidden: int

    def turn(self, wheel: Wheel) -> None:
        self.scroll.offset -= wheel.notches * NOTCH

    def point(self, event: Pointer, held: bool) -> None:
        if isinstance(event, Press):
            self.scroll.dragging = event.pos[0] >= self.rect.right - GUTTER
        if held and self.scroll.dragging:
            length = self._thumb().height
            share = (event.pos[1] - self.rect.top - length / 2) / max(self.rect.height - length, 1)
            self.scroll.offset = share * self.hidden

    def draw(self, painter: Painter, look: Look) -> None:
        thumb = self._thumb()
        painter.box(thumb.move_to(top=self.rect.top, height=self.rect.height), painter.theme.control, 3)
        painter.box(thumb, painter.theme.dim, 3)

    def _thumb(self) -> Rect:
        height = self.rect.height
        length = max(height * height // max(height + self.hidden, 1), 24)
        top = self.rect.top + round((height - length) * self.scroll.offset / self.hidden)
        return Rect(self.rect.right - 5, top, 5, length)
