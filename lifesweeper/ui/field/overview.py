"""The field as plain colour, for far zooms and the minimap."""

from functools import cache

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect

from lifesweeper.coach.scene import Scene
from lifesweeper.core.grid import Mask
from lifesweeper.ui.drawing.theme import Colour, Theme, mix
from lifesweeper.ui.field.atlas import BLAST

Shades = NDArray[np.uint8]

LARGEST_BLOCK = 64
MARKS = ("mines", "flags", "hit")  # of two as strong as each other, the later shows
# A shade is a place in a palette of 256: a mark's strength, then which mark, then how open the ground is.
STRENGTHS, GROUNDS = 7, 8
STANDS_OUT = 12  # a block with so many times its share of a mark has that mark's full colour


class Overview:
    """Where cells share a pixel it shows a square block of them, as a blend."""

    def __init__(self) -> None:
        self.only_life = False  # then the mines stand out, on a dim ground
        self._masks: dict[str, Mask] = {}
        self._layers: dict[tuple[str, int], Shades | None] = {}

    def picture(self, scene: Scene, size: float, part: Rect, theme: Theme) -> pygame.Surface:
        """A part, in pixels from the field's corner, of the field at `size` pixels a cell.

        Each pixel is tied to the field, not the screen, so a pan moves the picture and nothing shimmers.
        """
        self._catch_up(scene)
        view = scene.view
        block = 1
        while block * size < 1 and block < LARGEST_BLOCK:
            block *= 2
        rows, cols = (
            np.minimum(np.arange(start, stop) / size, cells - 1).astype(np.intp) // block
            for start, stop, cells in (
                (part.top, part.bottom, view.rules.height),
                (part.left, part.right, view.rules.width),
            )
        )
        region = np.s_[rows[0] : rows[-1] + 1, cols[0] : cols[-1] + 1]
        shades = np.zeros((rows[-1] + 1 - rows[0], cols[-1] + 1 - cols[0]), np.uint8)
        for name in MARKS:
            if (marks := self._layer(name, block)) is not None:
                np.maximum(shades, marks[region], out=shades)
        if (ground := self._layer("revealed", block)) is not None:
            shades += ground[region]
        pixels = shades.take(cols - cols[0], axis=1).take(rows - rows[0], axis=0)
        image = pygame.image.frombuffer(pixels.data, part.size, "P")
        image.set_palette(_palette(theme, self.only_life))
        return image

    def _catch_up(self, scene: Scene) -> None:
        """Forget the layers whose masks a move has changed."""
        view = scene.view
        mines = scene.mines if scene.is_whole else view.grown if view.mines is None else view.mines
        ground = view.revealed | scene.explored if scene.is_whole and scene.explored.any() else view.revealed
        masks = {"revealed": ground, "mines": mines, "flags": view.flags, "hit": view.hit}
        stale = {name for name, mask in masks.items() if mask is not self._masks.get(name)}
        self._masks = masks
        self._layers = {key: shades for key, shades in self._layers.items() if key[0] not in stale}

    def _layer(self, name: str, block: int) -> Shades | None:
        """What one of a View's masks adds to the shades."""
        if (name, block) not in self._layers:
            mask = self._masks[name]
            self._layers[name, block] = None if not mask.any() else _shades(mask, name, block)
        return self._layers[name, block]


def _shades(mask: Mask, name: str, block: int) -> Shades:
    counts, area = _block_counts(mask, block), block * block
    if name == "revealed":
        return ((counts * (GROUNDS - 1) + area // 2) // area).astype(np.uint8, copy=False)
    # So one flag in millions shows in full, and a mark that is everywhere only tints the ground.
    total = np.count_nonzero(mask) if block == 1 else counts.sum()
    full = min(max(round(STANDS_OUT * int(total) / counts.size), 1), area)
    strength = ((counts.clip(0, full) * STRENGTHS + (full - 1)) // full).astype(np.uint8, copy=False)
    shades: Shades = (strength * len(MARKS) + MARKS.index(name)) * GROUNDS
    return shades


def _block_counts(mask: Mask, block: int) -> NDArray[np.uint8 | np.uint16]:
    """How many cells are set in each square block. The last blocks may be cut short by the field's edge."""
    cells = mask.view(np.uint8)
    if block == 1:
        return cells
    tall = cells[::block].copy()
    for row in range(1, block):
        tall[: len(cells[row::block])] += cells[row::block]
    counts = tall[:, ::block].astype(np.uint16)
    for col in range(1, block):
        counts[:, : tall[:, col::block].shape[1]] += tall[:, col::block]
    return counts


@cache
def _palette(theme: Theme, only_life: bool) -> list[Colour]:
    closed = mix(theme.closed, theme.open, 0.7) if only_life else theme.closed
    colours = theme.creature, theme.flag, BLAST
    return [
        mix(mix(closed, theme.open, ground / (GROUNDS - 1)), colour, strength / STRENGTHS)
        for strength in range(STRENGTHS + 1)
        for colour in colours
        for ground in range(GROUNDS)
    ]
