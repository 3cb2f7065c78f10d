"""Things to enter a value with."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import ClassVar

from pygame import Rect

from lifesweeper.modes.kit.showing import TimelineMark
from lifesweeper.ui.drawing.letters import printable
from lifesweeper.ui.drawing.painter import Painter
from lifesweeper.ui.drawing.theme import mix
from lifesweeper.ui.platform.clipboard import copy_text, pasted_text
from lifesweeper.ui.platform.events import Composing, Key, Pointer, Press, Typed, Typing, Wheel
from lifesweeper.ui.widgets.widget import Look, Widget

KNOB = 8
EDITING_KEYS = ("backspace", "delete", "left", "right", "home", "end", "ctrl+a")
KEYS_THAT_LEAVE = ("escape", "tab", "up", "down", "f1", "f11")


@dataclass(eq=False, repr=False)
class Slider(Widget):
    takes_wheel: ClassVar[bool] = True
    dragging_changes_layout: ClassVar[bool] = True
    share: float  # 0 to 1
    slide: Callable[[float], object]
    nudge: Callable[[int], object]
    marks: Sequence[TimelineMark] = ()  # a click near one goes just there

    @property
    def focusable(self) -> bool:
        return True

    def turn(self, wheel: Wheel) -> None:
        if wheel.steps:
            self.nudge(wheel.steps)

    def point(self, event: Pointer, held: bool) -> None:
        if held:
            share = (event.pos[0] - self.rect.left - KNOB) / max(self.rect.width - 2 * KNOB, 1)
            near = [mark.share for mark in self.marks if abs(self._x_of(mark.share) - event.pos[0]) <= KNOB]
            self.slide(min(near, key=lambda other: abs(other - share), default=min(max(share, 0.0), 1.0)))

    def type(self, event: Typing) -> bool:
        steps = {"left": -1, "right": 1, "page-down": -10, "page-up": 10}
        if isinstance(event, Key) and event.name in steps:
            self.nudge(steps[event.name])
        elif isinstance(event, Key) and event.name in ("home", "end"):
            self.slide(float(event.name == "end"))
        else:
            return False
        return True

    def draw(self, painter: Painter, look: Look) -> None:
        theme = painter.theme
        track = Rect(self.rect.left, self.rect.centery - 3, self.rect.width, 6)
        x = self._x_of(self.share)
        painter.box(track, theme.control, 3)
        painter.box(Rect(track.topleft, (x - track.left, track.height)), theme.accent, 3)
        for mark in self.marks:
            height = min(10 + 6 * mark.weight, self.rect.height - 4)
            bar = Rect(0, 0, 5, height).move_to(center=(self._x_of(mark.share), track.centery))
            painter.box(bar, theme.tone(mark.tone), 2)
        is_plain = self.marks or look.hovered or look.pressed
        painter.dot(
            (x, track.centery), KNOB, theme.text if is_plain else theme.good, line=2.5 * bool(self.marks)
        )
        if look.focused:
            painter.dot((x, track.centery), KNOB + 4, theme.gold, line=2)

    def _x_of(self, share: float) -> int:
        return self.rect.left + KNOB + round(min(max(share, 0), 1) * (self.rect.width - 2 * KNOB))


@dataclass
class Entry:
    """What a text box holds. It outlives the box, which is made anew at each layout."""

    text: str = ""
    longest: int = 40
    caret: int = 0
    selected: bool = False
    composing: str = ""  # by an input method, at the caret

    def set(self, text: str) -> None:
        self.text, self.caret = text, len(text)

    def insert(self, text: str) -> None:
        before, after = ("", "") if self.selected else (self.text[: self.caret], self.text[self.caret :])
        before += printable(text[: self.longest - len(before) - len(after)])
        self.text, self.caret, self.selected = before + after, len(before), False

    def select_all(self) -> None:
        self.caret, self.selected = len(self.text), True

    def press(self, key: str) -> None:
        if key in ("backspace", "delete"):
            self._delete(self.caret - 1 if key == "backspace" else self.caret)
        else:
            carets = {"left": 0 if self.selected else self.caret - 1, "right": self.caret + 1, "home": 0}
            self.caret = min(max(carets.get(key, len(self.text)), 0), len(self.text))
        self.selected = key == "ctrl+a"

    def _delete(self, place: int) -> None:
        if self.selected:
            self.set("")
        elif place >= 0:
            self.text, self.caret = self.text[:place] + self.text[place + 1 :], place


@dataclass(eq=False, repr=False)
class TextBox(Widget):
    takes_text: ClassVar[bool] = True
    entry: Entry
    placeholder: str = ""
    wrong: bool = False
    tidy: Callable[[], object] | None = None  # on leaving the box, and on Enter
    submit: Callable[[], object] | None = None

    @property
    def focusable(self) -> bool:
        return True

    def focus_changed(self, focused: bool) -> None:
        if not focused and self.tidy:
            self.tidy()
        self.entry.select_all()
        self.entry.selected, self.entry.composing = focused, ""

    def point(self, event: Pointer, held: bool) -> None:
        if isinstance(event, Press):
            self.entry.select_all()

    def type(self, event: Typing) -> bool:
        """Letters are text here, never commands."""
        entry = self.entry
        if isinstance(event, Composing):
            entry.composing = event.text
        elif isinstance(event, Typed):
            entry.composing = ""
            entry.insert(event.text)
        elif not entry.composing:  # until then, the keys are the input method's
            self._press(event.name)
            return event.name not in KEYS_THAT_LEAVE
        return True

    def draw(self, painter: Painter, look: Look) -> None:
        theme, entry = painter.theme, self.entry
        edge = theme.gold if look.focused else mix(theme.line, theme.panel, 0.4)
        painter.box(self.rect, theme.ground, 7)
        painter.box(
            self.rect, theme.danger if self.wrong else edge, 7, line=2 if look.focused or self.wrong else 1
        )
        inside = self.rect.inflate(-18, -10)
        before, after = entry.text[: entry.caret], entry.text[entry.caret :]
        if entry.composing and entry.selected:
            before = after = ""
        text = before + entry.composing + after
        caret = painter.width(before + entry.composing, 14) if look.focused else 0
        left = inside.left - max(caret - inside.width, 0)
        with painter.clipped(inside.inflate(4, 0)):
            if entry.composing:
                start = painter.width(before, 14)
                painter.fill(Rect(left + start, inside.bottom - 2, caret - start, 2), theme.text)
            elif look.focused and entry.selected and text:
                chosen = Rect(left - 1, inside.top, painter.width(text, 14) + 2, inside.height)
                painter.fill(chosen, mix(theme.ground, theme.line, 0.6))
            elif look.focused:
                painter.fill(Rect(left + caret, inside.top, 1, inside.height), theme.text)
            painter.text(
                text or self.placeholder, (left, inside.centery), 14, theme.text if text else theme.dim
            )

    def _press(self, key: str) -> None:
        if key == "ctrl+v":
            self.entry.insert(pasted_text().strip())
        elif key == "ctrl+c":
            copy_text(self.entry.text)
        elif key in EDITING_KEYS:
            self.entry.press(key)
        elif key == "enter":
            for then in filter(None, (self.tidy, self.submit)):
                then()
            self.entry.select_all()
