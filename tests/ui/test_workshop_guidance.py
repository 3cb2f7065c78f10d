"""What the workshop shows and says to help its player."""

import pytest

from lifesweeper.core.grid import cells_of
from lifesweeper.formats.patterns import gallery

PLACES = {exhibit.pattern.name: index for index, exhibit in enumerate(gallery())}


def test_a_stamp_that_is_too_large_grows_the_field_round_the_drawing(maker):
    maker.drag(maker.spot((5, 4)), maker.spot((5, 6)))
    maker.press("choose-stamp", f"exhibit:{PLACES['Gosper glider gun']}")
    assert "The stamp didn't fit, so the field is now 60 × 44." in maker.text()
    assert maker.mode.stage.alive == 3
    maker.click((2, 30))
    assert maker.mode.stage.alive == 3 + 36
    maker.press("undo", "undo")
    assert cells_of(maker.mode.stage.mines) == [(5, 4), (5, 5), (5, 6)]


@pytest.mark.parametrize("name", ["R-pentomino", "Gosper glider gun"])
def test_a_look_starts_close_up_and_fit_shows_the_whole_field(player, name):
    player.resize(800, 600)
    player.press("patterns", f"look:{PLACES[name]}")
    camera = player.pane.camera
    close = camera.size
    assert all(camera.shows(cell) for cell in cells_of(player.mode.stage.mines))
    player.click("fit")
    assert camera.fitted
    assert close > 3 * camera.size


def test_pointing_outlines_the_whole_object_and_no_other(player):
    player.press("patterns", f"look:{PLACES['Glider']}")
    glider = cells_of(player.mode.stage.mines)
    player.click((2, 2))
    player.move(player.spot(glider[0]))
    assert sorted(player.pane.pointing.evidence) == glider
    player.move(player.spot((2, 2)))
    assert not player.pane.pointing.evidence


def test_the_census_says_by_when_it_settled_until_the_field_is_changed(maker):
    def census_after(*buttons):
        maker.press(*buttons)
        maker.until(lambda: not maker.mode.lively)
        return maker.text()

    for cell in (0, 0), (0, 1), (1, 0):
        maker.click(cell)
    assert "It had settled by generation 1." in census_after("step")
    assert "It had settled by generation 1." in census_after("step", "step")
    assert "1 object lies on the edge." in maker.text()
    maker.click((0, 0), 3)
    maker.click((0, 0), 3)
    assert "It had settled by generation 3." in census_after()


def test_make_a_puzzle_counts_solutions_and_advises(maker):
    for cell in (5, 5), (5, 6), (6, 5), (6, 6):
        maker.click(cell)
    maker.click((5, 5), 3)
    maker.click("make-puzzle")
    for words in "6 solutions.", "Your flags are left out", "save no flag", "break a symmetry":
        assert words in maker.text()
    assert not maker.find("play-puzzle:4")


def test_conway_is_translated(maker, monkeypatch):
    monkeypatch.setattr("lifesweeper.ui.screens.workshop_field.tr", str.upper)
    maker.click("choose-field")
    assert maker.find("usual-life_rule").options[0].offer.label == "CONWAY"
