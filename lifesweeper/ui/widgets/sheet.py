"""A table that cuts nothing short: names wrap, and where room is short, details go under their row."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from pygame import Rect

from lifesweeper.ui.drawing.painter import Painter
from lifesweeper.ui.widgets.buttons import Button, cut_row, row_width
from lifesweeper.ui.widgets.layout import cut_left, cut_right, cut_rule, cut_text, cut_top
from lifesweeper.ui.widgets.widget import Label, Paragraph, Stars, Widget
from lifesweeper.words.figures import side_by_side
from lifesweeper.words.line import Line, Tone
from lifesweeper.words.scores import labelled

GAP, WIDEST_GAP = 12, 40
LINE, STAR, SIZE, HEAD_SIZE = 26, 16, 13, 11
ROOM_FOR_NAMES = 220  # with less than this, or than they need, the details fold


@dataclass(frozen=True)
class Column:
    key: str
    heading: str
    figure: bool = True  # it keeps to the right
    detail: bool = False  # it may go under the row


@dataclass(frozen=True)
class SheetRow:
    """Its cells go by the keys of the columns. A whole number is so many stars."""

    cells: Mapping[str, str | int]
    buttons: Sequence[Button] = ()
    tones: Mapping[str, Tone] = field(default_factory=dict)
    notes: Sequence[Line] = ()


class Sheet:
    """The column `names` takes the room that the others leave. A column with nothing in it is left out."""

    def __init__(
        self, painter: Painter, width: int, columns: Sequence[Column], rows: Sequence[SheetRow], names: str
    ) -> None:
        self._painter, self._rows, self._names = painter, rows, names
        self._columns = [column for column in columns if any(row.cells.get(column.key) for row in rows)]
        self._widths = {column.key: self._natural_width(column) for column in self._columns}
        self._buttons_width = max((row_width(painter, row.buttons) for row in rows), default=0)
        self._folded: list[Column] = []
        wanted = self._widths.get(names, 0)
        if self._room_for_names(width, GAP) < min(wanted, ROOM_FOR_NAMES):
            self._folded = [column for column in self._columns if column.detail]
            self._columns = [column for column in self._columns if not column.detail]
        spare = max(self._room_for_names(width, GAP) - wanted, 0)
        self._gap = min(GAP + spare // max(len(self._columns), 1), WIDEST_GAP)
        self._widths[names] = self._room_for_names(width, self._gap)

    def cut(self, room: Rect) -> Iterator[Widget]:
        for column, rect in self._places(cut_top(room, 20)):
            yield Label(rect, column.heading.upper(), HEAD_SIZE, "dim", anchor=_anchor(column))
        for row in self._rows:
            yield cut_rule(room, 2)
            yield from self._row(room, row)
            cut_top(room, 2)

    def _row(self, room: Rect, row: SheetRow) -> Iterator[Widget]:
        painter, line = self._painter, cut_top(room, LINE)
        under = room.move_to(width=room.width - self._buttons_width)
        for column, rect in self._places(line):
            cell, tone = row.cells.get(column.key, ""), row.tones.get(column.key, "text")
            if isinstance(cell, int):
                yield Stars(Rect(rect.left, rect.centery - STAR // 2, rect.width, STAR), cell)
            elif column.key == self._names:
                name = Paragraph.of(painter, cell, rect.move(0, 4), SIZE, tone)
                under.update(rect.left, name.rect.bottom, under.right - rect.left, under.height)
                yield name
            else:
                yield Label(rect, cell, SIZE, tone, anchor=_anchor(column))
        yield from cut_row(painter, cut_right(line, self._buttons_width), row.buttons, right=True)
        for text, tone in [Line(self._details(row), "dim"), *row.notes]:
            if text:
                yield cut_text(painter, under, text, 12, tone, gap=0)
        cut_top(room, max(under.top + 2 - room.top, 0))

    def _details(self, row: SheetRow) -> str:
        details = []
        for column in self._folded:
            value = str(row.cells.get(column.key, ""))
            if value and column.figure:
                value = labelled(column.heading, value)
            details.append(value)
        return side_by_side(*details)

    def _places(self, line: Rect) -> list[tuple[Column, Rect]]:
        line = line.copy()
        return [(column, cut_left(line, self._widths[column.key], self._gap)) for column in self._columns]

    def _room_for_names(self, width: int, gap: int) -> int:
        others = sum(self._widths[column.key] for column in self._columns if column.key != self._names)
        return width - others - self._buttons_width - gap * len(self._columns)

    def _natural_width(self, column: Column) -> int:
        widths = [self._painter.width(column.heading.upper(), HEAD_SIZE)]
        for row in self._rows:
            cell = row.cells.get(column.key, "")
            widths.append(Stars.width_for(STAR) if isinstance(cell, int) else self._painter.width(cell, SIZE))
        return max(widths) + 1  # wrapping rounds the other way


def _anchor(column: Column) -> str:
    return "midright" if column.figure else "midleft"
