"""The review in the window: the ways to it, its demonstrations, Try it, and playing a field again."""

import numpy as np
import pygame
import pytest

from lifesweeper import Flag, Open, Status, Wait, save_game
from lifesweeper.modes.kit.events import OpenReview, Origin
from lifesweeper.modes.kit.showing import Badge, Staging
from lifesweeper.modes.replay import ReviewMode
from lifesweeper.ui.field.staging import draw_staging
from lifesweeper.ui.panels.progress import trend
from tests.coach.games import game_of
from tests.test_review import FLAGS_EARLY, GAMBLES, IN_SIGHT, ROW, WAITS, moves_of, recorded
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
    assert player.mode.whole.moves == 2 and not player.find("review") and not player.mode.show_mines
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


def stop_cards(player, record):
    """The card of each stop in turn, which is on show meanwhile."""
    player.mode.emit(OpenReview(recorded(*record), "Ada", Origin(None)))
    player.until(lambda: player.find("card:slip"))
    for _ in player.mode.timeline().marks:
        yield next(card for card in player.mode.cards() if card.id == "slip")
        player.click("next-slip")
        player.finish_work()


@pytest.mark.parametrize("record", [FLAGS_EARLY, WAITS], ids=["flags", "waits"])
def test_the_red_row_is_what_was_played_and_next_counts_from_one_and_stays_put(player, record):
    player.resize(800, 600)
    moves, places = moves_of(recorded(*record)), set()
    for place, card in enumerate(stop_cards(player, record), 1):
        row, at = card.takes[0], player.mode.game.moves
        assert list(row.moves) == moves[at : at + len(row.moves)] and "Your" not in row.offer.label
        assert player.find("next-slip").offer.label.startswith(f"{place} of ")
        places.add(player.find("next-slip").rect.topleft)
        check_fit(player)
    assert len(places) == 1


@pytest.mark.parametrize("record", [FLAGS_EARLY, WAITS, GAMBLES], ids=["flags", "waits", "gambles"])
def test_no_count_makes_the_slip_look_better(player, record):
    for card in stop_cards(player, record):
        own, better = card.takes[0], card.takes[-1]
        assert better.result != "mines" or better.figure < own.figure
        assert better.result != "opened" or better.figure > own.figure


def test_a_gamble_counts_its_cell_and_a_click_on_a_number_is_explained(player):
    next(
        card
        for card in stop_cards(player, GAMBLES)
        if "wasted turn" in card.title and card.takes[0].figure == 1
    )
    assert "The ticked number" in player.text()


def test_try_it_lights_the_colony_of_a_missed_flag(player):
    next(stop_cards(player, WAITS))
    player.press("try-it")
    lit = player.mode.pointing().staging.lit
    assert "Starve the lit colony with 3 flags." in player.text() and lit[8, 7] and not lit[0, 19]


@pytest.mark.parametrize(
    ("times_par", "answer", "figures"),
    [
        ([1.25, 0.97], "2 more ranked wins", "11% over par"),
        ([1.5, 1.5, 0.9, 0.9], "getting better", "10% under par. Before: 50% over par"),
        ([1, 1, 1, 1], "steady", "level with par"),
        ([1, 1, 2, 2], "more moves", "100% over par"),
    ],
)
def test_records_say_in_words_how_it_is_going(times_par, answer, figures):
    line, said = trend(np.array(times_par, dtype=float))
    assert answer in line.text and figures in said


def test_the_sign_of_a_wait_keeps_off_a_lit_colony_at_the_foot_of_the_field(player):
    player.start(width=20, height=20)
    lit = np.zeros((20, 20), bool)
    lit[-4:] = True
    foot = pygame.Rect(player.camera.pixel_of((16, 0)), (20 * player.camera.size, 4 * player.camera.size))
    before = player.pixels(foot)
    draw_staging(player.app.painter, player.camera, Staging([Badge(Wait(), "good")], lit=lit))
    assert np.array_equal(before, player.pixels(foot))
