"""Draws the living part of a Scene over the ground: links, buds, creatures and their flags."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from pygame import Surface

from lifesweeper.coach.knowledge import beside
from lifesweeper.coach.scene import Scene
from lifesweeper.core.board import Status
from lifesweeper.core.grid import Cell, Mask, only
from lifesweeper.ui.drawing.theme import Theme, mix
from lifesweeper.ui.field import creatures
from lifesweeper.ui.field.creatures import Face, Link, Step

LINK_STEPS: tuple[Step, ...] = ((0, 1), (1, 0), (1, 1), (1, -1))  # each pair of neighbours once
NEIGHBOUR_STEPS: tuple[Step, ...] = (*LINK_STEPS, *((-down, -right) for down, right in LINK_STEPS))
NOTICES_POINTER = 4  # a creature looks at a pointer that is at most so many cells away
LINK_WIDTH = 11


class Stamper(NamedTuple):
    """Puts pictures on cells. The masks that it is given all cover one region."""

    surface: Surface
    corner: tuple[int, int]  # the pixel of the region's top left corner
    size: int
    theme: Theme

    def stamp(self, image: Surface, cells: Mask, shift: tuple[float, float] = (0, 0)) -> None:
        """Centre the image on each cell, or `shift` rows and columns away from it."""
        rows, cols = cells.nonzero()
        if not rows.size:
            return
        image = creatures.trimmed(image)
        left = self.corner[0] + round((shift[1] + 0.5) * self.size - image.width / 2)
        top = self.corner[1] + round((shift[0] + 0.5) * self.size - image.height / 2)
        places = zip((cols * self.size + left).tolist(), (rows * self.size + top).tolist(), strict=True)
        self.surface.fblits([(image, place) for place in places])

    def links(self, step: Step, starts: Mask, style: Link, gap: float = 0.0) -> None:
        if self.size >= creatures.SMALLEST_LINK and starts.any():
            self.stamp(creatures.link(step, self.size, style, gap), starts, (step[0] / 2, step[1] / 2))


def has_neighbour(cells: Mask, step: Step) -> Mask:
    """The cells whose neighbour at `step` is one of `cells`."""
    height, width = cells.shape
    down, right = step
    found = np.zeros_like(cells)
    found[max(-down, 0) : height - max(down, 0), max(-right, 0) : width - max(right, 0)] = cells[
        max(down, 0) : height - max(-down, 0), max(right, 0) : width - max(-right, 0)
    ]
    return found


def pairs(cells: Mask, step: Step) -> Mask:
    """The first cell of each pair of these cells that lies along `step`."""
    return cells & has_neighbour(cells, step)


def link_style(theme: Theme) -> Link:
    return Link(mix(theme.creature, theme.open, 0.2), LINK_WIDTH)


def faces_of(scene: Scene) -> dict[Face, Mask]:
    free = (scene.mines | scene.guesses) & ~scene.pinned
    return {
        Face.DIES: free & scene.dies,
        Face.UNSURE: free & ~scene.lives & ~scene.dies,
        Face.LIVES: free & scene.lives,
        Face.FLAGGED: scene.pinned,
    }


def draw_links(stamper: Stamper, scene: Scene, among: Mask) -> None:
    """With the glow of the creatures that live on, which lies under them."""
    size, theme, linked = stamper.size, stamper.theme, scene.linked & among
    if size >= creatures.SMALLEST_GLOW:
        stamper.stamp(
            creatures.glow(size, theme.creature), linked & scene.mines & scene.lives & ~scene.pinned
        )
        if scene.view.status is Status.WON:
            stamper.stamp(creatures.glow(size, theme.glint), scene.pinned)
    for step in LINK_STEPS:
        certain = pairs(linked & scene.mines, step)
        stamper.links(step, certain, link_style(theme))
        if scene.guesses.any():
            stamper.links(step, pairs(linked, step) & ~certain, Link(theme.text, 6))


def draw_cut_links(stamper: Stamper, scene: Scene, tried: Cell | None) -> None:
    """From each flag to the mines that it starves, and from a tried one to all its neighbours."""
    if not (scene.view.rules.exclude and scene.pinned.any()):
        return
    starved = scene.starved_by_flags
    if stamper.size >= creatures.SMALLEST_FACE:  # a short link is all but hidden by its two creatures
        stamper.stamp(creatures.cut_off(stamper.size, stamper.theme), starved)
    ends = starved | (scene.linked & beside(only(tried, scene.region))) if tried else starved
    for step in LINK_STEPS:
        cut = (scene.pinned & has_neighbour(ends, step)) | (ends & has_neighbour(scene.pinned, step))
        stamper.links(step, cut, Link(stamper.theme.flag, 9, dotted=True))


def draw_buds(stamper: Stamper, scene: Scene) -> None:
    stamper.stamp(creatures.bud(stamper.size, stamper.theme), scene.buds)


def draw_creatures(stamper: Stamper, scene: Scene, among: Mask, pointer: Cell | None) -> None:
    size, theme = stamper.size, stamper.theme
    gazes = _gazes(scene, pointer) if size >= creatures.SMALLEST_GLOW else None
    for face, cells in faces_of(scene).items():
        certain, guessed = cells & among & scene.mines, cells & among & scene.guesses
        if guessed.any():
            stamper.stamp(creatures.guess(face, size, theme), guessed)
        if gazes is not None and face in (Face.LIVES, Face.UNSURE):
            for gaze in set(gazes[certain].tolist()):
                down, right = divmod(gaze, 3)
                image = creatures.creature(face, size, theme, (down - 1, right - 1))
                stamper.stamp(image, certain & (gazes == gaze))
        elif certain.any():
            stamper.stamp(creatures.creature(face, size, theme), certain)


def draw_flags(stamper: Stamper, scene: Scene, among: Mask, players: Mapping[Cell, int]) -> None:
    """The flags that stand on creatures. `players` says whose they are, in co-op."""
    size, theme = stamper.size, stamper.theme
    flags = scene.flags & (scene.mines | scene.guesses) & among
    rows, cols = scene.region
    for cell, player in players.items():
        place = cell[0] - rows.start, cell[1] - cols.start
        if 0 <= place[0] < flags.shape[0] and 0 <= place[1] < flags.shape[1] and flags[place]:
            cloth = theme.players[player % len(theme.players)]
            stamper.stamp(creatures.flag(size, cloth, theme), only(cell, scene.region))
            flags[place] = False
    if flags.any():
        stamper.stamp(creatures.flag(size, theme.flag, theme), flags)


def _gazes(scene: Scene, pointer: Cell | None) -> NDArray[np.int8]:
    """Where each creature looks, as a place from 0 to 8 in its own block: at the pointer, or its friends."""
    down, right = (np.zeros(scene.mines.shape, np.int8) for _ in range(2))
    linked = scene.linked
    for step in NEIGHBOUR_STEPS:
        friends = has_neighbour(linked, step).view(np.int8)
        down += friends * np.int8(step[0])
        right += friends * np.int8(step[1])
    if pointer:
        rows, cols = scene.region
        to_row = pointer[0] - np.arange(rows.start, rows.stop)[:, None]
        to_col = pointer[1] - np.arange(cols.start, cols.stop)[None, :]
        near = (abs(to_row) <= NOTICES_POINTER) & (abs(to_col) <= NOTICES_POINTER)
        down[near], right[near] = (np.broadcast_to(to, near.shape)[near] for to in (to_row, to_col))
    gazes: NDArray[np.int8] = (np.sign(down) + 1) * 3 + np.sign(right) + 1
    return gazes
