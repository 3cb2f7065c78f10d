"""The window: its scale, and coming back where it was left."""

import contextlib
import math
from collections.abc import Sequence

import pygame
from pygame import Rect

from lifesweeper.core.errors import LifeSweeperError
from lifesweeper.language import tr
from lifesweeper.modes.settings import Settings
from lifesweeper.ui.platform import cocoa, sdl
from lifesweeper.ui.platform.sdl import Borders

Size = tuple[int, int]

FIRST_SIZE = (1280, 800)
SMALLEST_LAYOUT = (800, 600)
ROOMY_LAYOUT = (1440, 800)
USUAL_BORDERS = Borders(top=48, left=16, bottom=16, right=16)  # with some air, before the real ones are known
SMALLEST_WINDOW = (400, 300)
# A desktop reports the new size of a window before it says that it has maximised it.
STILL_FOR_SECONDS = 0.3
RESHAPING = (pygame.WINDOWMOVED, pygame.WINDOWSIZECHANGED, pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED)


class Display:
    """Opens the window as it was left, and keeps the settings in step with what the player does to it."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._since_reshaped: float | None = None
        self._typing_in: Rect | None = None
        areas = sdl.usable_areas()
        rect = on_a_screen(wanted_rect(settings.window, settings.window_place, areas[0]), areas, Borders())
        self.window = pygame.Window(
            "Life Sweeper", rect.size, rect.topleft, resizable=True, allow_high_dpi=True
        )
        self.window.minimum_size = SMALLEST_WINDOW
        self.window.get_surface()  # on X11 that may make the window anew, a title bar lower
        pygame.key.stop_text_input()
        pygame.event.pump()  # only now does the desktop tell what borders it has drawn
        self._put_at(on_a_screen(rect, areas, sdl.borders_of(self.window)))
        if settings.maximised:
            self.window.maximize()
        if settings.full_screen:
            with contextlib.suppress(pygame.error):
                self.window.set_fullscreen(desktop=True)

    @property
    def surface(self) -> pygame.Surface:
        return self.window.get_surface()

    @property
    def density(self) -> float:
        """Pixels for each of the window's own units, in which the mouse is reported."""
        return self.surface.width / self.window.size[0]

    @property
    def scale(self) -> float:
        """Pixels for each layout unit."""
        return self.density * self._zoom

    @property
    def reshaping(self) -> bool:
        return self._since_reshaped is not None

    def notice(self, event: pygame.Event) -> None:
        if event.type in RESHAPING:
            self._since_reshaped = 0.0

    def update(self, seconds: float) -> None:
        if self._since_reshaped is not None:
            self._since_reshaped += seconds
            if self._since_reshaped >= STILL_FOR_SECONDS:
                self._remember()

    def show(self, changed: Sequence[Rect]) -> None:
        whole = self.surface.get_rect()
        parts = [part.clip(whole) for part in changed]
        if whole in parts or not sdl.show_parts(self.window, parts):
            self.window.flip()

    def toggle_full_screen(self) -> None:
        self._remember()
        try:
            if self._green_button:
                cocoa.leave_full_screen()
            elif self._settings.full_screen:
                self.window.set_windowed()
            else:
                self.window.set_fullscreen(desktop=True)
        except pygame.error as error:
            raise LifeSweeperError(tr("Full screen doesn't work here: {cause}", cause=error)) from error
        self._settings.toggle("full_screen")

    def type_in(self, box: Rect | None) -> None:
        """An input method works only while a text box has the focus, and shows its choices beside it."""
        if box == self._typing_in:
            return
        self._typing_in = box
        pygame.key.stop_text_input()  # also drops what was being composed for another box
        if box is not None:
            pygame.key.set_text_input_rect([round(length * self._zoom) for length in box])
            pygame.key.start_text_input()

    def close(self) -> None:
        self._remember()
        self.window.destroy()

    @property
    def _zoom(self) -> float:
        return zoom_for(self.window.size, self._settings.interface_size)

    @property
    def _green_button(self) -> bool:
        """Whether macOS has made the window full screen, and not SDL."""
        return cocoa.is_full_screen() and not (sdl.flags_of(self.window) or 0) & sdl.FULL_SCREEN

    def _put_at(self, rect: Rect) -> None:
        if self.window.size != rect.size:
            self.window.size = rect.size
        if self.window.position != rect.topleft:
            self.window.position = rect.topleft

    def _remember(self) -> None:
        self._since_reshaped, settings = None, self._settings
        flags = sdl.flags_of(self.window)
        if flags is None:
            flags = sdl.FULL_SCREEN if settings.full_screen else 0
        if flags & sdl.MINIMISED:
            return
        settings.full_screen = bool(flags & sdl.FULL_SCREEN) or cocoa.is_full_screen()
        if not settings.full_screen:
            settings.maximised = bool(flags & sdl.MAXIMISED)
        if not (settings.full_screen or settings.maximised):
            settings.window, settings.window_place = list(self.window.size), list(self.window.position)


def zoom_for(size: Size, percent: int = 100) -> float:
    """How much to enlarge the layout in a window of this size, or shrink it in a tiny one.

    `percent` is the size that the player wants. The layout never has less room than `SMALLEST_LAYOUT`.
    """
    tight = min(size[0] / SMALLEST_LAYOUT[0], size[1] / SMALLEST_LAYOUT[1])
    roomy = min(size[0] / ROOMY_LAYOUT[0], size[1] / ROOMY_LAYOUT[1])
    return min(max(1.0, math.floor(roomy * 4) / 4) * percent / 100, max(tight, 0.1))


def wanted_rect(size: Sequence[int], place: Sequence[int], main_area: Rect) -> Rect:
    """As the window was left; or, for what is not known, roomy and in the middle of the main screen."""
    inside = _within(main_area, USUAL_BORDERS)
    zoom = zoom_for(main_area.size)
    roomy = min(round(FIRST_SIZE[0] * zoom), inside.width), min(round(FIRST_SIZE[1] * zoom), inside.height)
    rect = Rect((0, 0), size or roomy)
    return rect.move_to(topleft=place) if place else rect.move_to(center=inside.center)


def desktop_languages() -> list[str]:
    """Codes such as `de`, the best liked first."""
    return [locale["language"] for locale in pygame.system.get_pref_locales()]


def on_a_screen(rect: Rect, areas: Sequence[Rect], borders: Borders) -> Rect:
    """Moved, and shrunk if need be, to lie borders and all on the screen that has the most of it."""
    area = max(areas, key=lambda area: math.prod(area.clip(rect).size))
    inside = _within(area, borders)
    return Rect(rect.topleft, (min(rect.width, inside.width), min(rect.height, inside.height))).clamp(inside)


def _within(area: Rect, borders: Borders) -> Rect:
    width, height = area.width - borders.left - borders.right, area.height - borders.top - borders.bottom
    return Rect(area.left + borders.left, area.top + borders.top, max(width, 1), max(height, 1))
