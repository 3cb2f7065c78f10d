"""The main loop."""

import math
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

import pygame
from pygame import Rect

from lifesweeper.core.errors import LifeSweeperError
from lifesweeper.language import tr, tr_plural
from lifesweeper.modes.kit.events import Notice
from lifesweeper.modes.kit.jobs import scipy_import, scipy_ready
from lifesweeper.modes.kit.mode import Mode
from lifesweeper.modes.settings import Settings
from lifesweeper.storage import Store
from lifesweeper.storage.recorder import COPIED
from lifesweeper.ui.camera import Camera
from lifesweeper.ui.drawing.painter import Painter
from lifesweeper.ui.drawing.theme import DARK, THEMES
from lifesweeper.ui.error_log import ErrorLog
from lifesweeper.ui.keymap import Keymap
from lifesweeper.ui.navigation.opener import Opener
from lifesweeper.ui.navigation.places import Places
from lifesweeper.ui.navigation.router import EventRouter
from lifesweeper.ui.navigation.stack import Stack
from lifesweeper.ui.options_overlay import OptionsOverlay
from lifesweeper.ui.panels.floating import Progress, Tip
from lifesweeper.ui.panels.notices import Notices
from lifesweeper.ui.platform import sdl
from lifesweeper.ui.platform.display import Display
from lifesweeper.ui.platform.events import Dropped, Input, Key, KeyUp, Motion, Press, Release
from lifesweeper.ui.platform.inputs import Inputs
from lifesweeper.ui.platform.sounds import Sounds
from lifesweeper.ui.screens.field_screen import FieldScreen
from lifesweeper.ui.screens.screen import Screen, give_command
from lifesweeper.ui.widgets.widget import Widget, changed_areas

# In seconds: the least time between passes, and between the frames of an animation; the longest rest while
# something outside the screens is on its way, and when nothing is.
SHORTEST_PASS, SHORTEST_FRAME, SHORT_REST, LONGEST_REST = 0.003, 1 / 90, 0.1, 1.0
# A second press this soon and this near belongs to a double click on a button that has since gone.
DOUBLE_CLICK_SECONDS, DOUBLE_CLICK_REACH = 0.35, 30


class App:
    """Owns the screens, the camera and the options overlay. Nothing is handed the app itself."""

    def __init__(self, store: Store) -> None:
        self.running, self.now = True, 0.0
        self.store, self.settings = store, Settings(store)
        self.display, self.sounds = Display(self.settings), Sounds(self.settings)
        self.screens, self.camera, self.options = Stack(), Camera(), OptionsOverlay()
        self.notices, self.errors = Notices(), ErrorLog(store.folder)
        self._inputs, self._keymap = Inputs(self.display), Keymap(self.settings)
        self.opener = Opener(self.screens, self.show, store, self.settings)
        try_sound = partial(self.sounds.play, "flag")
        self._places = Places(
            self.screens, self.opener, store, self.settings, self._keymap, try_sound, self.display
        )
        self._router = EventRouter(
            self.screens, self.show, self.opener, self.options, self.notices, self.settings
        )
        self.floating: list[Widget] = []
        self._drawn_for: object = None  # the screens, the window's size and the theme
        self._last_click: tuple[Release, object] | None = None  # with what it was on
        self.show(self.opener.solo)
        if spoiled := self.settings.reset_spoiled():
            text = tr_plural(
                "{count} stored setting could not be used, and is back at its default.",
                "{count} stored settings could not be used, and are back at their defaults.",
                len(spoiled),
            )
            self._router.notify(Notice(text, "gold", lasting=True))

    @property
    def painter(self) -> Painter:
        return Painter(self.display.surface, self.display.scale, THEMES.get(self.settings.theme_name, DARK))

    def show(self, mode: Mode) -> None:
        self.notices.drop_passing()
        self.screens.push(FieldScreen(mode, self.camera, self.settings, self._places.window_offers))

    def run(self) -> None:
        self.step([], 0.0)
        scipy_import()
        self.sounds.start()
        started, busy, animating = time.perf_counter(), 0.0, False
        while self.running:
            events, late = self._wait(busy, animating)
            now = time.perf_counter()
            animating = self.step(events, now - started, late) and self._rest() == 0
            started, busy = now, time.perf_counter() - now

    def stop(self) -> None:
        self.running = False

    def close(self) -> None:
        self.screens.close_all()
        self.sounds.stop()
        self.display.close()

    def step(self, raw_events: Iterable[pygame.Event], seconds: float, late: float = 0.0) -> bool:
        """One pass: time moves on, input is handled, and a frame is drawn if anything changed.

        `late` is how long the events may have waited for it. Says whether it drew.
        """
        self.now += seconds
        self._update(seconds)
        for raw in raw_events:
            with self._catching_errors():
                self._handle(raw, self.now - late)
        visible = self.screens.visible
        if any(screen.stale for screen in visible):
            self._lay_out()
        areas = _merged(self._take_damage())
        if not areas:
            return False
        self.draw(*areas)
        for screen in visible:
            screen.shown()
        return True

    def draw(self, *areas: Rect) -> None:
        """Paint the widgets as they were last laid out. It changes nothing else, and waits for nothing."""
        painter, top = self.painter, self.screens.top
        for area in areas:
            with painter.clipped(area):
                painter.fill(area, painter.theme.ground)
                for screen in self.screens.visible:
                    with self._catching_errors(screen):
                        screen.draw(painter, screen.widgets, area)
                with self._catching_errors(top):
                    top.draw(painter, [*top.notices, *self.floating], area)
        self.display.show([painter.pixels(area) for area in areas])

    def _take_damage(self) -> list[Rect]:
        """The parts of the window that no longer look as they were drawn."""
        painter, top, visible = self.painter, self.screens.top, self.screens.visible
        floating: list[Widget] = []
        if widget := top.tipped:
            floating.append(Tip.of(painter, widget, self._keymap.cap(widget.name)))
        if job := top.jobs.shown:
            floating.append(Progress.of(painter, job))
        damage, self.floating = changed_areas(self.floating, floating), floating
        for screen in visible:
            with self._catching_errors(screen):
                screen.refresh(painter)
            screen.refresh_highlights()
            damage, screen.damage = damage + screen.damage, []
        setting = visible, painter.surface.size, painter.scale, painter.theme
        is_new, self._drawn_for = setting != self._drawn_for, setting
        return [painter.area] if is_new else damage

    def _wait(self, busy: float, animating: bool) -> tuple[list[pygame.Event], float]:
        """Rest until the next pass is due. Gives its events, and how long they may have waited."""
        if events := pygame.event.get():
            if any(event.type != pygame.MOUSEMOTION for event in events):
                return events, busy
            time.sleep(max(SHORTEST_PASS - busy, 0))
            return events + pygame.event.get(), busy
        sdl.wait_for_event(SHORTEST_FRAME - busy if animating else max(self._rest(), SHORTEST_PASS))
        return pygame.event.get(), 0.0

    def _rest(self) -> float:
        longest = SHORT_REST if self.display.reshaping or not scipy_ready() else LONGEST_REST
        return min(longest, *(screen.rest for screen in self.screens))

    def _update(self, seconds: float) -> None:
        self._route_events()
        self.display.update(seconds)
        self.sounds.update(seconds)
        self.screens.top.stale |= self.notices.update(seconds)
        for problem in self.store.take_problems():
            is_about_the_game = problem == tr(COPIED)
            self._router.notify(Notice(problem, "gold", lasting=not is_about_the_game))
        for screen in self.screens:
            with self._catching_errors(screen):
                screen.update(seconds)
        self._route_events()

    def _handle(self, raw: pygame.Event, at: float) -> None:
        if raw.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.stop()
        self.display.notice(raw)
        event = self._inputs.read(raw, at)
        self.screens.set_focused(self._inputs.focused)
        aimed_at = self._under_pointer()
        if event is not None:
            with self._catching_errors():
                self._deliver(event)
        self._route_events()
        if event is None:  # such as the window being uncovered
            self._drawn_for = None
        if not isinstance(event, Motion):  # the next event may be for a widget that this one has made
            self._lay_out()
        if isinstance(event, Release):
            self._last_click = event, aimed_at

    def _deliver(self, event: Input) -> None:
        top = self.screens.top
        if isinstance(event, Key):
            event = event._replace(commands=self._keymap.commands(event))
        if top.jobs.blocking and not isinstance(event, Release | KeyUp):
            top.let_go()
            if isinstance(event, Key) and event.name == "escape":
                top.jobs.cancel_blocking()
        elif isinstance(event, Dropped):
            self.opener.open_files(event.paths)
        elif isinstance(event, Press) and self._is_stray_second_click(event):
            return
        elif not top.handle(event) and isinstance(event, Key):
            give_command(event, self._places.on_every_screen())

    def _under_pointer(self) -> tuple[object, ...]:
        """A button of the same name is another button on another screen, or in another game."""
        widget = self.screens.top.under_pointer
        return self.screens.top, widget and widget.name, self.opener.solo.game

    def _is_stray_second_click(self, click: Press) -> bool:
        """Whether it ends a double click on something that has since gone, such as a dialog's button."""
        if self._last_click is None:
            return False
        last, aimed_at = self._last_click
        is_double = (
            click.at - last.at < DOUBLE_CLICK_SECONDS and math.dist(click.pos, last.pos) <= DOUBLE_CLICK_REACH
        )
        return is_double and self._under_pointer() != aimed_at

    def _route_events(self) -> None:
        """One event can lead to another: a resumed game, for example, emits `NewField`."""
        while asked := [(event, screen) for screen in self.screens for event in screen.take_events()]:
            for event, screen in asked:
                with self._catching_errors():
                    self.sounds.hear(event)
                    self._router.route(event, screen)
        self.screens.close_done()

    def _lay_out(self) -> None:
        painter, top = self.painter, self.screens.top
        for screen in self.screens.visible:
            only_over = None if top.opaque else top  # a dialog shows only its own notices
            room, before = screen.notice_room(painter), [*screen.widgets, *screen.notices]
            screen.notices = self.notices.widgets(painter, room, only_over) if screen is top else []
            with self._catching_errors(screen):
                screen.widgets = list(screen.build(painter))
            screen.stale = False
            screen.damage += screen.changed_since(before, painter.area)
        self.display.type_in(top.text_box.rect if top.text_box else None)

    @contextmanager
    def _catching_errors(self, screen: Screen | None = None) -> Iterator[None]:
        """Bad input becomes a notice, a fault of ours a notice and a log, and the game goes on.

        `screen` is given for code that runs in every frame, and so would fail in every frame.
        """
        try:
            yield
        except LifeSweeperError as error:
            self._router.notify(Notice(str(error), "danger"))
        except Exception as error:
            if screen is None or self.errors.is_new(error):
                self._report(error)
            if screen is not None and not (screen.opaque and screen.widgets):
                screen.close()  # a field that has been laid out keeps its buttons, and stays

    def _report(self, error: Exception) -> None:
        for screen in self.screens:
            with suppress(Exception):  # the same fault may be in the way, and is reported just below
                screen.keep()
        offer = self._router.copy_path_offer(str(self.errors.file))
        self._router.notify(Notice(self.errors.record(error), "danger", offer, lasting=True))


def _merged(areas: Iterable[Rect]) -> list[Rect]:
    """Rectangles that cover the same ground and don't overlap, so that nothing is painted twice."""
    merged: list[Rect] = []
    for area in filter(None, areas):
        while (index := area.collidelist(merged)) >= 0:
            area = area.union(merged.pop(index))
        merged.append(area)
    return merged
