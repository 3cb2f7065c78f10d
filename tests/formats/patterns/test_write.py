import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays

from lifesweeper import Board, Rules, Wait
from lifesweeper.core.grid import bounds
from lifesweeper.formats.patterns import MOST_BYTES, parse_pattern, read_pattern, write_field_rle, write_rle
from tests.formats.patterns.drawing import cells_of
from tests.formats.patterns.golly import needs_golly, run_by_golly


def test_rle_is_cut_to_the_live_cells():
    text = write_rle(cells_of("...../..O../...O./.OOO./....."), "23/3", "Glider")
    assert text == "#N Glider\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n"


def test_blank_rows_survive_a_round_trip():
    text = "x = 2, y = 4, rule = B3/S23\n2o3$bo!\n"
    assert write_rle(parse_pattern(text).cells, "B3/S23") == text


def test_an_empty_generation_is_written():
    assert write_rle(cells_of("../.."), "B3/S23") == "x = 0, y = 0, rule = B3/S23\n!\n"


@given(
    arrays(bool, array_shapes(min_dims=2, max_dims=2, max_side=130)).filter(np.any),
    st.sampled_from(["B3/S23", "B2/S", "B/S", "B12345678/S012345678"]),
    st.text(max_size=100),
)
def test_round_trip(cells, rule, name):
    text = write_rle(cells, rule, name)
    pattern = parse_pattern(text)
    assert np.array_equal(pattern.cells, cells[bounds(cells)])
    assert (pattern.rule, pattern.notes) == (rule, ())
    assert max(map(len, text.splitlines())) <= 70


def test_the_longest_rle_of_the_largest_field_reads_back():
    cells = np.indices((2000, 2000)).sum(axis=0) % 2 == 0
    text = write_rle(cells, "B3/S23", "long " * 99)
    assert len(text.encode("utf-16")) < MOST_BYTES
    assert max(map(len, text.splitlines())) == 70
    assert np.array_equal(parse_pattern(text).cells, cells)


@needs_golly
@pytest.mark.parametrize("rule", ["B3/S23", "B36/S23", "B2/S"])
def test_golly_reads_what_is_written_and_plays_it_alike(rule, tmp_path):
    cells = np.random.default_rng(2).random((40, 150)) < 0.3
    cells[5:17] = cells[:, 20:130] = False
    rules = Rules(width=170, height=60, safe_start=False, life_rule=rule)
    board = Board.new(rules, 0, pattern=np.pad(cells, 10)).dealt((0, 0))
    for _ in range(5):
        board = board.play(Wait())
    theirs = read_pattern(run_by_golly(write_rle(cells, rule, "Soup"), 5, tmp_path))
    assert write_rle(theirs.cells, theirs.rule) == write_rle(board.mines, rule)


@needs_golly
def test_golly_reads_an_empty_generation(tmp_path):
    theirs = run_by_golly(write_rle(cells_of("."), "B36/S23"), 0, tmp_path).read_text(encoding="utf-8")
    assert theirs.splitlines() == ["x = 0, y = 0, rule = B36/S23", "!"]


@pytest.mark.parametrize("shape", [(20, 20), (7, 12), (9, 5)])
def test_a_written_field_is_read_back_with_its_cells_in_place(shape):
    mines = np.zeros(shape, dtype=bool)
    mines[2, 3] = mines[-2, -1] = True
    text = write_field_rle(mines, "B3/S23")
    assert np.array_equal(parse_pattern(text).whole_field, mines)
    assert parse_pattern(text.replace("Pos=-", "Pos=")).whole_field is None


def test_a_field_is_written_with_its_edges_and_its_position():
    text = write_field_rle(cells_of("...../..O../...OO/....."), "23/3", "Two")
    assert text == "#CXRLE Pos=-2,-2\n#N Two\nx = 5, y = 4, rule = B3/S23:P5,4\n$2bo$3b2o!\n"
    assert write_field_rle(cells_of("../.."), "B3/S23").endswith(":P2,2\n!\n")


@needs_golly
@pytest.mark.parametrize(
    ("width", "height", "rule"),
    [(20, 16, "B3/S23"), (21, 17, "B3/S23"), (20, 17, "B36/S23"), (21, 16, "B2/S")],
)
@pytest.mark.parametrize("soup", [np.s_[:, :], np.s_[2:13, 6:]], ids=["full", "off centre"])
def test_golly_plays_out_a_fields_history_at_its_edges(width, height, rule, soup, tmp_path):
    cells = np.zeros((height, width), dtype=bool)
    cells[soup] = np.random.default_rng(3).random(cells[soup].shape) < 0.45
    rules = Rules(width=width, height=height, safe_start=False, life_rule=rule)
    board = Board.new(rules, 0, pattern=cells).dealt((0, 0))
    assert np.array_equal(board.mines, cells)
    for _ in range(25):
        board = board.play(Wait())
    bounded, unbounded = (
        write_rle(read_pattern(run_by_golly(write(cells, rule), 25, tmp_path)).cells, rule)
        for write in (write_field_rle, write_rle)
    )
    assert bounded == write_rle(board.mines, rule) != unbounded
