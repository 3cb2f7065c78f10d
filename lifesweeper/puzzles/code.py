"""Puzzle codes: a whole puzzle in a few groups of signs, after `PZ-`. docs/formats.md has the format."""

import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice, takewhile

import numpy as np

from lifesweeper.core.errors import FormatError, quoted
from lifesweeper.core.grid import Mask, Shape, blank, bounds
from lifesweeper.core.life_rule import CONWAY
from lifesweeper.core.rules import MAX_SIDE, MIN_SIDE, Rules
from lifesweeper.formats.signs import (
    ALPHABET,
    LIFE_RULE_BITS,
    SIGN_BITS,
    as_bits,
    bare_signs,
    bits_of_signs,
    in_groups,
    life_rule_from_bits,
    life_rule_to_bits,
    separates,
    signs_of_bits,
    unmistakable,
)
from lifesweeper.language import tr

PREFIX = "PZ"  # a game code starts with a digit
SWITCHES = ("pin", "exclude", "regrow", "life")
_VERSION = 0
_CHECK_BITS = 15
_MODULUS = 32_603  # a safe prime, so that any one wrong sign, and any swap of two, changes the remainder
_SIGNS = frozenset(ALPHABET)
_MOST_BY_CHANCE = 8  # starts of a long code that pass the check
_MOST_CODES = 50  # that are looked for in one text
_MOST_GROUPS = 400  # that are tried for where a code ends
# The prefix at the start of a word; the rest of that word; and the next words, as a code may have spaces.
_CODE_AMONG_WORDS = re.compile(
    rf"(?<![0-9A-Z]){PREFIX}(?=([-\s]*[0-9A-Z][-0-9A-Z]*)((?:\s+[-0-9A-Z]+){{0,{_MOST_GROUPS}}}))"
)


@dataclass(frozen=True, eq=False)
class Contents:
    """What a code holds."""

    mines: Mask
    revealed: Mask
    flags: int
    turns: int
    hidden: bool
    watch: int
    rules: Rules


def write_code(contents: Contents) -> str:
    height, width = contents.mines.shape
    numbers = (_VERSION, height - MIN_SIDE, width - MIN_SIDE, contents.flags, contents.turns, contents.watch)
    bits = "".join(map(_number_bits, numbers)) + _rules_bits(contents.rules) + _mask_bits(contents.mines)
    bits += as_bits(contents.hidden, 1)
    if contents.hidden:
        bits += _mask_bits(~contents.revealed)
    bits += "0" * (-len(bits) % SIGN_BITS)
    bits += as_bits((1 - (int(bits, 2) << _CHECK_BITS)) % _MODULUS, _CHECK_BITS)
    return f"{PREFIX}-{in_groups(signs_of_bits(bits))}"


def read_code(text: str) -> Contents:
    """Read a code as people type or paste it."""
    shown = quoted(text.strip())
    signs = bare_signs(text)
    if not signs.startswith(PREFIX):
        raise FormatError(tr("{text} is not a puzzle code: those start with PZ.", text=shown))
    signs = signs.removeprefix(PREFIX)
    if stray := next((sign for sign in signs if sign not in ALPHABET), None):
        raise FormatError(
            tr("{text} is not a puzzle code: no code has the sign {sign}.", text=shown, sign=quoted(stray))
        )
    if not _passes_check(signs):
        raise FormatError(tr("The puzzle code {code} has a typo: its check digits don't match.", code=shown))
    return _Reader(bits_of_signs(signs)[:-_CHECK_BITS], shown).contents()


def puzzle_codes_in(text: str) -> list[str]:
    """The puzzle codes among other words, each once. One with a typo is found too, to be reported."""
    visible = "".join(sign for sign in unmistakable(text) if unicodedata.category(sign) != "Cf")
    dashed = "".join("-" if separates(sign) and not sign.isspace() else sign for sign in visible)
    found, searched_to = [], 0
    for run in islice(_CODE_AMONG_WORDS.finditer(dashed), _MOST_CODES):
        if run.start() < searched_to:
            continue
        groups = re.findall("[0-9A-Z]+", run[1])
        if signs := _whole_code([*groups, *re.findall("[0-9A-Z]+", run[2])]):
            found.append(f"{PREFIX}-{in_groups(signs)}")
            continue
        searched_to = run.end(1)
        if run[1].startswith("-") and len(groups) > 1 and not dashed.endswith("-", 0, run.start()):
            found.append("-".join([PREFIX, *groups]))
    return list(dict.fromkeys(found))


def _whole_code(groups: list[str]) -> str:
    """The signs up to the first dash or space at which they make a code. Else any that pass the check."""
    passing: list[str] = []
    remainder = 0
    for count, group in enumerate(takewhile(_SIGNS.issuperset, groups), start=1):
        remainder = ((remainder << SIGN_BITS * len(group)) + int(bits_of_signs(group), 2)) % _MODULUS
        if remainder == 1 and len(passing) < _MOST_BY_CHANCE:
            passing.append("".join(groups[:count]))
    passing = list(filter(_passes_check, passing))
    for signs in passing:
        with suppress(FormatError):
            read_code(PREFIX + signs)
            return signs
    return passing[0] if passing else ""


def _passes_check(signs: str) -> bool:
    return len(signs) * SIGN_BITS > _CHECK_BITS and int(bits_of_signs(signs), 2) % _MODULUS == 1


def _number_bits(number: int) -> str:
    """The number plus one in binary, after a zero for each digit but its first: small ones are short."""
    digits = f"{number + 1:b}"
    return "0" * (len(digits) - 1) + digits


def _rules_bits(rules: Rules) -> str:
    if rules == Rules():
        return "0"
    switches = "".join(as_bits(getattr(rules, name), 1) for name in SWITCHES)
    if rules.life_rule == CONWAY:
        return f"1{switches}0"
    return f"1{switches}1{as_bits(life_rule_to_bits(rules.life_rule), LIFE_RULE_BITS)}"


def _mask_bits(mask: Mask) -> str:
    """The box round the set cells, then a bit for each cell in it."""
    rows, cols = bounds(mask) or (slice(0, 0), slice(0, 0))
    box = mask[rows, cols]
    place = "".join(map(_number_bits, (rows.start, cols.start, *box.shape)))
    return place + (box.astype(np.uint8) + ord("0")).tobytes().decode()


class _Reader:
    """Takes the parts of a code from the front of its bits."""

    def __init__(self, bits: str, shown: str) -> None:
        self._bits = bits
        self._at = 0
        self._wrong_length = FormatError(
            tr("The puzzle code {code} has a sign too many or too few.", code=shown)
        )

    def contents(self) -> Contents:
        if self._number() != _VERSION:
            raise FormatError(tr("This puzzle code is from a newer version. Update Life Sweeper."))
        shape = (self._number() + MIN_SIDE, self._number() + MIN_SIDE)
        if max(shape) > MAX_SIDE:
            raise self._wrong_length
        flags, turns, watch = self._number(), self._number(), self._number()
        rules, mines, hidden = self._rules(), self._mask(shape), self._switch()
        revealed = ~self._mask(shape) if hidden else blank(shape)
        rest = self._bits[self._at :]
        if len(rest) >= SIGN_BITS or "1" in rest or (mines & revealed).any():
            raise self._wrong_length
        return Contents(mines, revealed, flags, turns, hidden, watch, rules)

    def _take(self, count: int) -> str:
        self._at += count
        if self._at > len(self._bits):
            raise self._wrong_length
        return self._bits[self._at - count : self._at]

    def _switch(self) -> bool:
        return self._take(1) == "1"

    def _number(self) -> int:
        zeros = 0
        while not self._switch():
            zeros += 1
        return int("1" + self._take(zeros), 2) - 1

    def _rules(self) -> Rules:
        if not self._switch():
            return Rules()
        switches = {name: self._switch() for name in SWITCHES}
        life_rule = life_rule_from_bits(int(self._take(LIFE_RULE_BITS), 2)) if self._switch() else CONWAY
        return Rules.from_differences({**switches, "life_rule": life_rule})

    def _mask(self, shape: Shape) -> Mask:
        top, left, height, width = (self._number() for _ in range(4))
        if top + height > shape[0] or left + width > shape[1]:
            raise self._wrong_length
        signs = np.frombuffer(self._take(height * width).encode(), dtype=np.uint8)
        mask = blank(shape)
        mask[top : top + height, left : left + width] = signs.reshape(height, width) == ord("1")
        return mask
