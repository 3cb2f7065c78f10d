"""What each tile looks like. Every state has a shape of its own, so none relies on colour."""

from functools import lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect

from lifesweeper.ui.drawing import letters
from lifesweeper.ui.drawing.painter import Painter
from lifesweeper.ui.drawing.theme import INK, WHITE, Colour, Theme, mix
from lifesweeper.ui.field.tiles import BLANK, CODES, CONTRADICTED, LIT, NUMBER, SETTLED, TELLING, Codes, Tile

BLAST: Colour = (196, 43, 38)
FLASH: Colour = (255, 226, 150)
SAFE, SAFE_INK, UNLIKELY, CERTAIN = (190, 240, 205), (13, 110, 66), (236, 228, 244), (104, 22, 138)
SMALLEST_ODDS_TEXT = 18


class Atlas:
    """The tiles at one size, each drawn when it is first needed."""

    def __init__(self, size: int, theme: Theme) -> None:
        self._size, self._theme = size, theme
        self._rows = np.empty((size, CODES, size), dtype=np.uint32)
        self._drawn = np.zeros(CODES, dtype=np.bool_)

    def gather(self, codes: Codes, pixels: NDArray[np.uint32]) -> None:
        """Fill `pixels` with tiles, a pixel row of them at a time: that takes as long at any cell size."""
        indices = codes.astype(np.intp)
        # Not np.unique: its first call imports numpy.ma, which holds up the first frame.
        for code in np.flatnonzero(np.bincount(indices[~self._drawn.take(indices)])).tolist():
            self._rows[:, code] = pygame.surfarray.pixels2d(tile(code, self._size, self._theme)).T
            self._drawn[code] = True
        for y, row in enumerate(self._rows):
            pixels[y :: self._size] = row.take(indices, axis=0).reshape(len(codes), -1)


@lru_cache(maxsize=4)
def atlas(size: int, theme: Theme) -> Atlas:
    return Atlas(size, theme)


@lru_cache(maxsize=128)
def tile(code: int, size: int, theme: Theme) -> pygame.Surface:
    surface = pygame.Surface((size, size), 0, 32)
    surface.fill(theme.ground)
    brush = _Brush(Painter(surface, 1, theme), size)
    if code < Tile.CLOSED:
        _draw_open(brush, code, theme)
    elif code >= Tile.ODDS:
        _draw_odds(brush, code - Tile.ODDS, theme)
    elif code >= Tile.PLAYER_FLAG:
        brush.raised(theme.closed)
        brush.flag(theme.players[(code - Tile.PLAYER_FLAG) % len(theme.players)], theme.text)
    else:
        _draw_closed(brush, Tile(code), theme)
    return surface


class _Brush:
    def __init__(self, painter: Painter, size: int) -> None:
        self.painter, self.size = painter, size
        gap = max(round(size / 18), 1)
        self.face = Rect(gap // 2, gap // 2, size - gap, size - gap)
        self.centre = self.face.left + self.face.width / 2, self.face.top + self.face.height / 2

    def flat(self, colour: Colour) -> None:
        self.painter.box(self.face, colour, self.size // 7)

    def edge(self, colour: Colour) -> None:
        self.painter.box(self.face, colour, self.size // 7, 1)

    def raised(self, colour: Colour) -> None:
        self.flat(mix(colour, INK, 0.25))
        self.painter.box(self.face.move_to(height=self.face.height - self.size // 14), colour, self.size // 7)

    def sunken(self, colour: Colour) -> None:
        inset = -2 * (self.size // 9)
        self.painter.box(self.face.inflate(inset, inset), colour, self.size // 7)

    def hollow(self, colour: Colour) -> None:
        inset = -2 * (self.size // 16)
        self.painter.box(self.face.inflate(inset, inset), colour, self.size // 7, max(self.size // 16, 1))

    def sprite(self, name: str, colour: Colour, share: float = 1.0, shift: float = 0.0) -> None:
        centre = self.centre[0] + shift * self.size, self.centre[1] + shift * self.size
        self.painter.icon(name, centre, self.face.width * share, colour)

    def mine(self, colour: Colour, glint: Colour, share: float = 1.0) -> None:
        self.sprite("mine", colour, share)
        self.sprite("glint", glint, share)

    def flag(self, cloth: Colour, pole: Colour) -> None:
        self.sprite("cloth", cloth)
        self.sprite("pole", pole)

    def figure(self, text: str, colour: Colour, share: float, bold: bool = True) -> None:
        """Centred by its ink: a font's own box has room for descenders."""
        image = letters.lettering(text, max(round(self.size * share), 4), bold, colour)
        ink = image.get_bounding_rect(64)
        at = self.centre[0] - ink.left - ink.width / 2, self.centre[1] - ink.top - ink.height / 2
        self.painter.surface.blit(image, (round(at[0]), round(at[1])))


def _draw_open(brush: _Brush, code: int, theme: Theme) -> None:
    ground = mix(theme.open, BLAST, 0.25) if code & CONTRADICTED else theme.open
    brush.flat(ground)
    if code & CONTRADICTED:
        brush.sprite("stripes", mix(ground, theme.danger, 0.3))
    if code & LIT:  # a line and not a fill, which could pass for a closed cell
        brush.hollow(theme.good)
    number, large = code & NUMBER, 0.62 if brush.size > 20 else 0.8
    if number == BLANK:
        return
    if number == 0:
        brush.figure("0", theme.good if code & TELLING else theme.dim, large * 0.9, bold=bool(code & TELLING))
    elif code & SETTLED:
        brush.figure(str(number), theme.settled, large * 0.86, bold=False)
    else:
        brush.figure(str(number), theme.text if code & TELLING else theme.numbers[number - 1], large)


def _draw_closed(brush: _Brush, kind: Tile, theme: Theme) -> None:
    match kind:
        case Tile.CLOSED:
            brush.raised(theme.closed)
        case Tile.PRESSED:
            brush.sunken(mix(theme.closed, theme.open, 0.25))
        case Tile.FLOOR:
            brush.flat(mix(theme.closed, theme.open, 0.78))
            brush.edge(mix(theme.closed, theme.ground, 0.25))  # a light theme's ground is of the same colour
        case Tile.FLAG:
            brush.raised(theme.closed)
            brush.flag(theme.flag, theme.text)
        case Tile.WRONG_FLAG:
            brush.flat(mix(theme.open, BLAST, 0.3))
            brush.flag(theme.dim, theme.dim)
            brush.sprite("cross", theme.danger)
        case Tile.FREE:
            brush.raised(theme.closed)
            brush.hollow(theme.good)
            brush.sprite("tick", theme.good, 0.62)
        case Tile.EXPLORED | Tile.EXPLORED_FLAG | Tile.DIED:
            brush.flat(mix(theme.open, theme.closed, 0.14))
            brush.hollow(theme.closed)
            if kind is Tile.EXPLORED_FLAG:
                brush.flag(theme.flag, theme.text)
            elif kind is Tile.DIED:
                brush.sprite("cross", theme.starved, 0.42)
        case Tile.DROPPED:
            brush.raised(theme.closed)
            brush.figure("?", mix(theme.closed, theme.mine, 0.8), 0.55)
        case Tile.HIT:
            brush.flat(BLAST)
            brush.sprite("burst", FLASH)
            brush.mine(INK, FLASH, 0.8)
        case Tile.MINE:
            brush.raised(theme.closed)
            brush.mine(theme.text, theme.closed)
        case Tile.RIGHT_FLAG:
            brush.raised(theme.closed)
            brush.flag(theme.good, theme.text)
            brush.sprite("tick", theme.good, 0.42, shift=0.23)
        case _:
            brush.raised(theme.closed)
            brush.figure("?", theme.text, 0.66)


def _draw_odds(brush: _Brush, percent: int, theme: Theme) -> None:
    # One hue, the mines' own, so that a hint's gold stands out. It darkens all the way, for greyscale.
    colour = mix(UNLIKELY, CERTAIN, (percent / 100) ** 0.7) if percent else SAFE
    brush.raised(colour)
    if percent == 0:
        brush.sprite("tick", SAFE_INK, 0.62)
    elif percent == 100:
        brush.mine(WHITE, colour, 0.9)
    elif brush.size >= SMALLEST_ODDS_TEXT:
        text, share = (f"{percent}%", 0.36) if brush.size >= 30 else (str(percent), 0.5)
        brush.figure(text, INK if percent < 45 else WHITE, share)
