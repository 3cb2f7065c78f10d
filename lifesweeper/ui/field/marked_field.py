"""One turn of a hidden puzzle, with the player's marks on it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np
from pygame import Rect, Surface

from lifesweeper.coach.knowledge import beside
from lifesweeper.core.grid import Cell, Mask, around, blank, cells_of
from lifesweeper.modes.puzzle.finding import Finding
from lifesweeper.puzzles import Spot
from lifesweeper.puzzles.explaining import rings_of
from lifesweeper.ui.drawing.painter import Painter
from lifesweeper.ui.drawing.sprites import sprite
from lifesweeper.ui.drawing.theme import INK, Colour, Theme, mix
from lifesweeper.ui.field import creatures
from lifesweeper.ui.field.atlas import tile
from lifesweeper.ui.field.colony import LINK_STEPS, Stamper, link_style, pairs
from lifesweeper.ui.field.creatures import Face
from lifesweeper.ui.field.tiles import BLANK, CONTRADICTED, SETTLED, TELLING, Tile
from lifesweeper.ui.platform.events import LEFT, MIDDLE, Motion, Point, Pointer, Press
from lifesweeper.ui.widgets.widget import Look, Widget

FOLLOWED = 0.72  # the size of a mine that follows from the field before, against one that is marked
RIM = ((-1, 0), (1, 0), (0, -1), (0, 1))  # in pixels: a gold shape needs an edge on a light ground
UNLIT = 0.62  # how much of a cell is veiled while a hint points elsewhere


def followed_mine(face: Face, size: int, theme: Theme) -> Surface:
    return creatures.creature(face, round(size * FOLLOWED), theme)


def cross_mark(size: int, theme: Theme) -> Surface:
    return sprite("cross", max(round(size * 0.3), 10), theme.dim)


def dot_mark(size: int, theme: Theme) -> Surface:
    return creatures.spark(max(size // 5, 6), theme.settled)


@dataclass(eq=False, repr=False)
class MarkedField(Widget):
    """A left click marks a cell as empty, and a right click as a mine. A drag goes on marking."""

    finding: Finding
    shown_turn: int
    size: int  # of a cell, in pixels
    scale: float
    flags: Mask
    aim: Spot | None  # on either field
    has_cursor: bool
    point_at: Callable[[Spot | None], object]
    touch: Callable[[Spot, bool], object]

    def spot_at(self, point: Point) -> Spot | None:
        height, width = self.flags.shape
        col, row = (
            int((at - edge) * self.scale // self.size)
            for at, edge in zip(point, self.rect.topleft, strict=True)
        )
        return Spot(row, col, self.shown_turn) if 0 <= row < height and 0 <= col < width else None

    def point(self, event: Pointer, held: bool) -> None:
        spot = self.spot_at(event.pos)
        self.point_at(spot)
        if spot and isinstance(event, Press) and event.button != MIDDLE:
            self.touch(spot, event.button != LEFT or event.shift or event.ctrl)
        elif spot and held and isinstance(event, Motion):
            self.finding.drag_to(spot)

    def draw(self, painter: Painter, look: Look) -> None:
        corner = painter.pixels(self.rect).topleft
        stamper = Stamper(painter.surface, corner, self.size, painter.theme)
        in_pixels = painter._replace(scale=1)
        self._draw_ground(stamper)
        self._draw_mines(stamper)
        self._draw_contradictions(stamper, in_pixels)
        self._draw_aim(stamper, in_pixels)
        self._draw_hint(stamper, in_pixels)  # last, or the cursor would hide its frame

    def _draw_ground(self, stamper: Stamper) -> None:
        """A number is bright for as long as it has an undecided neighbour."""
        sheet, theme = self.finding.sheet, stamper.theme
        numbers, unknown = (
            sheet.screens.numbers[:, :, self.shown_turn],
            self.finding.known.unknown[:, :, self.shown_turn],
        )
        codes = numbers.astype(np.int_) + np.where(beside(unknown), TELLING, SETTLED)
        codes[numbers == 0] = BLANK  # its neighbours are cleared already
        codes = np.where(self._broken(), numbers.astype(np.int_) + TELLING + CONTRADICTED, codes)
        codes[numbers < 0] = np.where(unknown, Tile.CLOSED, Tile.FLOOR)[numbers < 0]
        for (row, col), code in np.ndenumerate(codes):
            stamper.surface.blit(tile(int(code), self.size, theme), self._box(stamper, (row, col)))
        empty, tried = self.finding.known.empty[:, :, self.shown_turn] & (numbers < 0), self._tried()
        if self.shown_turn < self.finding.turn:  # a bud says that its cell is empty
            empty &= ~self.finding.known.mines[:, :, self.shown_turn + 1]
        stamper.stamp(cross_mark(self.size, theme), empty & self._marked() & ~tried)
        stamper.stamp(self._cross(0.42, theme.text), empty & tried)
        stamper.stamp(dot_mark(self.size, theme), empty & ~self._marked())

    def _draw_mines(self, stamper: Stamper) -> None:
        """On the field before the turn, each mine's face shows what is known of its fate."""
        known, size, theme, turn = self.finding.known, self.size, stamper.theme, self.shown_turn
        mines, tried = known.mines[:, :, turn], self._tried()
        faces = {Face.LIVES: mines & ~self.flags, Face.FLAGGED: mines & self.flags}
        if turn < self.finding.turn:
            after = turn + 1
            faces = {
                Face.LIVES: mines & known.mines[:, :, after],
                Face.DIES: mines & known.empty[:, :, after],
                Face.UNSURE: mines & known.unknown[:, :, after],
            }
            for step in LINK_STEPS:
                stamper.links(step, pairs(mines, step), link_style(theme))
            stamper.stamp(creatures.bud(size, theme), known.empty[:, :, turn] & known.mines[:, :, after])
        followed = (
            self.finding.sheet.screens.given.unknown[:, :, turn]
            & ~self._marked()
            & (known is self.finding.sheet.known)
        )
        for face, cells in faces.items():
            stamper.stamp(creatures.creature(face, size, theme), cells & ~tried & ~followed)
            stamper.stamp(followed_mine(face, size, theme), cells & followed)
            stamper.stamp(creatures.guess(face, size, theme), cells & tried)
        stamper.stamp(creatures.flag(size, theme.flag, theme), self.flags)

    def _draw_contradictions(self, stamper: Stamper, painter: Painter) -> None:
        for cell in cells_of(self._broken()):
            painter.box(self._box(stamper, cell), stamper.theme.danger, self.size / 7, line=self._line)

    def _draw_hint(self, stamper: Stamper, painter: Painter) -> None:
        hint, theme = self.finding.hint, stamper.theme
        if hint is None:
            return
        tells = not self.finding.has_more_to_tell
        for cell in cells_of(~self._mask((*hint.at, *hint.evidence, *(hint.marks if tells else ())))):
            painter.shade(self._box(stamper, cell), theme.ground, UNLIT)
        rings = [self._box(stamper, cell) for cell in cells_of(self._mask(hint.at))]
        found = {spot: mine for spot, mine in hint.marks.items() if tells and spot.turn == self.shown_turn}
        for colour, (right, down) in [*((theme.gold, step) for step in RIM), (theme.glint, (0, 0))]:
            for box in rings:
                painter.dot(box.move(right, down).center, self.size * 0.52, colour, line=self._line)
            for spot, mine in found.items():
                box = self._box(stamper, spot[:2]).move(right, down)
                if mine is None:
                    painter.box(box, colour, self.size / 7, line=self._line)
                else:
                    painter.icon(
                        "mine" if mine else "cross", box.center, self.size * (0.8 if mine else 0.55), colour
                    )
        for spot, letter in zip(hint.at, hint.letters, strict=False):
            if spot.turn == self.shown_turn:
                corner = self._box(stamper, spot[:2]).move(self.size // 8, self.size // 8).topleft
                painter.dot(corner, max(self.size * 0.2, 8), theme.glint)
                painter.text(letter, corner, max(self.size * 0.28, 11), INK, bold=True, anchor="center")

    def _draw_aim(self, stamper: Stamper, painter: Painter) -> None:
        """The cell that is pointed at, or else the nine that bear on one of the other field."""
        if self.aim is None:
            return
        theme, cell = stamper.theme, (self.aim.row, self.aim.col)
        box = self._box(stamper, cell)
        if self.aim.turn == self.shown_turn:
            painter.box(
                box,
                theme.text if self.has_cursor else theme.dim,
                self.size / 7,
                line=self._line if self.has_cursor else 2,
            )
            return
        rows, cols = around(cell, self.flags.shape)
        nine = self._box(stamper, (rows.start, cols.start)).union(
            self._box(stamper, (rows.stop - 1, cols.stop - 1))
        )
        painter.box(nine, theme.mine, self.size / 5, line=2)
        painter.box(box, mix(theme.mine, theme.ground, 0.3), self.size / 7, line=1)

    @property
    def _line(self) -> int:
        return max(self.size // 18, 2)

    def _box(self, stamper: Stamper, cell: Cell) -> Rect:
        left, top = stamper.corner
        return Rect(left + cell[1] * self.size, top + cell[0] * self.size, self.size, self.size)

    def _cross(self, share: float, colour: Colour) -> Surface:
        return sprite("cross", max(round(self.size * share), 1), colour)

    def _mask(self, spots: Iterable[Spot]) -> Mask:
        mask = blank((self.flags.shape[0], self.flags.shape[1]))
        for row, col, turn in spots:
            mask[row, col] |= turn == self.shown_turn
        return mask

    def _marked(self) -> Mask:
        return self._mask(self.finding.sheet.marks)

    def _tried(self) -> Mask:
        """The marks that were made since the bookmark."""
        sheet = self.finding.sheet
        if sheet.bookmark is None or self.finding.known is not sheet.known:
            return self._mask(())
        return self._mask(spot for spot, mine in sheet.marks.items() if sheet.bookmark.get(spot) != mine)

    def _broken(self) -> Mask:
        return self._mask(spot for broken in self.finding.sheet.contradictions for spot in rings_of(broken))
