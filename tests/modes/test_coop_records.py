"""A co-op round is one row for each player, and counts only for those who moved. All on loopback."""

import time

import pytest

from lifesweeper import Board, Open, Rules, Status
from lifesweeper.coop import Guest, Host
from lifesweeper.modes.coop.mode import CoopMode
from lifesweeper.modes.settings import Settings
from lifesweeper.storage import Store

TWO_TO_OPEN = "*1..\n1111\n001*\n0011"


@pytest.fixture
def host():
    with Host(Board.from_text(TWO_TO_OPEN, Rules(life=False, spread=0)), "North", "127.0.0.1", 0) as host:
        yield host


def until(host, mode, condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.002)
        for side in (host.poll, host.shown, lambda: mode.update(0.01), mode.shown):
            side()


def joined(host, store):
    mode = CoopMode(Guest(host.invite, "South"), store, Settings(store))
    until(host, mode, lambda: mode.recorder)
    return mode


@pytest.mark.parametrize(("moves", "result"), [(True, "won"), (False, "won, not counted")])
def test_a_round_is_one_row_however_often_it_is_joined(host, moves, result):
    with Store() as store:
        mode = joined(host, store)
        (mode.session if moves else host).play(Open(0, 2))
        until(host, mode, lambda: mode.game.moves == 1)
        mode.close()
        host.play(Open(0, 3))
        for _ in range(2):
            mode = joined(host, store)
            until(host, mode, lambda: mode.recording.end_card)  # noqa: B023
            mode.close()
        assert mode.game.board.status is Status.WON
        assert [(game.result, game.ranked) for game in store.history()] == [(result, moves)]
        assert any("You made no move" in line.text for line in mode.recording.end_card.lines) is not moves


def test_a_latecomer_under_a_departed_players_name_wins_nothing(host, tmp_path):
    with Store() as store:
        mode = joined(host, store)
        mode.submit([Open(0, 2)])
        until(host, mode, lambda: mode.game.moves == 1)
        mode.close()
        until(host, mode, lambda: len(host.players) == 1)
    host.play(Open(0, 3))
    with Store(tmp_path / "another") as store:
        late = joined(host, store)
        until(host, late, lambda: late.recording.end_card)
        assert late.session.players[late.session.me].name == "South"
        late.close()
        assert [(game.result, game.ranked) for game in store.history()] == [("won, not counted", False)]


def test_a_guest_is_shown_no_rules_before_the_hosts_have_come(host):
    with Store() as store:
        mode = CoopMode(Guest(host.invite, "South"), store, Settings(store))
        assert (mode.has_legend, mode.offers()) == (False, [])
        until(host, mode, lambda: mode.recorder)
        assert mode.has_legend
        mode.close()
