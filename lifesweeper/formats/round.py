"""A round: three small fields that follow from a short code."""

import hashlib
import re
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from lifesweeper.core.errors import FormatError
from lifesweeper.core.rules import MAX_SEED, Rules
from lifesweeper.formats.code import GameCode
from lifesweeper.formats.pasted import LINK, excerpt, plain_signs
from lifesweeper.formats.signs import ALPHABET, as_bits, bits_of_signs, in_groups, signs_of_bits, unmistakable
from lifesweeper.language import tr

# Codes that people have shared depend on all of these, and on `drawn_field`: change nothing.
RULES = (
    Rules(width=12, height=12, mine_chance=0.22),
    Rules(width=14, height=14, mine_chance=0.20),
    Rules(width=16, height=16, mine_chance=0.18),
)
MOST_DRAWS = 256
_MARGIN = 3  # between the first cell and the edges
_PREFIX, _SIGNS = "RD", 16
_VERSION, _VERSION_BITS, _SEED_BITS, _DRAW_BITS, _CHECK_BITS = 1, 3, 33, 8, 20
_MODULUS = 1_048_343  # a safe prime, so that any one wrong sign, and any swap of two, changes the remainder

_STARTS = rf"(?<![0-9A-Z])(?<![0-9A-Z]-){_PREFIX}"
_WHOLE = re.compile(rf"{_STARTS}(?=((?:[-_\s]*+[{ALPHABET}]){{{_SIGNS}}})(?!-?[0-9A-Z]))")
# Without its dashes, a code with a typo is known as one only if it stands alone: "Rd" is a word too.
_WRITTEN_LIKE_ONE = re.compile(rf"{_STARTS}(?:-\w+){{2,}}|^\s*+{_PREFIX}(?: ?[0-9A-Z]){{14,18}}\s*+$")


@dataclass(frozen=True)
class Round:
    """Made by `new_round`, `daily_round` and `from_code`."""

    seed: int  # above `MAX_SEED`, it is a day's
    draws: tuple[int, ...]  # for each field, which of the seed's fields was good enough

    @cached_property
    def fields(self) -> tuple[GameCode, ...]:
        return tuple(drawn_field(self.seed, index, draw) for index, draw in enumerate(self.draws))

    @property
    def day(self) -> date | None:
        """None unless it is a daily round."""
        ordinal = self.seed - MAX_SEED
        return date.fromordinal(ordinal) if 1 <= ordinal <= date.max.toordinal() else None

    @property
    def code(self) -> str:
        bits = as_bits(_VERSION, _VERSION_BITS) + as_bits(self.seed, _SEED_BITS)
        bits += "".join(as_bits(draw, _DRAW_BITS) for draw in self.draws)
        bits += as_bits((1 - (int(bits, 2) << _CHECK_BITS)) % _MODULUS, _CHECK_BITS)
        return f"{_PREFIX}-{in_groups(signs_of_bits(bits))}"

    def __str__(self) -> str:
        return self.code

    @staticmethod
    def from_code(text: str) -> "Round":
        """Read a code as people type or paste it, with or without words round it."""
        if found := find_round(text):
            return found
        raise FormatError(tr("{text} is not a round's code, which starts with RD.", text=excerpt(text)))


def seed_of_day(day: date) -> int:
    return MAX_SEED + day.toordinal()


def drawn_field(seed: int, index: int, draw: int) -> GameCode:
    rules = RULES[index]
    digest = hashlib.sha256(f"Life Sweeper round {seed} field {index} draw {draw}".encode()).digest()
    field_seed, row, col = (int.from_bytes(digest[start : start + 4]) for start in (0, 4, 8))
    room = rules.width - 2 * _MARGIN
    return GameCode(rules, field_seed, (_MARGIN + row % room, _MARGIN + col % room))


def find_round(text: str) -> Round | None:
    """The round whose code is in a text. A code with a typo is refused, and so are two different ones."""
    signs = unmistakable(plain_signs(text))
    rounds = {found for written in _WHOLE.findall(signs) if (found := _read(re.sub(r"[\W_]", "", written)))}
    if len(rounds) > 1:
        raise FormatError(tr("There is more than one round here. Copy only the one that you want."))
    if not rounds and (spoiled := _WRITTEN_LIKE_ONE.search(LINK.sub("", plain_signs(text)).upper())):
        raise FormatError(tr("The round's code {code} has a typo.", code=excerpt(spoiled[0])))
    return rounds.pop() if rounds else None


def _read(signs: str) -> Round | None:
    bits = bits_of_signs(signs)
    if int(bits, 2) % _MODULUS != 1 or int(bits[-_CHECK_BITS:], 2) >= _MODULUS:
        return None
    if int(bits[:_VERSION_BITS], 2) != _VERSION:
        raise FormatError(tr("This round is from a newer version. Update Life Sweeper."))
    end_of_seed = _VERSION_BITS + _SEED_BITS
    starts = range(end_of_seed, len(bits) - _CHECK_BITS, _DRAW_BITS)
    draws = tuple(int(bits[start : start + _DRAW_BITS], 2) for start in starts)
    return Round(int(bits[_VERSION_BITS:end_of_seed], 2), draws)
