"""A host and guests who behave."""

import socket
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

from lifesweeper import Board, Chord, Flag, Game, Open, Rules, Status, Wait
from lifesweeper.coop import (
    CoopError,
    Ended,
    Ending,
    Joined,
    Left,
    Moved,
    Pinged,
    Pointed,
    Refusal,
    Refused,
    Replaced,
    State,
    Tally,
    parse_invite,
    tally,
)
from lifesweeper.core.errors import OutsideFieldError
from lifesweeper.core.grid import cells_of
from lifesweeper.core.work import finish
from lifesweeper.formats import replay
from tests.coop.relay import Relay
from tests.coop.table import PATIENCE, picture


def names(session):
    return [player.name for player in session.players.values()]


def test_two_players_win_a_game_that_the_guest_opens(table):
    host, ann = table.open(Board.new(Rules(width=9, height=9, mine_count=12, life=False), 1)), table.join()
    table.play(ann, Open(4, 4))
    while host.game.board.status is Status.PLAYING:
        board = host.game.board
        table.play((host, ann)[board.turns % 2], Open(*cells_of(~board.mines & ~board.revealed)[0]))
    assert ann.game.board.status is Status.WON
    assert list(ann.game.log) == list(host.game.log)
    assert ann.game.seconds == host.game.seconds > 0
    moves = [(entry.by, entry.move) for entry in host.game.log]
    for session in (host, ann):
        assert [(event.player.name, event.move) for event in table.heard(session, Moved)] == moves
    assert {by for by, _ in moves} == {"Ann", "Hal"}


def test_ipv6(table):
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        pytest.skip("this machine has no IPv6 loopback")
    assert str(table.open(bind="::1").invite).startswith("[::1]:")
    table.plays_on(table.join(invite=str(table.host.invite)))


def test_neither_end_holds_small_messages_back(table):
    host, ann = table.open(), table.join()
    for link in (ann._link, host._seats.taken[ann.me].link):
        bare = link._socket.transport.get_extra_info("socket")
        assert bare.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


def test_proxy_settings_are_ignored(table, monkeypatch):
    with Relay(table.open().invite) as proxy:
        for name in ("ws_proxy", "http_proxy", "https_proxy"):
            monkeypatch.setenv(name, f"http://{proxy.invite.place}")
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        table.plays_on(table.join())
        assert proxy.accepted == 0


def test_a_late_guest_gets_the_log_the_clock_and_whose_flags_are_whose(table):
    host, ann = table.open(), table.join()
    for session, move in [(ann, Flag(6, 6)), (host, Flag(6, 7)), (ann, Wait()), (ann, Flag(0, 0))]:
        table.play(session, move)
    table.play(host, Flag(0, 0))
    ann.close()
    table.until(lambda: names(host) == ["Hal"])
    table.clock.now += 3600
    bob = table.join("Bob")
    assert list(bob.game.log) == list(host.game.log)
    assert bob.game.seconds == pytest.approx(host.game.seconds, abs=PATIENCE)
    assert not bob.game.paused
    assert bob.flag_owners == host.flag_owners == {(6, 6): 1, (6, 7): 0}
    assert bob.players[bob.me].colour == 2
    assert table.events[bob] == [Replaced()]


def test_a_long_game_comes_in_chunks_and_is_replayed_across_polls(table):
    host = table.open(Board.new(Rules(width=50, height=50), 1))
    host.flag(cells_of(np.ones((40, 50), bool)), True)
    table.until(lambda: host.game.moves == 2_000)
    for move in (Open(45, 5), *[Wait()] * 119):
        table.play(host, move)
    assert len(table.caller().seated().got("chunk")[0]["text"]) < len(replay.game_to_text(host.game))
    ann, progress = table.call(slice_seconds=0), []
    table.until(lambda: ann.progress > 0.1)
    host.flag([(0, 0)], False)
    while ann.state is State.FETCHING:
        progress.append(ann.progress)
        table.poll()
    assert len(set(progress)) > 100
    assert progress == sorted(progress)
    table.until(lambda: table.in_step(ann) and ann.game.moves == 2_121)


def test_names_and_colours_differ_and_comings_and_goings_are_told(table):
    host, ann, twin = table.open(), table.join(" Ann\n"), table.join("ann")
    table.until(lambda: ann.players == host.players)
    assert [(each.name, each.colour) for each in ann.players.values()] == [
        ("Hal", 0),
        ("Ann", 1),
        ("ann 2", 2),
    ]
    twin.close()
    table.until(lambda: names(ann) == ["Hal", "Ann"])
    assert [event.player.name for event in table.heard(ann, Joined | Left)] == ["ann 2", "ann 2"]
    assert table.heard(twin, Ended) == [Ended("You have left the game.")]


@pytest.mark.parametrize("victim", [0, 1], ids=["host", "guest"])
def test_a_partners_turn_never_kills_and_only_the_player_is_told(table, victim):
    pair = table.open(), table.join()
    me, partner = pair[victim], pair[1 - victim]
    table.play(partner, Wait())
    me.shown()
    me.play(Open(2, 1))
    assert table.until(lambda: table.heard(me, Refused)) == [Refused(Refusal.MINE_CAME.value)]
    table.play(me, Open(2, 1))
    assert partner.game.board.status is Status.LOST
    assert not table.heard(partner, Refused)


def test_a_flag_and_a_chord_in_one_frame_are_both_played(table):
    host, ann = table.open(picture("*...\n.1..\n....\n...*", life=False)), table.join()
    table.look()
    ann.play(Flag(0, 0))
    ann.play(Chord(1, 1))
    table.until(lambda: host.game.board.status is Status.WON)
    assert not table.heard(ann, Refused)


def test_two_players_who_flag_one_cell_leave_one_flag(table):
    host, ann = table.open(), table.join()
    table.look()
    for session in (host, ann):
        session.play(Flag(6, 6))
    table.plays_on(ann)
    assert cells_of(host.game.board.flags) == [(6, 6)]


def test_a_win_takes_the_owners_of_wrong_flags_away(table):
    host, ann = table.open(picture("*...\n....\n....\n...*", life=False)), table.join()
    table.play(ann, Flag(0, 0))
    table.play(host, Open(0, 3))
    assert ann.game.board.status is Status.WON
    assert ann.flag_owners == host.flag_owners == {(0, 0): 1}


def test_a_restart_is_a_new_round_and_a_click_on_the_old_game_is_refused(table):
    host, ann = table.open(), table.join()
    table.play(ann, Flag(9, 9))
    round, revision = host.round, host.revision
    table.unpolled.add(ann)
    host.restart(Board.new(Rules(width=5, height=5), 1))
    ann.flag([(9, 8)], True)
    ann.ping((9, 8))
    ann.play(Open(9, 0))
    table.unpolled.clear()
    table.until(lambda: table.heard(ann, Refused))
    for session in (ann, host):
        session.shown()
        session.play(Open(2, 2))
    table.until(lambda: host.game.moves and table.in_step(ann))
    assert table.heard(ann, Refused) == [Refused(Refusal.OTHER_GAME.value)] * 2
    assert (ann.round, ann.revision, ann.flag_owners) == (round + 1, revision + 2, {})
    assert [entry.by for entry in ann.game.log] == ["Hal"]
    assert not table.heard(host, Pinged)


def test_pointers_are_throttled_and_the_last_one_arrives(table):
    host, ann = table.open(), table.join()
    watcher = table.caller().seated()
    for step in range(1_001):
        ann.point((step / 100, -1))
    table.until(lambda: host.players[ann.me].pointer == (10, -1), tick=0.01)
    table.until(lambda: len(watcher.got("pointer")) == 2)
    assert Pointed() in table.events[host]
    bob = table.join("Bob")
    assert bob.players[ann.me].pointer == (10, -1)
    ann.point((float("nan"), 0))
    table.until(lambda: bob.players[ann.me].pointer is None, tick=0.01)


def test_everyone_sees_a_ping(table):
    host, ann = table.open(), table.join()
    ann.ping((np.int64(3), 4))
    for session in (host, ann):
        assert table.until(lambda s=session: table.heard(s, Pinged)) == [Pinged(host.players[ann.me], (3, 4))]


def test_a_cell_outside_the_field_is_the_callers_error_and_goes_nowhere(table):
    table.open()
    ann = table.join()
    table.look()
    for call in (lambda: ann.play(Open(10, 0)), lambda: ann.flag([(0, -1)], True), lambda: ann.ping((0, 10))):
        with pytest.raises(OutsideFieldError):
            call()
    table.plays_on(ann)


def test_a_guest_that_differs_fetches_the_game_again(table):
    host, ann = table.open(), table.join()
    table.play(host, Wait())
    astray, round = ann.game, ann.round
    astray.play(Flag(0, 0))
    table.play(host, Wait())
    assert (ann.game is astray, ann.round, len(table.heard(ann, Replaced))) == (False, round, 2)
    assert list(ann.game.log) == list(host.game.log)


def test_a_guest_comes_back_after_a_drop_as_the_same_player(table):
    host = table.open()
    with Relay(host.invite) as relay:
        ann = table.join(invite=relay.invite)
        ann.point((1, 2))
        table.until(lambda: host.players[ann.me].pointer)
        before = host.players[ann.me]
        relay.holding = True
        relay.cut()
        table.until(lambda: ann.state is State.RECONNECTING and not host.players[ann.me].connected)
        ann.play(Wait())
        table.play(host, Wait())
        relay.holding = False
        table.until(lambda: table.in_step(ann) and host.players[ann.me] == before)
        table.plays_on(ann)
    assert table.heard(ann, Refused) == [Refused(Refusal.OUT_OF_TOUCH.value)]
    assert [type(event) for event in table.heard(host, Joined | Left)] == [Joined, Left, Joined]


@pytest.mark.parametrize("away", [False, True], ids=["present", "while cut off"])
def test_a_removed_guest_stays_out(table, away):
    host, bob = table.open(), table.join("Bob")
    with Relay(host.invite) as relay:
        ann = table.join(invite=relay.invite)
        relay.holding = away
        host.remove(ann.me)
        if away:
            relay.cut()
            table.until(lambda: ann.state is State.RECONNECTING)
            relay.holding = False
        assert table.ended(ann) is Ending.REMOVED
    table.plays_on(bob)
    assert names(host) == names(bob) == ["Hal", "Bob"]
    with pytest.raises(CoopError, match="host can't be removed"):
        host.remove(host.me)


def test_when_the_host_leaves_the_game_so_far_is_kept(table):
    host, ann = table.open(), table.join()
    table.look()
    host.play(Wait())
    host.poll()
    host.close()
    assert table.ended(ann) is Ending.HOST_LEFT
    assert (ann.reason, ann.game.board.turns, ann.game.paused) == ("The host has left.", 1, True)
    assert host.wait_closed(PATIENCE)
    assert table.ended(table.call(), tick=0.1) is Ending.NOBODY


def test_a_host_whose_program_just_ends_still_says_goodbye(table):
    program = (
        "from lifesweeper import Board; from lifesweeper.coop import Host; import time\n"
        "host = Host(Board.new(), 'Hal', '127.0.0.1', 0); print(host.invite, flush=True)\n"
        "while len(host.players) < 2: host.poll(); time.sleep(0.001)"
    )
    with subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE, text=True) as child:
        try:
            assert table.ended(table.call(invite=parse_invite(child.stdout.readline()))) is Ending.HOST_LEFT
        finally:
            child.kill()


def test_a_host_that_vanishes_is_given_up_on(table):
    table.open()
    with Relay(table.host.invite) as relay:
        ann = table.join(invite=relay.invite)
    assert table.ended(ann, tick=0.05) is Ending.HOST_LEFT
    assert ann.game is not None


def test_a_wrong_code_gets_a_plain_message(table):
    ann = table.call(invite=replace(table.open().invite, code="wrong"))
    assert table.ended(ann) is Ending.WRONG_CODE
    assert (ann.game, ann.players) == (None, {})


def test_a_game_too_long_to_send_turns_away_only_the_newcomer(table, monkeypatch):
    host, ann = table.open(), table.join()
    table.play(host, Wait())
    monkeypatch.setattr(replay, "MOST_ENTRIES", 0)
    assert table.ended(table.call("Bob")) is Ending.TOO_LONG
    table.plays_on(ann)


def test_the_tally_says_what_each_player_did():
    game = Game(picture("*...\n.1..\n....\n*..*", life=False))
    for by, move in [("A", Flag(0, 1)), ("B", Flag(0, 1)), ("B", Open(1, 0)), ("A", Flag(3, 0))]:
        game.play(move, by=by)
    game.play(Open(0, 3), by="A")
    game.play(Open(3, 3), by="B")
    assert finish(tally(game, ["Idle"])) == [Tally("Idle"), Tally("A", 1, 2, 8), Tally("B", 2, 0, 1, True)]
    moves = [sum(entry.by == name for entry in game.log if hasattr(entry, "by")) for name in "AB"]
    assert [line.moves for line in finish(tally(game))] == moves != [1, 2]


def test_a_tally_counts_the_flags_that_go_on_within_one_run():
    game = Game(picture())
    for name, cell in [("Ann", (0, 0)), ("Bob", (0, 0)), ("Bob", (0, 0)), ("Ann", (0, 1)), ("Ann", (0, 0))]:
        game.play(Flag(*cell), by=name)
    assert [(line.name, line.flags) for line in finish(tally(game))] == [("Ann", 2), ("Bob", 1)]


def test_host_guest_and_tally_make_few_boards_for_a_run_of_flags(table, monkeypatch):
    host, ann = table.open(Board.new(Rules(60, 60), 1)), table.join()
    cells, boards = [(row, col) for row in range(20) for col in range(50)], []
    monkeypatch.setattr(Board, "__post_init__", lambda board: boards.append(board))
    ann.flag([cells[0], *cells], True)
    table.until(lambda: host.game.moves == 1000 and table.in_step(ann))
    assert finish(tally(ann.game))[0].flags == 1000
    assert ann.flag_owners == host.flag_owners == dict.fromkeys(cells, 1)
    assert len(boards) <= 1 + 4 + 1


def test_importing_the_package_loads_no_network_code():
    program = "import sys, lifesweeper.coop; sys.exit(bool({'asyncio', 'websockets'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0
