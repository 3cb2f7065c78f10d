"""The review in the window: the ways to it, its demonstrations, Try it, and playing a field again."""

import pytest

from lifesweeper import Flag, Open, Status, Wait, save_game
from lifesweeper.modes.replay import ReviewMode
from tests.coach.games import game_of
from tests.test_review import IN_SIGHT, ROW
from tests.ui.test_layout import check_fit


def win_with_two_slips(player):
    """Par flags (3, 3) and waits."""
    player.start(ROW, spread=0)
    for col in (2, 3, 4, 5):
        player.click((3, col))
    player.until(lambda: "cost you one move" in player.text())


def watch_to_the_end(player):
    """Every position that the demonstration shows, with the tone of its frame."""
    shown = []
    while player.mode.lively:
        view = player.mode.view()
        shown.append((player.mode.pointing().staging.frame, view.last_move, view.status))
        player.wait(0.4)
    return list(dict.fromkeys(shown))


@pytest.mark.parametrize("size", [(800, 600), (1366, 768)], ids=str)
def test_the_end_card_leads_to_the_dearest_slip_which_is_played_both_ways(player, size):
    player.resize(*size)
    win_with_two_slips(player)
    assert "The wrong mine flagged: move 1 cost you one move." in player.text().replace("\n", " ")
    player.click("review", then=0)
    check_fit(player)
    shown = watch_to_the_end(player)
    assert [(tone, move) for tone, move, _ in shown if move] == [
        *(("danger", Flag(3, col)) for col in (2, 3, 4)),
        ("good", Flag(3, 3)),
        ("good", Wait()),
    ]
    assert shown[-1][2] is Status.WON and not player.wait(5)
    assert [mark.share for mark in player.mode.timeline().marks] == [0, 0.5]
    player.click("next-slip")
    player.until(lambda: "dying anyway" in player.text())
    assert player.store.progress(player.store.history()[0].key).slips == {"weak-flag": 1, "needless-flag": 1}


def test_try_it_refuses_a_worse_move_and_takes_any_that_wins_as_quickly(player):
    win_with_two_slips(player)
    player.press("review", "try-it")
    assert "Win in 2 moves." in player.text()
    player.click((3, 5))
    assert "one move more" in player.text() and not player.mode.view().flag_count
    player.click((3, 4))
    assert "Now win in one move" in player.text()
    player.key("space")
    player.until(lambda: "Yes!" in player.text())
    player.press("show-me")
    assert player.mode.timeline().marks[0].tone == "good" and player.store.count() == 1


def test_the_field_is_played_again_for_no_rank_and_no_loss(player):
    win_with_two_slips(player)
    player.press("review", "field-again")
    player.finish_work()
    assert player.at_home and {"To beat 4", "Par 2"} <= set(player.text().split("\n"))
    player.click((3, 3))
    player.click("wait")
    player.until(lambda: "2 moves fewer than last time!" in player.text())
    player.press("review", "field-again")
    player.click("wait")
    player.click("restart")
    assert "counts as a loss" not in player.text()
    stats = player.store.statistics(player.store.history()[0].key)
    assert (stats.wins, stats.losses, stats.fewest_moves) == (1, 0, 4)


def test_a_game_that_was_given_up_is_reviewed_as_far_as_it_went_at_the_price_of_its_rank(player):
    player.start(IN_SIGHT)
    player.click((1, 1))
    player.press("restart", "review")
    player.until(lambda: isinstance(player.mode, ReviewMode))
    assert "Given up after move 1." in player.text() and "A needless flag" in player.text()
    player.press("back", "take-back")
    assert "Give up the rank?" in player.text()


def test_the_history_and_a_friend_s_file_lead_to_the_review_and_to_par(player, tmp_path):
    win_with_two_slips(player)
    player.press("records", "tab:history", "review:0")
    player.until(lambda: isinstance(player.mode, ReviewMode))
    player.click("watch-par")
    assert player.mode.whole.moves == 2 and not player.find("review")
    player.go_home()
    save_game(game_of(IN_SIGHT, Open(4, 13)), tmp_path / "ada.lifesweeper")
    player.drop(tmp_path / "ada.lifesweeper")
    player.until(lambda: player.find("play-it"))
    player.press("watch", "review")
    player.until(lambda: "A fatal click" in player.text())
    assert player.find("watch-par")


def test_an_unfinished_game_must_be_given_up_for_its_review(player):
    player.start(IN_SIGHT)
    player.click((1, 1))
    player.press("records", "tab:history")
    assert not player.find("review:0")
    player.press("watch:0", "watch-anyway", "review")
    assert "Give this game up?" in player.text()
    player.click("give-up")
    player.until(lambda: isinstance(player.mode, ReviewMode))
    assert player.store.history()[0].given_up
