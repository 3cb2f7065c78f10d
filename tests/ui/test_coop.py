"""The co-op screen, with a partner that has no window. All on loopback."""

from types import SimpleNamespace

import pygame
import pytest

from lifesweeper import PRESETS, Board, Flag, Open, Rules, Status, Wait
from lifesweeper.coop import Adapter, Guest, Host, Pinged, State
from lifesweeper.core.grid import cells_of
from lifesweeper.modes.coop.company import NameTags
from lifesweeper.modes.starts import Joining
from tests.ui.fields import BLINKER


def together(player, partner, condition):
    heard = []

    def polled():
        heard.extend(partner.poll())
        partner.shown()
        return condition(heard)

    player.until(polled)


@pytest.fixture
def guest(player):
    player.start(mine_chance=0.35)
    player.press("together", "local", "host", "copy-invite")
    invite = player.mode.host.invite
    assert pygame.scrap.get_text() == str(invite)
    assert str(invite).startswith("127.0.0.1:")
    with Guest(invite, "South") as guest:
        together(player, guest, lambda _: guest.state is State.PLAYING and "South" in player.text())
        yield guest


def test_partners_see_pointers_flags_and_pings(player, guest):
    mode = player.mode
    guest.point((3.5, 4.5))
    guest.play(Flag(1, 1))
    together(player, guest, lambda _: player.pane.pointing.flag_colours == {(1, 1): 1})
    assert mode.session.players[guest.me].pointer == (3.5, 4.5)
    player.click("ping")
    player.click((7, 8))
    together(player, guest, lambda heard: any(isinstance(e, Pinged) and e.cell == (7, 8) for e in heard))
    assert player.moves == [Flag(1, 1)]


def test_options_and_lost_focus_pause_nobody_and_there_is_no_undo(player, guest):
    mode = player.mode
    assert not player.find("undo")
    player.key("escape")
    player.send(pygame.WINDOWFOCUSLOST)
    guest.play(Open(10, 10))
    together(player, guest, lambda _: guest.game.board.turns == 1)
    assert not mode.game.paused


def test_the_host_removes_a_guest_after_a_confirmation(player, guest):
    player.click("remove-player:1")
    player.click("remove")
    together(player, guest, lambda _: guest.state is State.ENDED)
    assert "removed" in guest.reason


def test_new_rules_in_mid_game_ask_first(player, guest):
    guest.play(Open(10, 10))
    together(player, guest, lambda _: player.board.turns == 1)
    for name in ("options", "preset:Gentle", "new-game"):
        player.click(name)
    assert ("ends for everybody" in player.text(), player.board.turns) == (True, 1)
    player.click("restart-anyway")
    assert player.board.rules == PRESETS["Gentle"]


def test_a_name_tag_goes_when_its_pointer_rests():
    tags, partner = NameTags(), SimpleNamespace(id=1, pointer=(1.0, 1.0))
    changes = [(tags.update([partner], 1), tags.shown) for _ in range(3)]
    assert changes == [(True, {1}), (False, {1}), (True, set())]
    partner.pointer = 2.0, 1.0
    assert (tags.update([partner], 1), tags.shown) == (True, {1})


def test_a_guest_lands_at_the_last_move_and_is_told_of_a_restart(player):
    board = Board.new(Rules(300, 300, 0.35), 1)
    with Host(board, "North", "127.0.0.1", 0) as host:
        host.shown()
        host.play(Open(5, 5))
        together(player, host, lambda _: host.game.board.turns)
        player.paste(str(host.invite))
        player.click("join")
        together(player, host, lambda _: player.mode.recorder and player.board.turns)
        assert player.camera.shows((5, 5))
        host.restart(Board.new())
        together(player, host, lambda _: "The host has started a new game: Life Sweeper" in player.text())


def test_a_guest_sees_the_end_and_keeps_the_game_when_the_host_leaves(player):
    with Host(Board.new(Rules(mine_chance=0.35), 1), "North", "127.0.0.1", 0) as host:
        player.paste(f"invite: {host.invite}")
        player.click("join")
        together(player, host, lambda _: player.mode.recorder)
        host.play(Open(10, 10))
        together(player, host, lambda _: player.board.turns == 1)
        host.play(Open(*cells_of(host.game.board.mines)[0]))
        together(player, host, lambda _: "North opened a mine" in player.text())
        assert "The host starts the next game" in player.text()
    player.until(lambda: player.mode.session.state is State.ENDED)
    assert "The host starts the next game" not in player.text()
    assert player.mode.session.reason in player.text()
    assert [(one.kind.value, one.status) for one in player.store.history()] == [("coop", Status.LOST)]


def test_flag_grown_flags_for_everybody(player):
    with Host(Board.from_text(BLINKER), "North", "127.0.0.1", 0) as host:
        player.paste(str(host.invite))
        player.click("join")
        together(player, host, lambda _: player.mode.recorder)
        host.play(Wait())
        together(player, host, lambda _: player.board.turns == 1)
        player.key("g")
        together(player, host, lambda _: player.board.flags.any())
        assert cells_of(host.game.board.flags) == [(1, 2)]


def test_a_guest_who_reconnects_goes_on_with_the_same_record(player):
    with Host(Board.from_text(BLINKER), "North", "127.0.0.1", 0) as host:
        player.paste(str(host.invite))
        player.click("join")
        together(player, host, lambda _: player.mode.recorder)
        fetched = player.mode.session.game
        player.mode.session._link.drop()
        host.play(Wait())
        together(player, host, lambda _: player.mode.session.game is not fetched and player.board.turns == 1)
    assert [one.moves for one in player.store.history()] == [1]


def test_the_players_and_the_invite_stay_on_show_after_a_game(player, guest):
    player.click((10, 10))
    together(player, guest, lambda _: player.board.turns == 1)
    hidden = cells_of(player.board.mines & ~player.board.grown)
    player.click(hidden[0])
    together(player, guest, lambda _: player.find("card:outcome"))
    assert player.mode.host.invite.code in player.text()
    assert player.find("copy-invite")
    assert player.find("remove-player:1")


def test_a_guest_with_a_name_of_no_width_is_shown_as_a_player(player, monkeypatch):
    player.press("together", "local", "host")
    monkeypatch.setattr("lifesweeper.coop.guest.clean_name", str)  # as released versions pass it on
    monkeypatch.setattr("lifesweeper.coop.seats.clean_name", str)
    with Guest(player.mode.host.invite, "\ufe0f") as guest:
        player.until(lambda: guest.poll() is not None and guest.state is State.PLAYING)
        player.until(lambda: "Player has joined." in player.text())


def test_the_host_chooses_a_network_by_its_adapters_name(player, monkeypatch):
    adapters = [Adapter("Wi-Fi", "127.0.0.1"), Adapter("Tailscale", "127.0.0.2", "Tailscale Tunnel")]
    monkeypatch.setattr("lifesweeper.coop.host.reachable_at", lambda bound: adapters)
    player.press("together", "local", "host")
    assert "Network: Wi-Fi" in player.text()
    player.click("networks")
    assert player.find("network:127.0.0.2").label == "Tailscale"
    player.press("network:127.0.0.2", "copy-invite")
    assert "Network: Tailscale" in player.text()
    assert pygame.scrap.get_text().startswith("127.0.0.2:")


def test_a_host_with_one_network_is_offered_no_choice(player, guest):
    assert player.find("copy-invite") and not player.find("networks")


@pytest.mark.parametrize(("answer", "ranks"), [("leave", True), ("go-on-anyway", False)])
def test_a_round_on_the_field_of_a_solo_game_stays_hidden_until_its_rank_is_given_up(player, answer, ranks):
    player.start(mine_chance=0.35, seed=77)
    player.click((10, 10))
    solo = player.solo.recorder
    with Host(solo.game.first, "North", "127.0.0.1", 0) as host:
        host.shown()
        host.play(Open(3, 3))
        player.app.opener.open(Joining(str(host.invite)))
        together(player, host, lambda _: "neither will rank" in player.text())
        host.play(Flag(*cells_of(host.game.board.mines)[0]))
        together(player, host, lambda _: player.mode.session.game.moves == 2)
        assert not player.find("field") and not player.mode.view().revealed.any()
        player.click(answer)
        assert (not solo.provenance().reasons) is ranks
        if not ranks:
            assert player.find("field") and player.board == host.game.board
            assert "unranked" in player.mode.name
            assert player.store.summary(solo.id).result == "unfinished, unranked"


def test_the_host_s_bar_has_a_place_for_par_from_the_start(player, guest):
    assert "par" in [figure.id for figure in player.mode.figures()]
