"""A card as widgets."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import Rect

from lifesweeper.modes.kit.showing import Card, Curtain, Offer, Person, Table
from lifesweeper.ui.drawing.painter import Painter
from lifesweeper.ui.drawing.theme import mix
from lifesweeper.ui.panels.takes import cut_take
from lifesweeper.ui.widgets.buttons import GAP, Button, in_rows, stretch
from lifesweeper.ui.widgets.layout import cut_left, cut_right, cut_text, cut_top, shifted
from lifesweeper.ui.widgets.table import Columns
from lifesweeper.ui.widgets.widget import Drawing, Label, Panel, Stars, Widget
from lifesweeper.words.line import Line

PADDING, ROOMY_PADDING, BETWEEN_CARDS = 12, 20, 8
BUTTON_HEIGHT, CROSS, STAR = 36, 24, 40
ROOMY = 330  # a card this wide has larger letters and margins


def cut_card(painter: Painter, room: Rect, card: Card) -> list[Widget]:
    """The card's widgets, off the top of some room."""
    size, padding = (15, ROOMY_PADDING) if room.width >= ROOMY else (13, PADDING)
    inside = room.inflate(-2 * padding, -2 * padding)
    widgets: list[Widget] = list(_words(painter, inside, card, size))
    widgets += _people(inside, card.people)
    if card.table:
        widgets += _table(painter, inside, card.table, size)
    buttons = [Button(Rect(), offer, size) for offer in card.buttons]
    for row in in_rows(painter, buttons, inside.width + PADDING * 2):  # a stretched button needs less padding
        stretch(painter, cut_top(inside, BUTTON_HEIGHT, GAP), row)
    widgets += buttons
    rect = cut_top(room, inside.top - GAP + padding - room.top, BETWEEN_CARDS)
    if card.dismiss:
        corner = Rect(rect.right - CROSS - 8, rect.top + 8, CROSS, CROSS)
        widgets.append(Button(corner, Offer("dismiss", card.dismiss), quiet=True, name=f"dismiss:{card.id}"))
    edge = mix(painter.theme.tone(card.tone), painter.theme.panel, 0.6)
    return [Panel(rect, edge=edge, name=f"card:{card.id}"), *widgets]


def _words(painter: Painter, room: Rect, card: Card, size: int) -> Iterator[Widget]:
    """The first of them keep clear of the cross."""
    width = room.width
    room.width -= CROSS if card.dismiss else 0
    if card.title:
        yield cut_text(painter, room, card.title, size + 4, card.tone, gap=4, bold=True)
        room.width = width
    if card.stars is not None:
        yield Stars(cut_top(room, STAR, GAP).move_to(width=Stars.width_for(STAR)), card.stars, name="stars")
    for take in card.takes:
        yield from cut_take(painter, room, take)
    for line in card.lines:
        text, tone = line if isinstance(line, Line) else Line(line)
        yield cut_text(painter, room, text, size, tone, GAP)
        room.width = width


def _people(room: Rect, people: Sequence[Person]) -> Iterator[Widget]:
    for person in people:
        row = cut_top(room, 24, 1)
        yield Drawing(cut_left(row, 20), partial(_draw_colour, person.colour))
        if person.remove:
            yield Button(cut_right(row, CROSS, 4), person.remove, name=f"remove-player:{person.colour}")
        yield Label(row, person.name, 13, "dim" if person.away else "text")
    if people:
        cut_top(room, GAP)


def _table(painter: Painter, room: Rect, table: Table, size: int) -> Iterator[Widget]:
    rows, figures = [texts for texts, _ in table.rows], range(1, len(table.headings))
    columns = Columns(
        painter,
        table.headings,
        rows,
        names=0,
        figures=figures,
        size=size,
        narrowest=room.width // 8 if size > 13 else 0,
    )
    yield from columns.head(cut_top(room, 18))
    for texts, tone in table.rows:
        yield from columns.row(cut_top(room, size + 9), texts, tone)
    cut_top(room, GAP)


def _draw_colour(colour: int, painter: Painter, rect: Rect) -> None:
    painter.dot((rect.left + 6, rect.centery), 6, painter.theme.players[colour])


def curtain_widgets(painter: Painter, rect: Rect, curtain: Curtain) -> Iterator[Widget]:
    """What stands in the field's place while it is hidden."""
    yield Panel(rect.inflate(-20, -8), name="curtain")
    room = rect.inflate(-60, 0)
    words = [
        cut_text(painter, room, curtain.title, 26, bold=True),
        cut_text(painter, room, curtain.line, 14, "dim", 16),
    ]
    for paragraph in words:
        paragraph.anchor = "center"
    parts: list[Widget] = [*words]
    if curtain.offer:
        button, row = Button(Rect(), curtain.offer, size=16), cut_top(room, 40)
        button.rect = row.move_to(width=max(button.natural_width(painter), 150)).move_to(centerx=row.centerx)
        parts.append(button)
    yield from shifted(parts, 0, room.height // 2)
