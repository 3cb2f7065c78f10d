"""What is drawn over the field, to point at a part of it."""

from pygame import Rect

from lifesweeper.coach.scene import Saving, Scene
from lifesweeper.core.grid import Cell, around, cells_of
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


def draw_saving(painter: Painter, camera: Camera, scene: Scene, cell: Cell) -> None:
    """Clear of the cell's neighbours, whose faces a flag changes, on the side that hides fewest mines."""
    theme, saving = painter.theme, scene.saving(cell)
    text, size = saving_in_words(saving), camera.size / painter.scale
    left, top = (pixel / painter.scale for pixel in camera.pixel_of(cell))
    block = Rect(left - size, top - size, 3 * size, 3 * size).inflate(8, 8)
    room = Rect([round(pixel / painter.scale) for pixel in camera.viewport])
    pill = Rect(0, 0, painter.width(text, 15, bold=True) + 24, 28)
    sides = {
        "midbottom": block.midtop,
        "midtop": block.midbottom,
        "midleft": block.midright,
        "midright": block.midleft,
    }
    near = scene.near(around(cell, scene.view.rules.shape))
    drawn = [
        Rect(left + (col - cell[1]) * size, top + (row - cell[0]) * size, size, size)
        for row, col in cells_of(near.mines | near.guesses | near.buds, near.region)
    ]
    pill = min(
        (pill.move_to(**{side: at}).clamp(room) for side, at in sides.items()),
        key=lambda place: (place.colliderect(block), len(place.collidelistall(drawn))),
    )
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
