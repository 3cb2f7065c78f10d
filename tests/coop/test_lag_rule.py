"""The lag rule with no network: a SeenFrames makes each turn, and a Referee judges it."""

import random
import tracemalloc

import pytest

from lifesweeper import Board, Chord, Flag, Game, Open, Rules, Status, Wait
from lifesweeper.coop import CoopError, Refusal
from lifesweeper.coop.messages import Turn
from lifesweeper.coop.referee import Referee
from lifesweeper.coop.seen_frames import SeenFrames
from lifesweeper.core.grid import cells_of
from tests.coop.table import picture

# The 1 at (1,1) has its mine at (0,0). Nothing moves, so only flags can make a chord go wrong.
CHORD = """
    *...
    .1..
    ....
    ...*
"""


class Scene:
    """One game, and one player's screen, which has shown the first board for a long time."""

    def __init__(self, board):
        self.game, self.now = Game(board), 0.0
        self.referee, self.seen_frames = Referee(board, 10, stale_seconds=5.0), SeenFrames(0.4)
        self.show(then=60)

    def show(self, then=0.0):
        self.seen_frames.show(self.game.view(), 1, self.referee.revision, self.now)
        self.now += then

    def partner(self, *moves):
        for move in moves:
            assert self.game.play(move)
            self.referee.advance(self.game.board, self.now)
            if isinstance(move, Flag):
                self.seen_frames.partner_flagged(move.cell, bool(self.game.board.flags[move.cell]))

    def click(self, move):
        return self.seen_frames.turn(move, self.now)

    def arrive(self, turn):
        refusal = self.referee.judge(turn, self.now)
        if refusal is None:
            self.partner(turn.move)
            self.seen_frames.own_turn(self.referee.revision)
        return refusal or self.game.board.status

    def play(self, move):
        return self.arrive(self.click(move))


def test_a_mine_that_came_while_the_click_was_on_its_way_does_not_kill():
    scene = Scene(picture())
    turn = scene.click(Open(2, 1))
    scene.partner(Wait())
    assert scene.arrive(turn) is Refusal.MINE_CAME
    assert scene.game.board.turns == 1


@pytest.mark.parametrize(("seen_for", "outcome"), [(0.39, Refusal.MINE_CAME), (0.41, Status.LOST)])
def test_a_new_mine_kills_only_once_there_was_time_to_see_it(seen_for, outcome):
    scene = Scene(picture())
    scene.partner(Wait())
    scene.show(then=seen_for)
    assert scene.play(Open(2, 1)) is outcome


def test_time_counts_from_the_frame_and_not_from_the_move():
    scene = Scene(picture())
    scene.partner(Wait())
    scene.now += 2
    scene.show(then=0.1)
    assert scene.play(Open(2, 1)) is Refusal.MINE_CAME


def test_a_mine_that_came_and_went_is_no_reason_to_refuse():
    scene = Scene(picture())
    scene.partner(Wait(), Wait())
    assert scene.play(Open(2, 1)) is Status.PLAYING


def test_a_mine_that_went_and_came_back_is_a_new_mine():
    scene = Scene(picture())
    scene.partner(Wait(), Wait())
    assert scene.play(Open(1, 2)) is Refusal.MINE_CAME


def test_a_mine_that_came_and_stayed_is_still_new_some_turns_later():
    scene = Scene(picture("......\n.**...\n.*....\n......\n......"))
    scene.partner(Wait(), Wait(), Wait())
    assert scene.play(Open(2, 2)) is Refusal.MINE_CAME


def test_a_wrong_click_kills_however_busy_the_partners_are():
    scene = Scene(picture())
    scene.partner(*[Wait()] * 7)
    assert scene.play(Open(6, 6)) is Status.LOST


def test_a_brisk_partner_locks_nobody_out():
    scene = Scene(picture())
    for _ in range(500):
        scene.partner(Wait())
        scene.show(then=0.001)
    assert scene.play(Open(5, 5)) is Status.PLAYING


def test_two_first_clicks_race_and_the_second_never_dies():
    board = Board.new(Rules(width=8, height=8, mine_chance=0.3), seed=3)
    outcomes = set()
    for cell in cells_of(~board.mines):
        scene = Scene(board)
        turn = scene.click(Open(*cell))
        scene.partner(Open(4, 4))
        outcomes.add(scene.arrive(turn))
    assert outcomes == {Refusal.MINE_CAME, Refusal.CELL_CHANGED, Status.PLAYING}


@pytest.mark.parametrize("move", [Open(5, 5), Flag(5, 5)])
def test_a_target_that_a_partner_opened_or_flagged_costs_no_turn(move):
    scene = Scene(picture())
    scene.partner(move)
    assert scene.play(Open(5, 5)) is Refusal.CELL_CHANGED


def test_a_flag_lifted_just_before_the_click_does_not_kill():
    scene = Scene(picture().play(Flag(6, 6)))
    scene.partner(Flag(6, 6))
    scene.show(then=0.1)
    assert scene.play(Open(6, 6)) is Refusal.CELL_CHANGED


def test_a_click_meant_to_open_is_not_played_as_a_chord_on_a_number_that_just_appeared():
    scene = Scene(picture("*f..\n....\n....\n...*", life=False))
    scene.partner(Open(1, 1))
    scene.show(then=0.1)
    assert scene.play(Chord(1, 1)) is Refusal.CHORD_CHANGED


@pytest.mark.parametrize(("seen_for", "outcome"), [(0.1, Refusal.CHORD_CHANGED), (1, Status.LOST)])
def test_a_partners_wrong_flag_makes_a_chord_fatal_only_once_seen(seen_for, outcome):
    scene = Scene(picture(CHORD, life=False))
    scene.partner(Flag(0, 1))
    scene.show(then=seen_for)
    assert scene.play(Chord(1, 1)) is outcome


def test_a_flag_moved_while_the_chord_was_on_its_way_does_not_kill():
    scene = Scene(picture(CHORD, life=False).play(Flag(0, 0)))
    turn = scene.click(Chord(1, 1))
    scene.partner(Flag(0, 0), Flag(0, 1))
    assert scene.arrive(turn) is Refusal.CHORD_CHANGED


def test_ones_own_flag_counts_for_a_chord_before_it_has_come_back():
    scene = Scene(picture(CHORD, life=False))
    scene.seen_frames.expect_flags([(0, 0)], True, scene.now)
    turn = scene.click(Chord(1, 1))
    scene.partner(Flag(0, 0))
    assert scene.arrive(turn) is Status.WON


def test_ones_own_flag_stops_counting_when_a_partner_lifts_it_or_it_never_comes():
    scene = Scene(picture(CHORD, life=False))
    scene.seen_frames.expect_flags([(0, 0)], True, scene.now)
    scene.partner(Flag(0, 0), Flag(0, 0))
    assert scene.click(Chord(1, 1)) is None
    scene.seen_frames.expect_flags([(0, 0)], True, scene.now)
    scene.now += 6
    assert scene.click(Chord(1, 1)) is None


@pytest.mark.parametrize(("seen_for", "on"), [(0.1, True), (1, False)])
def test_a_flag_click_lifts_a_partners_flag_only_once_seen(seen_for, on):
    scene = Scene(picture())
    scene.partner(Flag(6, 6))
    scene.show(then=seen_for)
    assert scene.seen_frames.wants_on(Flag(6, 6), scene.now) is on


def test_ones_own_turn_counts_as_soon_as_it_is_shown():
    scene = Scene(picture())
    scene.play(Wait())
    scene.show()
    assert scene.play(Open(2, 1)) is Status.LOST


def test_ones_own_turn_does_not_count_before_it_is_shown():
    scene = Scene(picture())
    turns = [scene.click(move) for move in (Wait(), Open(2, 1), Open(5, 5))]
    assert list(map(scene.arrive, turns)) == [Status.PLAYING, Refusal.MINE_CAME, Status.PLAYING]


def test_a_partners_turn_in_the_same_frame_as_ones_own_is_not_yet_seen():
    scene = Scene(picture())
    scene.play(Wait())
    scene.partner(Wait())
    scene.show(then=0.1)
    assert scene.play(Open(1, 2)) is Refusal.MINE_CAME


def test_a_refusal_for_a_visible_change_is_the_same_whatever_the_mines_did():
    def refusal(text):
        scene = Scene(picture(text))
        scene.partner(Wait(), Flag(2, 1))
        return scene.play(Open(2, 1)), bool(scene.game.board.mines[2, 1])

    assert refusal("......\n..*...\n..*...\n..*...\n......") == (Refusal.CELL_CHANGED, True)
    assert refusal("......\n...**.\n...**.\n......\n......") == (Refusal.CELL_CHANGED, False)


@pytest.mark.parametrize(("late", "outcome"), [(4.9, Status.PLAYING), (5.1, Refusal.TOO_OLD)])
def test_a_revision_grows_old_from_when_it_was_replaced(late, outcome):
    scene = Scene(picture())
    scene.now += 3600
    scene.partner(Wait())
    scene.now += late
    assert scene.play(Open(5, 5)) is outcome


def test_the_current_revision_is_never_too_old():
    scene = Scene(picture())
    scene.partner(Wait())
    scene.show(then=3600)
    assert scene.play(Open(5, 5)) is Status.PLAYING


def test_turns_from_another_game_from_the_future_and_after_the_end():
    scene = Scene(picture())
    assert scene.arrive(Turn(Open(500, 500), ((500, 500),), 9)) is Refusal.OTHER_GAME
    with pytest.raises(CoopError, match="no revision 11"):
        scene.arrive(Turn(Wait(), (), 11))
    scene.partner(Open(6, 6))
    assert scene.play(Open(5, 5)) is Refusal.GAME_OVER


@pytest.mark.parametrize("rules", [{}, {"pin": False}, {"exclude": False}, {"regrow": False}])
def test_the_referee_agrees_with_one_that_keeps_every_board(rules):
    rng, seen = random.Random(1), set()
    boards = [Board.new(Rules(mine_chance=0.35, **rules), seed=5)]
    referee = Referee(boards[0], 0, stale_seconds=5.0)
    for move in [Open(9, 9), *[Wait()] * 12]:
        boards.append(boards[-1].play(move))
        referee.advance(boards[-1], 0.0)
        for cell in cells_of(~boards[-1].revealed):
            since = rng.randrange(len(boards))
            came = boards[-1].mines[cell] and not all(board.mines[cell] for board in boards[since:])
            verdict = referee.judge(Turn(Open(*cell), (cell,), since), 0.0)
            assert verdict is (Refusal.MINE_CAME if came else None)
            seen.add(verdict)
    assert len(seen) == 2


def test_the_rule_holds_on_to_no_old_boards():
    board = Board.new(Rules(width=300, height=300), seed=1).play(Open(9, 9))
    referee, seen_frames = Referee(board, 0, stale_seconds=1e9), SeenFrames(0.4)
    tracemalloc.start()
    try:
        for now in range(60):
            board = board.play(Wait())
            referee.advance(board, now)
            seen_frames.show(Game(board).view(), 1, referee.revision, now)
        held, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert held < 20 * board.rules.cells
