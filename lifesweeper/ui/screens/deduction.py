"""The screen on which a hidden colony is found: the field before a turn, and the field after it."""

import math
from collections.abc import Iterator, Sequence
from functools import partial

from pygame import Rect

from lifesweeper.language import tr, tr_plural
from lifesweeper.modes.kit.events import Event, Marked
from lifesweeper.modes.kit.showing import Card, Offer
from lifesweeper.modes.puzzle.finding import Finding
from lifesweeper.modes.puzzle.mode import PuzzleMode
from lifesweeper.puzzles import Spot
from lifesweeper.ui.commands import BY_KEY_ALONE
from lifesweeper.ui.drawing.painter import Painter
from lifesweeper.ui.drawing.theme import mix
from lifesweeper.ui.field.keyboard import CURSOR_STEPS
from lifesweeper.ui.field.marked_field import MarkedField
from lifesweeper.ui.panels.legend import legend_line
from lifesweeper.ui.panels.signs import deduction_rows
from lifesweeper.ui.panels.tools import tool_row
from lifesweeper.ui.platform.events import Input, Key, Press
from lifesweeper.ui.screens.field_screen import EDGE, MARGIN, ROW_HEIGHT, FieldScreen
from lifesweeper.ui.screens.screen import FOCUS_STEPS, Screen, strip_width
from lifesweeper.ui.widgets.buttons import BUTTON_HEIGHT, cut_buttons
from lifesweeper.ui.widgets.layout import cut_bottom, cut_left, cut_right, cut_text, cut_top, shifted
from lifesweeper.ui.widgets.widget import Drawing, Label, Panel, Paragraph, Stars, Widget
from lifesweeper.words.figures import side_by_side
from lifesweeper.words.line import Line, Tone

CAPTION, BETWEEN_FIELDS, STATUS, CARD = 30, 44, 34, 76
LEGEND, LEAST_HEIGHT_FOR_LEGEND = 26, 600
LARGEST_CELL, WIDEST_CARD, STAR = 88, 940, 30
TOOLS = ("look-back", "look-on", "undo", "redo", "bookmark", "hint")
MARKS_A_MINE = {"open": False, "flag": True, "mark": True}  # by command


class DeductionScreen(Screen):
    """It lies over the puzzle's own screen, which keeps the mode, for as long as the mode is finding."""

    pauses_game = False

    def __init__(self, under: FieldScreen, mode: PuzzleMode) -> None:
        super().__init__()
        self.jobs, self._under, self._mode = mode.jobs, under, mode
        self._pointed: Spot | None = None
        self._cursor: Spot | None = None  # once the keys have moved it
        self._last_touched: Spot | None = None
        self._shown: Finding | None = None

    def update(self, seconds: float) -> None:
        """The screen under it runs the jobs."""

    def take_events(self) -> list[Event]:
        self.stale |= self._under.stale  # the mode's events go there
        self._under.stale = False
        self.done |= not self._mode.is_finding
        return super().take_events()

    # Input

    def handle(self, event: Input) -> bool:
        if isinstance(event, Press):
            self.focus_on("")
        return super().handle(event)

    def let_go(self) -> None:
        super().let_go()
        self._pointed = None

    def press(self, key: Key) -> bool:
        """The keys act on the fields until Tab or F6 moves the focus, and again after Esc."""
        focused = self.find(self.focus)
        if key.name == "tab" or "next-control" in key.commands:
            control = self.next_control(1, wraps=False)
            self.show_focus_on(control.name if control else "")
        elif focused and key.name == "escape":
            self.focus_on("")
        elif focused and key.name in FOCUS_STEPS:
            self.move_focus(key.name)
        elif not super().press(key):
            return self._press_on_fields(key)
        return True

    def shortcuts(self) -> Sequence[Offer]:
        offers = [offer._replace(id="confirm") for offer in self._card.offers if offer.default]
        offers += [Offer("flag-marks", self._mode.use_marks), *self._mode.offers()]
        return [*offers, *self._under.window_offers().aids]

    def _press_on_fields(self, key: Key) -> bool:
        for command in key.commands:
            if command in CURSOR_STEPS:
                self._move_cursor(*(CURSOR_STEPS[command] if self._aim else (0, 0)))
                return True
            if command in MARKS_A_MINE:
                if self._aim is None:
                    self._move_cursor(0, 0)
                elif not key.repeat:
                    self._touch(self._aim, MARKS_A_MINE[command])
                return True
        return False

    def _move_cursor(self, down: int, right: int) -> None:
        """Past the side of one field, it goes on into the other."""
        turns, (height, width) = self._finding.turns, self._mode.view().rules.shape
        row, col, turn = self._aim or self._last_touched or Spot(height // 2, width // 2, turns[0])
        field, col = divmod((max(turn - turns[0], 0) * width + col + right) % (len(turns) * width), width)
        self._cursor = Spot(min(max(row + down, 0), height - 1), col, turns[field])

    def _point_at(self, spot: Spot | None) -> None:
        if spot != self._pointed:
            self._pointed, self._cursor, self.stale = spot, None, True

    def _touch(self, spot: Spot, mine: bool) -> None:
        before, self._last_touched = self._finding.sheet.marks, spot
        self._finding.touch(spot, mine=mine)
        if self._finding.sheet.marks != before:
            self.emit(Marked())

    @property
    def _finding(self) -> Finding:
        assert self._mode.finding
        return self._mode.finding

    @property
    def _aim(self) -> Spot | None:
        aim = self._cursor or self._pointed
        return aim if aim and aim.turn in self._finding.turns else None

    @property
    def _card(self) -> Card:
        return self._mode.cards()[-1]

    def _more(self) -> list[Offer]:
        offers = [offer for offer in self._mode.offers() if offer.id not in (*TOOLS, *BY_KEY_ALONE)]
        return [*offers, *self._under.window_offers().aids]

    # Layout

    def notice_room(self, painter: Painter) -> Rect:
        strip = painter.area.inflate(-2 * MARGIN, -2 * (EDGE + ROW_HEIGHT + EDGE))
        cut_bottom(strip, CARD)
        return cut_right(strip, strip_width(painter.area))

    def build(self, painter: Painter) -> Iterator[Widget]:
        mode, finding = self._mode, self._finding
        if finding is not self._shown:
            self._shown, self._pointed, self._cursor, self._last_touched = finding, None, None, None
            self.focus = ""
        room = painter.area.inflate(-2 * MARGIN, -2 * EDGE)
        top, bottom = cut_top(room, ROW_HEIGHT), cut_bottom(room, ROW_HEIGHT, 8)
        card = (
            cut_bottom(room, CARD).move_to(width=min(room.width, WIDEST_CARD)).move_to(centerx=room.centerx)
        )
        if painter.area.height >= LEAST_HEIGHT_FOR_LEGEND:
            rows = deduction_rows(two_fields=finding.last_turn > 0)
            yield from legend_line(painter, cut_bottom(room, LEGEND).move(0, -6), rows)
        line, status = finding.status(self._aim), cut_bottom(room, STATUS)
        yield from self._fields(painter, room)
        yield Paragraph.fitted(painter, line.text, status, 14, line.tone, "center")
        yield from _wide_card(painter, card, self._card)
        offers = mode.offers()
        tools = [offer for wanted in TOOLS for offer in offers if offer.id == wanted]
        more = Offer("more", partial(self._under.window_offers().show_more, self._more))
        yield from tool_row(painter, bottom, bottom.copy(), tools, None, [more])
        yield Label(
            top.inflate(-top.width * 3 // 5, 0), mode.sitting.posed.title, 21, bold=True, anchor="center"
        )
        origin = "" if mode.name == mode.sitting.posed.title else mode.name
        yield Paragraph.fitted(
            painter, origin, cut_right(top, top.width * 3 // 10 - 8), 13, "dim", "midright"
        )
        yield from cut_buttons(painter, top, [offer for offer in [mode.way_out()] if offer])

    def _fields(self, painter: Painter, room: Rect) -> Iterator[Widget]:
        """Both have cells of one size, as large as fit."""
        finding, view = self._finding, self._mode.view()
        (height, width), count = view.rules.shape, len(finding.turns)
        most = min(
            (room.width - BETWEEN_FIELDS) / (count * width), (room.height - CAPTION) / height, LARGEST_CELL
        )
        size = max(int(most * painter.scale), 1)
        wide, tall = (math.ceil(cells * size / painter.scale) for cells in (width, height))
        row = Rect(0, 0, count * (wide + BETWEEN_FIELDS) - BETWEEN_FIELDS, tall + CAPTION).move_to(
            center=room.center
        )
        for turn in finding.turns:
            place = cut_left(row, wide, BETWEEN_FIELDS)
            yield from self._caption(painter, cut_top(place, CAPTION), turn)
            flags = view.flags & (turn == view.turns)
            name = "after" if turn == finding.turn else "before"
            has_cursor = self._cursor is not None and not self.focus
            yield MarkedField(
                place,
                finding,
                turn,
                size,
                painter.scale,
                flags,
                self._aim,
                has_cursor,
                self._point_at,
                self._touch,
                name=name,
            )
            if turn < finding.turn:
                yield Drawing(place.move_to(left=place.right, width=BETWEEN_FIELDS), _draw_arrow)

    def _caption(self, painter: Painter, room: Rect, turn: int) -> Iterator[Widget]:
        finding = self._finding
        total, found = finding.sheet.screens.totals[turn], int(finding.known.mines[:, :, turn].sum())
        count = tr_plural("{found} of {count} mine", "{found} of {count} mines", total, found=found)
        too_few = (~finding.known.empty[:, :, turn]).sum() < total
        tone: Tone = "danger" if found > total or too_few else "good" if found == total else "mine"
        yield Label(cut_right(room, painter.width(count, 16) + 2, 8), count, 16, tone, anchor="midright")
        if finding.last_turn > 1:
            yield Label(room, tr("Turn {turn}", turn=turn), 16, bold=True)
        elif finding.last_turn:
            yield Label(room, tr("After") if turn else tr("Before"), 16, bold=True)


def _wide_card(painter: Painter, rect: Rect, card: Card) -> Iterator[Widget]:
    """Its height never changes, so that the fields hold still. Long words get smaller letters."""
    yield Panel(
        rect, edge=mix(painter.theme.tone(card.tone), painter.theme.panel, 0.7), name=f"card:{card.id}"
    )
    room = rect.inflate(-32, -8)
    row = room.inflate(0, BUTTON_HEIGHT - room.height)
    offers = [*card.buttons, *([Offer("dismiss", card.dismiss)] if card.dismiss else [])]
    buttons = cut_buttons(painter, row, offers, right=True)
    if card.stars is not None:
        yield Stars(
            cut_right(row, Stars.width_for(STAR), 12).inflate(0, STAR - row.height), card.stars, name="stars"
        )
    room.width = row.width - 8
    lines = [line if isinstance(line, Line) else Line(line) for line in card.lines]
    if card.ends_game:
        lines = [Line(side_by_side(*(line.text.rstrip(".") for line in lines)))]
    for size in range(15, 10, -1):
        inside = room.copy()
        words = (
            [cut_text(painter, inside, card.title, size + 4, card.tone, 0, bold=True)]
            if card.ends_game
            else []
        )
        words += [cut_text(painter, inside, text, size - (tone == "dim"), tone, 2) for text, tone in lines]
        if inside.height >= 0:
            break
    yield from shifted(words, 0, inside.height // 2 + 1)
    yield from buttons


def _draw_arrow(painter: Painter, rect: Rect) -> None:
    painter.icon("forward", rect.center, 24, painter.theme.dim)
