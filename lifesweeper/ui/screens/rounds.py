"""The home of rounds: one round with its scorecard, a calendar to choose another, and the handicap."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date
from functools import partial
from typing import NamedTuple

from pygame import Rect

from lifesweeper.core.work import Work
from lifesweeper.formats.daily import today
from lifesweeper.formats.round import Round
from lifesweeper.language import tr
from lifesweeper.modes.kit.events import Copy, CopyResult, ReviewStored
from lifesweeper.modes.kit.jobs import Manner
from lifesweeper.modes.kit.showing import Offer
from lifesweeper.modes.settings import Settings
from lifesweeper.modes.solo.dealer import Dealer
from lifesweeper.modes.solo.round_play import can_rank, verdict
from lifesweeper.storage import RoundRecord
from lifesweeper.ui.drawing.painter import Painter
from lifesweeper.ui.panels.calendar import cut_days, cut_month_bar, last_day_of
from lifesweeper.ui.panels.scorecard import cut_fields, cut_handicap
from lifesweeper.ui.screens.dialog import Dialog
from lifesweeper.ui.widgets.buttons import Button, cut_button_rows, in_rows, stretch
from lifesweeper.ui.widgets.layout import cut_right, cut_rule, cut_text, cut_top
from lifesweeper.ui.widgets.widget import Label, Widget
from lifesweeper.words import figures
from lifesweeper.words.line import Line
from lifesweeper.words.rounds import round_name, signed, streak_words

CALENDAR_WIDTH, GUTTER = 284, 30


class RoundActions(NamedTuple):
    play: Callable[[Round], object]
    save: Callable[[RoundRecord], object]
    paste: Callable[[], object]
    standings: Callable[[], object]


class RoundsDialog(Dialog):
    """It opens on the given round, or the one in progress, or today's. Dealing goes on behind it."""

    width, least_height = 820, 510

    def __init__(
        self, settings: Settings, dealer: Dealer, actions: RoundActions, record: RoundRecord | None = None
    ) -> None:
        super().__init__(tr("Rounds"))
        self._store, self._dealer, self._actions = settings.store, dealer, actions
        self._today = today()
        self._scores = [each.score for each in self._store.ranked_rounds()]
        self._streak = self._store.daily_streak(self._today)
        going_on = self._store.round_in_progress()
        self._under_way = going_on if going_on and self._store.is_under_way(going_on) else None
        record = record or (going_on if going_on and (self._under_way or going_on.rival) else None)
        day = record.round.day if record else self._today
        self._show_month((day or self._today).replace(day=1))
        self._choose(day, record)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._today != today():
            self._today, self.stale = today(), True
            self._streak = self._store.daily_streak(self._today)
            self._show_month(self._today.replace(day=1))
            self._choose(self._today)

    def shortcuts(self) -> Sequence[Offer]:
        return [Offer("confirm", self._round_offers()[0].run)]

    def body(self, painter: Painter, room: Rect) -> Iterator[Widget]:
        left = room.copy()
        right = cut_right(left, CALENDAR_WIDTH, GUTTER)
        yield from self._scorecard(painter, left)
        yield from cut_month_bar(right, self._month, self._today, self._show_month)
        yield from cut_days(right, self._month, self._today, self._day, self._played, self._choose)
        yield Label(cut_top(right, 24, 4), streak_words(self._streak), 14, "gold", bold=True, anchor="center")
        yield cut_rule(right, 10)
        yield from cut_handicap(painter, right, self._scores)

    def foot(self, painter: Painter, room: Rect) -> Sequence[Widget]:
        copy = partial(self.emit, Copy(str(self._round), tr("Copied the code.")))
        offers = [
            Offer("random-round", partial(self._choose, None)),
            Offer("copy-code", copy, self._round is not None, tip=tr("Copy this round's code")),
            Offer("paste", self._actions.paste, tip=tr("Paste a friend's result, and play against it")),
            Offer("standings", self._actions.standings),
        ]
        if self._under_way and self._under_way.round != self._round:
            offers.insert(0, Offer("go-back-to-round", partial(self._actions.play, self._under_way.round)))
        return cut_button_rows(painter, room, offers, right=True)

    def _scorecard(self, painter: Painter, room: Rect) -> Iterator[Widget]:
        title = tr("Today's round") if self._day == self._today else round_name(self._day)
        yield cut_text(painter, room, title, 18, "good", 0, bold=True)
        yield cut_text(
            painter, room, self._round.code if self._round else tr("Dealing the round"), 12, "dim", 10
        )
        reviews = [
            Offer("review", partial(self.emit, ReviewStored(game.id))) if game else None
            for game in self._games
        ]
        yield from cut_fields(painter, room, self._pars, self._record, reviews)
        cut_top(room, 8)
        if (record := self._record) and record.ended:
            total = tr("Your score: {score}", score=signed(record.score))
            state = tr("given up") if record.given_up else "" if record.ranked else tr("unranked")
            facts = figures.side_by_side(total, figures.clock(record.seconds), state)
            yield cut_text(painter, room, facts, 18, gap=2, bold=True)
        for text, tone in self._lines():
            yield cut_text(painter, room, text, 14, tone, 2)
        cut_top(room, 8)
        buttons = [Button(Rect(), offer, 15) for offer in self._round_offers()]
        for row in in_rows(painter, buttons, room.width):
            stretch(painter, cut_top(room, 40, 6), row)
        yield from buttons

    def _lines(self) -> list[Line]:
        if self._record and self._record.ended:
            return verdict(self._record)
        lines = [Line(tr("Three small fields against par. As in golf, the lowest score wins."))]
        if not self._can_rank:
            lines.append(
                Line(tr("This round won't rank: it had help, or you may have seen its mines."), "gold")
            )
        elif self._day and self._day < self._today:
            lines.append(Line(tr("A past day counts for your handicap, but not for your streak."), "dim"))
        elif self._day:
            lines.append(Line(tr("It is the same for everybody, and a new one comes at midnight."), "dim"))
        return lines

    def _round_offers(self) -> list[Offer]:
        record = self._record
        if record is None or not record.ended:
            goes_on = record and self._under_way and record.id == self._under_way.id
            return [Offer("go-on-with-round" if goes_on else "play-round", self._play, primary=True)]
        return [
            Offer("copy-result", partial(self.emit, CopyResult(record)), primary=True),
            Offer("save-round", partial(self._actions.save, record), any(self._games)),
            Offer("play-again", self._play, tip=tr("For practice: a second try doesn't rank")),
        ]

    def _show_month(self, month: date) -> None:
        self._month, self._played = month, self._store.daily_rounds(month, last_day_of(month))

    def _choose(self, day: date | None, record: RoundRecord | None = None) -> None:
        """With neither a day nor a record, a new random round."""
        self._day, self._record = day, record or (self._played.get(day) if day else None)
        record = self._record
        self._round = record.round if record else None
        self._pars = record.pars if record else ()
        self._can_rank = record is None or can_rank(self._store, record.round, record)
        self._games = (
            [self._store.summary(game) for game in record.games[: len(record.scores)]] if record else []
        )
        self.jobs.start("deal", self._dealing(), lambda _: None, manner=Manner.QUIET)

    def _dealing(self) -> Work[None]:
        if self._record is None:
            played = yield from self._finding_round()
            self._can_rank = can_rank(self._store, played, None)
            self._pars = yield from self._dealer.finding_pars(played)
            self.stale = True
        yield from self._dealer.dealing_ahead()

    def _finding_round(self) -> Work[Round]:
        if self._round is None:
            dealing = self._dealer.dealing(self._day) if self._day else self._dealer.taking_spare()
            self._round = yield from dealing
        return self._round

    def _play(self) -> None:
        self.jobs.start("deal", self._finding_round(), self._actions.play, tr("Dealing the round"))
