"""Draws a Scene through a Camera."""

from typing import NamedTuple

import numpy as np
import pygame
from pygame import Rect

from lifesweeper.coach.scene import Scene
from lifesweeper.core.grid import Cell
from lifesweeper.ui.camera import SMALLEST_TILE, Camera
from lifesweeper.ui.drawing.painter import Painter
from lifesweeper.ui.field import colony, motion
from lifesweeper.ui.field.atlas import atlas
from lifesweeper.ui.field.colony import Stamper
from lifesweeper.ui.field.overview import Overview
from lifesweeper.ui.field.tiles import Codes, Overlay, tile_codes


class Change(NamedTuple):
    """A move that is still being shown."""

    before: Scene
    progress: float


class Renderer:
    """Tiles and creatures when cells are large enough, and plain colour when they are not."""

    def __init__(self) -> None:
        self.overview = Overview()
        self._canvas = pygame.Surface((1, 1), 0, 32)

    def draw(
        self,
        painter: Painter,
        camera: Camera,
        scene: Scene,
        overlay: Overlay,
        tried: Cell | None = None,
        change: Change | None = None,
    ) -> None:
        """`tried` is a creature that is drawn as if it had a flag."""
        self.overview.only_life = overlay.pointing.only_life
        if camera.size >= SMALLEST_TILE:
            near = scene.near(camera.visible())
            left, top = camera.pixel_of((near.region[0].start, near.region[1].start))
            stamper = Stamper(painter.surface, (int(left), int(top)), int(camera.size), painter.theme)
            self._draw_tiles(stamper, tile_codes(near.with_flag(tried) if tried else near, overlay))
            if scene.view.rules.life and change and change.before.region == scene.region:
                _draw_change(stamper, change.before.part(near.region), near, overlay, change.progress)
            elif scene.view.rules.life:
                _draw_colony(stamper, near, overlay, tried)
        elif shown := Rect(camera.extent).clip(camera.viewport):
            part = shown.move(-camera.origin[0], -camera.origin[1])
            painter.surface.blit(self.overview.picture(scene, camera.size, part, painter.theme), shown)
        _draw_edges(painter, camera)

    def _draw_tiles(self, stamper: Stamper, codes: Codes) -> None:
        height, width = (cells * stamper.size for cells in codes.shape)
        if width > self._canvas.width or height > self._canvas.height:
            self._canvas = pygame.Surface(
                Rect(0, 0, width, height).union(self._canvas.get_rect()).size, 0, 32
            )
        pixels = np.asarray(pygame.surfarray.pixels2d(self._canvas)).T[:height, :width]
        atlas(stamper.size, stamper.theme).gather(codes, pixels)
        del pixels  # it locks the canvas
        stamper.surface.blit(self._canvas, stamper.corner, (0, 0, width, height))


def _draw_colony(stamper: Stamper, scene: Scene, overlay: Overlay, tried: Cell | None) -> None:
    unhurt = ~scene.view.hit[scene.region]  # a mine that was hit is part of its tile
    shown = scene.with_flag(tried) if tried else scene
    colony.draw_links(stamper, shown, unhurt)
    colony.draw_cut_links(stamper, shown, tried)
    colony.draw_buds(stamper, shown)
    colony.draw_creatures(stamper, shown, unhurt, overlay.aim)
    colony.draw_flags(stamper, scene, unhurt, overlay.pointing.flag_colours)
    if tried:  # held above its head, as it is not placed yet
        motion.draw_flag_change(stamper, shown.flags & ~scene.flags, 0.15)


def _draw_change(stamper: Stamper, before: Scene, after: Scene, overlay: Overlay, progress: float) -> None:
    stayed, new_flags = before.mines | ~after.mines, after.flags & after.mines & ~before.flags
    is_turn = after.view.turns != before.view.turns or after.view.status.over
    if is_turn:
        motion.draw_ground_change(stamper, before, after, progress)
    colony.draw_links(stamper, after, (before.linked & before.mines) | ~after.mines)
    motion.draw_link_change(stamper, before, after, progress)
    colony.draw_creatures(stamper, after, stayed, overlay.aim)
    if is_turn:
        motion.draw_life_change(stamper, before, after, progress)
    else:
        colony.draw_buds(stamper, after)
    colony.draw_flags(stamper, after, ~new_flags, overlay.pointing.flag_colours)
    motion.draw_flag_change(stamper, new_flags, progress)


def _draw_edges(painter: Painter, camera: Camera) -> None:
    """The field's true edge is a line. Where it runs on past the window, it fades under an arrow."""
    theme, extent, viewport = painter.theme, Rect(camera.extent), Rect(camera.viewport)
    pixels = Painter(painter.surface, 1, theme)
    edge = theme.line if camera.outgrown else theme.control
    pixels.box(extent.inflate(painter.px(10), painter.px(10)), edge, painter.px(9), painter.px(2))
    shown, step = extent.clip(viewport), max(painter.px(3), 1)
    sides = (
        ("up", extent.top < viewport.top, shown.move_to(height=step), (0, step)),
        (
            "down",
            extent.bottom > viewport.bottom,
            shown.move_to(height=step, bottom=shown.bottom),
            (0, -step),
        ),
        ("back", extent.left < viewport.left, shown.move_to(width=step), (step, 0)),
        ("forward", extent.right > viewport.right, shown.move_to(width=step, right=shown.right), (-step, 0)),
    )
    for arrow, runs_on, strip, (dx, dy) in sides:
        if runs_on:
            for depth, opacity in enumerate((0.85, 0.65, 0.45, 0.28, 0.12)):
                pixels.shade(strip.move(dx * depth, dy * depth), theme.ground, opacity)
            pixels.icon(arrow, strip.move(2 * dx, 2 * dy).center, painter.px(22), theme.text)
