"""The Play place: the games in progress, and new ones from easy to hard."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import Rect

from lifesweeper.core.rules import FAIR_PRESET, PRESETS
from lifesweeper.language import tr
from lifesweeper.modes.kit.events import Setup
from lifesweeper.modes.kit.showing import Offer
from lifesweeper.modes.settings import Settings
from lifesweeper.storage import Summary
from lifesweeper.ui.drawing.painter import Painter
from lifesweeper.ui.screens.dialog import Dialog
from lifesweeper.ui.widgets.buttons import BUTTON_HEIGHT, KNOB_ROOM, Button, Plate, Switch, cut_button_rows
from lifesweeper.ui.widgets.layout import (
    bottom_of,
    columns,
    cut_heading,
    cut_right,
    cut_text,
    cut_top,
    go_below,
)
from lifesweeper.ui.widgets.widget import Label, Stars, Widget
from lifesweeper.words import figures, scores
from lifesweeper.words.rules import GUESS_FREE, PRESET_WORDS, preset_line, preset_title, presets_with

GAP, PADDING, STAR = 8, 12, 18
LIFE_ACROSS, CLASSIC_ACROSS = 3, 4
MOST_IN_PROGRESS = 3


class PlayPlace(Dialog):
    """It reads the bests when it opens, never while it is drawn."""

    width = 860

    def __init__(
        self,
        settings: Settings,
        in_progress: Sequence[Summary],
        resume: Callable[[Summary], object],
        start: Callable[[Setup], object],
        own_rules: Callable[[], object],
    ) -> None:
        super().__init__(tr("Play"))
        self._in_progress, self._resume, self._start, self._own_rules = in_progress, resume, start, own_rules
        self._settings = settings
        self._bests = self._read_bests()

    def body(self, painter: Painter, room: Rect) -> Iterator[Widget]:
        if self._in_progress:
            yield cut_heading(painter, room, tr("In progress"))
            for index, game in enumerate(self._in_progress[:MOST_IN_PROGRESS]):
                yield from self._game(painter, cut_top(room, BUTTON_HEIGHT, 6), game, index)
            if len(self._in_progress) > MOST_IN_PROGRESS:
                yield cut_text(
                    painter, room, tr("More games in progress are in Records, under History."), 13, "dim"
                )
            cut_top(room, 6)
        yield cut_heading(painter, room, tr("With Life, from easy to hard"))
        yield from self._cards(painter, room, life=True)
        yield from self._classic_heading(painter, room)
        yield from self._cards(painter, room, life=False)

    def foot(self, painter: Painter, room: Rect) -> Sequence[Widget]:
        return cut_button_rows(painter, room, [Offer("own-rules", self._own_rules)], right=True)

    def _game(self, painter: Painter, row: Rect, game: Summary, index: int) -> Iterator[Widget]:
        resume = Button(
            Rect(), Offer("resume", partial(self._resume, game), primary=index == 0), name=f"resume:{index}"
        )
        resume.rect = cut_right(row, resume.natural_width(painter), 12)
        so_far = figures.side_by_side(figures.moves(game.moves), figures.clock(game.seconds))
        yield Label(cut_right(row, painter.width(so_far, 13), 12), so_far, 13, "dim")
        yield Label(row, game.shown_name, 15, bold=True)
        yield resume

    def _classic_heading(self, painter: Painter, room: Rect) -> Iterator[Widget]:
        row, label = cut_top(room, 26, 6), tr("Guess-free")
        offer = Offer(
            "guess_free",
            self._toggle_guess_free,
            on=self._settings.guess_free,
            label=label,
            tip=tr(GUESS_FREE),
        )
        yield Switch(cut_right(row, painter.width(label, 14, bold=True) + KNOB_ROOM + 2, 12), offer)
        yield cut_heading(painter, row, tr("Classic Minesweeper"))

    def _toggle_guess_free(self) -> None:
        self._settings.toggle("guess_free")
        self._bests = self._read_bests()

    def _cards(self, painter: Painter, room: Rect, life: bool) -> Iterator[Widget]:
        presets = presets_with(life)
        across = LIFE_ACROSS if life else CLASSIC_ACROSS
        for start in range(0, len(presets), across):
            yield from self._row(painter, room, presets[start : start + across], across)
        cut_top(room, 4)

    def _row(self, painter: Painter, room: Rect, presets: Sequence[str], across: int) -> Iterator[Widget]:
        """The cards of a row are as tall as the tallest."""
        rects = columns(room, across, GAP)[: len(presets)]
        words = [
            word
            for rect, preset in zip(rects, presets, strict=True)
            for word in self._words(painter, rect.inflate(-2 * PADDING, -2 * PADDING), preset)
        ]
        row = cut_top(room, bottom_of(words) + PADDING - room.top, GAP)
        for rect, preset in zip(rects, presets, strict=True):
            start = partial(self._start, self._setup(preset))
            yield Plate(
                rect.move_to(height=row.height), Offer(f"preset:{preset}", start, label=preset_title(preset))
            )
        yield from words

    def _words(self, painter: Painter, room: Rect, preset: str) -> Iterator[Widget]:
        best, title = self._bests[preset], room.copy()
        if best and best.stars:
            yield Stars(
                cut_right(title, Stars.width_for(STAR), 4).move_to(height=STAR).move(0, 2), best.stars
            )
        yield cut_text(painter, title, preset_title(preset), 16, gap=2, bold=True)
        go_below(room, title)
        if best:
            yield cut_text(painter, room, _best_line(best, PRESETS[preset].life), 13, gap=2, bold=True)
        yield cut_text(painter, room, preset_line(preset), 13, "dim", gap=4)

    def _setup(self, preset: str) -> Setup:
        no_guess = self._settings.guess_free and not PRESETS[preset].life
        return Setup(PRESETS[preset], fair_play=preset == FAIR_PRESET, guess_free=no_guess)

    def _read_bests(self) -> dict[str, Summary | None]:
        """The best game against par, or else the best time."""
        found = {}
        for preset in PRESET_WORDS:
            setup = self._setup(preset)
            bests = self._settings.store.bests(setup.rules, bool(setup.fair_play), setup.guess_free)
            found[preset] = bests.game or bests.time
        return found


def _best_line(best: Summary, life: bool) -> str:
    time = scores.time_of(best.seconds, life)
    if not life:
        return tr("Best: {time}", time=time)
    return figures.side_by_side(scores.moves_and_par(best.moves, best.par), time)
