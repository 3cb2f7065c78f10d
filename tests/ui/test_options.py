import pytest

from lifesweeper import PRESETS, Rules
from lifesweeper.ui.screens.options_form import over_at_once
from lifesweeper.words.rules import life_rule_in_words
from tests.ui.fields import BLOCK


@pytest.fixture
def options(player):
    player.key("tab")
    return player.top


@pytest.mark.parametrize("text", ["25", "25%", "25 %", "0.25", "0,25", " 25,0\xa0% ", ".25"])
def test_percentages_are_read_as_people_type_them(player, options, text):
    player.fill("mine_chance", text)
    assert "Read as 25%" in player.text()
    player.key("enter")
    assert options.form.entries["mine_chance"].text == "25%"
    player.click("new-game")
    assert player.board.rules == Rules(mine_chance=0.25)


@pytest.mark.parametrize(
    ("box", "text", "words"),
    [
        ("width", "2001", "Field size takes a side from 4 to 2,000"),
        ("mine_chance", "many", "Mine percentage takes a percentage"),
        ("seed", "-4", "Seed takes a whole number"),
        ("life_rule", "B0/S2", "has B0"),
    ],
)
def test_a_bad_value_is_named_and_starts_nothing(player, options, box, text, words):
    player.fill(box, text)
    player.click("new-game")
    assert player.top is options
    assert words in player.text()


@pytest.mark.parametrize("preset", PRESETS)
def test_presets(player, options, preset):
    player.click("preset:Colony")
    assert "wall you in" in player.text()
    player.click(f"preset:{preset}")
    player.click("new-game")
    assert (player.board.rules, player.solo.game.fair_play) == (PRESETS[preset], preset == "Colony")
    assert player.settings.rules == PRESETS[preset]


@pytest.mark.parametrize("key", ["escape", "tab"])
def test_closing_changes_nothing(player, key):
    player.start(BLOCK)
    board = player.board
    player.key(key)
    player.click("preset:Classic")
    player.key(key)
    assert (player.at_home, player.board, player.settings.rules) == (True, board, Rules())


def test_everything_works_by_keyboard(player, options):
    def go_to(name):
        for _ in options.widgets:
            if options.focus != name:
                player.key("down")

    for name, keys in {
        "preset": ["right"],
        "square": ["space"],
        "slider:height": ["left", "left"],
        "mines-by": ["right"],
        "mine_count": ["end", "backspace"],
        "slider:spread": ["home", "right"],
        "pin": ["enter"],
        "new-game": ["enter"],
    }.items():
        go_to(name)
        player.key(*keys)
    assert player.board.rules == Rules(20, 18, mine_count=12, pin=False, spread=1)


def test_a_slider_follows_a_drag_and_a_typed_rectangle_unlocks_the_square(player, options):
    x, y = player.spot("slider:mine_chance")
    player.drag((x, y), (x + 500, y + 90))
    player.fill("width", "30x16")
    player.click("new-game")
    assert player.board.rules == Rules(30, 16, mine_chance=1)


@pytest.mark.parametrize(
    "rules",
    [
        {"mine_chance": 0},
        {"mine_chance": 0.02},
        {"mine_chance": 0.9},
        {"mine_chance": 0.95},
        {"mine_chance": 1},
        {"mine_count": 399},
        {"mine_count": 1, "life": False},
    ],
    ids=str,
)
def test_a_game_that_is_over_at_once_is_warned_of(rules):
    assert "over at once" in over_at_once(Rules(**rules))


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ("B36/S23", "A mine is born with 3 or 6 neighbours, and survives with 2 or 3."),
        ("B2/S", "A mine is born with 2 neighbours, and never survives."),
        ("B/S0123", "No mine is born, and one survives with 0 to 3 neighbours."),
    ],
)
def test_a_life_rule_is_put_into_words(rule, words):
    assert life_rule_in_words(rule) == words


def test_no_preset_is_warned_of_but_the_overlay_shows_a_warning(player, options):
    assert not any(map(over_at_once, PRESETS.values()))
    player.click("safe_start")
    player.fill("mine_chance", "90")
    assert "lost on the first click" in player.text()
