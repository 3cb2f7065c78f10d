"""The Puzzles place: the campaign's map, the daily puzzle and the endless ones."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from pygame import Rect

from lifesweeper.core.work import Work
from lifesweeper.formats.daily import utc_day
from lifesweeper.language import tr, tr_plural
from lifesweeper.modes.kit.showing import Offer
from lifesweeper.modes.puzzle.journey import Journey, copy_of
from lifesweeper.modes.puzzle.posed import Posed, making_daily, making_endless, number_of, of_level
from lifesweeper.puzzles import ENDLESS_NAMES, Level, chapters, levels
from lifesweeper.scoring.stars import MOST_STARS
from lifesweeper.storage import Store
from lifesweeper.ui.drawing.painter import Painter
from lifesweeper.ui.drawing.theme import mix
from lifesweeper.ui.screens.dialog import Dialog
from lifesweeper.ui.screens.screen import Visibility
from lifesweeper.ui.widgets.buttons import BUTTON_HEIGHT, GAP, Button, cut_button_rows, cut_buttons
from lifesweeper.ui.widgets.layout import columns, cut_left, cut_rule, cut_top, go_below
from lifesweeper.ui.widgets.widget import Look, Paragraph, Stars, Widget
from lifesweeper.words.figures import side_by_side

NAMES, STAR, ROW_GAP = 156, 22, 5
SMALL_STAR = 14
LOW_ROW, TALL_ROW, TALL_WINDOW = 40, 52, 700


class PuzzleMap(Dialog):
    """It stays under the puzzle that it opens, so that Back leads here."""

    width = 780

    def __init__(self, store: Store, play: Callable[[Posed], object], paste: Callable[[], object]) -> None:
        super().__init__(tr("Puzzles"))
        self.focus = "next-puzzle"
        self._store, self._play, self._paste = store, play, paste
        self._journey = Journey(store, utc_day())
        self._copying = False  # a click copies a puzzle's code, and doesn't play it

    def set_visibility(self, visibility: Visibility) -> None:
        super().set_visibility(visibility)
        if visibility.on_top:
            self._journey = Journey(self._store, utc_day())

    def shortcuts(self) -> Sequence[Offer]:
        return [Offer("paste", self._paste)]

    def head(self, painter: Painter, room: Rect) -> Iterator[Widget]:
        row = cut_top(room, BUTTON_HEIGHT, 12)
        if level := self._journey.next_level():
            label = tr("Play {number}: {name}", number=number_of(level), name=tr(level.name))
            choose = partial(self._choose, of_level(level))
            yield from cut_buttons(painter, row, [Offer("next-puzzle", choose, primary=True, label=label)])
        copying = Offer("pick-code", self._toggle_copying, on=self._copying)
        yield from cut_buttons(painter, row, [copying], right=True)
        if self._copying:
            yield Paragraph.fitted(
                painter, tr("Click a puzzle to copy its code."), row.inflate(-16, 0), 14, "gold"
            )
        else:
            yield Paragraph.fitted(painter, self._tally(), row.inflate(-16, 0), 14, "dim")

    def body(self, painter: Painter, room: Rect) -> Iterator[Widget]:
        height = TALL_ROW if painter.area.height >= TALL_WINDOW else LOW_ROW
        most = max(len(chapter.levels) for chapter in chapters())
        following = self._journey.next_level()
        for chapter in chapters():
            row = cut_top(room, height, ROW_GAP)
            reached = any(level.id in self._journey.open for level in chapter.levels)
            yield Paragraph.fitted(
                painter, tr(chapter.title), cut_left(row, NAMES, GAP), 14, "text" if reached else "dim"
            )
            for level, rect in zip(chapter.levels, columns(row, most, ROW_GAP), strict=False):
                yield self._level_button(rect, level, is_next=level is following)

    def foot(self, painter: Painter, room: Rect) -> Iterator[Widget]:
        yield cut_rule(room)
        yield from self._daily(painter, cut_top(room, BUTTON_HEIGHT, 8))
        yield from self._endless(painter, room)

    def _level_button(self, rect: Rect, level: Level, *, is_next: bool) -> Widget:
        journey = self._journey
        is_open, skipped = level.id in journey.open, level.id in journey.skipped
        closed = "" if is_open else tr("Solve or skip earlier puzzles to reach it")
        offer = Offer(
            f"level:{level.id}",
            partial(self._choose, of_level(level)),
            is_open or self._copying,
            on=is_next,
            label=str(number_of(level)),
            tip=side_by_side(tr(level.name), tr("Skipped") if skipped else "", closed),
        )
        return LevelButton(rect, offer, stars=journey.stars.get(level.id, 0), skipped=skipped)

    def _daily(self, painter: Painter, row: Rect) -> Iterator[Widget]:
        journey = self._journey
        yield Paragraph.fitted(painter, tr("Daily puzzle"), cut_left(row, NAMES, GAP), 14, "text")
        offers = [Offer("daily-puzzle", lambda: self._make(making_daily(utc_day())))]
        if journey.daily_stars:
            offers.append(Offer("copy-result", partial(self.emit, journey.daily_result())))
        yield from cut_buttons(painter, row, offers)
        if journey.daily_stars:
            place = cut_left(row, Stars.width_for(STAR), GAP).inflate(0, STAR - row.height)
            yield Stars(place, journey.daily_stars, name="daily-stars")
        if journey.streak:
            text = tr_plural("{count} day in a row", "{count} days in a row", journey.streak)
        else:
            text = tr("Easy on Monday, hard on Sunday.")
        yield Paragraph.fitted(painter, text, row.inflate(-8, 0), 13, "dim")

    def _endless(self, painter: Painter, room: Rect) -> Iterator[Widget]:
        beside = room.copy()
        name = cut_left(beside, NAMES, GAP).move_to(height=BUTTON_HEIGHT)
        yield Paragraph.fitted(painter, tr("Endless, easy to hard"), name, 14, "text")
        offers = [self._endless_offer(grade, tr(title)) for grade, title in enumerate(ENDLESS_NAMES, start=1)]
        if posed := self._journey.left_unsolved():
            tip = tr("The endless or shared puzzle that you left unsolved")
            offers.append(Offer("resume", partial(self._choose, posed), tip=tip))
        yield from cut_button_rows(painter, beside, offers)
        go_below(room, beside)

    def _endless_offer(self, grade: int, label: str) -> Offer:
        """A new puzzle never takes the place of one that is left unsolved."""
        name, posed = f"endless:{grade}", self._journey.left_unsolved(grade)
        if posed is None or self._copying:
            return Offer(name, partial(self._make_endless, grade), label=label)
        tip = tr("Go on with the puzzle that you left unsolved")
        return Offer(name, partial(self._choose, posed), on=True, label=label, tip=tip)

    def _tally(self) -> str:
        stars, count = self._journey.stars, len(levels())
        return side_by_side(
            tr("Solved: {solved} of {puzzles}", solved=len(stars), puzzles=count),
            tr("Stars: {stars} of {most}", stars=sum(stars.values()), most=MOST_STARS * count),
        )

    def _toggle_copying(self) -> None:
        self._copying = not self._copying

    def _make_endless(self, grade: int) -> None:
        self._make(making_endless(grade))

    def _make(self, making: Work[Posed]) -> None:
        self.jobs.start("make", making, self._choose, tr("Making a puzzle"))

    def _choose(self, posed: Posed) -> None:
        if self._copying:
            self._copying = False
            self.emit(copy_of(posed))
        else:
            self._play(posed)


@dataclass(eq=False, kw_only=True)
class LevelButton(Button):
    """Its number, over its stars or the sign of a skip. The offer is on for the one to play next."""

    in_grid: ClassVar[bool] = True
    stars: int
    skipped: bool

    def draw(self, painter: Painter, look: Look) -> None:
        theme, (x, y) = painter.theme, self.rect.center
        fill, ink = self._colours(theme, look)
        painter.box(self.rect, mix(fill, theme.accent, 0.16) if self.stars else fill)
        if self.offer.on:
            painter.box(self.rect, theme.accent, line=2)
        has_sign = self.stars or self.skipped
        painter.text(self.label, (x, y - 8 if has_sign else y), 15, ink, bold=True, anchor="center")
        if self.stars:
            place = Rect(0, 0, Stars.width_for(SMALL_STAR), SMALL_STAR).move_to(center=(x, y + 10))
            Stars(place, self.stars).draw(painter, look)
        elif self.skipped:
            painter.icon("skip", (x, y + 10), SMALL_STAR + 2, theme.dim)
        self.draw_focus(painter, look)
