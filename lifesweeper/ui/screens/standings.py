"""The standings of the files that were dropped or pasted on the window."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import Rect

from lifesweeper.contest import Contest, PlayerRow, RoundStandings, Row, Standings, table
from lifesweeper.core.work import Work, part_of, reporting
from lifesweeper.formats.code import GameCode
from lifesweeper.formats.replay import Replay
from lifesweeper.formats.round import RULES, Round
from lifesweeper.formats.scorecard import Result
from lifesweeper.language import tr
from lifesweeper.modes.kit.events import Copy
from lifesweeper.modes.kit.figures import NONE_YET
from lifesweeper.modes.kit.showing import Offer
from lifesweeper.modes.starts import SentRound
from lifesweeper.ui.drawing.painter import Painter
from lifesweeper.ui.screens.dialog import Dialog
from lifesweeper.ui.widgets.buttons import Button, cut_button_rows
from lifesweeper.ui.widgets.layout import cut_heading, cut_text, cut_top
from lifesweeper.ui.widgets.sheet import Column, Sheet, SheetRow
from lifesweeper.ui.widgets.widget import Widget
from lifesweeper.words.line import Line, Tone

PAGE = 25  # rows, so that a layout costs the same however many entries there are
MOST_NOTES = 10


class StandingsDialog(Dialog):
    """The table of `lifesweeper standings`. With no entries yet, it says how to bring some."""

    width = 900

    def __init__(
        self, watch: Callable[[Replay, SentRound | None], object], paste: Callable[[], object]
    ) -> None:
        super().__init__(tr("Standings"))
        self.standings: Standings | RoundStandings = Standings([], None, None, [])
        self._watch, self._paste = watch, paste
        self._contest = Contest()
        self._code: GameCode | Round | None = None
        self._season, self._has_several_rounds, self._page = False, False, 0

    def adding(self, files: Sequence[str]) -> Work[None]:
        yield from part_of(self._contest.adding(dict.fromkeys(files)), 0.0, 0.8)
        self.standings = yield from reporting(0.8, self._contest.ranking(self._code, self._season))
        self._has_several_rounds, self.stale = len(self._contest.rounds) > 1, True

    def add(self, files: Sequence[str]) -> None:
        self.jobs.start("load", self.adding(files), lambda _: None, tr("Checking the moves"))

    def choose(self, code: GameCode | Round | None, *, season: bool = False) -> None:
        """Rank this field or round, whatever most of the files hold."""
        self._code, self._season, self._page = code, season, 0
        self.add([])

    def head(self, painter: Painter, room: Rect) -> Iterator[Widget]:
        if self.standings.rows or self._code:
            yield cut_heading(painter, room, table.heading(self.standings))

    def body(self, painter: Painter, room: Rect) -> Iterator[Widget]:
        standings = self.standings
        if not standings.rows:
            text = tr("Drop the players' files on this window: together, one by one, or in their folder.")
            yield cut_text(painter, room, text, 15)
            text = tr("Or paste the path of the folder or the files. Paste a code to choose what is ranked.")
            yield cut_text(painter, room, text, 15)
            text = tr(
                "Rounds rank by score and Life games by moves, then by time. Classic games rank by time."
            )
            yield cut_text(painter, room, text, 13, "dim")
            return
        columns = [
            Column(key, title, key not in table.TEXT_COLUMNS, key in ("pauses", "file") or key[-1].isdigit())
            for key, title in table.column_titles(standings).items()
        ]
        first = self._page * PAGE
        rows = [self._row(standings.rows[at], at) for at in range(len(standings.rows))[first : first + PAGE]]
        yield from Sheet(painter, room.width, columns, rows, names="player").cut(room)
        cut_top(room, 8)
        for line in table.season_key(standings):
            yield cut_text(painter, room, line, 12, "dim", 2)
        notes = standings.notes
        for note in notes[:MOST_NOTES]:
            yield cut_text(painter, room, note, 13, "gold")
        if len(notes) > MOST_NOTES:
            yield cut_text(painter, room, tr("Copy the table to read all the notes."), 13, "gold")
        yield cut_text(painter, room, tr("Drop more files to add them."), 13, "dim")

    def foot(self, painter: Painter, room: Rect) -> Sequence[Widget]:
        offers, pages = [], math.ceil(len(self.standings.rows) / PAGE)
        if pages > 1:
            offers.append(Offer("newer", partial(self._turn_page, -1), self._page > 0))
            offers.append(Offer("older", partial(self._turn_page, 1), self._page < pages - 1))
        if self._has_several_rounds:
            offers.append(
                Offer("season", partial(self.choose, None, season=not self._season), on=self._season)
            )
        offers.append(
            Offer("paste", self._paste, tip=tr("Paste a code, or the path of a folder or some files"))
        )
        if self.standings.rows:
            offers.append(Offer("copy-table", self._copy))
        return cut_button_rows(painter, room, offers, right=True)

    def _row(self, row: Row | PlayerRow, index: int) -> SheetRow:
        cells: dict[str, str | int] = {**table.cells_of_row(row)}
        if not row.place:
            cells["place"] = NONE_YET
        if isinstance(row, Row):
            entries, cells["stars"] = [row], row.stars or ""
        else:
            entries = [] if self._season else row.entries
        buttons = [
            Button(Rect(), self._watch_offer(row, entry.replay, entry.round), wordless=True, name=name)
            for entry, name in zip(entries, (f"watch:{index}{end}" for end in ("", "b", "c")), strict=False)
            if entry.replay
        ]
        tone: Tone = "text" if row.place else "dim"
        tones: dict[str, Tone] = dict.fromkeys(cells, "gold" if row.place == 1 else tone)
        return SheetRow(
            cells, buttons, {**tones, "file": "dim"}, [Line(doubt, "dim") for doubt in row.doubts]
        )

    def _watch_offer(self, row: Row | PlayerRow, replay: Replay, played: Round | None) -> Offer:
        rival, rules = None, replay.game.first.rules
        if isinstance(row, PlayerRow) and isinstance(self.standings, RoundStandings) and row.scores:
            played = self.standings.rounds[0]
            rival = Result(tuple(row.scores), int(row.seconds), row.entries[0].provenance.player)
        if played and rules in RULES:
            tip = tr("Watch field {number}", number=RULES.index(rules) + 1)
            return Offer("watch", partial(self._watch, replay, SentRound(played, rival)), tip=tip)
        return Offer("watch", partial(self._watch, replay, None), tip=tr("Watch this game"))

    def _turn_page(self, step: int) -> None:
        self._page, self.scroll.offset = self._page + step, 0

    def _copy(self) -> None:
        self.emit(Copy(table.standings_table(self.standings), tr("Copied the table.")))
