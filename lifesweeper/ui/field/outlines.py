"""What is drawn over the field, to point at a part of it."""

from pygame import Rect

from lifesweeper.coach.scene import Saving
from lifesweeper.core.grid import Cell
from lifesweeper.language import tr, tr_plural
from lifesweeper.modes.kit.showing import Pointing
from lifesweeper.ui.camera import Camera
from lifesweeper.ui.drawing.painter import Painter
from lifesweeper.ui.drawing.theme import INK, Colour
from lifesweeper.words.line import Tone

HINT_GOLD: Colour = (255, 200, 60)  # in a dark halo, so that it shows on any tile in any theme


def draw_pointing(painter: Painter, camera: Camera, pointing: Pointing) -> None:
    for cell in pointing.evidence:
        _outline(painter, camera, cell, painter.theme.text, 1.5)
    for cell in pointing.targets:
        _outline(painter, camera, cell, INK, 6, grow=4)
        _outline(painter, camera, cell, HINT_GOLD, 3.5, grow=3)


def draw_aim(painter: Painter, camera: Camera, cell: Cell, *, strong: bool) -> None:
    """Only the corners, so that it is never taken for a cell that a hint points at."""
    colour, line = (painter.theme.text, 3) if strong else (painter.theme.dim, 2)
    rect = Rect(camera.pixel_of(cell), (camera.size, camera.size))
    pixels, side = Painter(painter.surface, 1, painter.theme), max(rect.width // 3, 1)
    for corner in ("topleft", "topright", "bottomleft", "bottomright"):
        with pixels.clipped(Rect(0, 0, side, side).move_to(**{corner: getattr(rect, corner)})):
            _outline(painter, camera, cell, colour, line)


def draw_frame(painter: Painter, camera: Camera, tone: Tone = "gold") -> None:
    """Round a field that is not the present one."""
    frame = Rect(camera.extent).inflate(painter.px(10), painter.px(10)).clip(camera.viewport)
    Painter(painter.surface, 1, painter.theme).box(
        frame, painter.theme.tone(tone), painter.px(9), painter.px(3)
    )


def draw_saving(painter: Painter, camera: Camera, cell: Cell, saving: Saving) -> None:
    """Above the cell's neighbours, or else below them, as it is their faces that a flag changes."""
    theme, text = painter.theme, saving_in_words(saving)
    x, top, bottom = (
        pixel / painter.scale
        for pixel in (*camera.pixel_of((cell[0] - 1, cell[1] + 0.5)), camera.pixel_of((cell[0] + 2, 0))[1])
    )
    room = Rect([round(pixel / painter.scale) for pixel in camera.viewport])
    pill = Rect(0, 0, painter.width(text, 15, bold=True) + 24, 28).move_to(midbottom=(x, top - 4))
    if pill.top < room.top:
        pill.top = round(bottom + 4)
    pill.clamp_ip(room)
    colour = theme.good if saving.mines > 1 else theme.text if saving.mines == 1 else theme.danger
    painter.box(pill, theme.panel, 14)
    painter.box(pill, colour, 14, line=1.5)
    painter.text(text, pill.center, 15, colour, bold=True, anchor="center")


def saving_in_words(saving: Saving) -> str:
    count, exact = abs(saving.mines), saving.exact
    if saving.mines > 0 and exact:
        return tr_plural("{count} mine fewer", "{count} mines fewer", count)
    if saving.mines > 0:
        return tr_plural("about {count} mine fewer", "about {count} mines fewer", count)
    if saving.mines < 0 and exact:
        return tr_plural("{count} mine more", "{count} mines more", count)
    if saving.mines < 0:
        return tr_plural("about {count} mine more", "about {count} mines more", count)
    return tr("saves nothing") if exact else tr("may save nothing")


def _outline(
    painter: Painter, camera: Camera, cell: Cell, colour: Colour, line: float, grow: int = 0
) -> None:
    margin = painter.px(2 * grow)
    rect = Rect(camera.pixel_of(cell), (camera.size, camera.size)).inflate(margin, margin)
    Painter(painter.surface, 1, painter.theme).box(rect, colour, camera.size / 6 + grow, painter.px(line))
