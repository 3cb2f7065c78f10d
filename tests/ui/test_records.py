"""What Records and the Play cards show of stored games."""

import pytest

from lifesweeper import PRESETS, Rules
from lifesweeper.assist import SlipKind
from lifesweeper.ui.widgets.widget import Stars
from tests.storage.playing import begin, dawdle, lose, win
from tests.ui.test_layout import check_fit

ODD_NAME = "8 × 8, 35% mines, no safe start, pinned mines breed, no regrowth, spread 12 (fair play)"


def fill(store):
    """The quicker Thicket win is the worse one against par."""
    thicket = PRESETS["Thicket"]
    odd = type(thicket)(8, 8, 0.35, safe_start=False, exclude=False, regrow=False, spread=12)
    begin(store, seed=3, rules=odd, fair_play=True)
    for seed, end in enumerate([lose, lambda one: win(dawdle(one), 7.654), lambda one: win(one, 12.345)]):
        recorder = begin(store, seed, rules=PRESETS["Intermediate"])
        recorder.clicks = 200
        end(recorder)
    quick, thrifty = (win(begin(store, seed, rules=thicket), seed * 10) for seed in (1, 2))
    quick.set_par(quick.game.moves // 2)
    thrifty.set_par(thrifty.game.moves)
    return thrifty.game.moves


def stars_on(player):
    return [widget.earned for widget in player.top.widgets if isinstance(widget, Stars)]


def test_life_games_lead_with_stars_and_par_and_keep_their_best_times(player):
    moves = fill(player.store)
    player.click("play")
    assert (stars_on(player), f"{moves} moves, par {moves} · 0:20.0" in player.text()) == ([3], True)
    assert "Best: 0:07.654" in player.text()
    player.press("close", "records")
    assert stars_on(player)[:3] == [3, 3, 1]
    player.click("order:time")
    assert stars_on(player)[:3] == [3, 1, 3]


def test_games_with_no_flag_have_their_own_bests(player):
    fill(player.store)
    player.press("records", "rules:1")
    assert player.text().count("0:07.654") == 2  # as the best time, and in the list
    player.click("order:no-flag")
    assert (player.text().count("0:07.654"), player.text().count("0:12.345")) == (1, 2)


@pytest.mark.parametrize("size", [(800, 600), (1366, 768)], ids=str)
def test_history_has_the_classic_figures_and_no_name_is_cut(player, size):
    fill(player.store)
    player.resize(*size)
    player.click("records")
    check_fit(player)
    assert ODD_NAME in player.text()
    player.click("tab:history")
    check_fit(player)
    won, _, lost = player.store.history()[2:5]
    figures = [ODD_NAME, "0:12.345", f"{won.bbbv_rate:.2f}", f"{won.efficiency:.0%}", "200"]
    assert [text for text in [*figures, f"{lost.bbbv_done} / {lost.bbbv}"] if text not in player.text()] == []
    assert player.find("dialog").rect.width > size[0] - 20


def test_records_open_on_progress_and_review_the_games_that_had_no_review(player):
    for seed, par in enumerate([8, 8, 16, 16]):
        win(begin(player.store, seed, rules=Rules(12, 12, 0.22))).set_par(par)
    player.click("records")
    assert "You are getting better" in player.text() and "COMMONEST SLIP" not in player.text()
    player.until(lambda: "COMMONEST SLIP" in player.text())
    assert any(kind.advice in player.text() for kind in SlipKind)
    check_fit(player)


def test_the_history_s_filters_narrow_it(player):
    fill(player.store)
    player.press("records", "tab:history", "filter:result", "only:2")
    assert player.top.find("watch:0") and not player.top.find("watch:1")
    assert player.find("filter:result").label == "Result: Lost"
    player.press("filter:key", "only:1")
    assert "No game fits these filters." in player.text()
