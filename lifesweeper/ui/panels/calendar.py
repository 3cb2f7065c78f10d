"""A month of daily rounds."""

import calendar
from collections.abc import Callable, Iterator, Mapping
from datetime import date, timedelta
from functools import partial

from pygame import Rect

from lifesweeper.language import number, spoken
from lifesweeper.modes.kit.figures import NONE_YET
from lifesweeper.modes.kit.showing import Offer
from lifesweeper.storage import RoundRecord
from lifesweeper.ui.widgets.buttons import Button, Plate
from lifesweeper.ui.widgets.layout import columns, cut_left, cut_right, cut_top
from lifesweeper.ui.widgets.widget import Label, Widget
from lifesweeper.words import figures
from lifesweeper.words.line import Tone
from lifesweeper.words.rounds import round_name, score_tone, signed

FIRST_MONTH = date(2000, 1, 1)
WEEK, DAY_HEIGHT, GAP, ARROW = 7, 36, 3, 30


def last_day_of(month: date) -> date:
    return month.replace(day=calendar.monthrange(month.year, month.month)[1])


def cut_month_bar(room: Rect, month: date, today: date, show: Callable[[date], object]) -> Iterator[Widget]:
    """`month` is its first day."""
    row = cut_top(room, ARROW, 4)
    before, after = (month - timedelta(days=1)).replace(day=1), last_day_of(month) + timedelta(days=1)
    yield Button(cut_left(row, ARROW), Offer("newer", partial(show, before), month > FIRST_MONTH), quiet=True)
    yield Button(cut_right(row, ARROW), Offer("older", partial(show, after), after <= today), quiet=True)
    yield Label(row, figures.capitalised(spoken().month(month)), 15, bold=True, anchor="center")


def cut_days(
    room: Rect,
    month: date,
    today: date,
    chosen: date | None,
    played: Mapping[date, RoundRecord],
    choose: Callable[[date], object],
) -> Iterator[Widget]:
    """Each day up to today is a button, with the score of its first try."""
    weeks = calendar.Calendar().monthdatescalendar(month.year, month.month)
    for day, rect in zip(weeks[0], columns(cut_top(room, 18, 2), WEEK, GAP), strict=True):
        yield Label(rect, spoken().weekday(day), 11, "dim", anchor="center")
    for week in weeks:
        for day, rect in zip(week, columns(cut_top(room, DAY_HEIGHT, GAP), WEEK, GAP), strict=True):
            if day.month != month.month:
                continue
            record = played.get(day)
            if day <= today or record:
                offer = Offer(f"day:{day}", partial(choose, day), on=day == chosen, label=round_name(day))
                yield Plate(rect, offer)
            yield from _day(rect, day, today, record)


def _day(rect: Rect, day: date, today: date, record: RoundRecord | None) -> Iterator[Widget]:
    if record is None:
        tone: Tone = "gold" if day == today else "text" if day < today else "dim"
        yield Label(rect, number(day.day), 13, tone, bold=day == today, anchor="center")
        return
    inside = rect.inflate(0, -4)
    yield Label(cut_top(inside, 14), number(day.day), 10, "gold" if day == today else "dim", anchor="center")
    score_words = signed(record.score) if record.ended else NONE_YET
    score_colour = score_tone(record.score) if record.ranked else "dim"
    yield Label(inside, score_words, 13, score_colour, bold=True, anchor="center")
