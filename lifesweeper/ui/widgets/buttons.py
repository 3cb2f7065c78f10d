"""Things to click. A button shows an offer in the words of the table of commands."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import ClassVar

from pygame import Rect

from lifesweeper.language import tr
from lifesweeper.modes.kit.showing import Offer
from lifesweeper.ui.commands import command_of, label_of
from lifesweeper.ui.drawing.painter import Painter
from lifesweeper.ui.drawing.theme import Colour, Theme, mix
from lifesweeper.ui.platform.events import LEFT, Key, Motion, Pointer, Press, Release, Typing
from lifesweeper.ui.widgets.layout import cut_left, cut_right, cut_top
from lifesweeper.ui.widgets.widget import Look, Paragraph, Widget

BUTTON_HEIGHT, GAP, PADDING = 36, 6, 12
KNOB_ROOM, ICON_ROOM = 52, 28


@dataclass(eq=False, repr=False)
class Button(Widget):
    offer: Offer
    size: int = 14
    wordless: bool = False
    quiet: bool = False  # it has no fill until it is pointed at
    least_width: int = 0
    in_grid: ClassVar[bool] = False  # Up and Down go from it to the next row, and not the next control

    def __post_init__(self) -> None:
        offer, command = self.offer, command_of(self.offer)
        self.name = self.name or offer.id
        self.label = label_of(offer)
        self.icon = command.icon_when_on if offer.on and command.icon_when_on else command.icon
        self.wordless = bool(self.icon) and (self.wordless or command.wordless)
        self.tip = offer.tip or tr(command.tip) or (self.label if self.wordless or command.keys else "")

    @property
    def focusable(self) -> bool:
        return self.offer.enabled

    @property
    def content(self) -> Hashable:
        offer = self.offer
        state = offer.enabled, offer.on, offer.primary, offer.grave
        return self.label, self.icon, self.size, self.wordless, self.quiet, state

    def natural_width(self, painter: Painter) -> int:
        if self.wordless:
            return BUTTON_HEIGHT
        return max(painter.width(self.label, self.size, bold=True) + 2 * PADDING, self.least_width)

    def point(self, event: Pointer, held: bool) -> None:
        acts = isinstance(event, Press if command_of(self.offer).held else Release)
        if (
            acts
            and not isinstance(event, Motion)
            and event.button == LEFT
            and held
            and self.offer.enabled
            and self.covers(event.pos)
        ):
            self.offer.run()

    def type(self, event: Typing) -> bool:
        if not isinstance(event, Key) or event.name not in ("enter", "space"):
            return False
        if self.offer.enabled and not event.repeat:
            self.offer.run()
        return True

    def draw(self, painter: Painter, look: Look) -> None:
        fill, ink = self._colours(painter.theme, look)
        if not self.quiet or (look.hovered and self.offer.enabled):
            painter.box(self.rect, fill)
        if self._outlined:
            painter.box(self.rect, painter.theme.text, line=2)
        if self.wordless:
            painter.icon(self.icon, self.rect.center, 20, ink)
        else:
            label = painter.shortened(self.label, self.rect.width - 6, self.size, bold=True)
            painter.text(label, self.rect.center, self.size, ink, bold=True, anchor="center")
        self.draw_focus(painter, look)

    @property
    def _outlined(self) -> bool:
        """A button that is on says so by its outline, unless its icon does."""
        return self.offer.on and not command_of(self.offer).icon_when_on

    def _colours(self, theme: Theme, look: Look) -> tuple[Colour, Colour]:
        if not self.offer.enabled:
            return mix(theme.control, theme.panel, 0.55), mix(theme.dim, theme.panel, 0.45)
        fill, ink = (theme.accent, theme.on_accent) if self.offer.primary else (theme.control, theme.text)
        if self.quiet and not look.hovered:
            ink = theme.dim
        if self.offer.grave:
            fill, ink = theme.danger, theme.ground
        if look.pressed:
            return mix(fill, theme.ground, 0.3), ink
        return (mix(fill, ink, 0.12) if look.hovered else fill), ink


@dataclass(eq=False, repr=False)
class MenuItem(Button):
    """An icon, a label and perhaps a key, with no fill until it is pointed at."""

    cap: str = ""

    def __post_init__(self) -> None:
        super().__post_init__()
        self.wordless, self.tip = False, "" if self.tip == self.label else self.tip

    def natural_width(self, painter: Painter) -> int:
        cap = painter.width(self.cap, 12) + PADDING if self.cap else 0
        return ICON_ROOM + painter.width(self.label, self.size) + cap + PADDING + 8

    def draw(self, painter: Painter, look: Look) -> None:
        theme, (x, y) = painter.theme, self.rect.midleft
        if look.hovered:
            painter.box(self.rect, theme.control)
        if self.offer.on:
            painter.icon("tick", (x + 18, y), 18, theme.good)
        elif self.icon:
            painter.icon(self.icon, (x + 18, y), 20, theme.dim)
        painter.text(self.label, (x + 8 + ICON_ROOM, y), self.size, theme.text)
        painter.text(self.cap, (self.rect.right - 10, y), 12, theme.dim, anchor="midright")
        self.draw_focus(painter, look)


@dataclass(eq=False, kw_only=True)
class Backdrop(Button):
    """All that is outside a dialog or a menu. A click on it closes that, and reaches nothing else."""

    darkness: float = 0.6

    def __post_init__(self) -> None:
        super().__post_init__()
        self.tip = ""

    @property
    def focusable(self) -> bool:
        return False

    def draw(self, painter: Painter, look: Look) -> None:
        if self.darkness:
            painter.shade(self.rect, (4, 6, 12), self.darkness)


class Switch(Button):
    """A label, and a knob that shows whether the offer is on."""

    @classmethod
    def cut(cls, painter: Painter, room: Rect, offer: Offer, gap: int = 2) -> "Switch":
        switch = cls(room.copy(), offer)
        switch.rect = cut_top(room, max(switch.words(painter).rect.height, 26), gap)
        return switch

    def words(self, painter: Painter) -> Paragraph:
        room = self.rect.move_to(width=self.rect.width - KNOB_ROOM)
        return Paragraph.of(painter, self.label, room, self.size, bold=True)

    def draw(self, painter: Painter, look: Look) -> None:
        theme, on, words = painter.theme, self.offer.on, self.words(painter)
        words.rect.centery = self.rect.centery
        words.draw(painter, look)
        track = Rect(self.rect.right - 40, self.rect.centery - 11, 40, 22)
        colour = theme.accent if on else theme.control
        painter.box(track, mix(colour, theme.text, 0.1) if look.hovered else colour, 11)
        knob = track.right - 11 if on else track.left + 11, track.centery
        painter.dot(knob, 8, theme.on_accent if on else theme.dim)
        if look.focused:
            painter.box(track.inflate(6, 6), theme.gold, 14, line=2)


@dataclass(eq=False, kw_only=True)
class Plate(Button):
    """A large button. What it shows are widgets that lie over it, and have no names."""

    in_grid: ClassVar[bool] = True

    def draw(self, painter: Painter, look: Look) -> None:
        theme = painter.theme
        painter.box(self.rect, mix(theme.control, theme.panel, 0.0 if look.hovered else 0.4), 10)
        if self.offer.on or look.hovered:
            painter.box(self.rect, theme.text if self.offer.on else theme.line, 10, line=1.5)
        self.draw_focus(painter, look)


def row_width(painter: Painter, buttons: Sequence[Button]) -> int:
    return sum(button.natural_width(painter) + GAP for button in buttons)


def cut_row(
    painter: Painter, room: Rect, buttons: Sequence[Button], *, right: bool = False, gap: int = GAP
) -> Sequence[Button]:
    """Put buttons side by side at the left or the right end of some room."""
    for button in reversed(buttons) if right else buttons:
        button.rect = (cut_right if right else cut_left)(room, button.natural_width(painter), gap)
    return buttons


def cut_buttons(
    painter: Painter, room: Rect, offers: Sequence[Offer], *, right: bool = False
) -> Sequence[Button]:
    return cut_row(painter, room, [Button(Rect(), offer) for offer in offers], right=right)


def in_rows(painter: Painter, buttons: Sequence[Button], width: int) -> list[list[Button]]:
    """As many to a row as fit."""
    rows: list[list[Button]] = []
    for button in buttons:
        if rows and row_width(painter, [*rows[-1], button]) - GAP <= width:
            rows[-1].append(button)
        else:
            rows.append([button])
    return rows


def cut_button_rows(
    painter: Painter, room: Rect, offers: Sequence[Offer], *, right: bool = False
) -> list[Button]:
    """Buttons off the top of some room, in as many rows as they need."""
    buttons = [Button(Rect(), offer) for offer in offers]
    for row in in_rows(painter, buttons, room.width):
        cut_row(painter, cut_top(room, BUTTON_HEIGHT, GAP), row, right=right)
    return buttons


def stretch(painter: Painter, room: Rect, buttons: Sequence[Button], gap: int = GAP) -> None:
    """Put buttons side by side across all of some room, sharing out what is spare."""
    widths = [button.natural_width(painter) for button in buttons]
    spare = (room.width - sum(widths) - gap * (len(buttons) - 1)) // len(buttons)
    for button, width in zip(buttons, widths, strict=True):
        button.rect = cut_left(room, room.width if button is buttons[-1] else width + spare, gap)


def fitting_buttons(painter: Painter, offers: Sequence[Offer], width: int, size: int) -> list[Button]:
    """If there is too little room, the last ones give up their words first."""
    buttons = [Button(Rect(), offer, size) for offer in offers]
    for button in buttons:
        button.least_width = button.natural_width(painter) + (0 if button.wordless else 8)
    for index in reversed(range(len(buttons))):
        if row_width(painter, buttons) <= width:
            break
        buttons[index] = Button(Rect(), offers[index], size, wordless=True)
    return buttons
