"""What a review draws over the field: a light on what matters, a frame, and a badge on each move."""

import numpy as np
import pygame
from pygame import Rect

from lifesweeper.core.grid import Mask
from lifesweeper.core.moves import CellMove
from lifesweeper.modes.kit.showing import Badge, Staging
from lifesweeper.ui.camera import Camera
from lifesweeper.ui.drawing.painter import Painter
from lifesweeper.ui.field.outlines import draw_frame
from lifesweeper.ui.platform.events import Point
from lifesweeper.words.line import Tone

SHADE = 150  # of 255, over the cells that don't matter
WAIT_SIZE, BADGE_RADIUS = 44, 10
ICONS = {"danger": "cross", "good": "tick", "gold": "star"}


def draw_staging(painter: Painter, camera: Camera, staging: Staging) -> None:
    if staging.lit is not None:
        _shade_the_rest(painter, camera, staging.lit)
    if staging.frame:
        draw_frame(painter, camera, staging.frame)
    for badge in staging.badges:
        _draw_badge(painter, _rect_of(painter, camera, badge, waits_on_top=_foot_matters(staging)), badge)


def draw_verdict(painter: Painter, centre: Point, radius: int, tone: Tone) -> None:
    """A cross, a tick or a star, so that the colour is not needed."""
    painter.dot(centre, radius, painter.theme.tone(tone))
    painter.icon(ICONS[tone], centre, radius * 1.4, painter.theme.ground)


def _shade_the_rest(painter: Painter, camera: Camera, lit: Mask) -> None:
    rows, cols = visible = camera.visible()
    dark = ~lit[visible]
    veil = pygame.Surface(dark.shape[::-1], pygame.SRCALPHA)
    veil.fill(painter.theme.ground)
    pygame.surfarray.pixels_alpha(veil)[:] = dark.T * np.uint8(SHADE)
    veil = pygame.transform.scale_by(veil, camera.size)
    painter.surface.blit(veil, camera.pixel_of((rows.start, cols.start)))


def _foot_matters(staging: Staging) -> bool:
    return staging.lit is not None and bool(staging.lit[-1].any())


def _rect_of(painter: Painter, camera: Camera, badge: Badge, *, waits_on_top: bool) -> Rect:
    """A move's cell, in layout units. A Wait has none, so it stands at the foot or the top of the field."""
    if isinstance(badge.move, CellMove):
        cell = Rect(camera.pixel_of(badge.move.cell), (camera.size, camera.size))
        return Rect([round(pixel / painter.scale) for pixel in cell]).inflate(6, 6)
    field = Rect([pixel / painter.scale for pixel in Rect(camera.extent).clip(camera.viewport)])
    y = field.top + 14 if waits_on_top else field.bottom - 8 - WAIT_SIZE
    return Rect(field.centerx - WAIT_SIZE // 2, y, WAIT_SIZE, WAIT_SIZE)


def _draw_badge(painter: Painter, rect: Rect, badge: Badge) -> None:
    colour = painter.theme.tone(badge.tone)
    if not isinstance(badge.move, CellMove):
        painter.box(rect, painter.theme.panel, 9)
        painter.icon("wait", rect.center, 30, colour)
    painter.box(rect.inflate(3, 3), painter.theme.ground, 10, line=6)
    painter.box(rect, colour, 9, line=3)
    is_at_the_top = isinstance(badge.move, CellMove) and badge.move.row == 0
    draw_verdict(painter, rect.bottomright if is_at_the_top else rect.topright, BADGE_RADIUS, badge.tone)
