import base64
import random
import tracemalloc
import zlib
from dataclasses import replace

import pytest
from hypothesis import given, settings

from lifesweeper import Board, Flag, Game, LifeSweeperError, Open, Rules, Status, Wait
from lifesweeper.core.errors import FormatError
from lifesweeper.core.log import NoteKind
from lifesweeper.core.work import finish
from lifesweeper.formats import replay
from lifesweeper.formats.log_lines import restoring
from lifesweeper.formats.replay import (
    game_facts,
    game_from_text,
    game_to_text,
    is_replay,
    load_game,
    save_game,
)
from tests.formats.games import assert_same, games, mangled

BLINKER = ".....\n..*..\n..*..\n..*..\n....."


def read(text):
    return finish(game_from_text(text))


def sample():
    game = Game(Board.new(Rules(8, 6, 0.3), 1).play(Flag(0, 0)), fair_play=True)
    game.play(Open(2, 3), at=0, by='Zoë "李" 🙂\n')
    game.note(NoteKind.HINT, (0, 1), at=1.5)
    for second in range(2, 12):
        assert game.play(Flag(5, 7), at=second)
    game.set_clock(20.25)
    return game


def typed(*entries, rules="{}", head=()):
    lines = ["Life Sweeper replay 1", f"rules {rules}", "seed 1", *head, "clock 9", "log", *entries]
    return "\n".join([*lines, f"end {len(entries)}"])


@settings(max_examples=200)
@given(games())
def test_any_game_comes_back(game):
    text = game_to_text(game)
    loaded = read(text)
    assert_same(game, loaded)
    assert loaded.paused == (loaded.board.status is Status.PLAYING)
    assert game_to_text(loaded) == text
    assert text.isascii()


def first_boards():
    playing = Board.from_text(BLINKER)
    won = playing.play(Flag(1, 2)).play(Flag(2, 2)).play(Flag(3, 2))
    grown, lost = playing.play(Open(2, 1)), playing.play(Open(2, 2))
    assert (won.status, lost.status, grown.grown.sum()) == (Status.WON, Status.LOST, 1)
    return {"playing": playing, "grown": grown, "won": won, "lost": lost}


@pytest.mark.parametrize("name", ["playing", "grown", "won", "lost"])
def test_a_game_may_start_in_any_state(name):
    game = Game(first_boards()[name])
    game.play(Wait(), at=2)
    assert_same(game, read(game_to_text(game)))


def test_the_facts():
    facts = {"status": "playing", "turns": 1, "moves": 11, "seconds": 20.25, "assisted": True}
    assert game_facts(read(game_to_text(sample()))) == facts


def test_a_running_clock_is_saved_and_left_running():
    now = [0.0]
    game = Game(Board.from_text(BLINKER), clock=lambda: now[0])
    game.play(Wait())
    now[0] = 7.5
    assert read(game_to_text(game)).seconds == 7.5
    assert not game.paused


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("newline", ["\r\n", "\r", " \t\n\n"])
def test_a_file_survives_an_editor(tmp_path, encoding, newline):
    file = tmp_path / "game.txt"
    save_game(sample(), file)
    file.write_bytes((file.read_text() + "\n\n").replace("\n", newline).encode(encoding))
    assert_same(sample(), load_game(str(file)))


def test_a_file_cut_anywhere_is_refused_as_cut_off():
    text = game_to_text(sample()).rstrip()
    for length in range(1, len(text)):
        assert is_replay(text[:length])
        with pytest.raises(FormatError, match="cut off"):
            read(text[:length])


@pytest.mark.parametrize(
    "text", ["", " \n", "#Life 1.06\n0 0", "x = 3, y = 1\n3o!", "Life is short", "!Name: L"]
)
def test_other_text_is_no_replay(text):
    assert not is_replay(text)
    with pytest.raises(FormatError, match="not a replay"):
        read(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Life Sweeper replay 3\nanything", "newer version"),
        ("Life Sweeper replay one\n", "version must be a number"),
        (typed(head=["wrap on"]), "'wrap on' is unknown"),
        (typed(rules='{"wrap": true}'), "no rule 'wrap'"),
        (typed(rules='{"width": 3}'), "width must be"),
        (typed(rules="[" * 1500), "rules must look like"),
        (typed(head=["seed 2"]), "two 'seed' lines"),
        (typed(head=["clock 2"]), "two 'clock' lines"),
        (typed(head=["pattern 999 999 eJw="]), "doesn't fit"),
        (typed(head=["pattern 99999 4 eJw="]), "'pattern' line needs a whole number from 0 to 2,000"),
        (typed(head=["status playing", "turns 1000000001"]), "'turns' line needs a whole number from 0"),
        (typed().replace("seed 1", "seed 4294967296"), "'seed' line needs a whole number from 0"),
        (typed().replace("clock 9", "clock 1e308"), "The clock must be from 0 to 1,000,000,000 .* '1e308'"),
        (typed().replace("clock 9", "clock 1000000000.001"), "The clock must be"),
        (typed().replace("clock 9", "clock nan"), "The clock must be"),
        (typed().replace("clock 9\n", ""), "'clock' line is missing"),
        (typed("1e308 open 1 1"), "Entry 1 .* A time must be"),
        (typed(head=["fair-play off"]), "nothing after"),
        (typed(head=['player "Ada"']), "is unknown"),
        (typed(head=["flags abc"]), "'flags' line is damaged"),
        (typed("0 wait"), "Move 1, 'wait', is not allowed"),
        (typed("0 open 20 0"), "outside the field"),
        (typed("0 hint 0 20"), "outside the field"),
        (typed("0 open 1"), "Entry 1 of the log"),
        (typed('0 open 1 1 by "a" "b"'), "one JSON string"),
        (typed("1e999 open 1 1"), "A time must be"),
        (typed("2 flag 1 1", "1 flag 1 1"), "Entry 2 .* before"),
        (typed("10 open 1 1"), "The clock, 9.0, is before"),
        (typed("0 flag 1 1", "0 flag 2 2").replace("0 flag 1 1\n", ""), "cut off or altered"),
        (typed() + "\n3 wait", "more text after"),
    ],
    ids=lambda value: value[-24:],
)
def test_a_refusal_names_the_cause(text, cause):
    assert is_replay(text)
    with pytest.raises(LifeSweeperError, match=cause):
        read(text)


def test_the_longest_clock_is_read():
    assert read(typed().replace("clock 9", "clock 1e9")).seconds == 10**9


@pytest.mark.parametrize("seconds", [1e308, -1, float("nan"), "9", b"9", None])
def test_a_stored_clock_is_checked_too(seconds):
    with pytest.raises(FormatError, match="The clock must be"):
        finish(restoring(Board.new(), [], seconds, False))


def test_restoring_skips_the_turns_that_checkpoints_cover(monkeypatch):
    game = Game(Board.from_text(BLINKER))
    for second in range(200):
        game.play(Wait(), at=second)
    checkpoints = [point.to_bytes() for point in game.checkpoints]
    played, play = [], Board.play
    monkeypatch.setattr(Board, "play", lambda board, move: played.append(move) or play(board, move))
    assert_same(game, finish(restoring(game.first, game.log, game.seconds, False, checkpoints)))
    assert 0 < len(played) < 50


def test_a_movers_endless_name_is_cut():
    assert read(typed(f'0 open 1 1 by "{"x" * 100_000}"')).log[0].by == "x" * 100


def impossible_boards():
    playing, grown, won, lost = first_boards().values()
    return [
        replace(playing, status=Status.READY),
        replace(playing, status=Status.WON),
        replace(playing, status=Status.LOST, turns=1),
        replace(playing, revealed=playing.mines),
        replace(playing, grown=playing.mines),
        replace(grown, grown=~grown.mines),
        replace(lost, status=Status.PLAYING),
        replace(lost, hit=~lost.mines),
        replace(lost, turns=0),
        replace(won, rules=replace(won.rules, life=False)),
    ]


@pytest.mark.parametrize("index", range(10))
def test_an_impossible_first_board_is_neither_written_nor_read(index, monkeypatch):
    game = Game(impossible_boards()[index])
    with pytest.raises(FormatError, match="impossible"):
        game_to_text(game)
    monkeypatch.setattr(replay, "check_consistent", lambda board: None)
    text = game_to_text(game)
    with pytest.raises(FormatError, match="impossible"):
        read(text)


GIANT = '{"width": 2000, "height": 2000}'


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: typed(*["0 flag 0 0"] * (replay.MOST_ENTRIES + 1)), "1,000,000 moves"),
        (lambda: typed(*["0 flag 0 0"] * (2 * replay.MOST_ENTRIES)), "1,000,000 moves"),
        (lambda: typed("0 open 0 0", *["0 wait"] * 25_000, rules=GIANT), "25,000 turns"),
        (lambda: typed() + " " * replay.MOST_BYTES, "32 MB"),
        (lambda: typed("0 open 0 0", "1 jump"), "not a move"),
    ],
)
def test_limits_and_syntax_are_checked_before_any_playing(make, cause, monkeypatch):
    monkeypatch.setattr(Game, "following", lambda *_: pytest.fail("a move was played"))
    with pytest.raises(FormatError, match=cause):
        read(make())


def test_a_game_too_long_to_read_is_not_written(tmp_path, monkeypatch):
    monkeypatch.setattr(replay, "MOST_ENTRIES", 5)
    with pytest.raises(FormatError, match="too long"):
        save_game(sample(), tmp_path / "game.txt")
    assert not list(tmp_path.iterdir())


def test_a_mask_that_swells_is_not_unpacked():
    text = typed(head=["flags " + base64.b64encode(zlib.compress(bytes(30_000_000))).decode()])
    tracemalloc.start()
    with pytest.raises(FormatError, match="20 x 20 cells"):
        read(text)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 2_000_000


def test_mangled_text_gives_a_game_or_a_cause():
    dice, refused = random.Random(1), 0
    texts = [game_to_text(game) for game in (sample(), *map(Game, first_boards().values()))]
    for _ in range(4000):
        try:
            game = read(mangled(dice.choice(texts), dice))
        except LifeSweeperError as error:
            assert 10 < len(str(error).encode()) < 400
            refused += 1
        else:
            assert read(game_to_text(game)).board == game.board
    assert 3000 < refused < 4000
