"""Whatever can be pasted, as mail and chat programs hand it on."""

import contextlib
import csv
import gzip
import io
import re
import textwrap
from pathlib import Path

import pytest

from lifesweeper import cli, load_game
from lifesweeper.coop import CoopError, parse_invite
from lifesweeper.core.work import finish
from lifesweeper.formats import scorecard, typed
from lifesweeper.formats.code import parse_code
from lifesweeper.formats.openable import path_in, read_pasted
from lifesweeper.formats.pasted import excerpt
from lifesweeper.formats.patterns import parse_pattern
from lifesweeper.formats.replay import game_to_text, load_replay
from lifesweeper.formats.round import Round
from lifesweeper.puzzles import find_puzzle, puzzle_codes_in

INVITE = "127.0.0.1:23323/7kq2m9xw4hv0c8tb"
GAME_CODE, PUZZLE_CODE = "1000-1W90-1Z45", "PZ-J248-H4CD-108W-B933-FVTF-JGWS-V"
REPLAY = """Life Sweeper replay 2
rules {"width": 8, "height": 6, "mine_chance": 0.35}
seed 1
clock 4.25
player "Ada"
pauses [[0.5, 10.0], [1.0, 20.0], [2.0, 30.0]]
log
0.0 open 2 3
1.5 flag 0 2
4.25 wait by "Ada"
end 3
"""


def in_quotes(left, right):
    return lambda text: re.sub('"(.*?)"', rf"{left}\1{right}", text if "\n" in text else f'"{text}"')


CHANGES = {
    "English quotes": in_quotes("\u201c", "\u201d"),
    "German quotes": in_quotes("\u201e", "\u201c"),
    "Danish quotes": in_quotes("\xbb", "\xab"),
    "French quotes": in_quotes("\xab\xa0", "\u202f\xbb"),
    "Japanese quotes": in_quotes("\u300c", "\u300d"),
    "odd spaces": lambda text: text.replace(" ", "\xa0").replace("\n", "\u200b\u2009\r\n"),
    "odd dashes": lambda text: text.replace("-", "\u2011"),
    "direction marks": lambda text: f"\u2068{text}\u2069",
    "fenced": lambda text: f"Look:\n```text\n{text}```\nBye",
    "words before": lambda text: f"A Life Sweeper replay, code or pattern? See:\n{text}",
    "words after": lambda text: f"{text}\n\nGood luck!\n-- \nAda",
    "quoted with bars": lambda text: textwrap.indent(text, "| > | "),
    "a spreadsheet's cell": lambda text: '"' + text.replace('"', '""') + '"',
    "quoted": lambda text: "Ann wrote:\n" + textwrap.indent(text, ">\xa0> ") + "\n\nSee you.",
}


@pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)
def test_all_that_can_be_pasted_survives_the_post(change, tmp_path):
    file = tmp_path / "mail.txt"
    file.write_bytes(change(REPLAY).encode())
    for replay in (load_replay(file), finish(read_pasted(change(REPLAY)))):
        assert game_to_text(replay.game, replay.provenance) == REPLAY
    assert str(read_pasted(change(GAME_CODE))) == str(parse_code(change(GAME_CODE))) == GAME_CODE
    assert find_puzzle(change(PUZZLE_CODE)).code == PUZZLE_CODE
    assert str(parse_invite(change(INVITE))) == INVITE
    for read in (read_pasted, parse_pattern):
        assert read(change("#Life 1.06\n0 -1\n1 0\n")).cells.tolist() == [[True, False], [False, True]]


@pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)
def test_a_rounds_code_line_and_file_survive_the_post(change):
    played, result = Round(7, (1, 2, 3)), scorecard.Result((2, -1, 10), 272, "Ada")
    line = change(scorecard.result_line(played, result))
    assert Round.from_code(change(played.code)) == Round.from_code(line) == played
    assert scorecard.find_result(line) == result
    file = scorecard.scorecard_to_text(scorecard.Scorecard(played, [finish(read_pasted(REPLAY))] * 2))
    assert scorecard.is_scorecard(change(file))
    assert scorecard.scorecard_to_text(finish(scorecard.scorecard_from_text(change(file)))) == file


def wrapped(code, place):
    return f"> have a go at {code[:place]}\n> {code[place:]} tonight\n"


def test_a_code_may_be_wrapped_anywhere():
    for place in range(1, len(GAME_CODE)):
        assert str(read_pasted(wrapped(GAME_CODE, place))) == GAME_CODE
    for place in range(2, len(PUZZLE_CODE)):
        assert find_puzzle(wrapped(PUZZLE_CODE, place)).code == PUZZLE_CODE
    for place in range(INVITE.index("/") + 1, len(INVITE)):
        assert str(parse_invite(wrapped(INVITE, place))) == INVITE


def test_a_replays_long_lines_may_be_wrapped():
    lines = (part for line in REPLAY.splitlines() for part in textwrap.wrap(line, 24))
    replay = finish(read_pasted("\n".join(f"> {line}" for line in lines)))
    assert game_to_text(replay.game, replay.provenance) == REPLAY


def test_a_replay_may_be_a_spreadsheets_column_or_be_there_twice():
    column = io.StringIO()
    csv.writer(column).writerows([line] for line in REPLAY.splitlines())
    for text in (column.getvalue(), REPLAY + textwrap.indent(REPLAY, "> ")):
        replay = finish(read_pasted(text))
        assert game_to_text(replay.game, replay.provenance) == REPLAY


@pytest.mark.parametrize("words", ["", "Look at this:\n"])
@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (REPLAY.replace("\n", " "), "lost its line breaks"),
        (textwrap.indent(REPLAY, "Ada: "), "has 'Ada:' before its lines"),
        (REPLAY + "and\n" + REPLAY.replace("Ada", "Bo"), "more than one replay"),
    ],
    ids=["one line", "marked", "two"],
)
def test_a_replay_that_cannot_be_mended_is_refused_with_its_cause(words, text, cause):
    with pytest.raises(ValueError, match=cause):
        finish(read_pasted(words + text))


@pytest.mark.parametrize("prose", ["Hello", "Hi Bo,\nare you coming?", "It costs $5!", "So:\n* eggs\n* milk"])
def test_pasted_prose_is_answered_with_what_can_be_pasted(prose):
    with pytest.raises(ValueError, match="You can paste a code"):
        read_pasted(prose)


@pytest.mark.parametrize("quotes", ['"@"', "\u201c@\u201d", "\xab\xa0@\xa0\xbb"])
def test_a_name_keeps_its_own_letters(quotes):
    name = "D\u2019Arcy \u2013 \xabZo\xeb\xbb\u2026"
    replay = finish(read_pasted(REPLAY.replace('"Ada"', quotes.replace("@", name))))
    assert replay.provenance.player == replay.game.log[-1].by == name
    assert finish(read_pasted(REPLAY.replace('player "Ada"', f"player {name}"))).provenance.player == name


def test_values_paths_and_options_survive_the_post(capsys):
    assert typed.read_size("\u201c30\xa0x 16\u201d", name="Size") == (30, 16)
    assert path_in("> \u201c/games/Zo\xeb\u2019s.txt\u201d\n") == Path("/games/Zo\xeb\u2019s.txt")
    assert cli.main(["code", "\u2014seed", "7", "\u2013life-rule", "\u201cB36/S23\u201d"]) == 0
    code = parse_code(capsys.readouterr().out)
    assert (code.seed, code.rules.life_rule) == (7, "B36/S23")


@pytest.mark.parametrize("code", ["9x9:4,4,m0d5a6b7c8d9e0f1a2b3c4", "Try 9x9n10#123456789012345"])
@pytest.mark.parametrize("read", [read_pasted, parse_code])
def test_a_game_of_tathams_mines_is_named(read, code):
    with pytest.raises(ValueError, match="Simon Tatham's Mines"):
        read(code)


@pytest.mark.parametrize(
    "words",
    ["verify @", "open @", "standings @", "standings --json @", "play @", "join @", "games @", "--s=@"],
)
def test_no_control_sign_reaches_the_terminal(words, capsys):
    with contextlib.suppress(SystemExit):
        cli.main(words.replace("@", "a\x1b[2J\x9b\r\u202eb.txt").split(" "))
    printed = "".join(capsys.readouterr())
    assert "2J" in printed
    assert printed.replace("\n", "").isprintable()


@pytest.mark.parametrize("message", ["试试@吧", "これは@です。", "코드@를", "ลอง@นะ"])
def test_scripts_with_no_spaces_hide_nothing(message):
    assert str(read_pasted(message.replace("@", "1000-1W90-1Z45"))) == "1000-1W90-1Z45"
    assert str(parse_invite(message.replace("@", INVITE))) == INVITE
    assert puzzle_codes_in(message.replace("@", "PZ-1234-5678")) == ["PZ-1234-5678"]


@pytest.mark.parametrize("word", ["ok.", "me-", "join", "ладно."])
def test_a_word_is_no_part_of_a_numeric_address(word):
    assert str(parse_invite(word + INVITE)) == INVITE


@pytest.mark.parametrize("host", ["ok.1.127.0.0.1", "ok.0.0.1"])
def test_no_hosts_name_ends_in_a_number(host):
    with pytest.raises(CoopError, match="not an address"):
        parse_invite(INVITE.replace("127.0.0.1", host))


def test_a_pattern_is_named_where_a_replay_is_wanted(tmp_path):
    file = tmp_path / "glider.rle.gz"
    file.write_bytes(gzip.compress(b"x = 3, y = 3\nbo$2bo$3o!"))
    with pytest.raises(ValueError, match="not a replay: it is a Life pattern"):
        load_game(file)


def test_a_long_excerpt_closes_its_quote():
    assert excerpt("word " * 20) == "'" + ("word " * 8)[:-1] + "...'"
