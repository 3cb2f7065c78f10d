"""Which tile each cell of a Scene has. With Life on, the creatures are drawn over the tiles."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lifesweeper.coach.scene import Scene
from lifesweeper.core.board import Status
from lifesweeper.core.flood import flood
from lifesweeper.core.grid import Cell, Mask, Region, overlap, within
from lifesweeper.modes.kit.showing import Pointing

Codes = NDArray[np.uint16]

# An open cell's code is its number, or BLANK, plus any of these bits.
BLANK, NUMBER = 9, 15
TELLING, SETTLED = 16, 32  # with Life on, a number is one of these, and has no colour of its own
CONTRADICTED, LIT = 64, 128


class Tile(IntEnum):
    CLOSED = 256
    PRESSED = 257
    FLAG = 258
    WRONG_FLAG = 259
    FREE = 260  # a gift
    HIT = 265
    # With Life on:
    EXPLORED = 261
    EXPLORED_FLAG = 262
    DIED = 263
    FLOOR = 264  # closed, where the mines are on show and nothing is opened
    DROPPED = 266
    # With Life off:
    MINE = 270
    RIGHT_FLAG = 268
    QUESTION = 269
    PLAYER_FLAG = 280  # plus the player's colour
    ODDS = 290  # plus the percentage


CODES = Tile.ODDS + 101


class Overlay(NamedTuple):
    """What the window adds to a Scene."""

    pressed: Sequence[Cell] = ()
    aim: Cell | None = None
    pointing: Pointing = Pointing()


def tile_codes(scene: Scene, overlay: Overlay) -> Codes:
    view, region, pointing = scene.view, scene.region, overlay.pointing
    buds = scene.buds
    bare = pointing.in_plain_sight and view.mines is not None and view.rules.life
    codes = np.full(scene.flags.shape, Tile.FLOOR if bare else Tile.CLOSED, dtype=np.uint16)
    codes[scene.explored & (not bare)] = Tile.EXPLORED
    codes[scene.died & ~buds] = Tile.DIED
    if scene.dropped is not None and not scene.by_hand:
        codes[scene.dropped] = Tile.DROPPED
    if (odds := pointing.odds) and (shared := overlap(odds.region, region)):
        codes[within(shared, region)] = odds.percent[within(shared, odds.region)] + np.uint16(Tile.ODDS)
    _put(codes, region, [view.free] if view.free and not view.status.over else [], Tile.FREE)
    _put(codes, region, overlay.pressed, Tile.PRESSED)
    if view.rules.life:
        _put_flags(codes, scene, pointing)
        codes[scene.guesses] = Tile.CLOSED
        codes[scene.mines] = Tile.FLOOR if bare else BLANK
    else:
        codes[scene.guesses] = Tile.QUESTION
        _put_flags(codes, scene, pointing)
        codes[scene.mines] = Tile.MINE
        codes[scene.mines & scene.flags] = Tile.RIGHT_FLAG
    codes[view.hit[region]] = Tile.HIT
    revealed = view.revealed[region]
    if pointing.only_life:
        codes[revealed] = BLANK
    elif revealed.any():
        codes = np.where(revealed, _open_codes(scene, overlay), codes)
        codes[buds & scene.settled] = BLANK  # such a number has nothing to say, and would crowd the bud
    return codes


def _put_flags(codes: Codes, scene: Scene, pointing: Pointing) -> None:
    view = scene.view
    codes[scene.flags] = Tile.FLAG
    codes[scene.flags & scene.explored] = Tile.EXPLORED_FLAG
    for cell, colour in pointing.flag_colours.items():
        _put(codes, scene.region, [cell] if view.flags[cell] else [], Tile.PLAYER_FLAG + colour)
    if view.mines is not None:
        codes[scene.flags & ~scene.mines] = Tile.WRONG_FLAG


def _open_codes(scene: Scene, overlay: Overlay) -> Codes:
    view, region, aim = scene.view, scene.region, overlay.aim
    numbers = view.numbers[region]
    # A 0 shows only where a click on it would explore, a flag contradicts it, or a hint points at it.
    useful = (scene.leads_on & (view.status is not Status.WON)) | scene.contradicted
    _put(useful, region, [*overlay.pointing.evidence, *overlay.pointing.targets], True)
    codes = numbers.view(np.uint8) + ((numbers == 0) & ~useful) * np.uint8(BLANK)
    codes |= scene.contradicted * np.uint8(CONTRADICTED)
    if view.rules.life:
        codes |= (scene.settled & (numbers > 0)) * np.uint8(SETTLED - TELLING) + np.uint8(TELLING)
    if view.status is Status.PLAYING and aim and view.numbers[aim] == 0 and view.chord_targets(aim):
        start = aim[0] - region[0].start, aim[1] - region[1].start
        if 0 <= start[0] < codes.shape[0] and 0 <= start[1] < codes.shape[1]:
            part, reached = flood([start], numbers, scene.flags, view.rules.spread)
            codes[part] |= (reached & (numbers[part] == 0) & useful[part]) * np.uint8(LIT)
    return np.asarray(codes, dtype=np.uint16)


def _put(codes: Codes | Mask, region: Region, cells: Sequence[Cell], code: int) -> None:
    rows, cols = region
    for row, col in cells:
        if rows.start <= row < rows.stop and cols.start <= col < cols.stop:
            codes[row - rows.start, col - cols.start] = code
