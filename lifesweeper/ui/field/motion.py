"""A move, seen to happen: the picture between one Scene and the next.

`progress` runs from 0 to 1. The new Scene is complete and can be played on throughout.
"""

import math

import numpy as np
import pygame
from pygame import Surface

from lifesweeper.coach.scene import Scene
from lifesweeper.core.grid import Mask
from lifesweeper.ui.field import creatures
from lifesweeper.ui.field.atlas import tile
from lifesweeper.ui.field.colony import (
    LINK_STEPS,
    NEIGHBOUR_STEPS,
    Stamper,
    draw_buds,
    faces_of,
    has_neighbour,
    link_style,
    pairs,
)
from lifesweeper.ui.field.creatures import Face
from lifesweeper.ui.field.tiles import Tile

TURN_SECONDS, FLAG_SECONDS = 0.75, 0.3
LINK_STAGES = 6  # a snapping link is drawn from its SVG at each of these
SPARKS = 7


def draw_ground_change(stamper: Stamper, before: Scene, after: Scene, progress: float) -> None:
    """What has opened shrinks away, and a creature that drops out of sight ducks under its tile."""
    closed = tile(Tile.CLOSED, stamper.size, stamper.theme)
    opened = after.view.revealed[after.region] & ~before.view.revealed[after.region] & ~before.explored
    if (left := 0.8 * (1 - _between(progress, 0, 0.2))) > 0:
        stamper.stamp(_scaled(closed, left), opened)
    hidden = before.mines & ~after.mines & ~after.died & ~after.guesses & ~before.dies & ~after.flags
    if hidden.any():
        sunk = _between(progress, 0.25, 1)
        awake = creatures.creature(Face.UNSURE, stamper.size, stamper.theme, (1, 0))
        shown = awake.copy()
        drop = round(sunk**2 * stamper.size * 0.95)
        shown.fill((0, 0, 0, 0), (0, (awake.height + stamper.size) // 2 - 2 - drop, *awake.size))
        stamper.stamp(shown, hidden, (drop / stamper.size, 0))


def draw_link_change(stamper: Stamper, before: Scene, after: Scene, progress: float) -> None:
    """Links that are gone snap in the middle, and new ones grow together."""
    style = link_style(stamper.theme)
    snapped, grown = _between(progress, 0, 0.45), _between(progress, 0.55, 0.95)
    for step in LINK_STEPS:
        old, new = (pairs(scene.linked & scene.mines, step) for scene in (before, after))
        if snapped < 1:
            stamper.links(step, old & ~new, style, _stage(0.15 + 0.6 * snapped))
        if grown > 0:
            stamper.links(step, new & ~old, style, _stage(0.6 * (1 - grown)))


def draw_life_change(stamper: Stamper, before: Scene, after: Scene, progress: float) -> None:
    gone = (before.mines | before.guesses) & ~after.mines & ~after.guesses
    _draw_deaths(stamper, after.died | (gone & before.dies), progress)
    arrived = after.mines & ~before.mines
    born = arrived & (before.empty | after.view.grown[after.region])
    _draw_births(stamper, before, born, progress)
    for face, cells in faces_of(after).items():
        for kind, start in ((born, 0.3), (arrived & ~born, 0.1)):
            if (swell := _between(progress, start, start + 0.45)) > 0 and (cells & kind).any():
                image = creatures.creature(face, stamper.size, stamper.theme)
                stamper.stamp(_scaled(image, _overshoot(swell)), cells & kind)
    if progress > 0.7:
        draw_buds(stamper, after)


def draw_flag_change(stamper: Stamper, new_flags: Mask, progress: float) -> None:
    """A new flag drops onto its creature."""
    height = 0.45 * (1 - _between(progress, 0, 0.5)) ** 2
    stamper.stamp(creatures.flag(stamper.size, stamper.theme.flag, stamper.theme), new_flags, (-height, 0))


def _draw_births(stamper: Stamper, before: Scene, born: Mask, progress: float) -> None:
    """A spark runs to each bud from each of its parents."""
    run = _between(progress, 0, 0.42)
    if run == 1 or not born.any():
        return
    stamper.stamp(creatures.bud(stamper.size, stamper.theme), born)
    if run == 0:
        return
    spark, left = creatures.spark(round(stamper.size * 0.36), stamper.theme.mine), 1 - run**2
    for step in NEIGHBOUR_STEPS:
        stamper.stamp(spark, born & has_neighbour(before.linked, step), (step[0] * left, step[1] * left))


def _draw_deaths(stamper: Stamper, dead: Mask, progress: float) -> None:
    """The starved shiver and shrivel, and what is left of them scatters."""
    if not dead.any():
        return
    size, theme = stamper.size, stamper.theme
    if (shrunk := _between(progress, 0.1, 0.65)) < 1:
        image = _scaled(creatures.creature(Face.DIES, size, theme), 1 - shrunk**2)
        stamper.stamp(image, dead, (0, 0.04 * math.sin(progress * 40)))
    if (scattered := _between(progress, 0.5, 1)) > 0:
        spark = creatures.spark(round(size * 0.22 * (1 - scattered)), theme.mine)
        reach = 0.15 + 0.5 * math.sqrt(scattered)
        for angle in np.arange(SPARKS) * math.tau / SPARKS:
            stamper.stamp(spark, dead, (reach * math.cos(angle), reach * math.sin(angle)))


def _between(progress: float, start: float, end: float) -> float:
    """How far a part of the motion has got, from 0 to 1."""
    return min(max((progress - start) / (end - start), 0.0), 1.0)


def _overshoot(share: float) -> float:
    """From 0 to 1, by way of a little more than 1."""
    return 1 + 2.7 * (share - 1) ** 3 + 1.7 * (share - 1) ** 2


def _stage(gap: float) -> float:
    return round(gap * LINK_STAGES) / LINK_STAGES


def _scaled(image: Surface, factor: float) -> Surface:
    return pygame.transform.smoothscale(image, [max(round(side * factor), 1) for side in image.size])
