"""The one screen that shows a field, for whichever mode it is handed."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import final

from pygame import Rect

from lifesweeper.core.board import Status
from lifesweeper.language import tr
from lifesweeper.modes.kit import events
from lifesweeper.modes.kit.figures import CLOCK
from lifesweeper.modes.kit.mode import Mode
from lifesweeper.modes.kit.showing import Offer
from lifesweeper.modes.settings import Settings
from lifesweeper.ui.camera import NO_VIEWPORT, Camera, Pose
from lifesweeper.ui.drawing.painter import Painter
from lifesweeper.ui.field.keyboard import FieldKeys
from lifesweeper.ui.field.minimap import Minimap, minimap_rect
from lifesweeper.ui.field.pane import FieldPane
from lifesweeper.ui.keymap import Keymap
from lifesweeper.ui.panels import bar
from lifesweeper.ui.panels.cards import BETWEEN_CARDS, cut_card
from lifesweeper.ui.panels.curtain import curtain_widgets
from lifesweeper.ui.panels.earlier import EarlierPane
from lifesweeper.ui.panels.legend import legend, meanings
from lifesweeper.ui.panels.partners import Presence
from lifesweeper.ui.panels.puzzle_legend import puzzle_meanings
from lifesweeper.ui.panels.rail import WindowOffers, cut_rail
from lifesweeper.ui.panels.status import status_line
from lifesweeper.ui.panels.tools import tool_row
from lifesweeper.ui.platform.events import Input, Key, KeyUp, Press, Wheel
from lifesweeper.ui.screens.screen import Screen, Visibility, strip_width
from lifesweeper.ui.widgets.buttons import BUTTON_HEIGHT, Button, cut_row, fitting_buttons
from lifesweeper.ui.widgets.layout import cut_bottom, cut_right, cut_top
from lifesweeper.ui.widgets.widget import Panel, Paragraph, Widget
from lifesweeper.words.figures import clock

BAR, STATUS, TOOLS = 60, 34, 52
MARGIN = 10


@final
class FieldScreen(Screen):
    """The bar, the rail, the status, the strip for cards and the tools, round a field that stays put."""

    def __init__(
        self,
        mode: Mode,
        camera: Camera,
        settings: Settings,
        keymap: Keymap,
        window_offers: Callable[[], WindowOffers],
    ) -> None:
        super().__init__()
        self.mode, self.jobs = mode, mode.jobs
        self.pane = FieldPane(mode.view(), camera, settings, mode.touch)
        self.pane.gestures.draws = mode.takes_strokes
        self._earlier = EarlierPane(mode, settings)
        self._keys = FieldKeys(self.pane, mode.touch)
        self._camera, self._settings, self._keymap, self._window_offers = (
            camera,
            settings,
            keymap,
            window_offers,
        )
        self._pose: Pose | None = None  # kept while another field has the camera
        self._clock: bar.Reading | None = None

    @property
    def rest(self) -> float:
        game = self.mode.game
        if self.mode.lively or self.pane.moving or self._keys.panning:
            return 0.0
        ticking = self._clock is not None and game.view().status is Status.PLAYING and not game.paused
        return 1 - game.seconds % 1 if ticking else math.inf

    def update(self, seconds: float) -> None:
        self.stale |= self.jobs.blocking or self.jobs.shown is not None
        if self.visibility.visible:
            self.stale |= self.pane.moving or self._keys.panning
            self.pane.update(seconds)
            self._keys.update(seconds)
            self.mode.attention = self.pane.attention()
        self.mode.update(seconds)
        self._tick()

    def set_visibility(self, visibility: Visibility) -> None:
        if self.visibility.visible and not visibility.visible:
            self._pose = self._camera.pose() if self._camera.viewport != NO_VIEWPORT else None
        elif visibility.visible and not self.visibility.visible:
            self._take_the_camera()
        super().set_visibility(visibility)
        self.mode.set_watched(visibility.on_top and visibility.focused)

    def shown(self) -> None:
        self.mode.shown()

    def keep(self) -> None:
        self.mode.keep()

    def closed(self) -> None:
        self.mode.close()

    def take_events(self) -> list[events.Event]:
        happened = self.mode.take_events()
        if happened:
            self.pane.view = self.mode.view()
        for event in happened:
            self._follow(event)
        return happened + super().take_events()

    def let_go(self) -> None:
        super().let_go()
        self.pane.let_go()
        self._earlier.let_go()
        self._keys.let_go()

    def handle(self, event: Input) -> bool:
        if isinstance(event, KeyUp):
            self._keys.release(event)
        if isinstance(event, Press | Key | Wheel):
            self.mode.interrupt()
        self.mode.attention = self.pane.attention()
        return super().handle(event)

    def press(self, key: Key) -> bool:
        if super().press(key):
            return True
        return self.mode.curtain() is None and self._keys.press(key, on_cells=self.mode.takes_clicks)

    def shortcuts(self) -> Sequence[Offer]:
        buttons = [widget.offer for widget in self.widgets if isinstance(widget, Button)]
        offers = [offer._replace(id="confirm") for offer in buttons if offer.default]
        offers += self.mode.shortcuts()
        return offers if self.mode.is_shared else [*offers, *self._window_offers().shortcuts]

    def notice_room(self, painter: Painter) -> Rect:
        area, width = painter.area, strip_width(painter.area)
        return Rect(area.right - MARGIN - width, BAR + STATUS, width, area.height - BAR - STATUS - TOOLS)

    def build(self, painter: Painter) -> Iterator[Widget]:
        mode, offers, room, strip = self.mode, self._window_offers(), painter.area, self.notice_room(painter)
        yield from self._bar(painter, cut_top(room, BAR), offers)
        yield from cut_rail(painter, room, offers, mode.way_out())
        tools = cut_bottom(room, TOOLS).inflate(-2 * MARGIN, BUTTON_HEIGHT - TOOLS)
        cut_right(room, strip.width + MARGIN + 4)
        status = cut_top(room, STATUS).inflate(-28, 0)
        yield from self._field(painter, room)
        yield from status_line(painter, status, mode.status(), self._aside())
        yield Paragraph.fitted(
            painter, mode.name, status.move_to(left=strip.left, width=strip.width - 4), 13, "dim", "midright"
        )
        yield from self._strip(painter, strip)
        yield from tool_row(
            painter, tools, mode.tools(), mode.timeline(), self._camera_offers(), self._keymap.cap
        )

    def _bar(self, painter: Painter, rect: Rect, offers: WindowOffers) -> Iterator[Widget]:
        yield Panel(rect, radius=0)
        room, figures = rect.inflate(-2 * MARGIN, BUTTON_HEIGHT - BAR), self.mode.figures()
        width = room.width - bar.least_width(painter, figures) - MARGIN
        buttons = fitting_buttons(painter, [*self.mode.bar(), *offers.corner], width, self._keymap.cap)
        yield from cut_row(painter, room, buttons, right=True)
        readings = list(bar.readings(painter, room.inflate(-MARGIN, 20), figures))
        self._clock = next(
            (one for one in readings if isinstance(one, bar.Reading) and one.name == CLOCK), None
        )
        yield from readings

    def _field(self, painter: Painter, rect: Rect) -> Iterator[Widget]:
        mode, pane = self.mode, self.pane
        if earlier := mode.earlier():
            yield from self._earlier.cut(painter, rect, earlier, pane.aim)
        pane.place(rect, painter)
        mode.attention = pane.attention()
        pane.view, pane.pointing = mode.view(), self._earlier.echoed_in(mode.pointing())
        pane.shows_presses = mode.takes_clicks and mode.opens_cells
        if curtain := mode.curtain():
            yield from curtain_widgets(painter, rect, curtain)
            return
        yield pane
        if self._camera.outgrown:
            corner = minimap_rect(rect, pane.view.rules.shape)
            yield Minimap(corner, pane.view, self._camera, pane.renderer.overview, name="minimap")
        yield Presence(rect, self._camera, pane.pointing, self._settings.reduced_motion)

    def _aside(self) -> str:
        aim = self.pane.aim
        return self.mode.about(aim) if aim and self.mode.curtain() is None else ""

    def _strip(self, painter: Painter, strip: Rect) -> Iterator[Widget]:
        """Cards come first, and scroll if they must. The legend has what they and the notices leave."""
        if self.notices:
            strip.height = min(notice.rect.top for notice in self.notices) - BETWEEN_CARDS - strip.top
        room = strip.copy()
        cards = [widget for card in self.mode.cards() for widget in cut_card(painter, room, card)]
        yield from self.scroll.fit(strip, cards)
        if self._settings.legend and self.mode.has_legend:
            view = self.pane.view
            rows = meanings(view) if self.mode.opens_cells else puzzle_meanings(view, self.pane.pointing)
            yield from legend(painter, room, rows, partial(self._settings.toggle, "legend"))

    def _camera_offers(self) -> list[Offer]:
        camera, view, offers = self._camera, self.pane.view, []
        can_grow = view.rules.life and view.rules.regrow and not self.mode.takes_strokes
        if can_grow and not (camera.fitted and camera.readable):
            offers.append(Offer("next-grown", self._jump_to_grown, view.grown_unflagged > 0))
        offers += [
            Offer("zoom-out", partial(self.pane.zoom, -1)),
            Offer("zoom-in", partial(self.pane.zoom, 1)),
            Offer("fit", camera.toggle_fit, camera.can_toggle_fit),
        ]
        if self.mode.has_legend:
            offers.append(Offer("legend", partial(self._settings.toggle, "legend")))
        return offers

    def _jump_to_grown(self) -> None:
        if not self.pane.jump_to_grown():
            self.emit(events.Notice(tr("Every grown mine without a flag is on screen.")))

    def _take_the_camera(self) -> None:
        if self._pose:
            self._camera.take_pose(self._pose)
        else:
            self.pane.start_on(self.mode.view())

    def _follow(self, event: events.Event) -> None:
        """What an event does on the field."""
        self.stale, camera = True, self._camera
        match event:
            case events.NewField() if not self.visibility.visible:
                self._pose = None
            case events.NewField(last_played, whole, close_up):
                self.pane.start_on(self.mode.view(), last_played)
                if close_up:
                    camera.frame(close_up)
                elif whole and not camera.fitted:
                    camera.toggle_fit()
            case events.Opened() | events.Waited():
                self.pane.start_turn(opened=isinstance(event, events.Opened))
            case events.LookAt(cell, to_read=True) if self.visibility.visible:
                camera.go_to(cell)
            case events.LookAt(cell) if self.visibility.visible and not camera.shows(cell):
                camera.centre_on(cell)
            case events.Pinged(cell, name) if self.visibility.visible and not camera.shows(cell):
                go = Offer("go-there", partial(self.mode.emit, events.LookAt(cell)))
                self.emit(events.Notice(tr("{name} points at a cell.", name=name), offer=go))

    def _tick(self) -> None:
        """The clock alone is drawn again, which is nearly all that an idle window does."""
        reading, now = self._clock, clock(self.mode.game.seconds)
        if reading is None or reading.figure.value == now:
            return
        self.stale |= len(now) != len(reading.figure.value)
        reading.figure, self.damage = reading.figure._replace(value=now), reading.rect.inflate(8, 0)
