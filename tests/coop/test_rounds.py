"""Who a player is, which round it is, and what a long run of flags leaves possible."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lifesweeper import Board, Flag, Open, Rules, Status, Wait
from lifesweeper.coop import Pinged, Refusal, Replaced, State, clean_name, seats
from lifesweeper.coop.messages import Turn
from lifesweeper.coop.names import plain_name
from lifesweeper.coop.referee import Referee
from lifesweeper.coop.runs import split
from lifesweeper.coop.wire import checksum
from lifesweeper.core.grid import cells_of
from lifesweeper.game import MOST_SECONDS
from tests.coop.relay import Relay
from tests.coop.table import picture

NO_WIDTH = [
    "\ufe0f",
    "\u0301\u0301",
    "\u3164",
    "\u115f \u1160",
    "\u2800",
    "\u20e3",
    "\U000e0100",
    "\ufe0f" * 20 + "A",
]


def rejoin(table, guest):
    guest.close()
    table.until(lambda: guest.me not in table.host.players)
    return table.join(guest.players[guest.me].name)


def test_a_round_has_one_id_for_all_and_no_other_round_has_it(table):
    host, ann = table.open(), table.call()
    assert ann.round_id == ""
    table.until(lambda: table.in_step(ann))
    first = host.round_id
    assert first == ann.round_id == rejoin(table, ann).round_id
    assert host.invite.code not in first
    host.restart(picture())
    assert len({first, host.round_id, table.open().round_id}) == 3


def test_a_player_has_moved_until_the_next_round_even_after_joining_again(table):
    host, ann, bob = table.open(), table.join(), table.join("Bob")
    table.play(ann, Flag(0, 0))
    assert [each.has_moved for each in (host, ann, bob)] == [False, True, False]
    ann, bob, twin = rejoin(table, ann), rejoin(table, bob), table.join("Ann")
    table.play(host, Wait())
    assert [each.has_moved for each in (host, ann, bob, twin)] == [True, True, False, False]
    host.restart(picture())
    table.until(lambda: table.in_step(ann))
    assert not (host.has_moved or ann.has_moved)


@pytest.mark.parametrize(("asked", "given"), [("Ann", "Ann"), ("Hal", "Hal 2")])
def test_a_player_whose_game_crashed_comes_back_with_their_name_colour_and_moves(table, asked, given):
    host = table.open()
    with Relay(host.invite) as relay:
        ann = table.join(asked, relay.invite)
        table.play(ann, Flag(0, 0))
    table.until(lambda: not host.players[ann.me].connected)
    colour, again = host.players[ann.me].colour, table.join(asked)
    me = again.players[again.me]
    assert (me.name, me.colour, again.has_moved, len(host.players)) == (given, colour, True, 2)


def test_a_guest_knows_that_the_game_was_over_when_it_came(table):
    host, ann = table.open(), table.join()
    table.play(host, Open(6, 6))
    late = table.join("Bob")
    assert late.game.board.status is Status.LOST
    assert [each.joined_finished for each in (host, ann, late)] == [False, False, True]
    host.restart(picture())
    table.until(lambda: table.in_step(late))
    assert not late.joined_finished


@pytest.mark.parametrize("name", NO_WIDTH, ids=ascii)
def test_a_name_of_no_width_is_let_in_and_seated_as_a_plain_one(table, name):
    host = table.open()
    table.caller().seated(name=plain_name(name))
    assert clean_name(name) == host.players[1].name == "Player"
    assert clean_name("A" + name).startswith(("A", "Á"))


def test_a_name_of_no_width_from_a_host_is_accepted(table, monkeypatch):
    monkeypatch.setattr(seats, "clean_name", lambda name: "\ufe0f")
    host = table.open()
    table.play(host, Flag(0, 0))
    ann = table.join()
    assert (ann.players[0].name, ann.players[0].shown_name, ann.flag_owners) == (
        "\ufe0f",
        "Player",
        {(0, 0): 0},
    )


@given(st.text(st.one_of(st.characters(), st.sampled_from("".join(NO_WIDTH) + "=- ")), max_size=30))
def test_every_name_that_is_sent_is_one_that_the_protocol_allows(text):
    assert plain_name(clean_name(text)) == clean_name(text)


def test_a_clock_at_the_very_limit_stays_there(table):
    host = table.open()
    host.game.set_clock(MOST_SECONDS)
    host.game.resume()
    ann = table.join()
    table.play(ann, Wait())
    table.clock.now += 5
    ann.close()
    assert (ann.game.seconds, ann.state) == (MOST_SECONDS, State.ENDED)


@pytest.mark.parametrize(
    ("flaggers", "refusal"),
    [([1, 1], None), ([2, 2], Refusal.TOO_OLD), ([2, 1], Refusal.TOO_OLD), ([1, None, 1], Refusal.TOO_OLD)],
)
def test_a_players_own_flags_never_make_their_turn_too_old(flaggers, refusal):
    board = picture()
    referee = Referee(board, 1, stale_seconds=5.0)
    for now, player in enumerate(flaggers):
        referee.advance(board, now, 256, player)
    assert referee.judge(Turn(Wait(), (), 1), 60.0, player=1) is refusal


def test_each_message_of_a_long_run_has_the_checksum_of_its_own_board():
    before = Board.new(Rules(41, 30), 1).play(Open(0, 0))
    cells = cells_of(~before.revealed)
    flags = [Flag(*cell) for cell in cells[:256] * 2 + cells[:300]]  # the second message leaves no flag
    after, _ = before.play_flags(flags)
    messages = list(split(3, tuple((flag, 1.0) for flag in flags), before, after, 5 + len(flags)))
    assert [(news.revision, news.checksum) for news in messages] == [
        (5 + done, checksum(before.play_flags(flags[:done])[0])) for done in (256, 512, 768, 812)
    ]


def test_a_long_run_that_wins_ends_with_the_checksum_of_the_won_board():
    before = picture("*000\n0000\n0000\n000*", life=False)
    flags = [Flag(0, 0)] * 257
    won = before.play(flags[0])
    assert won.status is Status.WON
    assert list(split(0, tuple((flag, 0.0) for flag in flags), before, won, 257))[-1].checksum == checksum(
        won
    )


def test_what_comes_just_after_a_full_message_of_flags_is_not_lost(table):
    host, ann = table.open(Board.new(Rules(40, 40), 1)), table.join()
    table.unpolled.add(ann)
    host.flag([(row, col) for row in range(16) for col in range(32)], True)
    host.ping((1, 2))
    table.until(lambda: len(ann._link._inbox.items) == 3)
    table.unpolled.clear()
    assert table.until(lambda: table.heard(ann, Pinged))[0].cell == (1, 2)
    assert table.in_step(ann) and len(table.heard(ann, Replaced)) == 1
