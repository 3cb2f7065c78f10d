from dataclasses import replace

import pytest

from lifesweeper.core.rules import Rules
from lifesweeper.puzzles import Chapter, Level, PuzzleError, chapters, parse_pack, write_pack
from lifesweeper.puzzles.packs import is_pack
from tests.formats.test_pasted import CHANGES
from tests.puzzles.oracles import PIN_FIRST, TWO_SCREENS

ODD = replace(PIN_FIRST, rules=Rules(exclude=False, life_rule="B36/S23"))
PACK = Chapter(
    "", "Zoë's {set}", (Level("1", 'The “end” \\ "', ODD, author="Жора"), Level("2", "Second", TWO_SCREENS))
)
TEXT = write_pack(PACK)


def test_a_pack_round_trips():
    for pack in (PACK, *chapters()):
        assert parse_pack(write_pack(pack)) == pack


# Guillemets in place of the three quotes round a field can't be told from those of a name.
CHANGES = {name: change for name, change in CHANGES.items() if name not in ("Danish quotes", "French quotes")}


@pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)
def test_a_pack_survives_the_post(change):
    mailed = change(write_pack(chapters()[0]))
    assert is_pack(mailed)
    assert [level.puzzle for level in parse_pack(mailed).levels] == [
        level.puzzle for level in chapters()[0].levels
    ]


def test_a_pack_is_found_among_words():
    plain = write_pack(chapters()[1])
    mailed = "Try these!\r\n```\r\n" + "".join(f"> {line}\r\n" for line in plain.splitlines()) + "```\r\nAda"
    assert parse_pack(mailed.replace('= "', "= “")) == chapters()[1]


def test_its_words_are_only_text():
    pack = parse_pack(TEXT.replace("Second", r"a\u001b[2J\n\u202eb\u0000"))
    assert pack.levels[1].name == "a[2J b"


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("flags = 4", "flags = -1", "Puzzle 2 .*Second.*flags"),
        ("flags = 4", 'flags = "4"', "Puzzle 2 .*flags"),
        ("flags = 4\n", "", "Puzzle 2 .*no 'flags'"),
        ("hidden", "hiden", "Puzzle 2 .*unknown key, 'hiden'"),
        ("1121100", "112110", "Puzzle 2 .*uneven"),
        ("B36/S23", "B9", "Puzzle 1 "),
        ("Second", "s" * 61, "Puzzle 2 .*longer than 60"),
        ("flags = 4", "flags 4", "TOML.*line"),
        ("flags = 4", "flags = " + "[\n" * 9_000, "TOML"),
        ("flags = 4", "a." * 300 + "a = 1", "500 on a line"),
        ("flags = 4", "# more\n" * 40_000, "250,000 signs"),
        ("[[levels]]", "[[levels]]\n" * 101, "1 to 200"),
    ],
    ids=range(12),
)
def test_a_bad_pack_is_refused_with_the_puzzle_and_the_cause(old, new, cause):
    with pytest.raises(PuzzleError, match=cause):
        parse_pack(TEXT.replace(old, new))
