"""Names for keys, on any layout. They are stored with the player's own bindings, so they never change."""

import sys

import pygame

from lifesweeper.language import tr, tr_context, tr_later

CTRL, AT = "ctrl+", "at-"
SHIFT_Z = "shift+z"  # with Ctrl it is Redo; with any other key, Shift makes no difference
LAST_LATIN_LETTER = 0x24F  # a layout with Turkish or Romanian letters has keys for a to z as well
DOTLESS_I = "\N{LATIN SMALL LETTER DOTLESS I}"  # as a capital, it would look like the key for i

_PLACES = {pygame.KSCAN_W: "w", pygame.KSCAN_A: "a", pygame.KSCAN_S: "s", pygame.KSCAN_D: "d"}
_NAMED = {
    pygame.K_SPACE: "space",
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_PAGEUP: "page-up",
    pygame.K_PAGEDOWN: "page-down",
    pygame.K_PLUS: "+",
    pygame.K_EQUALS: "+",
    pygame.K_KP_PLUS: "+",
    pygame.K_MINUS: "-",
    pygame.K_KP_MINUS: "-",
}
_WORDED_CAPS = {
    "space": tr_later("Space", "key"),
    "enter": tr_later("Enter", "key"),
    "up": tr_later("Up", "key"),
    "down": tr_later("Down", "key"),
    "left": tr_later("Left", "key"),
    "right": tr_later("Right", "key"),
    "page-up": tr_later("Page Up", "key"),
    "page-down": tr_later("Page Down", "key"),
}
_FIXED_CAPS = {"escape": "Esc", SHIFT_Z: "Shift+Z", "-": "−", DOTLESS_I: DOTLESS_I}
_MODIFIERS = frozenset(
    {pygame.K_CAPSLOCK, pygame.K_NUMLOCKCLEAR, pygame.K_MODE}
    | {pygame.K_LCTRL, pygame.K_LSHIFT, pygame.K_LALT, pygame.K_LGUI}
    | {pygame.K_RCTRL, pygame.K_RSHIFT, pygame.K_RALT, pygame.K_RGUI}
)


def key_name(symbol: int, scancode: int, modifiers: int, typed: str = "") -> str:
    """By its symbol; a letter of another alphabet is the Latin one in its place. Empty if it has none."""
    if symbol in _MODIFIERS or modifiers & pygame.KMOD_ALT:  # Alt+Tab and the like belong to the desktop
        return ""
    name = _letter(symbol, scancode) or _sign(symbol, typed)
    if not (name and modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI)):
        return name
    return CTRL + (SHIFT_Z if name == "z" and modifiers & pygame.KMOD_SHIFT else name)


def key_place(scancode: int, name: str) -> str:
    """The four keys that lie where W, A, S and D do on a US keyboard."""
    return AT + _PLACES[scancode] if scancode in _PLACES and not name.startswith(CTRL) else ""


def key_cap(name: str) -> str:
    """What the player sees on the key."""
    if name.startswith(CTRL):
        ctrl = "Cmd" if sys.platform == "darwin" else tr_context("key", "Ctrl")
        return f"{ctrl}+{key_cap(name.removeprefix(CTRL))}"
    if name in _WORDED_CAPS:
        return tr(_WORDED_CAPS[name])
    return _FIXED_CAPS.get(name) or name.removeprefix(AT).capitalize()


def _letter(symbol: int, scancode: int) -> str:
    if pygame.K_a <= symbol <= pygame.K_z:
        return chr(symbol)
    of_another_alphabet = symbol == pygame.K_UNKNOWN or symbol > LAST_LATIN_LETTER
    if of_another_alphabet and pygame.KSCAN_A <= scancode <= pygame.KSCAN_Z:
        return chr(ord("a") + scancode - pygame.KSCAN_A)
    return ""


def _sign(symbol: int, typed: str) -> str:
    if typed in ("+", "-"):  # many layouts have them on a shifted key
        return typed
    return _NAMED.get(symbol) or pygame.key.name(symbol, use_compat=False).lower()
