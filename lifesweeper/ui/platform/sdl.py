"""The few calls of SDL that pygame doesn't pass on, made on the copy of SDL that it has loaded."""

import ctypes
import math
import sys
import time
from functools import cache
from typing import NamedTuple

import pygame
from pygame import Rect

FULL_SCREEN, MINIMISED, MAXIMISED = 0x01, 0x40, 0x80  # of SDL_WindowFlags
LONGEST_SLEEP = 0.03  # seconds, where SDL can't be asked to wait


class Borders(NamedTuple):
    """What the desktop draws round a window."""

    top: int = 0
    left: int = 0
    bottom: int = 0
    right: int = 0


def wait_for_event(seconds: float) -> None:
    """Sleep until an event is queued, and leave it there. `pygame.event.wait` wakes every millisecond."""
    if library := loaded():
        library.SDL_WaitEventTimeout(None, max(round(seconds * 1000), 1))
    else:
        time.sleep(min(seconds, LONGEST_SLEEP))


def show_parts(window: pygame.Window, parts: list[Rect]) -> bool:
    """`Window.flip` for some pixels alone. Says whether it could be done."""
    library = loaded()
    if library is None:
        return False
    rects = (ctypes.c_int * (4 * len(parts)))(*(length for part in parts for length in part))
    return bool(library.SDL_UpdateWindowSurfaceRects(_handle(library, window), rects, len(parts)) == 0)


def usable_areas() -> list[Rect]:
    """Each screen without its task bar or dock, in the units of a window's size. The main one is first."""
    library, areas = loaded(), []
    for index in range(pygame.display.get_num_displays()):
        found = (ctypes.c_int * 4)()
        if library and library.SDL_GetDisplayUsableBounds(index, found) == 0 and min(found[2:]) > 0:
            areas.append(Rect(*found))
    return areas or [Rect((0, 0), pygame.display.get_desktop_sizes()[0])]


def borders_of(window: pygame.Window) -> Borders:
    sides = [ctypes.c_int() for _ in Borders._fields]
    if library := loaded():
        library.SDL_GetWindowBordersSize(_handle(library, window), *map(ctypes.byref, sides))
    # On Windows, SDL gives these in pixels, though it gives all else in points.
    density = window.get_surface().width / window.size[0] if sys.platform == "win32" else 1
    return Borders(*(math.ceil(side.value / density) for side in sides))


def flags_of(window: pygame.Window) -> int | None:
    library = loaded()
    return int(library.SDL_GetWindowFlags(_handle(library, window))) if library else None


def _handle(library: ctypes.CDLL, window: pygame.Window) -> ctypes.c_void_p:
    return ctypes.c_void_p(library.SDL_GetWindowFromID(window.id))


@cache
def loaded() -> ctypes.CDLL | None:
    """SDL itself, or None if it can't be reached."""
    try:
        library = _loaded_copy()
        library.SDL_GetWindowFromID.restype = ctypes.c_void_p
    except (OSError, AttributeError):
        return None
    return library


def _loaded_copy() -> ctypes.CDLL:
    if sys.platform == "win32":
        # By its handle: a download holds two copies, and there its name would load the one not in use.
        find = ctypes.WinDLL("kernel32").GetModuleHandleW
        find.restype = ctypes.c_void_p
        return ctypes.CDLL("SDL2.dll", handle=find("SDL2.dll"))
    return ctypes.CDLL(pygame.base.__file__)  # a module leads to the libraries that it uses
