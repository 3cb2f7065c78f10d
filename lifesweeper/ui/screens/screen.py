"""What all screens do: lay out widgets, route input to them, and draw them."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pygame import Rect

from lifesweeper.modes.kit.events import Event
from lifesweeper.modes.kit.jobs import Jobs
from lifesweeper.modes.kit.showing import Offer
from lifesweeper.ui.commands import COMMANDS
from lifesweeper.ui.drawing.painter import Painter
from lifesweeper.ui.platform.events import NOWHERE, Input, Key, Motion, Pointer, Press, Release, Typing, Wheel
from lifesweeper.ui.widgets.buttons import Button
from lifesweeper.ui.widgets.scroll import Scroll
from lifesweeper.ui.widgets.widget import HALO, Look, Widget

FOCUS_STEPS = {"up": -1, "left": -1, "down": 1, "right": 1, "tab": 1}
PAGE_STEPS = {"page-up": -1, "page-down": 1}
PAGE = 300  # layout units
WIDEST_STRIP, NARROWEST_STRIP, STRIP_SHARE = 400, 240, 0.3


class Visibility(NamedTuple):
    """Whether the player can see a screen, and use it."""

    visible: bool = False
    on_top: bool = False
    watched: bool = False  # the window has the focus, and no screen over this one pauses the game


class Screen:
    """`build` makes the widgets anew from the screen's state, so there is nothing to keep in step.

    A screen asks for what it can't do itself, such as a notice or another screen, by emitting events.
    """

    opaque = True
    pauses_game = True
    takes_focus = False

    def __init__(self) -> None:
        self.jobs = Jobs()
        self.visibility = Visibility()
        self.done = False  # the stack closes it
        self.stale = True  # it must be laid out again
        self.damage: list[Rect] = []  # what must be drawn again
        self.widgets: list[Widget] = []
        self.notices: list[Widget] = []
        self.scroll = Scroll("scroll")
        self.focus = ""
        self._focus_shows = False
        self._highlights: set[tuple[str, tuple[int, ...]]] = set()
        self._events: list[Event] = []
        self._pointer = NOWHERE
        self._held = ""
        self._last_pressed = ""  # its tip stays away until the pointer has left it
        self._buttons_down: set[int] = set()

    def build(self, painter: Painter) -> Iterable[Widget]:
        """The widgets for the present state, back to front."""
        raise NotImplementedError

    def changed_since(self, widgets: Sequence[Widget], area: Rect) -> list[Rect]:
        """What to draw again, now that these widgets have been replaced. `area` is the whole window."""
        return [area]

    def refresh(self, painter: Painter) -> None:
        """Before each frame: bring up to date what changes with no new layout, and add it to `damage`."""

    def refresh_highlights(self) -> None:
        """Add to `damage` the controls that the pointer or the focus has come to, or left."""
        looks = {"pressed" if self._held else "hovered": self._hovered, "focused": self._ringed}
        now = {(look, tuple(one.rect)) for look, one in looks.items() if one and one.focusable}
        self.damage += [Rect(place).inflate(2 * HALO, 2 * HALO) for _, place in now ^ self._highlights]
        self._highlights = now

    def notice_room(self, painter: Painter) -> Rect:
        raise NotImplementedError

    def shortcuts(self) -> Sequence[Offer]:
        """Commands that have a key here, but no button."""
        return ()

    @property
    def rest(self) -> float:
        """For how many seconds nothing changes here unless the player acts."""
        return 0.0 if self.jobs else math.inf

    def update(self, seconds: float) -> None:
        """Time has passed."""
        was_blocked = self.jobs.blocking
        self.jobs.update(seconds)
        self.stale |= was_blocked and not self.jobs.blocking

    def set_visibility(self, visibility: Visibility) -> None:
        """Another screen has come or gone, or the window's focus has."""
        self.visibility = visibility
        if not (visibility.on_top and visibility.watched):
            self.let_go()

    def shown(self) -> None:
        """A frame of this screen has reached the player."""

    def keep(self) -> None:
        """Store whatever would be lost if the program ended now."""

    def closed(self) -> None:
        """The screen has left the stack."""

    def close(self) -> None:
        self.done = True

    def emit(self, event: Event) -> None:
        self._events.append(event)

    def take_events(self) -> list[Event]:
        events, self._events = self._events, []
        return events

    def let_go(self) -> None:
        """Forget the pointer: another screen or window has it now."""
        self._pointer, self._held = NOWHERE, ""
        self._buttons_down.clear()

    def find(self, name: str) -> Widget | None:
        return next((widget for widget in self._front_first() if widget.name == name), None) if name else None

    @property
    def under_pointer(self) -> Widget | None:
        return next(
            (widget for widget in self._front_first() if widget.name and widget.covers(self._pointer)), None
        )

    @property
    def tipped(self) -> Widget | None:
        """The widget whose tip shows."""
        under, ringed = None if self._held else self.under_pointer, self._ringed
        if isinstance(ringed, Button) and ringed.wordless:
            return ringed
        return under if under and under.tip and under.name != self._last_pressed else None

    @property
    def text_box(self) -> Widget | None:
        """The one that has the focus, if any has."""
        focused = self.find(self.focus)
        return focused if focused and focused.takes_text else None

    def handle(self, event: Input) -> bool:
        """Says whether the screen had a use for it."""
        if isinstance(event, Pointer):
            self._point(event)
        elif isinstance(event, Wheel):
            self.turn(event)
        elif isinstance(event, Typing):
            focused = self.find(self.focus)
            return bool(focused and focused.type(event)) or (isinstance(event, Key) and self.press(event))
        return True

    def turn(self, wheel: Wheel) -> None:
        if taker := next((w for w in self._front_first() if w.takes_wheel and w.covers(wheel.pos)), None):
            taker.turn(wheel)

    def press(self, key: Key) -> bool:
        """A key that no focused widget wanted."""
        buttons = [widget.offer for widget in self.widgets if isinstance(widget, Button)]
        if give_command(key, [*buttons, *self.shortcuts()]):
            return True
        if self.takes_focus and key.name in FOCUS_STEPS:
            self.move_focus(key.name)
            return True
        if key.name in PAGE_STEPS:
            self.scroll.offset += PAGE_STEPS[key.name] * PAGE
            return True
        return False

    def move_focus(self, key: str) -> None:
        """In the order of the widgets, except for Up and Down in a grid of buttons."""
        step, focused = FOCUS_STEPS[key], self.find(self.focus)
        by_rows = isinstance(focused, Button) and focused.in_grid and key in ("up", "down")
        in_next_row = _in_next_row(focused, self._focusables(), step) if focused and by_rows else None
        if control := in_next_row or self.next_control(step):
            self.show_focus_on(control.name)

    def next_control(self, step: int, *, wraps: bool = True) -> Widget | None:
        controls = self._focusables()
        names = [control.name for control in controls]
        index = names.index(self.focus) + step if self.focus in names else min(step, 0)
        return controls[index % len(controls)] if controls and (wraps or index < len(controls)) else None

    def show_focus_on(self, name: str) -> None:
        self.focus_on(name)
        self._focus_shows = True

    def focus_on(self, name: str) -> None:
        if name == self.focus:
            return
        if left := self.find(self.focus):
            left.focus_changed(False)
        if entered := self.find(name):
            entered.focus_changed(True)
            self.scroll.reveal(entered)
        self.focus = name

    def draw(self, painter: Painter, widgets: Iterable[Widget], damage: Rect) -> None:
        hovered, ringed = self._hovered, self._ringed
        for widget in widgets:
            shown = widget.clip.clip(damage) if widget.clip else damage
            if not shown.colliderect(
                widget.rect.inflate(2 * HALO, 2 * HALO) if widget is ringed else widget.rect
            ):
                continue
            here = widget is hovered
            look = Look(hovered=here, pressed=here and bool(self._held), focused=widget is ringed)
            if widget.clip:
                with painter.clipped(shown):
                    widget.draw(painter, look)
            else:
                widget.draw(painter, look)

    @property
    def _hovered(self) -> Widget | None:
        return self.find(self._held) or self.under_pointer

    @property
    def _ringed(self) -> Widget | None:
        """The widget that shows that it has the focus."""
        focused = self.find(self.focus) if self.visibility.on_top else None
        return focused if focused and (self._focus_shows or focused.takes_text) else None

    def _focusables(self) -> list[Widget]:
        return [widget for widget in (*self.widgets, *self.notices) if widget.focusable]

    def _front_first(self) -> list[Widget]:
        return [*self.widgets, *self.notices][::-1]

    def _point(self, event: Pointer) -> None:
        """A press belongs to the widget on which it began, until every button is up."""
        left = self.under_pointer
        self._pointer = event.pos
        under = self.under_pointer
        if isinstance(event, Press):
            if not self._buttons_down - {event.button}:
                self._grab(under)
            self._buttons_down.add(event.button)
        held = self._held
        if isinstance(event, Release):
            self._buttons_down.discard(event.button)
            self._held = held if self._buttons_down else ""
        if left and left is not under and not held:
            left.point(Motion(NOWHERE), False)
            self._last_pressed = ""
        if target := self.find(held) if held else under:
            target.point(event, bool(held))
            self.stale |= bool(held) and target.dragging_changes_layout

    def _grab(self, widget: Widget | None) -> None:
        self._held = self._last_pressed = widget.name if widget else ""
        if self.takes_focus:
            self.focus_on(widget.name if widget and widget.focusable else "")
            self._focus_shows = False


def _in_next_row(start: Widget, controls: Sequence[Widget], step: int) -> Widget | None:
    """The nearest control below, or for a step of -1 above. It keeps to the same scrolled list."""

    def gap(other: Widget) -> int:
        return other.rect.top - start.rect.bottom if step > 0 else start.rect.top - other.rect.bottom

    ahead = [other for other in controls if other.clip == start.clip and gap(other) >= 0]
    return min(
        ahead, key=lambda other: gap(other) + abs(other.rect.centerx - start.rect.centerx) / 20, default=None
    )


def give_command(key: Key, offers: Sequence[Offer]) -> bool:
    """Run the first of a key's commands that is on offer. Says whether any is."""
    for command_id in key.commands:
        for offer in offers:
            if offer.id == command_id and offer.enabled:
                if COMMANDS[command_id].repeats or not key.repeat:
                    offer.run()
                return True
    return False


def strip_width(area: Rect) -> int:
    """Cards and notices keep to a strip this wide at the right of the window."""
    return min(max(round(area.width * STRIP_SHARE), NARROWEST_STRIP), WIDEST_STRIP)
