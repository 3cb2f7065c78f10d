"""The one screen that shows a field, for whichever mode it is handed."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple, final

from pygame import Rect

from lifesweeper.core.board import Status
from lifesweeper.language import joined, tr
from lifesweeper.modes.kit import events
from lifesweeper.modes.kit.clicks import Click
from lifesweeper.modes.kit.figures import CLOCK
from lifesweeper.modes.kit.jobs import scipy_ready
from lifesweeper.modes.kit.mode import Mode
from lifesweeper.modes.kit.showing import Card, Offer
from lifesweeper.modes.settings import Settings
from lifesweeper.ui.camera import NO_VIEWPORT, Camera, Pose
from lifesweeper.ui.commands import AT_TOP_LEFT, AT_TOP_RIGHT, BY_KEY_ALONE, UNDER_THE_FIELD
from lifesweeper.ui.drawing.painter import Painter
from lifesweeper.ui.field.click_gate import ClickGate
from lifesweeper.ui.field.glance import Glance
from lifesweeper.ui.field.keyboard import CURSOR_STEPS, FieldKeys
from lifesweeper.ui.field.minimap import Minimap, minimap_rect
from lifesweeper.ui.field.pane import FieldPane
from lifesweeper.ui.panels.bar import bar
from lifesweeper.ui.panels.cards import BETWEEN_CARDS, curtain_widgets, cut_card
from lifesweeper.ui.panels.legend import legend_panel
from lifesweeper.ui.panels.partners import Presence
from lifesweeper.ui.panels.signs import legend_of
from lifesweeper.ui.panels.tools import tool_row
from lifesweeper.ui.platform.events import Input, Key, KeyUp, Motion, Press, Wheel
from lifesweeper.ui.screens.screen import FOCUS_STEPS, Screen, Visibility, strip_width
from lifesweeper.ui.widgets.buttons import Button
from lifesweeper.ui.widgets.layout import cut_bottom, cut_right, cut_top
from lifesweeper.ui.widgets.widget import Label, Paragraph, Widget, changed_areas
from lifesweeper.words.figures import clock
from lifesweeper.words.line import Line

MARGIN, EDGE = 14, 10  # at the window's sides; at its top and bottom
ROW_HEIGHT, STATUS_HEIGHT, NAME_HEIGHT = 38, 24, 34
WIDE_WINDOW = 1250  # from this width the game's name is in the bar, and not above the cards


class WindowOffers(NamedTuple):
    """The commands round a field that are not its mode's."""

    menu: Offer
    aids: Sequence[Offer]  # settings, help, sound and full screen
    show_more: Callable[[Callable[[], Sequence[Offer]]], object]


@final
class FieldScreen(Screen):
    """A field that stays put, with a bar above it, tools under it, and cards and the legend beside it.

    The pointer and the field's animation only `refresh` it. Anything else lays it out again.
    """

    def __init__(
        self, mode: Mode, camera: Camera, settings: Settings, window_offers: Callable[[], WindowOffers]
    ) -> None:
        super().__init__()
        self.mode, self.jobs = mode, mode.jobs
        self.pane = FieldPane(mode.scene(), camera, settings, self._touch)
        self.pane.gestures.draws = mode.takes_strokes
        self._keys = FieldKeys(self.pane, lambda: mode.game.log)
        self._camera, self._settings, self.window_offers = camera, settings, window_offers
        self._glance, self._gate = Glance(), ClickGate(mode.touch)
        self._pose: Pose | None = None  # kept while another field has the camera
        self._field_is_stale = False
        self._field_room = self._status_room = Rect()
        self._presence = Presence(Rect(), camera, self.pane.pointing, still=False)
        self._said, self._status = Line(""), Paragraph(Rect(), (), 14, "text", bold=False)
        self._clock: Label | None = None
        self._laid_out_for: object = None  # the camera's state
        self._legend: tuple[object, list[Widget]] = None, []  # with what it was made from

    @property
    def rest(self) -> float:
        game = self.mode.game
        if self.mode.lively or self._gate.early or self.pane.moving or self._keys.panning:
            return 0.0
        ticking = self._clock is not None and game.view().status is Status.PLAYING and not game.paused
        return 1 - game.seconds % 1 if ticking else math.inf

    def update(self, seconds: float) -> None:
        self.stale |= self.jobs.blocking or bool(self._gate.early)
        if self.visibility.visible:
            self._field_is_stale |= self.pane.moving or self._keys.panning
            self.pane.update(seconds)
            self._keys.update(seconds)
            self._glance.update(seconds)
            self._attend()
            self.stale |= self._camera_state() != self._laid_out_for
        if scipy_ready():  # any work of a mode may need it, and would freeze the window until it came
            self.mode.update(seconds)
        self._gate.let_through()
        self._tick()

    def set_visibility(self, visibility: Visibility) -> None:
        if self.visibility.visible and not visibility.visible:
            self._pose = self._camera.pose() if self._camera.viewport != NO_VIEWPORT else None
        elif visibility.visible and not self.visibility.visible:
            self._take_the_camera()
        if not visibility.on_top:
            self.focus_on("")
        super().set_visibility(visibility)
        self.mode.set_watched(visibility.watched)

    def shown(self) -> None:
        self.mode.shown()

    def keep(self) -> None:
        self.mode.keep()

    def closed(self) -> None:
        self.mode.close()

    def take_events(self) -> list[events.Event]:
        happened = self.mode.take_events()
        for event in happened:
            self._follow(event)
        return happened + super().take_events()

    # Input

    def let_go(self) -> None:
        super().let_go()
        self.pane.let_go()
        self._keys.let_go()

    def handle(self, event: Input) -> bool:
        self._glance.hear(event)
        if isinstance(event, KeyUp):
            self._keys.release(event)
        if isinstance(event, Press | Key | Wheel):
            self.mode.interrupt()
        if isinstance(event, Press):
            self.focus_on("")
        self._attend()
        was_aiming = bool(self.pane.aim)
        used = super().handle(event)
        if isinstance(event, Motion):
            on_field = self._field_room.collidepoint(event.pos) or self._held in ("field", "minimap")
            self._field_is_stale |= was_aiming or on_field or self.pane.gestures.panning
            self.stale |= self._camera_state() != self._laid_out_for
        return used

    def press(self, key: Key) -> bool:
        """The keys act on the field until Tab or F6 moves the focus, and again after Esc."""
        focused = self.find(self.focus)
        if focused and key.name == "escape":
            self._leave_for(None)
        elif "next-control" in key.commands or (
            key.name == "tab" and (focused or not self._has_use_for(key))
        ):
            self._leave_for(self.next_control(1, wraps=False))
        elif focused and key.name in FOCUS_STEPS:
            self.move_focus(key.name)
        elif self.pane.cursor and self._has_cursor and CURSOR_STEPS.keys() & key.commands:
            self._keys.press(key, on_cells=True)  # in the workshop, Left and Right would otherwise step Life
        elif not super().press(key):
            return self.mode.curtain() is None and self._keys.press(key, on_cells=self._has_cursor)
        return True

    def shortcuts(self) -> Sequence[Offer]:
        buttons = [widget.offer for widget in self.widgets if isinstance(widget, Button)]
        offers = [offer._replace(id="confirm") for offer in buttons if offer.default]
        return [*offers, *self.mode.offers(), *self._glance_offers(), *self._more()]

    @property
    def _has_cursor(self) -> bool:
        return self.mode.takes_clicks or self.mode.takes_strokes

    def _has_use_for(self, key: Key) -> bool:
        return any(offer.id in key.commands for offer in self.mode.offers())

    def _leave_for(self, control: Widget | None) -> None:
        """Give the keys to a control, or for None to the field. The cell cursor shows only where they act."""
        cell, self.pane.cursor = self.pane.cursor, None
        self.show_focus_on(control.name if control else "")
        if control is None and self._has_cursor:
            self._keys.show_cursor(cell)

    def _touch(self, click: Click) -> None:
        self.stale = True
        if not self._glance.just_ended:
            self._gate.take(click, self.pane.view, opens_cells=self.pane.shows_presses)

    def _attend(self) -> None:
        """Naming what is under the pointer needs scipy."""
        attention = self.pane.attention()
        self.mode.attention = attention if scipy_ready() else attention._replace(aim=None)

    # Layout

    def notice_room(self, painter: Painter) -> Rect:
        """The strip at the right."""
        strip = painter.area.inflate(-2 * MARGIN, -2 * (EDGE + ROW_HEIGHT + EDGE))
        return cut_right(strip, strip_width(painter.area))

    def build(self, painter: Painter) -> Iterator[Widget]:
        mode, strip = self.mode, self.notice_room(painter)
        offers, cards = mode.offers(), mode.cards()
        room = painter.area.inflate(-2 * MARGIN, -2 * EDGE)
        top, bottom = cut_top(room, ROW_HEIGHT, 3), cut_bottom(room, ROW_HEIGHT, 4)
        room.width = strip.left - strip.width // 22 - room.left
        self._status_room = cut_bottom(room, STATUS_HEIGHT, -2)
        field = list(self._field(painter, room))
        column = self._column(painter)

        left = [mode.way_out() or self.window_offers().menu, *_among(offers, AT_TOP_LEFT)]
        above = list(bar(painter, top, column, left, mode.figures(), _among(offers, AT_TOP_RIGHT)))
        self._clock = next((one for one in above if isinstance(one, Label) and one.name == CLOCK), None)
        name_room = top if painter.area.width >= WIDE_WINDOW else cut_top(strip, NAME_HEIGHT).move(0, -6)
        self._status = self._status_line(painter, self._what_to_say())

        yield from field
        yield from above
        yield Paragraph.fitted(painter, mode.name, name_room, 13, "dim", "midright")
        yield self._status
        yield from self._strip(painter, strip, cards)
        tools = _among(offers, UNDER_THE_FIELD)
        yield from tool_row(painter, bottom, column, tools, mode.timeline(), self._corner(offers))
        self._field_is_stale, self._laid_out_for = False, self._camera_state()

    def changed_since(self, widgets: Sequence[Widget], area: Rect) -> list[Rect]:
        return [self._field_room, *changed_areas(widgets, [*self.widgets, *self.notices])]

    def refresh(self, painter: Painter) -> None:
        if not self.find(self.focus):
            self.focus = ""  # or a button that comes back would take the keys from the field
        if not self._field_is_stale:
            return
        self._field_is_stale = False
        self._point_at_cells()
        self.damage.append(self._field_room)
        line = self._what_to_say()
        if line != self._said:
            old, self._status = self._status, self._status_line(painter, line)
            self.widgets[self.widgets.index(old)] = self._status
            self.damage += [old.rect, self._status.rect]

    def _field(self, painter: Painter, room: Rect) -> Iterator[Widget]:
        mode, pane, self._field_room = self.mode, self.pane, room.copy()
        self._camera.home_x = painter.px(painter.area.centerx)
        pane.place(room, painter)
        pane.shows_presses = mode.takes_clicks and mode.opens_cells
        self._presence = Presence(room, self._camera, pane.pointing, self._settings.reduced_motion)
        self._point_at_cells()
        if curtain := mode.curtain():
            middle = self._column(painter).centerx
            half = min(middle - room.left, room.right - middle)
            yield from curtain_widgets(painter, room.move_to(left=middle - half, width=2 * half), curtain)
            return
        yield pane
        if self._camera.outgrown:
            corner = minimap_rect(room, pane.view.rules.shape)
            yield Minimap(corner, pane.scene, self._camera, pane.renderer.overview, name="minimap")
        yield self._presence

    def _point_at_cells(self) -> None:
        """All that depends on where the pointer and the camera are."""
        mode, pane = self.mode, self.pane
        self._attend()
        pane.show(mode.scene())
        pane.glimpse = mode.scene_before() if self._glance.on else None
        pane.pointing = self._presence.pointing = mode.pointing()
        pane.waiting = self._gate.waiting

    def _column(self, painter: Painter) -> Rect:
        """What the bar and the tools line up with: the field as it is when fitted, whatever its zoom."""
        span = self._camera.fitted_span
        if span is None:
            return self._field_room
        left, width = (round(pixels / painter.scale) for pixels in span)
        return self._field_room.move_to(left=left, width=width)

    def _what_to_say(self) -> Line:
        """A warning, or else a word about the cell under the pointer. A dim status is left out."""
        if self.pane.glimpse:
            way_back = tr("Click to come back.") if self._glance.stays else ""
            return Line(joined([tr("The last turn, just before the mines moved."), way_back]), "gold")
        status, aim = self.mode.status(), self.mode.attention.aim
        if (
            status.tone != "danger"
            and aim
            and self.mode.curtain() is None
            and (about := self.mode.about(aim))
        ):
            return Line(about, "dim")
        return Line("") if status.tone == "dim" else status

    def _status_line(self, painter: Painter, line: Line) -> Paragraph:
        self._said, room = line, self._status_room
        width = min(painter.width(line.text, 14) + 2, room.width)
        rect = room.move_to(width=width).move_to(centerx=self._column(painter).centerx).clamp(room)
        return Paragraph.fitted(painter, line.text, rect, 14, line.tone, "center")

    def _strip(self, painter: Painter, strip: Rect, cards: Sequence[Card]) -> Iterator[Widget]:
        """Cards come first, and scroll if they must. The legend has what they and the notices leave."""
        if self.notices:
            strip.height = min(notice.rect.top for notice in self.notices) - BETWEEN_CARDS - strip.top
        room = strip.copy()
        yield from self.scroll.fit(strip, [part for card in cards for part in cut_card(painter, room, card)])
        if self._settings.legend and self.mode.has_legend:
            yield from self._legend_in(painter, room)

    def _legend_in(self, painter: Painter, room: Rect) -> list[Widget]:
        """The same widgets for as long as it looks the same, so that a turn doesn't draw it again."""
        mode = self.mode
        legend = legend_of(
            self.pane.scene,
            plays=self.pane.shows_presses,
            marks=mode.takes_clicks,
            in_plain_sight=self.pane.pointing.in_plain_sight,
        )
        made_from = legend, room.copy(), painter.scale, painter.theme
        if made_from != self._legend[0]:
            hide = partial(self._settings.toggle, "legend")
            self._legend = made_from, legend_panel(painter, room, legend, hide)
        return self._legend[1]

    def _corner(self, offers: Sequence[Offer]) -> list[Offer]:
        """More, and beside it those of its commands that are of use just now."""
        camera = self._camera
        corner = [offer for offer in offers if offer.id == "redo" and offer.enabled]
        corner += [offer for offer in offers if offer.id == "pencil" and offer.on]
        corner += self._glance_offers()
        if not (camera.fitted and camera.readable):
            corner += self._camera_offers()
        if not self._settings.legend:
            corner += self._legend_offers()
        return [*corner, Offer("more", partial(self.window_offers().show_more, self._more))]

    def _more(self) -> list[Offer]:
        """Every command that has no button of its own."""
        placed = (*AT_TOP_LEFT, *AT_TOP_RIGHT, *UNDER_THE_FIELD, *BY_KEY_ALONE)
        offers = [offer for card in self.mode.cards() for offer in card.left_over]
        offers += [offer for offer in self.mode.offers() if offer.id not in placed]
        return [*offers, *self._camera_offers(), *self._legend_offers(), *self.window_offers().aids]

    def _glance_offers(self) -> list[Offer]:
        mode = self.mode
        has_moved = mode.game.board.turns > 0 and mode.game.board.status is not Status.LOST
        return [self._glance.offer(enabled=has_moved and mode.curtain() is None)] if mode.looks_back else []

    def _legend_offers(self) -> list[Offer]:
        return [Offer("legend", partial(self._settings.toggle, "legend"))] if self.mode.has_legend else []

    # The camera, and what happens on the field

    def _camera_state(self) -> tuple[bool, ...]:
        """As much of it as the layout depends on."""
        camera = self._camera
        return camera.fitted, camera.readable, camera.outgrown, camera.can_toggle_fit

    def _camera_offers(self) -> list[Offer]:
        camera, rules, offers = self._camera, self.pane.view.rules, []
        can_grow = rules.life and rules.regrow and not self.mode.takes_strokes
        if can_grow and not (camera.fitted and camera.readable):
            offers.append(Offer("next-grown", self._jump_to_grown))
        return [
            *offers,
            Offer("zoom-out", partial(self.pane.zoom, -1)),
            Offer("zoom-in", partial(self.pane.zoom, 1)),
            Offer("fit", camera.toggle_fit, camera.can_toggle_fit),
        ]

    def _jump_to_grown(self) -> None:
        if not self.pane.jump_to_grown():
            self.emit(events.Notice(tr("Every grown mine without a flag is on screen.")))

    def _take_the_camera(self) -> None:
        if self._pose:
            self._camera.take_pose(self._pose)
        else:
            self.pane.start_on(self.mode.scene())

    def _follow(self, event: events.Event) -> None:
        """What an event does on the field."""
        self.stale, camera = True, self._camera
        if isinstance(event, events.NewField):
            self._gate.forget()
        match event:
            case events.NewField() if not self.visibility.visible:
                self._pose = None
            case events.NewField(last_played, whole, close_up):
                self.pane.start_on(self.mode.scene(), last_played)
                if close_up:
                    camera.frame(close_up)
                elif whole and not camera.fitted:
                    camera.toggle_fit()
            case events.LookAt(cell, to_read=True) if self.visibility.visible:
                camera.go_to(cell)
            case events.LookAt(cell) if self.visibility.visible and not camera.shows(cell):
                camera.centre_on(cell)
            case events.Pinged(cell, name) if self.visibility.visible and not camera.shows(cell):
                go = Offer("go-there", partial(self.mode.emit, events.LookAt(cell)))
                self.emit(events.Notice(tr("{name} points at a cell.", name=name), offer=go))

    def _tick(self) -> None:
        """The clock alone is drawn again, which is nearly all that an idle window does."""
        label, now = self._clock, clock(self.mode.game.seconds)
        if label and label.text != now:
            self.stale |= len(now) != len(label.text)
            label.text = now
            self.damage.append(label.rect)


def _among(offers: Sequence[Offer], ids: Sequence[str]) -> list[Offer]:
    """In the order of the ids."""
    return [offer for wanted in ids for offer in offers if offer.id == wanted]
