import re

import numpy as np
import pytest

from lifesweeper import language
from lifesweeper.census import census, known_species, name_at, settled_period
from lifesweeper.core.grid import cells_of as live_cells
from lifesweeper.formats.patterns import gallery
from tests.formats.patterns.drawing import GLIDER, cells_of
from tests.formats.patterns.golly import needs_golly, run_by_golly

GALLERY = {exhibit.pattern.name: exhibit.pattern.cells for exhibit in gallery()}
SPECIES = {species.key: species for species in known_species()}


def stepped(mines, turns=1):
    """Conway's Life, apart from the game's own."""
    for _ in range(turns):
        rimmed = np.pad(mines, 1).view(np.uint8)
        rows = rimmed[:-2] + rimmed[1:-1] + rimmed[2:]
        nine = rows[:, :-2] + rows[:, 1:-1] + rows[:, 2:]
        mines = (nine == 3) | (mines & (nine == 4))
    return mines


def field(*placed, side=40):
    mines = np.zeros((side, side), dtype=bool)
    for picture, row, col in placed:
        cells = cells_of(picture)
        mines[row : row + cells.shape[0], col : col + cells.shape[1]] |= cells
    return mines


def found(mines, rule="B3/S23"):
    return dict(census(mines, rule).rows())


def test_there_are_forty_species_with_their_periods():
    periods = {key: species.period for key, species in SPECIES.items() if species.period > 1}
    ships = {"Glider", *(f"{weight}weight spaceship" for weight in ("Light", "Middle", "Heavy"))}
    oscillators = {"Blinker": 2, "Toad": 2, "Beacon": 2, "Clock": 2, "Pulsar": 3, "Pentadecathlon": 15}
    assert len(SPECIES) == 40
    assert periods == oscillators | dict.fromkeys(ships, 4)
    assert {key for key, species in SPECIES.items() if species.flies} == ships


@pytest.mark.parametrize("key", SPECIES)
def test_a_species_is_named_in_every_phase_and_orientation(key):
    first = SPECIES[key].history[0]
    phases = [stepped(first, turns) for turns in range(SPECIES[key].period)]
    for side in (np.hstack(phases), np.hstack(phases).T):
        for quarter_turns in range(4):
            assert found(np.rot90(side, quarter_turns)) == {key: len(phases)}


@pytest.mark.parametrize("name", ["Glider", "Lightweight spaceship", "Pentadecathlon", "Pulsar"])
def test_pointing_at_any_mine_of_an_object_names_it(name):
    mines = stepped(np.pad(GALLERY[name], 30), 2)
    whole = census(mines)
    assert set(whole.objects[0].cells) == set(live_cells(mines))
    for cell in live_cells(mines)[::3]:
        assert whole.name_at(cell) == name_at(mines, cell) == name
    assert {whole.name_at((0, 0)), name_at(mines, (0, 0)), name_at(mines, (-1, 999))} == {None}


@pytest.mark.parametrize(
    ("picture", "turns", "objects"),
    [
        ("OOO/.O.", 9, {"Blinker": 4}),  # a traffic light
        ("OOO/.O.", 10, {"Blinker": 4}),
        ("OOOOOOO", 14, {"Beehive": 4}),  # a honey farm
        ("OO.OO/OO.OO", 0, {"Block": 2}),
        ("OO.OO/OO.OO/...../OO.OO/OO.OO", 0, {"Block": 4}),  # any three of them would breed
        ("OO...OOO/OO......", 0, {"Block": 1, "Blinker": 1}),
        ("OO.O/OO.O/...O", 0, {"Unknown object": 1}),  # they are about to clash
        ("OO../OO../..../OOOO/O..O", 0, {"Unknown object": 1}),  # a table, which needs its block
        ("O.O......O/..........", 0, {"Unknown object": 2}),
        (".", 0, {}),
    ],
)
def test_neighbours_are_told_apart_unless_they_act_on_each_other(picture, turns, objects):
    assert found(stepped(field((picture, 18, 16)), turns)) == objects


def test_the_edge_spoils_only_what_would_cross_it():
    mines = field(("OO/OO", 0, 0), ("OO/OO", 38, 38), ("OOO", 0, 20), ("O/O/O", 37, 20), (GLIDER, 37, 9))
    assert found(mines) == {"Block": 2, "Blinker": 1, "Unknown object": 2}


@pytest.mark.parametrize(
    ("rule", "objects"),
    [
        ("B36/S23", {"Block": 1, "Blinker": 1, "Glider": 1, "Unknown object": 1}),  # the ship's middle breeds
        ("B3678/S34678", {"Block": 1, "Unknown object": 3}),
        ("B2/S", {"Unknown object": 4}),
    ],
)
def test_another_rule_names_only_what_behaves_alike_under_it(rule, objects):
    mines = field(("OO/OO", 5, 5), ("OOO", 5, 15), (GLIDER, 15, 5), ("OO./O.O/.OO", 15, 15))
    assert found(mines, rule) == objects


def test_the_ash_of_the_r_pentomino():
    unsettled = stepped(np.pad(GALLERY["R-pentomino"], 275), 1102)
    mines = stepped(unsettled)
    published = {"Block": 8, "Glider": 6, "Beehive": 4, "Blinker": 4, "Boat": 1, "Loaf": 1, "Ship": 1}
    assert np.count_nonzero(mines) == 116
    assert census(mines).rows() == [*published.items()]
    assert (settled_period(unsettled, longest=4), settled_period(mines)) == (None, 2)


@needs_golly
def test_the_ash_of_the_acorn(tmp_path):
    """Its gliders fly further than the largest field, so Golly's RLE is drawn here."""
    text = run_by_golly("x = 7, y = 3\nbo$3bo$2o2b3o!", 5206, tmp_path).read_text()
    mines, row, col = np.zeros((2600, 2600), dtype=bool), 5, 5
    for digits, sign in re.findall(r"(\d*)([bo$])", "".join(text.splitlines()[1:])):
        count = int(digits or 1)
        mines[row, col : col + count] = sign == "o"
        row, col = (row + count, 5) if sign == "$" else (row, col + count)
    published = {"Blinker": 41, "Block": 34, "Beehive": 30, "Glider": 13, "Boat": 8, "Loaf": 5, "Ship": 3}
    assert np.count_nonzero(mines) == 633
    assert found(mines) == published | {"Barge": 2, "Pond": 2, "Mango": 1}


def test_a_local_look_agrees_with_the_whole_census():
    mines = stepped(np.random.default_rng(1).random((120, 120)) < 0.35, 150)
    whole, cells = census(mines), live_cells(mines)[::9]
    names = [name_at(mines, cell) for cell in cells]
    assert names == [whole.name_at(cell) for cell in cells]
    assert {None, "Block", "Blinker"} <= set(names)


def test_names_are_translated_but_counts_keep_english_keys(monkeypatch):
    class Shouting(language.Language):
        def pgettext(self, context, message):
            return message.upper()

        def gettext(self, message):
            return message.upper()

    result = census(field(("OO/OO", 5, 5), ("O", 20, 20)))
    monkeypatch.setattr(language, "_chosen", Shouting())
    assert result.rows() == [("BLOCK", 1), ("UNKNOWN OBJECT", 1)]
    assert (result.name_at((5, 5)), result.counts) == ("BLOCK", {"Block": 1})


@pytest.mark.parametrize(
    ("placed", "period"),
    [
        ([], 1),
        ([("OO/OO", 5, 5)], 1),
        ([("OOO", 3, 3), ("..O....O../OO.OOOO.OO/..O....O..", 20, 20)], 30),
        ([(".OO/OO./.O.", 20, 20)], None),
        ([("OOO", 5, 5), (GLIDER, 20, 20)], 2),
        ([("OOO", 30, 30), (GLIDER, 5, 5)], None),  # it will hit the blinker
        ([(GLIDER, 5, 5), (GLIDER, 5, 11)], 1),
        ([(GLIDER, 5, 5), ("OOO/O../.O.", 30, 30)], None),  # they will collide
    ],
)
def test_a_field_has_settled_when_it_repeats_and_its_ships_fly_clear(placed, period):
    assert settled_period(field(*placed)) == period


def test_pins_hold_as_in_the_game():
    mines = field(("OOO", 5, 5))
    assert settled_period(mines, pinned=mines) == 1
    assert settled_period(mines, pinned=mines, exclude=False, longest=1) is None
