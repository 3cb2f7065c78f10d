"""The rules, as pictures."""

import numpy as np
import pytest

from lifesweeper import PRESETS, Board, Chord, Flag, Open, Rules, Status, Wait, parse_move
from lifesweeper.core.board import MASKS
from lifesweeper.core.grid import cells_of
from lifesweeper.core.snapshot import Snapshot

BLINKER = "..... ..*.. ..*.. ..*.. ....."
TRIO = "..... .F*.. .*... ..... ....*"


def board_of(picture, **rules):
    return Board.from_text(picture.replace(" ", "\n"), Rules(**rules))


@pytest.mark.parametrize(
    ("before", "rules", "move", "after", "status"),
    [
        (BLINKER, {}, Open(2, 1), "..... ..... .***. ..... .....", "playing"),
        (BLINKER, {"regrow": False}, Open(2, 1), "..... ..... .1**. ..... .....", "playing"),
        (
            "000.... 001.... ...**.. ...**.. .......",
            {},
            Chord(0, 2),
            "0000000 0012210 002**20 002**20 001..10",
            "playing",
        ),
        (TRIO, {}, Wait(), "..... .F... ..... ..... .....", "won"),
        (TRIO, {"exclude": False}, Wait(), "..... .F*.. .**.. ..... .....", "playing"),
        ("..... .F... ...** ...** .....", {"pin": False}, Wait(), "..... .f... ..*** ...** .....", "playing"),
        (BLINKER, {}, Open(2, 2), BLINKER, "lost"),
        ("*... .... .... ....", {}, Wait(), ".... .... .... ....", "won"),
        ("*... .... .... ...f", {}, Wait(), ".... .... .... ...f", "playing"),
        ("*... .... .... ....", {}, Flag(0, 0), "F... .... .... ....", "won"),
        ("*... .... .... ....", {"life": False}, Flag(0, 0), "F... .... .... ....", "playing"),
        ("*... .... .... ....", {"life": False}, Open(3, 3), "F100 1100 0000 0000", "won"),
        ("..f.* ..f.. ..f.. ..f..", {"life": False}, Open(0, 0), "00f.* 00f.. 00f.. 00f..", "playing"),
        (
            "..... ..... ..... ....*",
            {"life": False, "spread": 2},
            Open(0, 0),
            "000.. 000.. 000.. ....*",
            "playing",
        ),
    ],
)
def test_a_move(before, rules, move, after, status):
    board = board_of(before, **rules).play(move)
    assert (board.to_text(), board.status.value) == (after.replace(" ", "\n"), status)


def test_grown_lasts_through_a_flag_and_not_through_a_fatal_turn():
    board = board_of(BLINKER).play(Open(2, 1)).play(Flag(0, 0))
    assert cells_of(board.grown) == [(2, 1)]
    lost = board.play(Open(2, 2))
    assert (cells_of(lost.grown), cells_of(lost.hit), lost.turns) == ([], [(2, 2)], 2)


@pytest.mark.parametrize(("count", "extra"), [(None, [(0, 2)]), (5, [])])
def test_a_seed_lays_a_known_field(count, extra):
    board = Board.new(Rules(8, 6, mine_count=count, life=False), seed=1).play(Open(2, 3))
    assert cells_of(board.mines) == [*extra, (1, 1), (2, 0), (3, 7), (4, 4), (4, 7)]


@pytest.mark.parametrize("side", [4, 300])
@pytest.mark.parametrize("safe_start", [True, False])
def test_extreme_fields_start(side, safe_start):
    def first_click(**mines):
        return Board.new(Rules(side, side, safe_start=safe_start, **mines), 1).play(Open(1, 1))

    assert first_click(mine_chance=0).status is Status.WON
    assert first_click(mine_chance=1).status is (Status.WON if safe_start else Status.LOST)
    fullest = first_click(mine_count=side * side - 1)
    assert (fullest.mines.sum(), fullest.status.over) == (side * side - 1, True)
    assert fullest.status is Status.WON or not safe_start


def test_the_largest_empty_field_opens_in_one_move():
    assert Board.new(Rules(2000, 2000, mine_chance=0)).play(Open(3, 1500)).revealed.all()


def test_a_move_that_is_not_allowed_changes_nothing():
    ready = Board.new(seed=1).play(Flag(0, 0))
    assert all(ready.play(move) is ready for move in (Wait(), Chord(1, 1), Open(0, 0)))
    lost = board_of(BLINKER).play(Open(2, 2))
    assert all(lost.play(move) is lost for move in (Wait(), Flag(0, 0), Open(0, 0)))


@pytest.mark.parametrize("cell", [(-1, 0), (0, -1), (5, 0), (0, 5)])
@pytest.mark.parametrize("kind", [Open, Flag, Chord])
def test_a_cell_outside_the_field_is_an_error_in_every_state(kind, cell):
    for board in (Board.new(Rules(5, 5)), board_of(BLINKER), board_of(BLINKER).play(Open(2, 2))):
        with pytest.raises(ValueError, match="outside the field"):
            board.play(kind(*cell))


def test_boards_are_read_only_and_share_what_did_not_change():
    board = board_of(BLINKER)
    numbers, flagged = board.numbers, board.play(Flag(0, 0))
    assert flagged.mines is board.mines
    assert flagged.numbers is numbers
    assert not board.flags.any()
    assert not any(getattr(flagged, name).flags.writeable for name in (*MASKS, "numbers"))


def test_text_is_read_as_people_type_it():
    board = Board.from_text(
        "\ufeff\r\n  9*..  \r\n\r\n\tFf..\r\n....\r\n....\r\n", Rules(30, 16, mine_count=99)
    )
    assert str(board) == board.to_text() == "2*..\nFf..\n....\n...."
    assert (board.rules.shape, board.status, board.turns) == ((4, 4), Status.PLAYING, 0)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (".... ... .... ....", "uneven"),
        (".... ..x. .... ....", "'x'"),
        ("... ... ...", "3 x 3"),
        ("", "0 x 0"),
    ],
)
def test_bad_text_names_its_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        board_of(text)


def test_a_snapshot_is_lossless():
    board = Board.new(Rules(13, 7, 0.35), 5).play(Open(3, 3)).play(Flag(0, 12))
    assert board.grown.any()
    assert Snapshot.of(board).board() == board != board.play(Flag(0, 12))


@pytest.mark.parametrize("move", [Open(1, 2), Flag(0, 1999), Chord(np.int64(3), 4), Wait()])
def test_moves_print_and_parse(move):
    assert parse_move(str(move)) == move != Open(9, 9)


@pytest.mark.parametrize(
    "bad",
    [
        {"width": 3},
        {"height": 2001},
        {"width": 10.5},
        {"mine_chance": 18},
        {"mine_chance": float("nan")},
        {"mine_count": 0},
        {"mine_count": 400},
        {"pin": "no"},
        {"spread": -1},
    ],
    ids=str,
)
def test_a_bad_rule_is_named(bad):
    with pytest.raises(ValueError, match=next(iter(bad))):
        Rules(**bad)


@pytest.mark.parametrize("seed", [-1, 2**32, 1.5, "7"])
def test_a_bad_seed_is_named(seed):
    with pytest.raises(ValueError, match="seed"):
        Board.new(seed=seed)


@pytest.mark.parametrize("spelling", ["B36/S23", "b63s32", "S23/B36", "23/36", " b36 / s23 ", "HighLife"])
def test_life_rules_have_one_spelling(spelling):
    assert Rules(life_rule=spelling).life_rule == "B36/S23"


@pytest.mark.parametrize(
    ("text", "cause"), [("B03/S23", "B0"), ("B9/S", "two-state"), ("/2/3", "two-state"), ("", "two-state")]
)
def test_a_life_rule_that_cannot_be_played_is_refused(text, cause):
    with pytest.raises(ValueError, match=cause):
        Rules(life_rule=text)


def test_presets_differ_from_the_defaults_by_just_this():
    assert {name: rules.differences() for name, rules in PRESETS.items()} == {
        "Life Sweeper": {},
        "Gentle": {"width": 12, "height": 12, "mine_chance": 0.3, "regrow": False},
        "Thicket": {"mine_chance": 0.35},
        "Colony": {"exclude": False},
        "Wild": {"pin": False},
        "Classic": {"width": 10, "height": 10, "mine_count": 12, "life": False},
        "Classic Expert": {"width": 30, "height": 16, "mine_count": 99, "life": False},
        "Beginner": {"width": 9, "height": 9, "mine_count": 10, "life": False},
        "Intermediate": {"width": 16, "height": 16, "mine_count": 40, "life": False},
    }
    assert Rules(mine_chance=0.180004) == Rules()
