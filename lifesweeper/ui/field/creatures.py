"""What the creatures, buds and links look like, at any cell size. Detail drops away as cells shrink."""

import math
from enum import IntEnum
from functools import cache, lru_cache
from io import BytesIO
from string import Template
from typing import NamedTuple

import pygame
from pygame import Surface

from lifesweeper.formats.assets import asset
from lifesweeper.ui.drawing.theme import INK, WHITE, Colour, Theme, mix

Step = tuple[int, int]  # to a neighbouring cell: rows, then columns

# The least cell size, in pixels, that has each detail.
SMALLEST_FACE, SMALLEST_LINK, SMALLEST_GLOW = 13, 11, 20
CANVAS, CELL = 150, 100  # in a drawing's own units: a glow and a flag reach past their cell
STARVED_SIZE = 0.88


class Face(IntEnum):
    LIVES = 1
    DIES = 2
    UNSURE = 3
    FLAGGED = 4


class Link(NamedTuple):
    """How a link is drawn. Lengths are hundredths of a cell."""

    colour: Colour
    width: int
    dotted: bool = False


@lru_cache(maxsize=256)
def creature(face: Face, size: int, theme: Theme, gaze: Step = (0, 0)) -> Surface:
    """A mine that is known for certain."""
    if size < SMALLEST_FACE:
        return _dot(face, size, theme)
    match face:
        case Face.LIVES:
            return _layered(_body(size, theme.creature), _eyes(size, gaze))
        case Face.DIES:
            small = round(size * STARVED_SIZE)
            return _on_canvas(_layered(_body(small, theme.starved), _part("spent", small)), size)
        case Face.UNSURE:
            starved = _layered(_body(size, theme.starved), _part("spent", size))
            return _halves(creature(Face.LIVES, size, theme, gaze), starved)
        case Face.FLAGGED:
            return _layered(_body(size, theme.sleeper), _part("asleep", size))


@lru_cache(maxsize=64)
def guess(face: Face, size: int, theme: Theme) -> Surface:
    """The player's mark: the same creature as a line drawing, on a cell that still looks closed."""
    if size < SMALLEST_FACE:
        return _part("ring", size, theme.text)
    if face is Face.UNSURE:
        return _halves(guess(Face.LIVES, size, theme), guess(Face.DIES, size, theme))
    ink = mix(theme.closed, theme.text, 0.62) if face is Face.DIES else theme.text
    features = {Face.LIVES: "guess-awake", Face.DIES: "spent", Face.FLAGGED: "asleep"}[face]
    outline = _part("guess", size, ink, dark=theme.closed)
    return _layered(outline, _on_canvas(_part(features, round(size * 0.85), ink=ink), size))


@lru_cache(maxsize=32)
def flag(size: int, cloth: Colour, theme: Theme) -> Surface:
    """It stands on a creature's head."""
    if size < SMALLEST_FACE:
        return _on_canvas(_part("disc", round(size * 0.7), cloth), size)
    return _part("flag", size, cloth, light=theme.text)


def bud(size: int, theme: Theme) -> Surface:
    return _part("bud", size, theme.mine) if size >= SMALLEST_FACE else spark(size // 2, theme.mine)


def cut_off(size: int, theme: Theme) -> Surface:
    """The ring round a creature that flags starve."""
    return _part("cut-off", size, theme.flag)


def glow(size: int, colour: Colour) -> Surface:
    return _part("glow", size, colour)


def spark(size: int, colour: Colour) -> Surface:
    return _part("disc", max(size, 2), colour)


@lru_cache(maxsize=256)
def link(step: Step, size: int, style: Link, gap: float = 0.0) -> Surface:
    """Centred between its two cells. `gap` is the share that is missing from its middle, as it snaps."""
    y, x = (CELL // 2 * along for along in step)
    length = 2 * math.hypot(x, y)
    dashes = "1 13" if style.dotted else f"{length * (1 - gap) / 2} {length * gap}" if gap else "none"
    return _drawing(
        "link", size, start=f"{-x} {-y}", end=f"{x} {y}", width=style.width, dashes=dashes, body=style.colour
    )


@lru_cache(maxsize=512)
def trimmed(image: Surface) -> Surface:
    """The same picture about the same centre, with no empty margin to blit."""
    whole, ink = image.get_rect(), image.get_bounding_rect()
    margins = min(ink.left, whole.right - ink.right), min(ink.top, whole.bottom - ink.bottom)
    return image.subsurface(whole.inflate(-2 * margins[0], -2 * margins[1]))


def _dot(face: Face, size: int, theme: Theme) -> Surface:
    match face:
        case Face.LIVES:
            return _part("disc", size, theme.creature)
        case Face.DIES:
            return _part("ring", size, theme.starved)
        case Face.UNSURE:
            return _halves(_dot(Face.LIVES, size, theme), _dot(Face.DIES, size, theme))
        case Face.FLAGGED:
            return _part("disc", size, theme.sleeper)


def _body(size: int, colour: Colour) -> Surface:
    return _part("body", size, colour, light=mix(colour, WHITE, 0.42), dark=mix(colour, INK, 0.28))


def _eyes(size: int, gaze: Step) -> Surface:
    reach = 4 / max(math.hypot(*gaze), 1)
    return _drawing("awake", size, ink=INK, gaze=f"{gaze[1] * reach} {gaze[0] * reach}")


@lru_cache(maxsize=256)
def _part(
    name: str, size: int, body: Colour = WHITE, light: Colour = WHITE, dark: Colour = INK, ink: Colour = INK
) -> Surface:
    return _drawing(name, size, body=body, light=light, dark=dark, ink=ink)


def _drawing(name: str, size: int, **blanks: object) -> Surface:
    """An SVG file with its blanks filled in, for cells of `size` pixels."""
    filled = {key: f"rgb{value}" if isinstance(value, tuple) else value for key, value in blanks.items()}
    side = _canvas_side(size)
    image = pygame.image.load_sized_svg(BytesIO(_template(name).substitute(filled).encode()), (side, side))
    return _on_canvas(image, size)  # which has the window's order of colours, so it blits much faster


@cache
def _template(name: str) -> Template:
    return Template(asset("creatures", f"{name}.svg").read_text(encoding="utf-8"))


def _canvas_side(size: int) -> int:
    """The margin is the same whole number of pixels on each side, so that a creature is centred."""
    return size + 2 * round(size * (CANVAS - CELL) / (2 * CELL))


def _on_canvas(image: Surface, size: int) -> Surface:
    canvas = Surface((_canvas_side(size),) * 2, pygame.SRCALPHA)
    canvas.blit(image, image.get_rect(center=canvas.get_rect().center))
    return canvas


def _layered(below: Surface, above: Surface) -> Surface:
    both = below.copy()
    both.blit(above)
    return both


def _halves(left: Surface, right: Surface) -> Surface:
    both = right.copy()
    half = both.get_rect().move_to(width=both.width // 2)
    both.fill((0, 0, 0, 0), half)
    both.blit(left, half, half)
    return both
