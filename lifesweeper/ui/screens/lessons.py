"""The list of lessons."""

from collections.abc import Callable, Collection, Iterator
from functools import partial

from pygame import Rect

from lifesweeper.formats.lessons import lessons
from lifesweeper.language import tr
from lifesweeper.modes.kit.showing import Offer
from lifesweeper.ui.drawing.painter import Painter
from lifesweeper.ui.field.tiles import TELLING
from lifesweeper.ui.panels.legend import cut_row
from lifesweeper.ui.panels.signs import Figurine, Row, Sign
from lifesweeper.ui.screens.dialog import Dialog
from lifesweeper.ui.widgets.buttons import Plate
from lifesweeper.ui.widgets.layout import cut_right, cut_top
from lifesweeper.ui.widgets.widget import Drawing, Widget

PADDING, PICTURE, TICK = 12, 44, 40
PICTURES: tuple[Sign, ...] = (Figurine.DIES, Figurine.BUD, TELLING, Figurine.UNSURE, Figurine.FLAGGED)


class LessonList(Dialog):
    def __init__(self, done: Collection[str], start: Callable[[int], object]) -> None:
        super().__init__(tr("Lessons, a minute each"))
        self._done, self._start = done, start

    def body(self, painter: Painter, room: Rect) -> Iterator[Widget]:
        for index, (lesson, picture) in enumerate(zip(lessons(), PICTURES, strict=True)):
            inside = room.inflate(-2 * PADDING, -2 * PADDING)
            tick = cut_right(inside, TICK)
            words = cut_row(painter, inside, Row(picture, tr(lesson.title), tr(lesson.goal)), PICTURE, 16)
            row = cut_top(room, inside.top + PADDING - room.top, 6)
            yield Plate(row, Offer(f"lesson:{index}", partial(self._start, index), label=tr(lesson.title)))
            yield from words
            if lesson.is_among(self._done):
                yield Drawing(tick.move_to(top=row.top, height=row.height), _draw_tick, name=f"done:{index}")


def _draw_tick(painter: Painter, rect: Rect) -> None:
    painter.dot(rect.center, 14, painter.theme.accent)
    painter.icon("tick", rect.center, 16, painter.theme.on_accent)
