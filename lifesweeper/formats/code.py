"""Game codes: rules, seed and first cell in a dozen signs that can be read aloud."""

import contextlib
import re
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

from lifesweeper.core.board import Board, Status
from lifesweeper.core.errors import FormatError, LifeSweeperError
from lifesweeper.core.grid import Cell
from lifesweeper.core.log import Played
from lifesweeper.core.moves import Open
from lifesweeper.core.rules import MAX_SEED, SWITCHES, Rules, whole_number
from lifesweeper.formats.pasted import LINK, excerpt, plain_signs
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
    signs_of_bits,
)
from lifesweeper.game import Game
from lifesweeper.language import tr, tr_later

# A prime above 32 whose powers of 32 don't repeat within a code: so any one wrong sign, and any swap of
# two, changes the remainder.
_MODULUS = 1019
_TAG_BITS, _SEED_BITS = 4, 32
_SHORTEST, _LONGEST = 11, 200
_MOST_GROUPS = 12  # of four signs; a code that changes every rule has fewer
# A word, and the line end that may have cut it. With `$`, so that the runs of a pattern make no code.
_WORD = re.compile(r"([\w$]+(?:-[\w$]+)*)( *+\n)?")
# A size, and then a field after `:` or a seed after `#`.
_TATHAMS = re.compile(
    r"(?<!\w)[0-9]{1,4}x[0-9]{1,4}(?:n[0-9]+a?(?:#|%23)|\w*+:r?(?:[0-9]+,[0-9ua]+,)?[mu]?[0-9a-f]{4})"
)
_AS_WRITTEN = re.compile(r"(?<![\w-])[0-9IL]\w{2,4}(?:-\w{3,5}){2,}(?:-\w{1,2})?(?![\w-])", re.IGNORECASE)
_NEWER = tr_later("This game code is from a newer version. Update Life Sweeper.")


class _Slot(NamedTuple):
    """How one rule's value is written as a number of so many bits."""

    rule: str
    bits: int
    write: Callable[[Any], int] = int
    read: Callable[[int], Any] = int


# Codes that people have shared depend on both tables: add to them, and change nothing that is there.
_BASES: tuple[dict[str, Any], ...] = (
    {},
    {"width": 12, "height": 12, "mine_chance": 0.30, "regrow": False},
    {"mine_chance": 0.35},
    {"exclude": False},
    {"pin": False},
    {"width": 10, "height": 10, "mine_count": 12, "life": False},
    {"width": 30, "height": 16, "mine_count": 99, "life": False},
)
_SLOTS = {  # by tag, from 1 to 15
    1: _Slot("width", 11),
    2: _Slot("height", 11),
    3: _Slot("mine_chance", 14, lambda chance: round(chance * 10_000), lambda bits: bits / 10_000),
    4: _Slot("mine_count", 22, lambda count: count or 0, lambda bits: bits or None),
    10: _Slot("spread", 11, lambda steps: 0 if steps is None else steps + 1, lambda n: n - 1 if n else None),
    11: _Slot("life_rule", LIFE_RULE_BITS, life_rule_to_bits, life_rule_from_bits),
    **{switch.code_tag: _Slot(name, 1, read=bool) for name, switch in SWITCHES.items()},
}


@dataclass(frozen=True)
class GameCode:
    """All that two players need to get the very same field."""

    rules: Rules
    seed: int
    first: Cell

    def __post_init__(self) -> None:
        row = whole_number(tr("The first cell's row"), self.first[0], 0, self.rules.height - 1)
        col = whole_number(tr("The first cell's column"), self.first[1], 0, self.rules.width - 1)
        object.__setattr__(self, "first", (row, col))
        object.__setattr__(self, "seed", whole_number("seed", self.seed, 0, MAX_SEED))

    def board(self) -> Board:
        """The READY board, on which `first` is to be opened."""
        return Board.new(self.rules, self.seed)

    def __str__(self) -> str:
        bits = min((_rules_to_bits(self.rules, base) for base in range(len(_BASES))), key=len)
        bits += as_bits(self.seed, _SEED_BITS)
        bits += as_bits(self.first[0] * self.rules.width + self.first[1], _cell_bits(self.rules))
        bits += "0" * (-len(bits) % SIGN_BITS)
        bits += as_bits((1 - (int(bits, 2) << 2 * SIGN_BITS)) % _MODULUS, 2 * SIGN_BITS)
        return in_groups(signs_of_bits(bits))


def code_of(game: Game) -> GameCode | None:
    """The code of a game's field. None before the first cell, and for a field that no seed laid."""
    first = game.first
    if first.status is not Status.READY or first.pattern is not None:
        return None
    cell = first_cell_of(game)
    return None if cell is None else GameCode(first.rules, first.seed, cell)


def first_cell_of(game: Game) -> Cell | None:
    moves = (entry.move for entry in game.log if isinstance(entry, Played))
    return next((move.cell for move in moves if isinstance(move, Open)), None)


def parse_code(text: str) -> GameCode:
    """Read a code as people type or paste it, with or without words round it."""
    if code := find_code(text):
        return code
    refuse_other_games(text)
    if spoiled := spoiled_code(text):
        return _read(spoiled)  # which says what is wrong with it
    if LINK.search(plain_signs(text)):
        raise FormatError(tr("This is a link, not a game code."))
    return _read(text)


def find_code(text: str) -> GameCode | None:
    """The sound code in a text, if there is one. Two different ones are refused."""
    codes = set()
    for candidate in {text, *_candidates(text)}:
        with contextlib.suppress(LifeSweeperError):
            codes.add(_read(candidate))
    if len(codes) > 1:
        raise FormatError(tr("There is more than one game code here. Copy only the one that you want."))
    return codes.pop() if codes else None


def refuse_other_games(text: str) -> None:
    if _TATHAMS.search(plain_signs(text)):
        raise FormatError(tr("This is a game of Simon Tatham's Mines, which Life Sweeper doesn't play."))


def spoiled_code(text: str) -> str | None:
    """In a text with no sound code: the first thing that is written like one."""
    written = (found[0] for found in _AS_WRITTEN.finditer(LINK.sub("", plain_signs(text))))
    return next((each for each in written if re.search("[0-9]", each)), None)


def _candidates(text: str) -> Iterator[str]:
    """Each word, and each row of words in fours or over line ends. The check digits tell which is a code."""
    words = _WORD.findall(plain_signs(text))
    for start in range(len(words)):
        signs = ""
        for word, line_end in words[start : start + _MOST_GROUPS]:
            signs += word.replace("-", "").replace("_", "")
            if len(signs) >= _SHORTEST and signs[0] in "123456789IiLl":
                yield signs
            if len(signs) % 4 and not line_end:
                break


def _read(text: str) -> GameCode:
    bits = bits_of_signs(_signs(text))
    if int(bits, 2) % _MODULUS != 1:
        raise FormatError(
            tr("The game code {code} has a typo: its check digits don't match.", code=excerpt(text))
        )
    rest = bits[: -2 * SIGN_BITS]
    wrong_length = FormatError(tr("The game code {code} has a sign too many or too few.", code=excerpt(text)))

    def take(count: int) -> int:
        nonlocal rest
        if len(rest) < count:
            raise wrong_length
        taken, rest = rest[:count], rest[count:]
        return int(taken, 2)

    base = take(SIGN_BITS)
    if not 1 <= base <= len(_BASES):
        raise FormatError(tr(_NEWER)) if base else wrong_length
    differences = dict(_BASES[base - 1])
    while tag := take(_TAG_BITS):
        if tag not in _SLOTS:
            raise FormatError(tr(_NEWER))
        slot = _SLOTS[tag]
        differences[slot.rule] = slot.read(take(slot.bits))
    try:
        rules = Rules.from_differences(differences)
    except LifeSweeperError as error:
        raise FormatError(tr("The game code names impossible rules. {cause}", cause=error)) from None
    seed, cell = take(_SEED_BITS), take(_cell_bits(rules))
    if len(rest) >= SIGN_BITS or "1" in rest:
        raise wrong_length
    return GameCode(rules, seed, divmod(cell, rules.width))


def _signs(text: str) -> str:
    if len(text) > 10 * _LONGEST:
        raise FormatError(tr("{text} is too long to be a game code.", text=excerpt(text)))
    signs = bare_signs(text)
    if stray := next((sign for sign in signs if sign not in ALPHABET), None):
        raise FormatError(
            tr(
                "{text} is not a game code: no code has the sign {sign}.",
                text=excerpt(text),
                sign=excerpt(stray),
            )
        )
    if len(signs) < _SHORTEST:
        raise FormatError(tr("{text} is too short to be a game code.", text=excerpt(text)))
    if len(signs) > _LONGEST:
        raise FormatError(tr("{text} is too long to be a game code.", text=excerpt(text)))
    return signs


def _rules_to_bits(rules: Rules, base: int) -> str:
    """A base, then a tag and a value for each rule that differs from it, then the tag 0."""
    wanted, given = asdict(rules), asdict(Rules(**_BASES[base]))
    changes = (
        as_bits(tag, _TAG_BITS) + as_bits(slot.write(wanted[slot.rule]), slot.bits)
        for tag, slot in sorted(_SLOTS.items())
        if wanted[slot.rule] != given[slot.rule]
    )
    return as_bits(base + 1, SIGN_BITS) + "".join(changes) + as_bits(0, _TAG_BITS)


def _cell_bits(rules: Rules) -> int:
    return (rules.cells - 1).bit_length()
