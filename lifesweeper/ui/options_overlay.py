"""The options of the next game. Nothing changes until "New game"."""

import math
from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from lifesweeper.core.life_rule import CONWAY
from lifesweeper.core.rules import MAX_SIDE, MIN_SIDE, SWITCHES, Rules, missing_switch
from lifesweeper.language import tr, tr_plural
from lifesweeper.modes.kit.events import ChooseSetup, Setup
from lifesweeper.modes.kit.jobs import Manner, later
from lifesweeper.modes.kit.showing import Offer
from lifesweeper.ui.drawing.painter import Painter
from lifesweeper.ui.panels.presets import preset_rows
from lifesweeper.ui.platform.events import Key
from lifesweeper.ui.screens.dialog import Dialog
from lifesweeper.ui.screens.options_form import OptionsForm, over_at_once
from lifesweeper.ui.widgets.buttons import BUTTON_HEIGHT, Switch, cut_buttons
from lifesweeper.ui.widgets.choice import Choice
from lifesweeper.ui.widgets.entry import Slider, TextBox
from lifesweeper.ui.widgets.layout import columns, cut_left, cut_right, cut_rule, cut_text, cut_top
from lifesweeper.ui.widgets.widget import Label, Paragraph, Widget
from lifesweeper.words import rules as words
from lifesweeper.words.figures import percentage

WIDEST_SPREAD = 20  # on the slider; one step more is no limit
ROW, BOX, LONG_BOX, NARROWEST_LABEL = 30, 84, 150, 112
# Life comes first, then the switches that need it, then the rest.
SWITCH_ORDER = sorted(SWITCHES, key=lambda name: (name != "life", "life" not in SWITCHES[name].needs))


class OptionsOverlay(Dialog):
    """There is one, which is filled in for whichever game asks for it."""

    width, least_height = 784, 584
    opened_by = "options"

    def __init__(self) -> None:
        super().__init__("")
        self.form = OptionsForm(Setup(Rules()))
        self._asked: ChooseSetup | None = None
        self._can_warn = False
        self.jobs.start("warn", later(list), self._start_warning, manner=Manner.QUIET)

    def fill_in(self, asked: ChooseSetup) -> None:
        self.title, self.form, self._asked = tr("Options"), OptionsForm(asked.setup), asked
        self.done, self.focus, self.scroll.offset = False, "", 0

    def press(self, key: Key) -> bool:
        if key.name != "enter":
            return super().press(key)
        if not key.repeat:
            self._new_game()
        return True

    def head(self, painter: Painter, room: Rect) -> Iterator[Widget]:
        assert self._asked
        preset = self.form.preset
        yield from preset_rows(painter, room, preset, self.form.load_preset)
        line = words.preset_line(preset) if preset else tr("This game: {name}", name=self._asked.name)
        yield cut_text(painter, room, line, 13, "dim")
        yield cut_rule(room)

    def body(self, painter: Painter, room: Rect) -> Iterator[Widget]:
        assert self._asked
        left, right = columns(room, 2, 36)
        yield from self._size(painter, left)
        yield from self._mines(painter, left)
        yield from self._spread(painter, left)
        about_seed = tr("It fixes the mines. This game has seed {seed}.", seed=str(self._asked.setup.seed))
        yield from self._box(painter, left, "seed", tr("Random"), about_seed)
        yield from self._switches(painter, right)
        if self.form.switches["life"] or self.form.is_wrong("life_rule"):
            yield from self._life_rule(painter, right)

    def foot(self, painter: Painter, room: Rect) -> Iterator[Widget]:
        assert self._asked
        setup, row = self.form.setup(), cut_top(room, BUTTON_HEIGHT)
        start = Offer(self._asked.command, self._new_game, enabled=setup is not None, primary=True)
        yield from cut_buttons(painter, row, [Offer("cancel", self.close), start], right=True)
        if setup is None:
            yield cut_text(painter, row, self.form.first_problem, 13, "danger")
        elif self._can_warn and setup.pattern is None:
            yield cut_text(painter, row, over_at_once(setup.rules), 13, "gold")

    def _start_warning(self, _: object) -> None:
        """The warning plays some games, so it waits for scipy, as every job does."""
        self._can_warn = self.stale = True

    def _size(self, painter: Painter, room: Rect) -> Iterator[Widget]:
        form = self.form
        yield Switch.cut(
            painter, room, Offer("square", form.toggle_square, on=form.square, label=tr("Square field")), 4
        )
        span = math.log(MAX_SIDE / MIN_SIDE)  # a logarithmic slider gives the small sizes room
        for name in ("width",) if form.square else ("width", "height"):
            side = form.value(name) or MIN_SIDE
            yield from self._number(
                painter,
                room,
                name,
                math.log(side / MIN_SIDE) / span,
                lambda share: round(MIN_SIDE * math.exp(share * span)),
                partial(_stepped, side, MIN_SIDE, MAX_SIDE),
            )
        yield _note(painter, room, tr("A side is {least} to {most} cells.", least=MIN_SIDE, most=MAX_SIDE))

    def _mines(self, painter: Painter, room: Rect) -> Iterator[Widget]:
        form, ways = self.form, {"mine_chance": tr("Percentage"), "mine_count": tr("Exact count")}
        if form.pattern is not None:
            ways["pattern"] = tr("The pattern")
        yield Choice.cut(painter, room, "mines-by", ways, form.mines_by, form.lay_mines_by, gap=6)
        if form.mines_by == "pattern":
            yield _note(painter, room, tr("The same pattern hides in the new field."))
        elif form.mines_by == "mine_count":
            yield from self._mine_count(painter, room)
        else:
            yield from self._mine_chance(painter, room)

    def _mine_count(self, painter: Painter, room: Rect) -> Iterator[Widget]:
        count, most = self.form.value("mine_count") or 1, self.form.cells - 1
        at_share, stepped = (lambda share: max(round(share * most), 1)), partial(_stepped, count, 1, most)
        yield from self._number(painter, room, "mine_count", count / most, at_share, stepped)
        share = percentage(count / self.form.cells)
        yield _note(painter, room, tr("Exactly this many mines: {share} of the cells.", share=share))

    def _mine_chance(self, painter: Painter, room: Rect) -> Iterator[Widget]:
        chance = self.form.value("mine_chance")
        percent = round((chance or 0) * 100)
        at_share, stepped = (lambda share: round(share, 2)), (lambda by: _stepped(percent, 0, 100, by) / 100)
        yield from self._number(painter, room, "mine_chance", chance or 0, at_share, stepped)
        if chance is None or self.form.is_wrong("width") or self.form.is_wrong("height"):
            yield _note(painter, room, tr("Each cell's chance of starting as a mine."))
            return
        text = tr_plural(
            "Read as {share} of the cells: about {count} mine.",
            "Read as {share} of the cells: about {count} mines.",
            round(chance * self.form.cells),
            share=percentage(chance),
        )
        yield _note(painter, room, text)

    def _spread(self, painter: Painter, room: Rect) -> Iterator[Widget]:
        def limit(steps: int) -> int | None:
            return steps if steps <= WIDEST_SPREAD else None

        end, spread = WIDEST_SPREAD + 1, self.form.value("spread")
        steps = end if spread is None else min(spread, end)
        at_share, stepped = (
            (lambda share: limit(round(share * end))),
            (lambda by: limit(_stepped(steps, 0, end, by))),
        )
        yield from self._number(painter, room, "spread", steps / end, at_share, stepped)
        yield _note(painter, room, tr("The most steps that an opening spreads."))

    def _switches(self, painter: Painter, room: Rect) -> Iterator[Widget]:
        form = self.form
        for name in SWITCH_ORDER:
            if missing_switch(name, form.switches) == "life":
                continue
            label = tr(SWITCHES[name].label)
            yield Switch.cut(
                painter, room, Offer(name, partial(form.toggle, name), on=form.switches[name], label=label), 0
            )
            yield cut_text(painter, room, words.switch_in_words(name, form.switches), 12, "dim", 7)
        if form.fair_play is not None:
            offer = Offer("fair_play", form.toggle_fair_play, on=form.fair_play, label=tr("Fair play"))
            yield Switch.cut(painter, room, offer, 0)
            yield cut_text(painter, room, tr(words.FAIR_PLAY), 12, "dim", 7)
        if form.fair_play is not None and not form.switches["life"] and form.mines_by != "pattern":
            offer = Offer("guess_free", form.toggle_guess_free, on=form.guess_free, label=tr("Guess-free"))
            yield Switch.cut(painter, room, offer, 0)
            yield cut_text(painter, room, tr(words.GUESS_FREE), 12, "dim", 7)

    def _life_rule(self, painter: Painter, room: Rect) -> Iterator[Widget]:
        rule = self.form.value("life_rule")
        about_rule = (
            words.life_rule_in_words(rule) if rule else tr("Neighbours for a birth, then for survival.")
        )
        yield from self._box(painter, room, "life_rule", CONWAY, about_rule)

    def _number(
        self,
        painter: Painter,
        room: Rect,
        name: str,
        share: float,
        at_share: Callable[[float], object],
        stepped: Callable[[int], object],
    ) -> Iterator[Widget]:
        """A label, a slider and a box. `at_share` and `stepped` give the value for a drag and for a step."""
        form, row = self.form, cut_top(room, ROW, 4)
        placeholder = tr("No limit") if name == "spread" else ""
        box = self._text_box(
            cut_right(row, max(BOX, painter.width(placeholder, 14) + 20), 12), name, placeholder
        )
        width = max(painter.width(form.label(name), 14, bold=True), NARROWEST_LABEL)
        yield Label(cut_left(row, width, 8), form.label(name), bold=True)
        slide, nudge = (lambda to: form.write(name, at_share(to))), (lambda by: form.write(name, stepped(by)))
        yield Slider(row, share, slide, nudge, name=f"slider:{name}")
        yield box

    def _box(self, painter: Painter, room: Rect, name: str, placeholder: str, note: str) -> Iterator[Widget]:
        row = cut_top(room, ROW, 4)
        yield self._text_box(cut_right(row, LONG_BOX), name, placeholder)
        yield Label(row, self.form.label(name), bold=True)
        yield _note(painter, room, note)

    def _text_box(self, rect: Rect, name: str, placeholder: str) -> TextBox:
        form = self.form
        return TextBox(
            rect, form.entries[name], placeholder, form.is_wrong(name), partial(form.tidy, name), name=name
        )

    def _new_game(self) -> None:
        if self._asked and (setup := self.form.setup()):
            self.close()
            self._asked.start(setup)


def _note(painter: Painter, room: Rect, text: str) -> Paragraph:
    return cut_text(painter, room, text, 12, "dim", 16)


def _stepped(value: int, least: int, most: int, by: int) -> int:
    return min(max(value + by, least), most)
