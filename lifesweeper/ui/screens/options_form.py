"""The options as the player has set them so far: texts that may be wrong, and what they come to."""

from dataclasses import replace
from functools import lru_cache, partial, reduce
from typing import Any

from lifesweeper.core.board import Board, Status
from lifesweeper.core.errors import LifeSweeperError
from lifesweeper.core.life_rule import parse_life_rule
from lifesweeper.core.moves import Move, Open, Wait
from lifesweeper.core.rules import (
    FAIR_PRESET,
    MAX_SEED,
    MAX_SIDE,
    MIN_SIDE,
    PRESETS,
    SWITCHES,
    Rules,
    preset_name,
)
from lifesweeper.formats.typed import read_chance, read_size, read_whole
from lifesweeper.language import tr, tr_later
from lifesweeper.modes.kit.events import Setup
from lifesweeper.ui.widgets.entry import Entry
from lifesweeper.words.figures import percentage

LABELS = {
    "width": tr_later("Width"),
    "height": tr_later("Height"),
    "mine_chance": tr_later("Mine percentage"),
    "mine_count": tr_later("Mine count"),
    "spread": tr_later("Spread"),
    "life_rule": tr_later("Life rule"),
    "seed": tr_later("Seed"),
}


class OptionsForm:
    """`mines_by` names what lays the mines: the box `mine_chance`, the box `mine_count`, or the `pattern`."""

    def __init__(self, setup: Setup) -> None:
        self.entries = {name: Entry() for name in LABELS}
        self.switches: dict[str, bool] = {}
        self.square, self.mines_by = True, ""
        self.fair_play, self.pattern = setup.fair_play, setup.pattern
        self.guess_free = setup.guess_free
        self._load(setup.rules)
        if self.pattern is not None:
            self.mines_by = "pattern"

    @property
    def preset(self) -> str | None:
        setup = self.setup()
        return preset_name(setup.rules) if setup and setup.pattern is None else None

    @property
    def cells(self) -> int:
        return int((self.value("width") or MAX_SIDE) * (self.value("height") or MAX_SIDE))

    @property
    def first_problem(self) -> str:
        try:
            self._setup()
        except LifeSweeperError as error:
            return str(error)
        return ""

    def setup(self) -> Setup | None:
        return None if self.first_problem else self._setup()

    def label(self, name: str) -> str:
        return tr("Field size") if name in ("width", "height") and self.square else tr(LABELS[name])

    def value(self, name: str) -> Any:
        """What a box says, or None if it is empty or wrong."""
        return None if self.is_wrong(name) else self._read(name)

    def is_wrong(self, name: str) -> bool:
        try:
            self._read(name)
        except LifeSweeperError:
            return True
        return False

    def write(self, name: str, value: Any) -> None:
        if value is None:
            self.entries[name].set("")
        else:
            self.entries[name].set(percentage(value) if name == "mine_chance" else str(value))

    def tidy(self, name: str) -> None:
        """Show in a box how it was read."""
        if self.is_wrong(name):
            return
        value = self._read(name)
        if name == "width" and self.square:  # `30x16` there unlocks the square
            height = self._read("height")
            self.square = value == height
            self.write("height", height)
        self.write(name, value)

    def load_preset(self, preset: str) -> None:
        if self.fair_play is not None and FAIR_PRESET in (preset, self.preset):
            self.fair_play = preset == FAIR_PRESET
        self._load(PRESETS[preset])

    def toggle(self, switch: str) -> None:
        self.switches[switch] = not self.switches[switch]

    def toggle_fair_play(self) -> None:
        self.fair_play = not self.fair_play

    def toggle_guess_free(self) -> None:
        self.guess_free = not self.guess_free

    def toggle_square(self) -> None:
        self.square = not self.square
        self.write("height", self.value("width"))

    def lay_mines_by(self, way: str) -> None:
        """A change between a percentage and a count keeps about as many mines."""
        was_count, is_count = self.mines_by == "mine_count", way == "mine_count"
        if is_count and not was_count:
            count = round((self.value("mine_chance") or 0) * self.cells)
            self.write("mine_count", min(max(count, 1), self.cells - 1))
        elif was_count and not is_count and (count := self.value("mine_count")):
            self.write("mine_chance", count / self.cells)
        self.mines_by = way

    def _load(self, rules: Rules) -> None:
        self.square = rules.width == rules.height
        self.mines_by = "mine_chance" if rules.mine_count is None else "mine_count"
        self.switches = {name: getattr(rules, name) for name in SWITCHES}
        for name in LABELS.keys() - {"seed"}:
            self.write(name, getattr(rules, name))

    def _setup(self) -> Setup:
        pattern = self.pattern if self.mines_by == "pattern" else None
        boxes = ["width", "height", *([self.mines_by] if pattern is None else []), "spread", "life_rule"]
        values: dict[str, Any] = {name: self._read(name) for name in boxes} | self.switches
        setup = Setup(Rules(**values), self._read("seed"), self.fair_play, pattern, self.guess_free)
        if pattern is not None:
            Board.new(setup.rules, 0, pattern)  # raises if the field has no room for it
        return setup

    def _read(self, name: str) -> Any:
        text, whole = self.entries[name].text, partial(read_whole, name=self.label(name))
        match name:
            case "width" | "height" if self.square:
                width, height = read_size(self.entries["width"].text, name=self.label(name))
                return width if name == "width" else height
            case "width" | "height":
                return whole(text, MIN_SIDE, MAX_SIDE)
            case "mine_chance":
                return read_chance(text, name=self.label(name))
            case "mine_count":
                return whole(text, 1, self.cells - 1)
            case "life_rule":
                return str(parse_life_rule(text))
        return whole(text, 0, MAX_SEED if name == "seed" else MAX_SIDE) if text.strip() else None


TRIALS, TRIAL_SIDE = 24, 30


def over_at_once(rules: Rules) -> str:
    """Empty if there is nothing to warn of."""
    ends = _early_ends(rules)
    if ends.count(Status.LOST) > TRIALS / 2:
        return tr("This game will most likely be lost on the first click: safe start is off.")
    if ends.count(Status.WON) < TRIALS / 4:
        return ""
    if not rules.life:
        return tr("This game may be over at once: the first click opens every safe cell.")
    if (rules.mine_count or rules.mine_chance * rules.cells) > rules.cells / 2:
        return tr("This game may be over at once: so crowded, the mines die out.")
    return tr("This game may be over at once: the mines are too few to live.")


@lru_cache(maxsize=64)
def _early_ends(rules: Rules) -> tuple[Status, ...]:
    """How some small games stand after their first three turns."""
    small = replace(
        rules, width=min(rules.width, TRIAL_SIDE), height=min(rules.height, TRIAL_SIDE), mine_count=None
    )
    if rules.mine_count is not None:
        count = round(rules.mine_count * small.cells / rules.cells)
        small = replace(small, mine_count=min(max(count, 1), small.cells - 1))
    moves: list[Move] = [Open(small.height // 2, small.width // 2), Wait(), Wait()]
    return tuple(reduce(Board.play, moves, Board.new(small, seed)).status for seed in range(TRIALS))
