"""What all widgets are, and those that only show something."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from typing import ClassVar, NamedTuple

from pygame import Rect

from lifesweeper.scoring.stars import MOST_STARS
from lifesweeper.ui.drawing.painter import Painter
from lifesweeper.ui.drawing.theme import Colour
from lifesweeper.ui.platform.events import Point, Pointer, Typing, Wheel
from lifesweeper.words.line import Tone

LINE_HEIGHT = 1.36
HALO = 4  # round a widget, for its focus ring


class Look(NamedTuple):
    hovered: bool = False
    pressed: bool = False
    focused: bool = False


@dataclass(eq=False)
class Widget:
    """Made anew at each layout, so whatever must last is kept by its screen."""

    rect: Rect
    name: str = field(default="", kw_only=True)  # the same from frame to frame; only a named one gets input
    tip: str = field(default="", kw_only=True)
    clip: Rect | None = field(default=None, kw_only=True)  # it shows only here, as in a list that scrolls
    takes_text: ClassVar[bool] = False
    takes_wheel: ClassVar[bool] = False
    dragging_changes_layout: ClassVar[bool] = False

    @property
    def focusable(self) -> bool:
        return False

    @property
    def content(self) -> Hashable:
        """Two widgets of one kind, in one place and with equal contents, look the same."""
        return self

    def covers(self, point: Point) -> bool:
        return self.rect.collidepoint(point) and (self.clip is None or self.clip.collidepoint(point))

    def draw(self, painter: Painter, look: Look) -> None:
        """Paint inside `rect`, and change nothing."""

    def point(self, event: Pointer, held: bool) -> None:
        """Take a press, a release or a motion. `held` says that a press which began here is still down."""

    def turn(self, wheel: Wheel) -> None:
        """Take a turn of the wheel."""

    def type(self, event: Typing) -> bool:
        """Take a key while focused, and say whether it was used."""
        return False

    def focus_changed(self, focused: bool) -> None:
        """The focus came or went."""

    def draw_focus(self, painter: Painter, look: Look) -> None:
        if look.focused:
            painter.box(self.rect.inflate(6, 6), painter.theme.gold, 11, line=2)


@dataclass(eq=False, repr=False)
class Drawing(Widget):
    paint: Callable[[Painter, Rect], None]

    def draw(self, painter: Painter, look: Look) -> None:
        self.paint(painter, self.rect)


@dataclass(eq=False, repr=False)
class Panel(Widget):
    radius: int = 12
    edge: Colour | None = None

    @property
    def content(self) -> Hashable:
        return self.radius, self.edge

    def draw(self, painter: Painter, look: Look) -> None:
        painter.box(self.rect, painter.theme.panel, self.radius)
        if self.edge:
            painter.box(self.rect, self.edge, self.radius, line=1)


@dataclass(eq=False, repr=False)
class Label(Widget):
    """One line. It is cut with an ellipsis if it is too long, so it is for names and measured text."""

    text: str
    size: int = 14
    tone: Tone = "text"
    bold: bool = False
    anchor: str = "midleft"

    @property
    def content(self) -> Hashable:
        return self.text, self.size, self.tone, self.bold, self.anchor

    def draw(self, painter: Painter, look: Look) -> None:
        text = painter.shortened(self.text, self.rect.width, self.size, self.bold)
        at = getattr(self.rect, self.anchor)
        painter.text(text, at, self.size, painter.theme.tone(self.tone), self.bold, self.anchor)


@dataclass(eq=False, repr=False)
class Paragraph(Widget):
    lines: tuple[str, ...]
    size: int
    tone: Tone
    bold: bool
    anchor: str = "midleft"

    @classmethod
    def of(
        cls, painter: Painter, text: str, room: Rect, size: int = 14, tone: Tone = "text", bold: bool = False
    ) -> "Paragraph":
        """Wrapped text at the top of some room, as tall as it needs to be, in the language of the moment."""
        lines = painter.wrap(text, room.width, size, bold)
        rect = Rect(room.topleft, (room.width, len(lines) * round(size * LINE_HEIGHT)))
        return cls(rect, lines, size, tone, bold)

    @classmethod
    def fitted(
        cls, painter: Painter, text: str, room: Rect, size: int, tone: Tone, anchor: str = "midleft"
    ) -> "Paragraph":
        """In a room that can't grow: smaller and in two lines if need be, and cut as a last resort."""
        paragraph = cls.of(painter, text, room, size, tone)
        if len(paragraph.lines) > 1:
            paragraph = cls.of(painter, text, room, size - 2, tone)
        first, *rest = paragraph.lines
        if len(rest) > 1:
            last = painter.shortened(" ".join(rest), room.width, paragraph.size)
            paragraph = cls.of(painter, f"{first}\n{last}", room, paragraph.size, tone)
        paragraph.rect.centery, paragraph.anchor = room.centery, anchor
        return paragraph

    @property
    def content(self) -> Hashable:
        return self.lines, self.size, self.tone, self.bold, self.anchor

    def draw(self, painter: Painter, look: Look) -> None:
        step, x = round(self.size * LINE_HEIGHT), getattr(self.rect, self.anchor)[0]
        for index, line in enumerate(self.lines):
            at = x, self.rect.top + (index + 0.5) * step
            painter.text(line, at, self.size, painter.theme.tone(self.tone), self.bold, self.anchor)


@dataclass(eq=False, repr=False)
class Stars(Widget):
    """Each is as large as the widget is tall. Those not earned are hollow."""

    earned: int

    @staticmethod
    def width_for(height: int) -> int:
        return MOST_STARS * height

    def draw(self, painter: Painter, look: Look) -> None:
        side, theme = self.rect.height, painter.theme
        for index in range(MOST_STARS):
            centre = self.rect.left + (index + 0.5) * side, self.rect.centery
            if index < self.earned:
                painter.icon("star", centre, side, theme.gold)
                painter.icon("star", centre, side * 0.8, theme.glint)
            else:
                painter.icon("star-hollow", centre, side, theme.line)


def changed_areas(before: Iterable[Widget], after: Iterable[Widget]) -> list[Rect]:
    """Where two layouts look different."""
    old, new = (
        {(tuple(one.rect), tuple(one.clip or ()), type(one), one.content) for one in layout}
        for layout in (before, after)
    )
    return [Rect(place) for place, *_ in old ^ new]
