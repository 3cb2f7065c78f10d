"""Values as people type them, on the command line and in the options.

Each reader's `name` is the label or the option that its refusal names, such as `Field size` or `--size`.
"""

import re
from decimal import Decimal

from lifesweeper.core.errors import FormatError, quoted
from lifesweeper.core.grid import Cell, Shape
from lifesweeper.core.life_rule import parse_life_rule
from lifesweeper.core.rules import MAX_SIDE, MIN_SIDE, PRESETS
from lifesweeper.formats.pasted import plain_signs
from lifesweeper.language import one_of, tr


def read_whole(text: str, least: int, most: int, *, name: str) -> int:
    """A whole number in range. Thousands may be set off: `1,000`, `1 000`, `1.000`."""
    plain = _plain(text).removeprefix("+")
    if re.fullmatch(r"[0-9]{1,15}|[1-9][0-9]{0,2}([,._' ][0-9]{3}){1,4}", plain):
        value = int(re.sub(r"[^0-9]", "", plain))
        if least <= value <= most:
            return value
    raise FormatError(
        tr(
            "{name} takes a whole number from {least} to {most}, not {text}.",
            name=name,
            least=least,
            most=most,
            text=quoted(text),
        )
    )


def read_chance(text: str, *, name: str) -> float:
    """A chance from `18`, `18%`, `18 %`, `0.18` or `0,18`. Without `%`, a value under 1 is a fraction."""
    number = r"[0-9]{1,9}[.,]?[0-9]{0,20}|[.,][0-9]{1,20}"
    if match := re.fullmatch(rf"\+?({number}) ?(%?)", _plain(text)):
        value = Decimal(match[1].replace(",", "."))
        chance = value / 100 if match[2] or value >= 1 else value
        if chance <= 1:
            return round(float(chance), 4)
    raise FormatError(
        tr(
            "{name} takes a percentage from 0 to 100, such as 18, 18% or 0.18, not {text}.",
            name=name,
            text=quoted(text),
        )
    )


def read_size(text: str, *, name: str) -> tuple[int, int]:
    """Width and height from `30` or `30x16`."""
    try:
        sides = [
            read_whole(side, MIN_SIDE, MAX_SIDE, name=name)
            for side in re.split(r"[x×*]", text.lower(), maxsplit=1)
        ]
    except FormatError:
        raise FormatError(
            tr(
                "{name} takes a side from {least} to {most}, such as 30, or width and height, "
                "such as 30x16, not {text}.",
                name=name,
                least=MIN_SIDE,
                most=MAX_SIDE,
                text=quoted(text),
            )
        ) from None
    return sides[0], sides[-1]


def read_cell(text: str, shape: Shape, *, name: str) -> Cell:
    """A row and a column, counted from 0, from `4,7`, `4 7` or `(4, 7)`."""
    if match := re.fullmatch(r"[(\[]? ?([0-9]{1,9}) ?[,; ] ?([0-9]{1,9}) ?[)\]]?", _plain(text)):
        row, col = int(match[1]), int(match[2])
        if row < shape[0] and col < shape[1]:
            return row, col
    raise FormatError(
        tr(
            "{name} takes a row and a column, from 0,0 to {last}, not {text}.",
            name=name,
            last=f"{shape[0] - 1},{shape[1] - 1}",
            text=quoted(text),
        )
    )


def read_preset(text: str, *, name: str) -> str:
    """A preset's name, whatever its case, spaces and dashes."""
    for preset in PRESETS:
        if _letters(preset) == _letters(text):
            return preset
    choices = one_of([preset.lower().replace(" ", "-") for preset in PRESETS])
    raise FormatError(
        tr("{name} takes one of {choices}, not {text}.", name=name, choices=choices, text=quoted(text))
    )


def read_life_rule(text: str) -> str:
    """A Life rule in any spelling, such as `B36/S23` or `23/36`."""
    return str(parse_life_rule(_plain(text)))


def _plain(text: str) -> str:
    return " ".join(plain_signs(text).split()).strip("\"'` ")


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.lower()))
