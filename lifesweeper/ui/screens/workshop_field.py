"""Choosing the size and the rule of the workshop's field."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial

from pygame import Rect

from lifesweeper.core.errors import LifeSweeperError
from lifesweeper.core.life_rule import CONWAY
from lifesweeper.core.rules import SWITCHES, Rules
from lifesweeper.formats.typed import read_size
from lifesweeper.language import tr
from lifesweeper.modes.kit.showing import Offer
from lifesweeper.ui.drawing.painter import Painter
from lifesweeper.ui.screens.dialog import Dialog
from lifesweeper.ui.widgets.buttons import Switch, cut_button_rows
from lifesweeper.ui.widgets.choice import Choice
from lifesweeper.ui.widgets.entry import Entry, TextBox
from lifesweeper.ui.widgets.layout import cut_right, cut_text, cut_top
from lifesweeper.ui.widgets.widget import Label, Widget
from lifesweeper.words import rules as words

SIDES = (8, 20, 50, 100, 200, 600)
# Life players know these by their English names in every language.
NAMED_RULES = {"B36/S23": "HighLife", "B3678/S34678": "Day & Night", "B2/S": "Seeds"}
ROW, BOX = 32, 190


class WorkshopField(Dialog):
    """`change` may refuse the rules, as when the drawing would not fit. The dialog then says why."""

    least_height = 430

    def __init__(self, rules: Rules, change: Callable[[Rules], object]) -> None:
        super().__init__(tr("Size and rule"))
        self._change = change
        self._size, self._rule = Entry(), Entry()
        self._size.set(str(rules.width) if rules.width == rules.height else f"{rules.width}x{rules.height}")
        self._rule.set(rules.life_rule)
        self._switches = {"pin": rules.pin, "exclude": rules.exclude}
        self._refusals: dict[Rules, str] = {}

    def body(self, painter: Painter, room: Rect) -> Iterator[Widget]:
        sizes = {str(side): f"{side} × {side}" for side in SIDES}
        rules = {CONWAY: tr("Conway"), **NAMED_RULES}
        yield from self._entry(painter, room, "size", tr("Field size"), self._size, sizes)
        yield from self._entry(painter, room, "life_rule", tr("Life rule"), self._rule, rules)
        for name, on in self._switches.items():
            offer = Offer(name, partial(self._toggle, name), on=on, label=tr(SWITCHES[name].label))
            yield Switch.cut(painter, room, offer, 0)
            yield cut_text(
                painter, room, words.switch_in_words(name, self._switches | {"life": True}), 12, "dim"
            )

    def foot(self, painter: Painter, room: Rect) -> Sequence[Widget]:
        if problem := self._problem():
            note = cut_text(painter, room, problem, 13, "danger")
        else:
            note = cut_text(painter, room, words.life_rule_in_words(self._rule.text), 13, "dim")
        offers = [Offer("cancel", self.close), Offer("apply", self._apply, not problem, primary=True)]
        return [note, *cut_button_rows(painter, room, offers, right=True)]

    def _entry(
        self, painter: Painter, room: Rect, name: str, label: str, entry: Entry, usual: Mapping[str, str]
    ) -> Iterator[Widget]:
        """A box for any value, over buttons for the usual ones."""
        row = cut_top(room, ROW, 6)
        yield TextBox(cut_right(row, BOX), entry, submit=self._apply, name=name)
        yield Label(row, label, bold=True)
        yield Choice.cut(painter, room, f"usual-{name}", usual, entry.text, entry.set, gap=16)

    def _rules(self) -> Rules:
        width, height = read_size(self._size.text, name=tr("Field size"))
        pin, exclude = self._switches["pin"], self._switches["exclude"]
        return Rules(width, height, pin=pin, exclude=exclude, life_rule=self._rule.text)

    def _problem(self) -> str:
        try:
            return self._refusals.get(self._rules(), "")
        except LifeSweeperError as error:
            return str(error)

    def _toggle(self, name: str) -> None:
        self._switches[name] = not self._switches[name]

    def _apply(self) -> None:
        if self._problem():
            return
        try:
            self._change(self._rules())
        except LifeSweeperError as error:
            self._refusals[self._rules()] = str(error)
        else:
            self.close()
