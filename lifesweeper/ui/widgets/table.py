"""Rows of text in columns that are as wide as their text."""

from collections.abc import Collection, Sequence

from pygame import Rect

from lifesweeper.ui.drawing.painter import Painter
from lifesweeper.ui.widgets.layout import cut_left
from lifesweeper.ui.widgets.widget import Label
from lifesweeper.words.line import Tone

GAP, HEAD_SIZE = 12, 11


class Columns:
    """One column, `names`, takes the room that the others leave. Those with `figures` align to the right."""

    def __init__(
        self,
        painter: Painter,
        headings: Sequence[str],
        rows: Sequence[Sequence[str]],
        *,
        names: int,
        figures: Collection[int],
        size: int = 13,
        narrowest: int = 0,
    ) -> None:
        self._headings = [heading.upper() for heading in headings]
        self._names, self._figures, self._size = names, figures, size
        self._widths = [
            max(
                [
                    narrowest,
                    painter.width(heading, HEAD_SIZE),
                    *(painter.width(row[index], size) for row in rows),
                ]
            )
            for index, heading in enumerate(self._headings)
        ]
        self._widths[names] = 0

    def head(self, room: Rect) -> list[Label]:
        return self._labels(room, self._headings, HEAD_SIZE, "dim")

    def row(self, room: Rect, texts: Sequence[str], tone: Tone = "text") -> list[Label]:
        return self._labels(room, texts, self._size, tone)

    def _labels(self, room: Rect, texts: Sequence[str], size: int, tone: Tone) -> list[Label]:
        room, labels = room.copy(), []
        rest = room.width - sum(self._widths) - GAP * (len(texts) - 1)
        for index, (width, text) in enumerate(zip(self._widths, texts, strict=True)):
            rect = cut_left(room, max(rest, 0) if index == self._names else width, GAP)
            labels.append(
                Label(rect, text, size, tone, anchor="midright" if index in self._figures else "midleft")
            )
        return labels
