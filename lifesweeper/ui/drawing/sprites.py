"""Sprites and round corners, each made at the very size at which it is shown."""

from functools import lru_cache

import pygame

from lifesweeper.formats.assets import asset
from lifesweeper.ui.drawing.theme import Colour

_OVERSAMPLE = 4


@lru_cache(maxsize=512)
def sprite(name: str, pixels: int, colour: Colour) -> pygame.Surface:
    """One of the white SVG drawings, in a colour."""
    return _tinted(pygame.image.load_sized_svg(asset("sprites", f"{name}.svg"), (pixels, pixels)), colour)


@lru_cache(maxsize=16)
def picture(name: str, size: tuple[int, int]) -> pygame.Surface:
    """One of the SVG drawings that have colours of their own."""
    return pygame.image.load_sized_svg(asset("pictures", f"{name}.svg"), size)


@lru_cache(maxsize=256)
def disc(radius: int, colour: Colour, line: int = 0) -> pygame.Surface:
    """A smooth disc, or a ring `line` pixels wide."""
    large = pygame.Surface((2 * radius * _OVERSAMPLE,) * 2, pygame.SRCALPHA)
    large.fill((*colour, 0))
    pygame.draw.circle(large, colour, large.get_rect().center, radius * _OVERSAMPLE, line * _OVERSAMPLE)
    return pygame.transform.smoothscale(large, (2 * radius, 2 * radius))


def _tinted(image: pygame.Surface, colour: Colour) -> pygame.Surface:
    tinted = pygame.Surface(image.size, pygame.SRCALPHA)
    tinted.fill(colour)
    pygame.surfarray.pixels_alpha(tinted)[:] = pygame.surfarray.pixels_alpha(image)
    return tinted
