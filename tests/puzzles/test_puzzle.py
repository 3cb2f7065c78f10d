import subprocess
import sys
import textwrap
from dataclasses import FrozenInstanceError, replace
from pathlib import Path

import pytest

from lifesweeper.core.board import Board
from lifesweeper.core.errors import FormatError, LifeSweeperError
from lifesweeper.core.rules import PRESETS, Rules
from lifesweeper.formats.code import GameCode, parse_code
from lifesweeper.formats.signs import ALPHABET
from lifesweeper.puzzles import Puzzle, find_puzzle, parse_puzzle, puzzle_codes_in
from tests.puzzles.oracles import PIN_FIRST, TWO_PINS, TWO_SCREENS, random_puzzles

GLIDER = PIN_FIRST.text


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((GLIDER.replace("*", "F", 1), 1, 1), "flag"),
        ((GLIDER.replace(".", "f", 1), 1, 1), "flag"),
        ((GLIDER.replace(".", "0", 1), 1, 1), "open cell"),
        ((GLIDER + ".", 1, 1), "uneven"),
        ((GLIDER.replace("*", "x"), 1, 1), "sign"),
        ((None, 1, 1), "text"),
        ((GLIDER, -1, 1), "flags"),
        ((GLIDER, True, 1), "flags"),
        ((GLIDER, 1, 1.5), "turns"),
        ((GLIDER, 1, 1, "yes"), "hidden"),
        ((GLIDER, 1, 1, False, -1), "watch"),
        ((GLIDER, 1, 1, False, 0, "Colony"), "rules"),
        ((GLIDER.replace("*", "."), 1, 1), "no mine"),
        ((GLIDER.replace(".", "0"), 1, 1, True), "every closed cell"),
        (("....\n.*..\n....\n....", 1, 1, False, 3), "after 1 watched turn"),
    ],
)
def test_a_malformed_puzzle_names_its_fault(arguments, cause):
    with pytest.raises(LifeSweeperError, match=cause):
        Puzzle(*arguments)


def test_too_many_watched_cells_are_refused():
    with pytest.raises(LifeSweeperError, match=r"cells × watched turns.*500,000"):
        parse_puzzle("PZ-G0FK-807S-NP0S-14VY-H67")
    with pytest.raises(LifeSweeperError, match="cells × watched turns"):
        Puzzle(("**" + "." * 98 + "\n") * 100, 1, 1, watch=51)


def test_a_code_longer_than_a_message_is_found():
    wide = Puzzle("\n".join(["*" + "." * 298 + "*"] * 300), 1, 1)
    assert len(wide.code) > 21_564
    assert find_puzzle(f"Try this: {wide.code}\nGood luck!") == wide


def test_a_long_code_may_be_wrapped_over_lines():
    wide = Puzzle("\n".join(["*" + "." * 48 + "*"] * 50), 1, 1)
    assert find_puzzle(textwrap.fill(f"Try {wide.code} now", 72)) == wide


def test_puzzles_that_play_alike_are_equal():
    untidy = "\ufeff\r\n  " + TWO_SCREENS.text.replace("1", "9").replace("\n", " \r\n\r\n")
    same = Puzzle(untidy, 4, 0, 1, 1, PRESETS["Thicket"])
    assert {same} == {TWO_SCREENS}
    assert same.text == Board.from_text(untidy).to_text()
    assert same != replace(same, rules=Rules(exclude=False))
    with pytest.raises(FrozenInstanceError):
        same.flags = 5


def test_codes_round_trip():
    wide = Puzzle("\n".join(["*" + "." * 298 + "*"] * 40), 9_999, 9_999)
    empty = Puzzle("....\n" * 4, 0, 0, rules=Rules(life=False))
    for puzzle in [*random_puzzles(5, 150), wide, empty]:
        assert parse_puzzle(str(puzzle)) == Puzzle.from_code(puzzle.code) == puzzle
        assert puzzle_codes_in(f"Try {puzzle}!") == [puzzle.code]


def test_shared_codes_keep_their_meaning():
    odd = replace(TWO_PINS, rules=Rules(exclude=False, life_rule="B36/S23"))
    assert [puzzle.code for puzzle in (PIN_FIRST, TWO_SCREENS, odd)] == [
        "PZ-PTE9-224F-07W9",
        "PZ-J22T-6K6M-KPH1-QZZR-C6F",
        "PZ-PVFQ-4G32-8MN6-B8DC-9",
    ]


def test_a_code_is_read_as_people_write_it():
    for puzzle in (TWO_SCREENS, *random_puzzles(6, 10)):
        code = puzzle.code
        for written in (
            code.lower(),
            code.replace("-", ""),
            code.replace("-", " "),
            code.replace("-", "-\n"),
            code.replace("-", "–\u200b"),
            code.replace("0", "O").replace("1", "l"),
            f' "{code}".\n',
        ):
            assert parse_puzzle(written) == puzzle
            assert puzzle_codes_in(f"Can you do {written} in a minute?") == [code]


def test_every_slip_of_one_sign_is_caught():
    signs = TWO_PINS.code.replace("-", "")
    slips = set()
    for at in range(len(signs)):
        before, rest = signs[:at], signs[at:]
        slips |= {before + rest[1:], before, before + rest[1:2] + rest[0] + rest[2:]}
        slips |= {before + sign + rest[cut:] for sign in ALPHABET for cut in (0, 1)}
    for slip in slips - {signs}:
        with pytest.raises(FormatError):
            parse_puzzle(slip)


def test_puzzle_codes_and_game_codes_are_never_confused():
    game_code = str(GameCode(Rules(), 7, (3, 4)))
    with pytest.raises(FormatError, match="start with PZ"):
        parse_puzzle(game_code)
    with pytest.raises(FormatError):
        parse_code(TWO_PINS.code)
    assert puzzle_codes_in(f"{game_code} 1ABC-PZ12-3456-789A pzazz, PZ is short") == []


def test_codes_are_found_among_words():
    first, second = PIN_FIRST.code, TWO_PINS.code
    assert puzzle_codes_in(f"{first} {second} (again: **{first}**)") == [first, second]
    assert puzzle_codes_in(f"this one—{first}—is hard") == [first]
    typo = second[:4] + ("2" if second[4] != "2" else "3") + second[5:]
    with pytest.raises(FormatError, match="typo"):
        parse_puzzle(*puzzle_codes_in(f"Try {typo} now"))


def test_making_and_solving_puzzles_loads_neither_scipy_nor_pygame():
    program = (
        "import sys; from lifesweeper.puzzles import *; campaign(); solve(parse_puzzle(daily_puzzle().code));"
        "print([name for name in ('scipy', 'pygame') if name in sys.modules])"
    )
    root = Path(__file__).parents[2]
    assert subprocess.check_output([sys.executable, "-c", program], cwd=root, text=True).strip() == "[]"
