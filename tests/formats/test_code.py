import contextlib
import itertools
import random
from dataclasses import fields

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lifesweeper import PRESETS, Board, Flag, Game, LifeSweeperError, Open, Rules
from lifesweeper.core.errors import FormatError
from lifesweeper.formats import code
from lifesweeper.formats.code import GameCode, code_of, parse_code
from lifesweeper.formats.signs import ALPHABET
from tests.formats.games import mangled, rule_sets, seeds

PLAIN = GameCode(Rules(), 123456, (3, 3))
ELABORATE = GameCode(
    Rules(1999, 2000, 0.1234, 3_000_000, False, False, False, False, False, 2000, "B12345678/S0"),
    2**32 - 1,
    (1999, 1998),
)


@st.composite
def codes(draw):
    rules = draw(rule_sets(2000) | st.sampled_from(list(PRESETS.values())))
    first = tuple(draw(st.integers(0, side - 1)) for side in rules.shape)
    return GameCode(rules, draw(seeds), first)


def signed(bits):
    """A code with the right check digits for any content."""
    bits += "0" * (-len(bits) % 5)
    body = "".join(ALPHABET[int(bits[at : at + 5], 2)] for at in range(0, len(bits), 5))
    check = (1 - int(bits, 2) * 1024) % 1019
    return body + ALPHABET[check // 32] + ALPHABET[check % 32]


@given(codes())
def test_any_code_comes_back(game_code):
    assert parse_code(str(game_code)) == game_code


def test_every_rule_has_a_place_in_a_code():
    assert {slot.rule for slot in code._SLOTS.values()} == {field.name for field in fields(Rules)}
    assert parse_code(str(ELABORATE)) == ELABORATE


@pytest.mark.parametrize("name", ["Beginner", "Intermediate"])
def test_a_later_preset_needs_no_base_that_released_versions_lack(name):
    assert str(GameCode(PRESETS[name], 7, (4, 4)))[0] in "1234567"


@pytest.mark.parametrize("name", list(PRESETS)[:7])
def test_a_preset_with_a_base_takes_twelve_signs(name):
    assert [len(part) for part in str(GameCode(PRESETS[name], 2**32 - 1, (9, 9))).split("-")] == [4, 4, 4]


@pytest.mark.parametrize(
    "text",
    [
        "1000-1W90-1Z45",
        "10001w901z45",
        "  1000 1W90\t1Z45\r\n",
        "IOoO-lW9O-LZ45",
        "1000\u20131W90\u20141Z45",
        "1000\u22121W90\u20111Z45",
        "\ufeff1000\u00a01W90\u00ad\u200b1Z45",
        "\uff11000_1\uff3790\uff0d1Z45",
        "\u201c1000-1W90-1Z45\u201d.",
        "lifesweeper play 1000-1W90-1Z45",
        "I won 1000 1W90 1Z45 with 1200 left",
        "Try 10001w901z45!\n> _1000-1W90-1Z45_ on 2026-12-25",
        "Not 1000-1W90-1Z46 but 1000-\n1W90-1Z45",
    ],
)
def test_a_code_reads_however_it_is_typed(text):
    assert parse_code(text) == PLAIN


@pytest.mark.parametrize("game_code", [PLAIN, ELABORATE])
def test_every_single_typo_and_every_swap_is_caught(game_code):
    signs = str(game_code).replace("-", "")
    wrong = {signs[:at] + sign + signs[at + 1 :] for at in range(len(signs)) for sign in ALPHABET}
    for one, other in itertools.combinations(range(len(signs)), 2):
        wrong.add(signs[:one] + signs[other] + signs[one + 1 : other] + signs[one] + signs[other + 1 :])
    for text in wrong - {signs}:
        with pytest.raises(FormatError, match="typo"):
            parse_code(text)


def test_the_check_holds_for_the_longest_code():
    assert len({pow(32, place, code._MODULUS) for place in range(code._LONGEST)}) == code._LONGEST


def test_a_missing_or_extra_sign_is_caught():
    signs = str(PLAIN).replace("-", "")
    places = range(len(signs) + 1)
    wrong = {signs[:at] + sign + signs[at:] for at in places for sign in ALPHABET}
    for text in wrong | {signs[:at] + signs[at + 1 :] for at in places[:-1]}:
        with pytest.raises(FormatError, match=r"typo|too many or too few"):
            parse_code(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "too short"),
        (f"Try {PLAIN} or {ELABORATE}", "more than one"),
        ("Try 1000-1W90-1Z46, a well-made-game", "'1000-1W90-1Z46' has a typo"),
        ("https://example.org/glider", "a link"),
        ("1" * 201, "too long"),
        ("1" * 100_000, "too long"),
        ("1000-1W90-1ZU5", "sign 'U'"),
        (signed("01000" + "0" * 45), "newer version"),
        (signed("00001" + "1111" + "0" * 45), "newer version"),
        (signed("00001" + "0001" + f"{3:011b}" + "0" * 45), "width must be"),
        (signed("00001" + "0" * 36 + "1" * 9), "first cell's row"),
    ],
    ids=lambda value: value[:20],
)
def test_a_refusal_names_the_cause(text, cause):
    with pytest.raises(LifeSweeperError, match=cause):
        parse_code(text)


def test_mangled_codes_give_a_code_or_a_cause():
    dice, read = random.Random(2), []
    for _ in range(3000):
        bits = f"{dice.randint(1, 7):05b}{dice.getrandbits(120):0120b}"[: dice.randint(45, 125)]
        for text in (mangled(str(ELABORATE), dice), signed(bits)):
            with contextlib.suppress(LifeSweeperError):
                read.append(parse_code(text))
    assert 0 < len(read) < 1000
    assert all(parse_code(str(game_code)) == game_code for game_code in read)


def test_a_games_code_deals_the_same_field():
    game = Game(Board.new(PRESETS["Thicket"], 9))
    game.play(Flag(0, 0))
    assert code_of(game) is None
    game.play(Open(7, 12))
    shared = parse_code(str(code_of(game)))
    assert shared.first == (7, 12)
    assert np.array_equal(shared.board().play(Open(*shared.first)).mines, game.board.mines)


def test_no_code_for_a_field_that_no_seed_laid():
    for first in (Board.new(seed=1, pattern=np.ones((2, 2))), Board.from_text("....\n.*..\n....\n....")):
        game = Game(first)
        assert game.play(Open(0, 0))
        assert code_of(game) is None
