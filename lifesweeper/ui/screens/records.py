"""Progress and statistics, and the history of games."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import Rect

from lifesweeper.language import tr
from lifesweeper.modes.kit.events import Question, Save
from lifesweeper.modes.kit.jobs import Manner
from lifesweeper.modes.kit.reviews import reviewing_stored
from lifesweeper.modes.kit.showing import Offer
from lifesweeper.scoring.stars import allows_par
from lifesweeper.storage import Progress, RuleSet, Statistics, Store, Summary
from lifesweeper.storage.keys import parse_key
from lifesweeper.ui.drawing.painter import Painter
from lifesweeper.ui.panels import game_lists
from lifesweeper.ui.panels.filters import HistoryFilters
from lifesweeper.ui.panels.progress import progress_panel
from lifesweeper.ui.panels.statistics import statistics_panel
from lifesweeper.ui.platform.events import Wheel
from lifesweeper.ui.screens.dialog import Dialog
from lifesweeper.ui.screens.screen import Visibility
from lifesweeper.ui.widgets.buttons import (
    Plate,
    cut_button_rows,
    cut_buttons,
)
from lifesweeper.ui.widgets.choice import Choice
from lifesweeper.ui.widgets.layout import cut_left, cut_right, cut_text, cut_top
from lifesweeper.ui.widgets.widget import Label, Paragraph, Widget

MOST_ROWS, LEAST_ROWS = 24, 4
ROUND_THE_ROWS = 238  # the height of the title, the tabs, the filters, the headings and the foot
ROW, TALL_ROW, WIDE = 32, 46, 1100  # in a narrower window, a game takes two lines
NARROWEST_NAMES, PADDING = 150, 10


class Records(Dialog):
    """It reads the database when it opens and when a page is turned, never while it is drawn."""

    width, least_height = 1400, 900

    def __init__(self, store: Store, watch: game_lists.Watcher, resume: Callable[[Summary], object]) -> None:
        super().__init__(tr("Records"))
        self.tab = "statistics"
        self.stats: Statistics | None = None
        self._store, self._watch, self._resume = store, watch, resume
        self._sets: list[RuleSet] = []
        self._chosen: RuleSet | None = None
        self._games: list[Summary] = []
        self._progress: Progress | None = None
        self._filters = HistoryFilters(partial(self._show_tab, "history"))
        self._listed = 0  # games that pass the filters
        self._order = ""
        self._first, self._rows = 0, LEAST_ROWS  # of the page on show

    def set_visibility(self, visibility: Visibility) -> None:
        if visibility.on_top and not self.visibility.on_top:  # a screen over it may have changed the records
            self._load()
        super().set_visibility(visibility)

    def turn(self, wheel: Wheel) -> None:
        if self.find("scroll"):
            super().turn(wheel)
        elif wheel.steps:
            self._turn_by(-1 if wheel.steps > 0 else 1)

    def build(self, painter: Painter) -> Iterator[Widget]:
        """A page has as many rows as the window has room for."""
        height = min(painter.area.height, self.least_height) - ROUND_THE_ROWS
        rows = height // (ROW if painter.area.width >= WIDE else TALL_ROW)
        self._rows = min(max(rows, LEAST_ROWS), MOST_ROWS)
        return super().build(painter)

    def head(self, painter: Painter, room: Rect) -> Iterator[Widget]:
        row, tabs = room.move_to(height=32), {"statistics": tr("Statistics"), "history": tr("History")}
        yield Choice.cut(painter, room, "tab", tabs, self.tab, self._show_tab, wide=False)
        if (self._first or self._count > self._rows) and not self._filters.unfolded:
            yield from self._pager(painter, row)
        if self.tab == "history" and self._sets:
            yield from self._filters.buttons(painter, room, self._sets)
        if not self._store.saving:
            yield cut_text(painter, room, tr("Games are not being saved."), 13, "gold")

    def body(self, painter: Painter, room: Rect) -> Iterator[Widget]:
        if not self._sets:
            yield cut_text(painter, room, tr("No games yet. Each one that you play is kept here."), 15, "dim")
        elif self.tab == "statistics":
            yield from self._statistics(painter, room)
        elif self._filters.unfolded:
            yield from self._filters.choices(painter, room, self._sets)
        elif not self._games:
            yield cut_text(painter, room, tr("No game fits these filters."), 15, "dim")
        else:
            yield from game_lists.history(painter, room, self._games[: self._rows], self._watch, self._resume)

    def foot(self, painter: Painter, room: Rect) -> Sequence[Widget]:
        if not self._sets:
            return ()
        offers = [
            Offer("export-csv", partial(self.emit, Save("games", ".csv", self._store.exporting_csv))),
            Offer("export-json", partial(self.emit, Save("records", ".json", self._store.exporting_json))),
        ]
        if self.tab == "statistics":
            offers.append(Offer("reset-these", partial(self._ask_to_reset, self._chosen)))
        offers.append(Offer("reset-all", partial(self._ask_to_reset, None)))
        return cut_button_rows(painter, room, offers, right=True)

    def _statistics(self, painter: Painter, room: Rect) -> Iterator[Widget]:
        widest = max(painter.width(rule_set.shown_name, 13, bold=True) for rule_set in self._sets)
        column = cut_left(room, min(max(widest + 2 * PADDING + 2, NARROWEST_NAMES), room.width // 4), 20)
        for index, rule_set in enumerate(self._sets[self._first :][: self._rows]):
            name = rule_set.shown_name
            words = Paragraph.of(painter, name, column.inflate(-2 * PADDING, 0).move(0, 7), 13, bold=True)
            offer = Offer(
                f"rules:{index}", partial(self._choose, rule_set), on=rule_set == self._chosen, label=name
            )
            yield Plate(cut_top(column, words.rect.height + 14, 4), offer)
            yield words
        if self.stats and self._chosen:
            yield cut_text(painter, room, self._chosen.shown_name, 16, "good", gap=4, bold=True)
            if self._progress:
                yield from progress_panel(painter, room, self._progress)
            yield from statistics_panel(painter, room, self.stats, self._order, self._sort_by, self._watch)

    def _pager(self, painter: Painter, row: Rect) -> Iterator[Widget]:
        later = self._count - self._first - self._rows
        offers = [
            Offer("newer", partial(self._turn_by, -1), self._first > 0),
            Offer("older", partial(self._turn_by, 1), later > 0),
        ]
        yield from cut_buttons(painter, row, offers, right=True)
        page = math.ceil(self._first / self._rows) + 1
        where = tr("{page} of {pages}", page=page, pages=page + math.ceil(max(later, 0) / self._rows))
        yield Label(cut_right(row, painter.width(where, 13) + 6), where, 13, "dim")

    @property
    def _count(self) -> int:
        """The rows of all the pages."""
        return len(self._sets) if self.tab == "statistics" else self._listed

    def _load(self) -> None:
        self._sets, key = self._store.rule_sets(), self._chosen and self._chosen.key
        if self._sets:
            self._choose(next((rule_set for rule_set in self._sets if rule_set.key == key), self._sets[0]))
        if self._filters.only.key not in [rule_set.key for rule_set in self._sets]:  # it was reset
            self._filters.only = self._filters.only._replace(key=None)
        self._listed = self._store.count(self._filters.only)
        self._start_at(self._first if self._first < self._count else 0)

    def _choose(self, rule_set: RuleSet) -> None:
        self._chosen, self.stats = rule_set, self._store.statistics(rule_set.key)
        rules, self._progress = parse_key(rule_set.key).rules, None
        self.jobs.cancel("review")
        if allows_par(rules):
            self._progress = self._store.progress(rule_set.key)
            self._review(rule_set.key, self._progress.unreviewed)

    def _review(self, key: str, game_ids: Sequence[str]) -> None:
        """Games that had no review get one now, and the commonest slip follows as they come."""

        def done(_: None) -> None:
            self._progress, self.stale = self._store.progress(key), True
            self._review(key, game_ids[1:])

        if game_ids:
            self.jobs.start("review", reviewing_stored(self._store, game_ids[0]), done, manner=Manner.QUIET)

    def _sort_by(self, order: str) -> None:
        self._order = order

    def _show_tab(self, tab: str) -> None:
        self.tab, self.scroll.offset, self._filters.unfolded = tab, 0, ""
        self._listed = self._store.count(self._filters.only)
        self._start_at(0)

    def _turn_by(self, pages: int) -> None:
        first = max(self._first + pages * self._rows, 0)
        if first < self._count:
            self.scroll.offset = 0
            self._start_at(first)

    def _start_at(self, first: int) -> None:
        self._first = first
        self._games = (
            self._store.history(MOST_ROWS, first, self._filters.only) if self.tab == "history" else []
        )

    def _ask_to_reset(self, rule_set: RuleSet | None) -> None:
        if rule_set:
            text = tr(
                "This deletes the statistics, finished games and replays of {rules}. It can't be undone.",
                rules=rule_set.shown_name,
            )
        else:
            text = tr("This deletes all your statistics, finished games and replays. It can't be undone.")
        reset = partial(self._store.reset, rule_set.key if rule_set else None)
        self.emit(Question(tr("Reset the records?"), text, Offer("reset", reset)))
