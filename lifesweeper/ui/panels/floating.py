"""What floats over any screen for a moment: a tip, or a progress bar."""

from collections.abc import Hashable
from dataclasses import dataclass

from pygame import Rect

from lifesweeper.language import tr
from lifesweeper.modes.kit.jobs import Job, Manner
from lifesweeper.ui.drawing.painter import Painter
from lifesweeper.ui.widgets.buttons import MenuItem
from lifesweeper.ui.widgets.widget import Look, Widget

TIP_SIZE, TIP_LINE, WIDEST_TIP = 13, 18, 420
NARROWEST_PROGRESS = 340


@dataclass(eq=False, repr=False)
class Tip(Widget):
    lines: tuple[str, ...]

    @classmethod
    def of(cls, painter: Painter, widget: Widget, cap: str) -> "Tip":
        """`cap` is the key that does the same."""
        lines = painter.wrap(f"{widget.tip} ({cap})" if cap else widget.tip, WIDEST_TIP, TIP_SIZE)
        width = max(painter.width(line, TIP_SIZE) for line in lines)
        rect = Rect(0, 0, width + 20, len(lines) * TIP_LINE + 10)
        if isinstance(widget, MenuItem) and widget.rect.left > painter.area.centerx:
            rect.midright = widget.rect.left - 14, widget.rect.centery
        elif widget.rect.top > painter.area.centery:
            rect.midbottom = widget.rect.centerx, widget.rect.top - 6
        else:
            rect.midtop = widget.rect.centerx, widget.rect.bottom + 6
        return cls(rect.clamp(painter.area.inflate(-8, -8)), lines)

    @property
    def content(self) -> Hashable:
        return self.lines

    def draw(self, painter: Painter, look: Look) -> None:
        painter.box(self.rect, painter.theme.text, 7)
        for index, line in enumerate(self.lines):
            at = self.rect.left + 10, self.rect.top + 5 + (index + 0.5) * TIP_LINE
            painter.text(line, at, TIP_SIZE, painter.theme.ground)


@dataclass(eq=False, repr=False)
class Progress(Widget):
    label: str
    aside: str
    share: float

    @classmethod
    def of(cls, painter: Painter, job: Job) -> "Progress":
        aside = tr("Esc cancels") if job.manner is Manner.BLOCKING else ""
        width = painter.width(job.label, 15, bold=True) + painter.width(aside, 12) + 60
        rect = Rect(0, 0, max(width, NARROWEST_PROGRESS), 76).move_to(center=painter.area.center)
        return cls(rect, job.label, aside, job.progress)

    def draw(self, painter: Painter, look: Look) -> None:
        theme, rect = painter.theme, self.rect
        painter.box(rect, theme.panel, 12)
        painter.box(rect, theme.line, 12, line=1)
        painter.text(self.label, (rect.left + 20, rect.top + 26), 15, theme.text, bold=True)
        painter.text(self.aside, (rect.right - 20, rect.top + 26), 12, theme.dim, anchor="midright")
        track = Rect(rect.left + 20, rect.bottom - 28, rect.width - 40, 8)
        painter.box(track, theme.control, 4)
        painter.box(track.move_to(width=max(round(track.width * self.share), 8)), theme.accent, 4)
