"""The options of a game, the table of those that are switches, and the presets."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from numbers import Integral, Real
from types import MappingProxyType
from typing import Any, NamedTuple

from lifesweeper.core.errors import RulesError, quoted
from lifesweeper.core.grid import Shape
from lifesweeper.core.life_rule import CONWAY, parse_life_rule
from lifesweeper.language import tr, tr_later

MIN_SIDE, MAX_SIDE = 4, 2000
MAX_SEED = 2**32 - 1


class RuleSwitch(NamedTuple):
    """A rule that is on or off. Its words are shown through `tr`."""

    code_tag: int  # its number in game codes, which never changes: see `formats/code.py`
    label: str
    when_on: str
    when_off: str
    name_when_off: str  # as a part of a game's name
    needs: tuple[str, ...] = ()  # it has no effect unless these switches are on
    others_when_off: str = ""  # what the switches that need this one say while it is off


# By the name of its field in `Rules`. A game's name lists them in this order, so add to the end.
SWITCHES = {
    "safe_start": RuleSwitch(
        code_tag=5,
        label=tr_later("Safe start"),
        when_on=tr_later("The first cell and its neighbours hold no mine."),
        when_off=tr_later("The first cell can hold a mine."),
        name_when_off=tr_later("no safe start"),
    ),
    "pin": RuleSwitch(
        code_tag=6,
        label=tr_later("Pinning"),
        when_on=tr_later("A flagged mine never dies."),
        when_off=tr_later("A flag holds nothing: its mine can die."),
        name_when_off=tr_later("no pinning"),
        needs=("life",),
        others_when_off=tr_later("No effect while pinning is off."),
    ),
    "exclude": RuleSwitch(
        code_tag=7,
        label=tr_later("Exclusion"),
        when_on=tr_later("A flag cuts a mine's links."),
        when_off=tr_later("Flagged mines keep their links, so flag late."),
        name_when_off=tr_later("pinned mines breed"),
        needs=("life", "pin"),
    ),
    "regrow": RuleSwitch(
        code_tag=8,
        label=tr_later("Regrowth"),
        when_on=tr_later("A mine can grow on an open cell, closing it again."),
        when_off=tr_later("Open ground stays open."),
        name_when_off=tr_later("no regrowth"),
        needs=("life",),
    ),
    "life": RuleSwitch(
        code_tag=9,
        label=tr_later("Life"),
        when_on=tr_later("Mines are born and die at each turn."),
        when_off=tr_later("Classic Minesweeper: open every safe cell to win."),
        name_when_off=tr_later("no Life"),
        others_when_off=tr_later("No effect while Life is off."),
    ),
}


def missing_switch(name: str, values: Mapping[str, Any]) -> str | None:
    """The first switch that `name` needs and that is off. None if `name` has its effect."""
    return next((needed for needed in SWITCHES[name].needs if not values[needed]), None)


def whole_number(name: str, value: object, least: int, most: int) -> int:
    """The value as a plain int, if it is a whole number in range."""
    if isinstance(value, bool) or not isinstance(value, Integral) or not least <= int(value) <= most:
        raise RulesError(
            tr(
                "{name} must be a whole number from {least} to {most}, not {value}.",
                name=name,
                least=least,
                most=most,
                value=quoted(value),
            )
        )
    return int(value)


@dataclass(frozen=True)
class Rules:
    """Everything that decides how a game plays, except its seed."""

    width: int = 20
    height: int = 20
    mine_chance: float = 0.18
    mine_count: int | None = None
    safe_start: bool = True
    pin: bool = True
    exclude: bool = True
    regrow: bool = True
    life: bool = True
    spread: int | None = None
    life_rule: str = CONWAY

    def __post_init__(self) -> None:
        def store(name: str, value: object) -> None:
            """Keep the checked, plain form of a value, though the class is frozen."""
            object.__setattr__(self, name, value)

        store("width", whole_number("width", self.width, MIN_SIDE, MAX_SIDE))
        store("height", whole_number("height", self.height, MIN_SIDE, MAX_SIDE))
        chance: Any = self.mine_chance
        if isinstance(chance, bool) or not isinstance(chance, Real) or not 0 <= self.mine_chance <= 1:
            raise RulesError(
                tr(
                    "{name} must be a number from 0 to 1, not {value}.",
                    name="mine_chance",
                    value=quoted(chance),
                )
            )
        store("mine_chance", abs(round(float(chance), 4)))  # abs: -0.0 would be spelled differently
        if self.mine_count is not None:
            store("mine_count", whole_number("mine_count", self.mine_count, 1, self.cells - 1))
        if self.spread is not None:
            store("spread", whole_number("spread", self.spread, 0, MAX_SIDE))
        for name in SWITCHES:
            value = getattr(self, name)
            if value not in (True, False):
                raise RulesError(
                    tr("{name} must be True or False, not {value}.", name=name, value=quoted(value))
                )
            store(name, bool(value))
        if not isinstance(self.life_rule, str):
            raise RulesError(
                tr(
                    "{name} must be text such as 'B3/S23', not {value}.",
                    name="life_rule",
                    value=quoted(self.life_rule),
                )
            )
        store("life_rule", str(parse_life_rule(self.life_rule)))

    @property
    def shape(self) -> Shape:
        return self.height, self.width

    @property
    def cells(self) -> int:
        return self.height * self.width

    def differences(self) -> dict[str, Any]:
        """What differs from the defaults. Stored data names only these, so a new rule doesn't break it."""
        values = ((field, getattr(self, field.name)) for field in fields(self))
        return {field.name: value for field, value in values if value != field.default}

    @classmethod
    def from_differences(cls, differences: Mapping[str, Any]) -> "Rules":
        """The inverse of `differences`, for data from outside."""
        if unknown := set(differences) - {field.name for field in fields(cls)}:
            raise RulesError(
                tr("There is no rule {name}. It may come from a newer version.", name=quoted(min(unknown)))
            )
        return cls(**differences)


PRESETS: Mapping[str, Rules] = MappingProxyType(
    {
        "Life Sweeper": Rules(),
        "Gentle": Rules(width=12, height=12, mine_chance=0.30, regrow=False),
        "Thicket": Rules(mine_chance=0.35),
        "Colony": Rules(exclude=False),
        "Wild": Rules(pin=False),
        "Classic": Rules(width=10, height=10, mine_count=12, life=False),
        "Classic Expert": Rules(width=30, height=16, mine_count=99, life=False),
        "Beginner": Rules(width=9, height=9, mine_count=10, life=False),
        "Intermediate": Rules(width=16, height=16, mine_count=40, life=False),
    }
)
FAIR_PRESET = "Colony"  # the one that comes with Fair play on


def preset_name(rules: Rules) -> str | None:
    """The name of the preset that has exactly these rules."""
    return next((name for name, preset in PRESETS.items() if preset == rules), None)
