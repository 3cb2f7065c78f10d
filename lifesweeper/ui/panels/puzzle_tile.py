"""A puzzle on the map: a small picture of it, its name, and its stars and solving time."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar

import numpy as np
import pygame
from pygame import Rect, Surface

from lifesweeper.language import tr
from lifesweeper.puzzles import Puzzle
from lifesweeper.ui.drawing.painter import Painter
from lifesweeper.ui.drawing.theme import Theme, mix
from lifesweeper.ui.widgets.buttons import Button
from lifesweeper.ui.widgets.layout import cut_bottom, cut_top
from lifesweeper.ui.widgets.widget import Label, Look, Paragraph, Stars
from lifesweeper.words.figures import clock
from lifesweeper.words.line import Tone

TILE_WIDTH, TILE_HEIGHT = 112, 132
PICTURE, STAR, LARGEST_CELL, SMALLEST_DRAWN_CELL = 66, 14, 11, 3
LOCKED = 140  # of 255: how much of a locked puzzle's picture shows


@dataclass(eq=False, kw_only=True)
class PuzzleTile(Button):
    """The offer is on for the one to play next."""

    in_grid: ClassVar[bool] = True
    puzzle: Puzzle
    stars: int
    seconds: float = 0.0
    skipped: bool = False
    begun: bool = False
    locked: bool = False  # it looks disabled, but its offer runs, to say why
    note: str = ""  # under the name

    @property
    def focusable(self) -> bool:
        return not self.locked

    @property
    def content(self) -> Hashable:
        return super().content, self.locked

    def draw(self, painter: Painter, look: Look) -> None:
        theme, (fill, ink) = painter.theme, self._colours(painter.theme, look)
        fill = mix(fill, theme.panel, 0.55) if self.locked else fill
        painter.box(self.rect, mix(fill, theme.accent, 0.2) if self.stars else fill, 10)
        if self.offer.on:
            painter.box(self.rect, theme.mine, 10, line=2)
        room = self.rect.inflate(-8, -12)
        place = painter.pixels(cut_top(room, PICTURE))
        image = _picture(self.puzzle, place.size, painter.px(LARGEST_CELL), theme, solved=self.stars > 0)
        image.set_alpha(LOCKED if self.locked else 255)
        painter.surface.blit(image, image.get_rect(center=place.center))
        foot = cut_bottom(room, STAR + 2)
        tone: Tone = "dim" if self.locked else "text"
        if self.note:
            Label(cut_bottom(room, 17), self.note, 12, "dim", anchor="center").draw(painter, look)
            Label(room, self.label, 13, tone, anchor="center").draw(painter, look)
        else:
            Paragraph.fitted(painter, self.label, room, 13, tone, "center").draw(painter, look)
        if self.stars:
            time = clock(self.seconds) if self.seconds >= 1 else ""
            width = Stars.width_for(STAR) + (painter.width(time, 12) + 6 if time else 0)
            row = Rect(0, 0, width, STAR).move_to(center=foot.center)
            Stars(row, self.stars).draw(painter, look)
            painter.text(time, row.midright, 12, ink, anchor="midright")
        elif self.begun:
            Label(foot, tr("Begun"), 12, "gold", bold=True, anchor="center").draw(painter, look)
        elif self.skipped:
            painter.icon("skip", foot.center, STAR + 2, theme.dim)
        self.draw_focus(painter, look)


@lru_cache(maxsize=256)
def _picture(
    puzzle: Puzzle, room: tuple[int, int], largest_cell: int, theme: Theme, *, solved: bool
) -> Surface:
    """The field, or the two of a puzzle with a watched turn. Hidden mines show only once it is solved."""
    field, shown = puzzle.bit_field, puzzle.watched[-2:]
    height, width = field.shape
    kinds = np.zeros((height, len(shown) * (width + 1) - 1), np.intp)  # 0 is the gap between two fields
    for index, position in enumerate(shown):
        seen = position.mines & (-1 if solved or not puzzle.hidden else shown[0].revealed)
        closed = ~field.unpack(position.revealed) & puzzle.hidden
        kinds[:, index * (width + 1) :][:, :width] = np.where(field.unpack(seen), 3, 1 + closed)
    colours = [theme.control, theme.ground, mix(theme.closed, theme.line, 0.6), theme.creature]
    cell = min(room[0] / kinds.shape[1], room[1] / height, largest_cell)
    if cell < SMALLEST_DRAWN_CELL:
        whole = pygame.surfarray.make_surface(np.array(colours)[kinds.T])
        return pygame.transform.scale_by(whole, cell)
    size = int(cell)
    image = Surface((kinds.shape[1] * size, height * size), pygame.SRCALPHA)
    brush = Painter(image, 1, theme)
    for index in range(len(shown)):
        brush.box(Rect(index * (width + 1) * size, 0, width * size, height * size), theme.ground, 3)
    for row, col in np.argwhere(kinds > 1).tolist():
        box = Rect(col * size, row * size, size - 1, size - 1)
        brush.box(box, colours[kinds[row, col]], size if kinds[row, col] == 3 else 0)
    return image
