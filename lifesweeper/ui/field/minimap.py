"""The whole field in a corner, with the camera on it. A click or a drag goes there."""

from dataclasses import dataclass

from pygame import Rect

from lifesweeper.coach.scene import Scene
from lifesweeper.core.grid import Shape
from lifesweeper.ui.camera import Camera
from lifesweeper.ui.drawing.painter import Painter
from lifesweeper.ui.field.overview import Overview
from lifesweeper.ui.platform.events import Pointer
from lifesweeper.ui.widgets.widget import Look, Widget

RIM = 5


def minimap_rect(viewport: Rect, shape: Shape) -> Rect:
    side = min(viewport.width // 4, viewport.height // 4, 170)
    height, width = (max(side * cells // max(shape), 1) + 2 * RIM for cells in shape)
    return Rect(0, 0, width, height).move_to(bottomright=(viewport.right - 10, viewport.bottom - 10))


@dataclass(eq=False, repr=False)
class Minimap(Widget):
    scene: Scene
    camera: Camera
    overview: Overview

    def point(self, event: Pointer, held: bool) -> None:
        if held:
            inside, (height, width) = self._inside(), self.scene.view.rules.shape
            down, across = (
                (event.pos[1] - inside.top) / inside.height,
                (event.pos[0] - inside.left) / inside.width,
            )
            self.camera.centre_on((min(max(down, 0), 1) * height, min(max(across, 0), 1) * width))

    def draw(self, painter: Painter, look: Look) -> None:
        theme = painter.theme
        painter.box(self.rect, theme.panel, 7)
        painter.box(self.rect, theme.text if look.hovered else theme.line, 7, line=1)
        if not (inside := painter.pixels(self._inside())):
            return
        size = max(inside.size) / max(self.scene.view.rules.shape)
        painter.surface.blit(
            self.overview.picture(self.scene, size, Rect((0, 0), inside.size), theme), inside
        )
        rows, cols = self.camera.visible()
        seen = Rect(
            cols.start * size,
            rows.start * size,
            (cols.stop - cols.start) * size,
            (rows.stop - rows.start) * size,
        )
        frame = seen.move(inside.topleft).inflate(painter.px(5), painter.px(5))
        Painter(painter.surface, 1, theme).box(frame, theme.gold, 2, line=painter.px(1.5))

    def _inside(self) -> Rect:
        return self.rect.inflate(-2 * RIM, -2 * RIM)
