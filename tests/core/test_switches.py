"""The table of switches agrees with the rules, and with the codes that follow from it."""

from dataclasses import fields

import pytest

from lifesweeper import Rules
from lifesweeper.core.rules import SWITCHES
from lifesweeper.formats.code import GameCode, parse_code


def test_every_rule_that_is_on_or_off_is_in_the_table():
    assert {field.name for field in fields(Rules) if field.type is bool} == set(SWITCHES)


def test_a_switch_that_another_needs_has_words_for_it():
    needed = {name for switch in SWITCHES.values() for name in switch.needs}
    assert needed == {name for name, switch in SWITCHES.items() if switch.others_when_off}


@pytest.mark.parametrize("name", SWITCHES)
def test_a_switch_has_a_tag_of_its_own_in_a_code(name):
    others = {
        "width": 7,
        "height": 9,
        "mine_chance": 0.2,
        "mine_count": 5,
        "spread": 2,
        "life_rule": "B36/S23",
    }
    code = GameCode(Rules(**others, **{name: False}), 1, (0, 0))
    assert parse_code(str(code)) == code
