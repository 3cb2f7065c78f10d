"""A panel over the screen below."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from pygame import Rect

from lifesweeper.modes.kit.events import Question
from lifesweeper.modes.kit.showing import Offer
from lifesweeper.ui.drawing.painter import Painter
from lifesweeper.ui.drawing.theme import mix
from lifesweeper.ui.platform.events import Key
from lifesweeper.ui.screens.screen import Screen
from lifesweeper.ui.widgets.buttons import Backdrop, Button, cut_button_rows
from lifesweeper.ui.widgets.layout import bottom_of, cut_right, cut_text, shifted
from lifesweeper.ui.widgets.widget import Panel, Widget

MARGIN, SIDE, EDGE, CROSS = 8, 22, 16, 32
FOOT_GAP = 10
WIDEST_NOTICE = 780


class Dialog(Screen):
    """As tall as its text, up to the window's height; past that, its body scrolls.

    `head`, `body` and `foot` each cut what they need off the top of a room that has no end.
    """

    opaque = False
    takes_focus = True
    width = 560
    least_height = 0  # so that it holds still while its content changes
    opened_by = ""  # the command whose key closes it again

    def __init__(self, title: str) -> None:
        super().__init__()
        self.title = title
        self.frame = Rect()
        self._lift = 0  # how far a notice has pushed it up
        self._main: list[Offer] = []  # the foot's primary button, which Enter presses

    def head(self, painter: Painter, room: Rect) -> Iterable[Widget]:
        return ()

    def body(self, painter: Painter, room: Rect) -> Iterable[Widget]:
        raise NotImplementedError

    def foot(self, painter: Painter, room: Rect) -> Iterable[Widget]:
        return ()

    def shortcuts(self) -> Sequence[Offer]:
        closing = [Offer(self.opened_by, self.close)] if self.opened_by else []
        return [*closing, *(offer._replace(id="confirm") for offer in self._main)]

    def press(self, key: Key) -> bool:
        if key.name != "escape":
            return super().press(key)
        if not key.repeat:
            self.close()
        return True

    def notice_room(self, painter: Painter) -> Rect:
        """Along the foot of the window, where the newest alone has room. The dialog keeps clear of it."""
        room = painter.area.inflate(-2 * MARGIN, -2 * MARGIN)
        return room.move_to(width=min(WIDEST_NOTICE, room.width), height=0).move_to(midbottom=room.midbottom)

    def build(self, painter: Painter) -> Iterator[Widget]:
        largest = painter.area.inflate(-2 * MARGIN, -2 * MARGIN)
        frame = largest.move_to(width=min(self.width, largest.width)).move_to(centerx=largest.centerx)
        room = frame.inflate(-2 * SIDE, 0).move_to(top=0)
        head_room = room.copy()
        head = [*self._title(painter, head_room), *self.head(painter, head_room)]
        body = list(self.body(painter, room.copy()))
        foot = list(self.foot(painter, room.copy()))
        self._main = [each.offer for each in foot if isinstance(each, Button) and each.offer.primary]
        above, below = EDGE + head_room.top, EDGE + (bottom_of(foot) + FOOT_GAP if foot else 0)
        height = above + bottom_of(body) + below
        self.frame = frame = self._clear_of_notices(self._sized(frame, height), height)

        yield Backdrop(painter.area, Offer("close", self.close), name="backdrop")
        yield Panel(frame, 16, mix(painter.theme.line, painter.theme.panel, 0.5), name="dialog")
        yield from shifted(head, 0, frame.top + EDGE)
        middle = room.move_to(top=frame.top + above, height=frame.height - above - below)
        yield from self.scroll.fit(middle, shifted(body, 0, middle.top))
        yield from shifted(foot, 0, middle.bottom + FOOT_GAP)
        yield Button(
            Rect(room.right - CROSS, frame.top + EDGE, CROSS, CROSS), Offer("close", self.close), quiet=True
        )

    def _sized(self, tallest: Rect, height: int) -> Rect:
        """One with a least height grows only downwards, so that its tabs stay under the pointer."""
        frame = tallest.move_to(height=min(self.least_height or height, tallest.height))
        frame.centery = tallest.centery
        return frame.move_to(height=max(frame.height, min(height, tallest.bottom - frame.top)))

    def _clear_of_notices(self, frame: Rect, height: int) -> Rect:
        """It gives up its spare height first, then moves up, and then scrolls.

        It stays up, or its buttons would slip from under the pointer when the notice goes.
        """
        usual_top = frame.top
        frame = frame.move_to(top=max(usual_top - self._lift, MARGIN))
        bottom = min([frame.bottom, *(notice.rect.top - MARGIN for notice in self.notices)])
        top = max(min(frame.top, bottom - height), MARGIN) if bottom < frame.bottom else frame.top
        self._lift = usual_top - top
        return frame.move_to(top=top, height=bottom - top)

    def _title(self, painter: Painter, room: Rect) -> Iterator[Widget]:
        width = room.width
        cut_right(room, CROSS, 8)
        yield cut_text(painter, room, self.title, 22, gap=12, bold=True)
        room.width = width


class Confirm(Dialog):
    """Asks before a step that costs something."""

    width = 460

    def __init__(self, question: Question) -> None:
        super().__init__(question.title)
        self._question = question

    def body(self, painter: Painter, room: Rect) -> Iterator[Widget]:
        yield cut_text(painter, room, self._question.text)

    def foot(self, painter: Painter, room: Rect) -> Iterable[Widget]:
        answer, other = self._question.answer, self._question.other
        offers = [Offer("cancel", self.close)]
        if other:
            offers.append(other._replace(run=partial(self._confirm, other)))
        offers.append(answer._replace(run=partial(self._confirm, answer), grave=not answer.primary))
        return cut_button_rows(painter, room, offers, right=True)

    def _confirm(self, offer: Offer) -> None:
        self.close()
        offer.run()
