"""The review: what it promises of every slip, each cause by example, and trying a slip again."""

import random

import numpy as np
import pytest

from lifesweeper import (
    PRESETS,
    Board,
    Chord,
    Flag,
    Game,
    Open,
    Rules,
    Status,
    Wait,
    analyse,
    par,
    plain_mines,
    review,
)
from lifesweeper.assist import SlipKind, post_mortem, reviewing
from lifesweeper.assist.hindsight.standpoint import standpoints_of
from lifesweeper.assist.hindsight.trying import Outcome, judging
from lifesweeper.core.grid import cells_of
from lifesweeper.core.log import Played
from lifesweeper.core.work import finish
from tests.benchmarks.par import begun
from tests.benchmarks.par_players import masher, sketcher
from tests.coach.games import game_of, muddle, odd_rules

SMALL = Rules(12, 12, 0.22)

# In sight: a lone mine at (1, 1), and three that will make a block. A block at the right is unseen.
IN_SIGHT = """
00000000000.....
0*000000000.....
00000000000.....
00000000000.....
0000**00000..**.
0000*000000..**.
00000000000.....
00000000000.....
"""
# Four in a row, all in sight. They become a beehive.
ROW = ".000000.\n00000000\n00000000\n00****00\n00000000\n.0000000\n.00.000."

# Games that a new player played, as a seed and its moves: Open, Chord, Flag or Wait, with a row and a column.
FLAGS_EARLY = (
    355394750,
    "O9,10 C10,11 F13,11 C17,11 F7,17 F6,9 F10,6 F11,7 F14,4 F2,3 C16,9 F8,17 F11,2 F17,5 "
    "C16,8 F1,2 F1,3 F14,2 O12,2 O19,4",
)
GAMBLES = (4007482128, "O9,10 C8,9 F7,11 F5,14 O1,8 O11,1")
WAITS = (1213965103, "O9,10 F6,13 F11,12 C9,13 W W W")


def recorded(seed, text):
    kinds = {"O": Open, "C": Chord, "F": Flag, "W": Wait}
    moves = [kinds[word[0]](*map(int, filter(None, word[1:].split(",")))) for word in text.split()]
    return played(Board.new(Rules(), seed), moves)


def moves_of(game):
    return [entry.move for entry in game.log if isinstance(entry, Played)]


def played(first, moves):
    game = Game(first)
    assert all(game.play(move) for move in moves)
    return game


def as_far_as_it_went(game):
    return finish(reviewing(game, given_up=True))


def check_promises(game):
    log, found, moves = list(game.log), as_far_as_it_went(game), moves_of(game)
    assert game.log == log and not game.assisted
    assert [slip.at for slip in found.slips] == sorted({slip.at for slip in found.slips})
    for slip in found.slips:
        there, first = finish(game.rewinding(slip.at)), slip.line[0]
        analysis, view = analyse(there), there.view()
        mines = analysis.mines | plain_mines(there)
        assert slip.cost >= 1 and slip.reason and first != moves[slip.at]
        if isinstance(first, Flag):
            assert (analysis.safe if view.flags[first.cell] else mines)[first.cell]
        elif slip.at and view.turns:
            assert all(analysis.safe[cell] for cell in there.board.targets(first))
        assert all(there.play(move) for move in slip.line) and there.board.status is not Status.LOST
        if view.turns and np.count_nonzero(mines) == view.alive:
            assert there.board.status is Status.WON
            assert game.board.status is not Status.WON or len(slip.line) < game.moves - slip.at
    if game.board.status is Status.WON:
        assert sum(slip.cost for slip in found.slips) + found.remainder == game.moves - found.par
    else:
        assert found.remainder is None
    return found


@pytest.mark.parametrize("preset", ["Life Sweeper", "Gentle", "Colony", "Wild"])
def test_a_masher_s_slips_keep_every_promise(preset):
    game = begun(PRESETS[preset], 1)
    masher(game, random.Random(1)) if preset == "Life Sweeper" else list(muddle(game, random.Random(1), 30))
    assert check_promises(game).slips


@pytest.mark.parametrize("seed", range(10))
def test_so_do_those_of_careless_play_under_odd_rules(seed):
    dice = random.Random(seed)
    while not (rules := odd_rules(dice, (4, 8))).life:
        pass
    game = Game(Board.new(rules, seed))
    list(muddle(game, dice, 40))
    if par(game):
        check_promises(game)


@pytest.mark.parametrize("seed", [0, 10, 20])  # in the last two, a move of par's looks like a slip
def test_par_has_no_slips_and_a_wrong_flag_in_it_costs_just_two(seed):
    dice, best = random.Random(seed), par(begun(SMALL, seed))
    assert (review(best).slips, review(best).remainder) == ((), 0)
    moves = moves_of(best)
    for at in (0, dice.randrange(1, len(moves) - 1), len(moves) - 1):
        board = played(best.first, moves[:at]).board
        wrong = Flag(*dice.choice(cells_of(~board.revealed & ~board.mines & ~board.flags)))
        found = review(played(best.first, [*moves[:at], wrong, wrong, *moves[at:]]))
        assert [(slip.at, slip.cost, slip.kind) for slip in found.slips] == [(at, 2, SlipKind.WRONG_FLAG)]
        assert found.remainder == 0


def test_only_a_finished_game_with_a_par_has_a_review():
    assert review(begun(SMALL, 1)) is None and review(Game(Board.new())) is None
    classic = game_of("*...\n....\n....\n....", Open(3, 3), life=False)
    assert classic.board.status is Status.WON and review(classic) is None


def test_the_game_may_go_on_while_it_is_reviewed():
    game = game_of(ROW, Flag(3, 2), Flag(3, 3), Flag(3, 4), Flag(3, 5), spread=0)
    expected, work = review(game), reviewing(game)
    game.undo()
    assert finish(work) == expected


@pytest.mark.parametrize(
    ("moves", "kind", "cost"),
    [
        ([Flag(1, 1)], SlipKind.NEEDLESS_FLAG, 1),
        ([Flag(0, 15), Flag(0, 15)], SlipKind.WRONG_FLAG, 2),
        ([Open(0, 11)], SlipKind.MISSED_FLAG, 1),
        ([Flag(4, 4), Wait()], SlipKind.POOR_TURN, 1),
    ],
)
def test_each_cause_on_the_screen(moves, kind, cost):
    (slip,) = as_far_as_it_went(game_of(IN_SIGHT, *moves)).slips
    assert (slip.kind, slip.cost) == (kind, cost)


def test_a_lucky_guess_and_a_flag_on_an_unseen_mine_are_not_judged():
    assert not as_far_as_it_went(game_of(IN_SIGHT, Flag(4, 13), Flag(4, 4), Open(0, 15))).slips


def test_an_ending_costs_the_moves_that_it_lost():
    found = check_promises(game_of(ROW, Flag(3, 2), Flag(3, 3), Flag(3, 4), Flag(3, 5), spread=0))
    assert found.par == 2 and sum(slip.cost for slip in found.slips) == 2 and found.remainder == 0


def test_a_loss_ends_with_the_fatal_click_and_a_safe_move():
    found = check_promises(game_of(IN_SIGHT, Flag(1, 1), Open(4, 13)))
    assert [slip.kind for slip in found.slips] == [SlipKind.NEEDLESS_FLAG, SlipKind.FATAL]
    assert found.dearest.at == 1 and found.dearest.line != (Wait(),)
    (forced,) = review(game_of("....\n.**.\n.**.\n....", Open(1, 1))).slips
    assert forced.line == (Wait(),)


def test_the_best_moment_is_the_flag_that_starved_most():
    best = as_far_as_it_went(game_of(IN_SIGHT, Flag(1, 1), Flag(4, 4), Open(0, 11))).best
    assert (best.at, best.flag, best.saved) == (1, (4, 4), 3)


def test_an_ending_that_beats_par_s_is_the_best_moment():
    game = begun(Rules(), 14)
    sketcher(game, random.Random(14))
    best = review(game).best
    assert (best.flag, best.saved) == (None, 1) and list(best.line) == moves_of(game)[best.at :]


@pytest.mark.parametrize(
    ("text", "moves", "tried", "outcome"),
    [
        (IN_SIGHT, [Flag(1, 1)], [Flag(1, 1)], Outcome.BAD),
        (IN_SIGHT, [Flag(1, 1)], [Open(7, 11)], Outcome.GOOD),
        (IN_SIGHT, [Flag(1, 1)], [Open(0, 15)], Outcome.BAD),  # a guess, though a lucky one
        (IN_SIGHT, [Open(0, 11)], [Flag(5, 4)], Outcome.GOOD),
        (IN_SIGHT, [Open(0, 11)], [Open(1, 11)], Outcome.BAD),
        (IN_SIGHT, [Open(4, 13)], [Flag(4, 4)], Outcome.OPEN),
        (IN_SIGHT, [Open(4, 13)], [Flag(4, 4), Open(7, 11)], Outcome.GOOD),
        (IN_SIGHT, [Open(4, 13)], [Flag(4, 4), Wait()], Outcome.BAD),  # safe, but wasted
        (ROW, [Flag(3, 2)], [Flag(3, 3)], Outcome.GOOD),
        (ROW, [Flag(3, 2)], [Flag(3, 4)], Outcome.GOOD),
        (ROW, [Flag(3, 2)], [Wait()], Outcome.BAD),
    ],
)
def test_a_move_that_is_tried_is_good_if_it_avoids_the_cause_or_wins_as_quickly(text, moves, tried, outcome):
    game = game_of(text, *moves, spread=0 if text == ROW else None)
    slip, point = as_far_as_it_went(game).slips[0], finish(standpoints_of(game.first, []))[0]
    for move in tried:
        judgement, point = finish(judging(slip, point, move)), point.glance_after(move)
    assert judgement.outcome is outcome and bool(judgement.reason) == (outcome is Outcome.BAD)


def test_a_flag_in_a_colony_that_needed_none_is_not_set_against_one_in_another():
    # Each three dies out in two turns. The row needs a flag.
    text = """
    .0000000000000000.
    0*00000000000000*0
    00*000000000000*00
    00*0000****0000*00
    000000000000000000
    .0000000000000000.
    """
    (slip,) = check_promises(game_of(text, Flag(2, 2), spread=0)).slips
    assert slip.kind is SlipKind.NEEDLESS_FLAG and slip.line[0] in (Flag(3, 8), Flag(3, 9))


def slip_of(record, at):
    """The slip after so many moves, and where the player stood."""
    game = recorded(*record)
    (slip,) = (slip for slip in as_far_as_it_went(game).slips if slip.at == at)
    return slip, finish(standpoints_of(game.first, game.log[:at]))[-1]


def test_a_badly_placed_flag_is_blamed_only_if_the_pointer_showed_a_better():
    slip, point = slip_of(FLAGS_EARLY, 4)
    assert "this flag leaves 2 fewer, and another 3 fewer" in slip.reason
    assert finish(judging(slip, point, Flag(8, 16))).outcome is Outcome.BAD  # it too saves 2
    # This one saves as much as any in its colony, and is worse only some turns on.
    assert not as_far_as_it_went(recorded(GAMBLES[0], "O9,10 C8,9 F7,11 F5,12")).slips


def test_an_ending_that_rests_on_foresight_says_so():
    (slip,) = as_far_as_it_went(game_of(ROW, Wait(), spread=0)).slips
    assert "only if you look ahead" in slip.reason


def test_a_flag_beside_unknown_cells_is_blamed_if_the_pointer_promised_nothing():
    found = as_far_as_it_went(recorded(*FLAGS_EARLY))
    assert [slip.at for slip in found.slips if "promised no gain" in slip.reason] == [8, 17]
    assert found.unjudged_flags == 6


def test_a_gamble_is_called_one_and_a_loss_shows_the_cell_that_its_card_did():
    game = recorded(*GAMBLES)
    found = as_far_as_it_went(game)
    *_, gamble, fatal = found.slips
    assert "a guess that could have lost" in gamble.reason
    assert fatal.line == (Open(*finish(post_mortem(game)).safe),)
    assert found.best is None  # its best flag starved only one mine


def test_a_missed_flag_is_mended_only_by_all_the_flags_that_were_missed():
    slip, point = slip_of(WAITS, 6)
    assert "3 flags here" in slip.reason and "needed 3 flags more" in slip.reason
    outcomes = []
    for flag in slip.line[:3]:
        outcomes.append(finish(judging(slip, point, flag)).outcome)
        point = point.glance_after(flag)
    assert outcomes == [Outcome.OPEN, Outcome.OPEN, Outcome.GOOD]
