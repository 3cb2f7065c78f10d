"""The two menus: the large one with the ways to play, and the small one behind More."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import Rect

from lifesweeper.language import tr
from lifesweeper.modes.kit.showing import Offer
from lifesweeper.ui.commands import command_of, label_of
from lifesweeper.ui.drawing.painter import Painter
from lifesweeper.ui.drawing.sprites import picture
from lifesweeper.ui.drawing.theme import mix
from lifesweeper.ui.platform.events import Key
from lifesweeper.ui.screens.dialog import Dialog
from lifesweeper.ui.screens.screen import Screen, strip_width
from lifesweeper.ui.widgets.buttons import (
    BUTTON_HEIGHT,
    Backdrop,
    Button,
    MenuItem,
    Plate,
    cut_row,
    in_rows,
    stretch,
)
from lifesweeper.ui.widgets.layout import bottom_of, columns, cut_bottom, cut_text, cut_top
from lifesweeper.ui.widgets.widget import Drawing, Panel, Widget

ROWS, GAP, RIM = 2, 12, 5
ITEM_HEIGHT, PADDING, NARROWEST_LIST = 32, 8, 250
SWITCHES = ("zoom-out", "zoom-in", "fit", "legend", "mute", "full-screen")  # a click leaves the menu open


class Menu(Dialog):
    """Each choice shows `assets/pictures/ID.svg`, over the label and the tip of its command."""

    width = 900
    opened_by = "menu"

    def __init__(self, choices: Sequence[Offer], small_things: Callable[[], Sequence[Offer]]) -> None:
        super().__init__(tr("Menu"))
        self._choices, self._small_things = choices, small_things

    def body(self, painter: Painter, room: Rect) -> Iterator[Widget]:
        across = math.ceil(len(self._choices) / ROWS)
        for start in range(0, len(self._choices), across):
            row = list(zip(self._choices[start : start + across], columns(room, across, GAP), strict=False))
            contents = [widget for offer, rect in row for widget in _pictured(painter, rect, offer)]
            height = cut_top(room, bottom_of(contents) + 10 - room.top, GAP).height
            for offer, rect in row:
                plate = Plate(rect.move_to(height=height), _closing(self, offer))
                plate.tip = ""  # it is written under the picture
                yield plate
            yield from contents

    def foot(self, painter: Painter, room: Rect) -> Iterator[Widget]:
        offers = self._small_things()
        items = [MenuItem(Rect(), _closing(self, offer)) for offer in offers if offer.id not in SWITCHES]
        switches = [Button(Rect(), offer, quiet=True) for offer in offers if offer.id in SWITCHES]
        for row in in_rows(painter, [*items, *switches], room.width):
            line = cut_top(room, BUTTON_HEIGHT)
            yield from cut_row(painter, line, [button for button in row if button in items])
            yield from cut_row(painter, line, [button for button in row if button in switches], right=True)


def _pictured(painter: Painter, room: Rect, offer: Offer) -> Iterator[Widget]:
    def paint(painter: Painter, rect: Rect) -> None:
        area = painter.pixels(rect)
        painter.surface.blit(picture(offer.id, area.size), area)

    inside = room.inflate(-2 * RIM, -2 * RIM)
    yield Drawing(cut_top(inside, inside.width // 2, 8), paint)
    inside.inflate_ip(-16, 0)
    yield cut_text(painter, inside, label_of(offer), 18, gap=0, bold=True)
    yield cut_text(
        painter, inside, offer.tip or tr(command_of(offer).tip), 13, "good" if offer.tip else "dim"
    )


class MoreMenu(Screen):
    """A list that opens upwards from the More button. The game goes on under it."""

    opaque = False
    pauses_game = False
    takes_focus = True

    def __init__(self, offers: Callable[[], Sequence[Offer]], cap_of: Callable[[str], str]) -> None:
        super().__init__()
        self._offers, self._cap_of = offers, cap_of
        self._frame = Rect()

    def press(self, key: Key) -> bool:
        if key.name != "escape":
            return super().press(key)
        self.close()
        return True

    def notice_room(self, painter: Painter) -> Rect:
        width = strip_width(painter.area)
        return Rect(self._frame.left - PADDING - width, 0, width, self._frame.bottom)

    def build(self, painter: Painter) -> Iterator[Widget]:
        offers, theme = self._offers(), painter.theme
        items = [
            MenuItem(Rect(), _closing(self, offer), cap=self._cap_of(offer.id))
            for offer in offers
            if offer.enabled and offer.id not in SWITCHES
        ]
        switches = [Button(Rect(), offer, quiet=True) for offer in offers if offer.id in SWITCHES]
        width = max(NARROWEST_LIST, *(item.natural_width(painter) for item in items))
        inside = Rect(0, 0, width, len(items) * ITEM_HEIGHT + PADDING + BUTTON_HEIGHT)
        inside.bottomright = painter.area.right - 22, painter.area.bottom - 62
        self._frame = inside.inflate(2 * PADDING, 2 * PADDING)
        stretch(painter, cut_bottom(inside, BUTTON_HEIGHT), switches, gap=0)
        for item in items:
            item.rect = cut_top(inside, ITEM_HEIGHT)
        yield Backdrop(painter.area, Offer("close", self.close), name="backdrop", darkness=0)
        yield Panel(self._frame, edge=mix(theme.line, theme.panel, 0.3), name="more-menu")
        yield from items
        yield from switches


def _closing(menu: Screen, offer: Offer) -> Offer:
    def close_then(run: Callable[[], object]) -> None:
        menu.close()
        run()

    return offer._replace(run=partial(close_then, offer.run))
