"""The filters of the history: a button for each, which unfolds its choices in place of the list."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from pygame import Rect

from lifesweeper.language import tr, tr_context
from lifesweeper.modes.kit.showing import Offer
from lifesweeper.storage import Filter, Kind, RuleSet
from lifesweeper.ui.drawing.painter import Painter
from lifesweeper.ui.widgets.buttons import Button, MenuItem
from lifesweeper.ui.widgets.layout import cut_left, cut_top
from lifesweeper.ui.widgets.widget import Widget
from lifesweeper.words.figures import capitalised
from lifesweeper.words.scores import labelled

HEIGHT, GAP = 32, 6


class HistoryFilters:
    def __init__(self, changed: Callable[[], object]) -> None:
        self.only = Filter()
        self.unfolded = ""  # the field of `only` whose choices are on show
        self._changed = changed

    def buttons(self, painter: Painter, room: Rect, rule_sets: Sequence[RuleSet]) -> Iterator[Widget]:
        """The name of a set of rules can be long, so it comes last and takes the room that is left."""
        row = cut_top(room, HEIGHT, 10)
        for field, heading in {"result": tr("Result"), "kind": tr("Kind"), "key": tr("Rules")}.items():
            chosen = getattr(self.only, field)
            label = labelled(heading, _labels(field, rule_sets)[chosen])
            unfold, on = partial(self._unfold, field), self.unfolded == field
            button = Button(
                Rect(), Offer(f"filter:{field}", unfold, on=on, primary=bool(chosen), label=label), 13
            )
            button.rect = cut_left(row, min(button.natural_width(painter), row.width), GAP)
            yield button

    def choices(self, painter: Painter, room: Rect, rule_sets: Sequence[RuleSet]) -> Iterator[Widget]:
        chosen = getattr(self.only, self.unfolded)
        for index, (value, label) in enumerate(_labels(self.unfolded, rule_sets).items()):
            choose = partial(self._choose, {self.unfolded: value})
            yield MenuItem(
                cut_top(room, HEIGHT), Offer(f"only:{index}", choose, on=value == chosen, label=label)
            )

    def _unfold(self, field: str) -> None:
        self.unfolded = "" if field == self.unfolded else field

    def _choose(self, change: dict[str, Any]) -> None:
        self.only, self.unfolded = self.only._replace(**change), ""
        self._changed()


def _labels(field: str, rule_sets: Sequence[RuleSet]) -> dict[object, str]:
    """The words for each value of one filter."""
    labels: dict[object, str] = {None: tr_context("no filter", "All")}
    if field == "key":
        return labels | {rule_set.key: rule_set.shown_name for rule_set in rule_sets}
    if field == "kind":
        kinds = {
            Kind.SOLO: tr("Alone"),
            Kind.DAILY: tr("Daily"),
            Kind.PATTERN: tr("Patterns"),
            Kind.COOP: tr("Together"),
        }
        return labels | dict(kinds.items())
    results = {"won": tr("won"), "lost": tr("lost"), "playing": tr("unfinished")}
    return labels | {result: capitalised(words) for result, words in results.items()}
