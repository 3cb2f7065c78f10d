"""Opening the window, and closing it with nothing lost."""

import ctypes
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress

from lifesweeper.core.errors import LifeSweeperError
from lifesweeper.language import tr

# SDL and pygame read these when they start.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
os.environ.setdefault("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0")
os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # an input method shows its own list of choices
os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "lifesweeper")  # ties the window to its desktop entry
os.environ.setdefault("SDL_VIDEO_WAYLAND_WMCLASS", "lifesweeper")

import pygame

if not getattr(pygame, "IS_CE", False):
    raise LifeSweeperError(
        tr(
            "Life Sweeper needs pygame-ce, but pygame is installed over it. To mend that, run: "
            "pip uninstall -y pygame pygame-ce, and then: pip install pygame-ce"
        )
    )

from lifesweeper.formats.assets import asset
from lifesweeper.modes.starts import Start
from lifesweeper.storage import Store
from lifesweeper.translation import speaking
from lifesweeper.ui.app import App
from lifesweeper.ui.platform.display import desktop_languages

INVISIBLE_DRIVERS = ("offscreen", "dummy", "evdev")
ICON_SIZE = (128, 128)
KEY_REPEAT = (350, 40)  # milliseconds
# The coach and the network run on threads. At Python's usual 5 ms, each numpy call of a frame could wait
# that long to get the GIL back.
SWITCH_SECONDS = 0.0002


def launch(start: Start) -> None:
    """Open the window, and run until the player leaves."""
    sys.setswitchinterval(SWITCH_SECONDS)
    with opened() as app:
        app.opener.open(start)
        signal.signal(signal.SIGINT, lambda *_: app.stop())
        app.run()


@contextmanager
def opened() -> Iterator[App]:
    _start_video()
    with (
        Store() as store,
        speaking(str(store.settings.get("language")), desktop_languages()),
        closing(App(store)) as app,
    ):
        app.display.window.set_icon(pygame.image.load_sized_svg(asset("icon.svg"), ICON_SIZE))
        yield app


def _start_video() -> None:
    advice = tr("There is no display to open a window on. Run the game from a desktop, or set DISPLAY.")
    _prefer_wayland()
    try:
        pygame.display.init()
    except pygame.error as error:
        raise LifeSweeperError(f"{advice} ({error})") from error
    if pygame.display.get_driver() in INVISIBLE_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
        raise LifeSweeperError(advice)
    pygame.font.init()
    pygame.key.set_repeat(*KEY_REPEAT)


def _prefer_wayland() -> None:
    """SDL would try X11 first, and a Wayland desktop blurs such a window when it scales it."""
    if os.environ.get("WAYLAND_DISPLAY"):
        with suppress(OSError):
            ctypes.CDLL("libdecor-0.so.0")  # without it, a Wayland window has no title bar on GNOME
            os.environ.setdefault("SDL_VIDEODRIVER", "wayland,x11")
