"""Every screen fits the window."""

import itertools

import pygame
import pytest

from lifesweeper import Open
from lifesweeper.core.grid import cells_of
from lifesweeper.formats.lessons import lessons
from lifesweeper.modes.kit.events import Notice
from lifesweeper.ui.widgets.buttons import Button, Plate
from lifesweeper.ui.widgets.widget import Label, Paragraph
from tests.test_review import ROW
from tests.ui.driver import widgets_of
from tests.ui.fields import BLOCK


def faults_of_fit(player):
    """Whatever on the top screen is outside its frame, cut short, or on top of something else."""
    painter, faults = player.app.painter, []
    frame = player.find("dialog").rect if player.find("dialog") else painter.area
    widgets = [widget for widget in widgets_of(player.top) if widget.name != "backdrop"]
    for widget in widgets:
        shown = widget.rect.clip(widget.clip) if widget.clip else widget.rect
        if shown and not frame.contains(shown):
            faults.append(f"outside: {widget}")
        if (
            isinstance(widget, Label)
            and painter.width(widget.text, widget.size, widget.bold) > widget.rect.width
        ):
            faults.append(f"cut: {widget.text}")
        worded = type(widget) is Button and not widget.wordless
        if worded and painter.width(widget.label, widget.size, bold=True) > widget.rect.width - 6:
            faults.append(f"cut: {widget.label}")
        if isinstance(widget, Paragraph) and widget.lines[-1].endswith("…"):
            faults.append(f"cut: {widget.lines}")
    solid = [widget for widget in widgets if isinstance(widget, Button | Paragraph)]
    solid += [widget for widget in widgets if isinstance(widget, Label) and widget.name]  # the bar's figures
    solid = [
        widget for widget in solid if not isinstance(widget, Plate) and getattr(widget, "lines", 0) != ("",)
    ]
    for one, other in itertools.combinations(solid, 2):
        if one.clip == other.clip and one.rect.colliderect(other.rect):
            faults.append(f"overlap: {one} and {other}")
    return faults


def check_fit(player):
    assert faults_of_fit(player) == []


def every_screen(player):
    """Goes to each in turn."""
    yield
    player.start(ROW, spread=0)
    player.press((3, 2), (3, 3), (3, 4), (3, 5))
    player.finish_work()
    for name in ("review", "try-it", "field-again"):
        player.click(name)
        yield
    player.start(width=300, height=300, mine_chance=0.35)
    player.click((150, 150))
    yield
    player.solo.submit([Open(*cells_of(player.board.mines)[0])])
    player.until(lambda: player.solo.coaching.post_mortem)
    routes = [
        [],
        ["menu"],
        ["more"],
        ["options", "square"],
        *([place] for place in ("watch", "play", "help", "settings", "patterns", "together", "share")),
        ["help", "page:controls"],
        ["settings", "page:controls"],
        ["share", "hand-out", "preset:Beginner", "guess_free"],
        ["share", "standings"],
        ["save-replay"],
        ["records"],
        ["records", "tab:history"],
        ["records", "tab:history", "filter:key"],
        ["records", "reset-all"],
        ["lessons"],
        *(["lessons", f"lesson:{index}"] for index in range(len(lessons()))),
        *(["patterns", "look:0", then] for then in ("step", "choose-field", "make-puzzle", "choose-stamp")),
        ["patterns", "workshop", "choose-stamp", "exhibit:1"],
        ["rounds"],
        ["rounds", "random-round", "play-round"],
        ["start", "give-up-field"],
        ["give-up-field", "give-up", *["start", "give-up-field", "give-up"] * 2],
        ["puzzles"],
        *(["puzzles", f"page:{page}"] for page in ("endless", "own", "packs")),
        ["puzzles", "page:endless", "deduction:1"],
        ["puzzles", "daily-deduction", "bookmark", "hint", "hint", "hint"],
        ["puzzles", "next-puzzle"],
        ["puzzles", "level:last-gasp", "hint"],
    ]
    for route in routes:
        player.press(*route)
        yield
        player.go_home()


@pytest.mark.parametrize("size", [(800, 600), (1366, 768), (1920, 1080)], ids=str)
def test_every_screen_fits(player, size):
    player.resize(*size)
    for _ in every_screen(player):
        check_fit(player)


@pytest.mark.parametrize("size", [(400, 300), (2400, 310), (410, 1300)], ids=str)
def test_an_odd_window_still_plays(player, size):
    player.resize(*size)
    player.start(BLOCK)
    player.click((4, 3))
    assert player.moves == [Open(4, 3)]


def test_the_end_leaves_the_field_visible_and_the_camera_working(player):
    player.resize(800, 600)
    player.start(BLOCK)
    player.click((5, 7))
    assert not player.find("card:outcome").rect.colliderect(player.camera.extent)
    size = player.camera.size
    player.wheel(player.spot((3, 3)), -1)
    player.wait(1)
    assert player.camera.size < size


def test_the_longest_seed_and_the_oddest_rules_fit(player):
    player.resize(800, 600)
    player.start(seed=2**32 - 1, exclude=False, regrow=False, spread=12, life_rule="B345678/S012345678")
    for place in ("options", "help"):
        player.click(place)
        check_fit(player)
        player.key("escape")


def test_the_legend_makes_way_for_notices(player):
    player.resize(800, 600)
    for text in ("One", "Two"):
        player.solo.emit(Notice(text))
    player.wait(0)
    assert player.find("key").rect.bottom < player.find("card:notice-1").rect.top


def test_the_legend_can_be_hidden_and_brought_back(player):
    player.click("hide-legend")
    assert "Lives on with" not in player.text()
    player.click("legend")
    assert "Lives on with" in player.text()


@pytest.mark.parametrize("size", [(800, 600), (1280, 800)], ids=str)
def test_no_card_notice_or_legend_moves_the_field_or_covers_a_cell(player, size):
    player.resize(*size)
    player.start(mine_chance=0.35)
    extent = pygame.Rect(player.camera.extent)
    steps = [(10, 10), "hide-legend", "hint", "odds", "legend"]
    for step in steps:
        player.click(step)
        player.solo.emit(Notice(f"A notice about {step}, which takes up more than one line of the strip."))
        player.until(lambda: not player.solo.coaching.thinking)
        cards = [widget.rect for widget in widgets_of(player.top) if widget.name.startswith("card:")]
        assert (pygame.Rect(player.camera.extent), extent.collidelist(cards)) == (extent, -1)
    assert len(cards) > 3
