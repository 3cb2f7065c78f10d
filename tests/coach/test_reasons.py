"""A hint says why, and points at its evidence."""

import random
import re

import pytest

from lifesweeper import PRESETS, Chord, Flag, Open, Wait, hint
from lifesweeper.assist import find_hint
from lifesweeper.coach import words
from lifesweeper.coach.findings import findings_near
from lifesweeper.coach.reasons import Explainer
from lifesweeper.coach.verdict import risk
from lifesweeper.core.grid import around, blank
from lifesweeper.core.neighbours import count_neighbours
from tests.coach.games import game_of, muddled_game, odd_rules


def reason_for(game, cell):
    found = findings_near(game.views(), cell)
    wanted = blank(game.board.rules.shape)
    wanted[cell] = True
    assert (found.safe | found.mines)[cell]
    return Explainer(found).simplest(wanted)


def test_a_hint_says_why_and_points_at_its_evidence():
    given = hint(game_of("**2.\n221.\n000.\n...*"), near=(1, 0))
    assert given.reason == "This 2 touches only two closed cells, so both are mines. Flag this one."
    assert (given.move, given.evidence, given.free) == (Flag(0, 0), ((1, 0),), False)


def test_a_zero_is_the_simplest_reason_of_all():
    given = hint(game_of("*1..\n11..\n...0\n*...", life=False), near=(0, 0))
    assert given.reason.startswith("This 0 touches no mines")
    assert (given.move, given.evidence) == (Chord(2, 3), ((2, 3),))


def test_a_satisfied_number_points_at_its_mine():
    reason = reason_for(game_of("F1..\n11..\n....\n...*", life=False), (0, 2))
    assert reason.text == "This 1 already touches one known mine, so its other neighbours are safe."
    assert reason.evidence == ((0, 1), (0, 0))


def test_a_flag_that_is_only_a_guess_is_never_a_reason():
    assert hint(game_of("F...\n.1..\n....\n...*", life=False)).free


def test_a_wrong_flag_is_lifted():
    given = hint(game_of("f...\n.0..\n....\n...*"))
    assert given.move == Flag(0, 0) and given.reason.endswith("Take the wrong flag off.")


def test_two_numbers():
    game = game_of("*.*..\n121..\n000..\n000..\n....*")
    reason = reason_for(game, (0, 2))
    assert reason.text == (
        "The 1 allows only one mine in the cells it shares with the 2, so the 2 needs one in this cell."
    )
    assert reason.evidence == ((1, 1), (1, 0))


def test_a_starved_mine():
    game = game_of("00000...\n0**00...\n00000...\n......**\n......**", Wait())
    reason = reason_for(game, (1, 1))
    assert reason.text == "This 0 touches no mines, so every cell next to it is safe."
    step = findings_near(game.views(), (1, 1)).life_step
    assert words.last_turn(step, (1, 1), game.board.rules) == (
        "Last turn the mine in this cell had one neighbour. So it starved."
    )


@pytest.mark.parametrize(("chance", "text"), [(0.004, "under 1%"), (0.5, "50%"), (0.996, "over 99%")])
def test_a_chance_is_never_rounded_to_a_certainty(chance, text):
    assert risk(chance, exact=True) == f"Its chance of a mine was {text}."


def check_counts(given, game, before):
    """Hold the counts in a sentence against the mines now and `before`. Returns the kind of sentence."""
    board, view, reason, cell, evidence = (
        game.board,
        game.view(),
        given.reason,
        given.move.cell,
        given.evidence,
    )
    text = reason.replace(" one ", " 1 ").replace(" two ", " 2 ")
    text = re.sub(r"(had|touched) no ", r"\1 0 ", text)
    if match := re.match(r"This (\d) touches only (\d) closed", text):
        closed = (~board.revealed[around(evidence[0], board.rules.shape)]).sum()
        assert int(match[1]) == int(match[2]) == view.numbers[evidence[0]] == closed
        return "full"
    if match := re.match(r"This (\d) already touches (\d) known", text):
        assert int(match[1]) == int(match[2]) == view.numbers[evidence[0]] == len(evidence) - 1
        assert all(board.mines[mine] and (board.flags | board.grown)[mine] for mine in evidence[1:])
        return "satisfied"
    text = text.replace("needs no more mines, which rules out the cells", "allows 0 mines in the cells")
    if match := re.search(r"(?:allows|needs) (?:only )?(\d) mines? in the cells it shares", text):
        shared = [blank(board.rules.shape), blank(board.rules.shape)]
        for mask, number in zip(shared, evidence, strict=False):
            mask[around(number, mask.shape)] = True
        assert (board.mines & shared[0] & shared[1]).sum() == int(match[1])
        return "pair"
    if match := re.match(r"Last turn .*?(?:had|touched) (at most )?(\d)(?: to (\d))? ", text):
        counted = before & ~game.views()[-2].flags if "Flagged mines don't count" in text else before
        least = 0 if match[1] else int(match[2])
        assert least <= count_neighbours(counted)[cell] <= int(match[3] or match[2])
        assert before[cell] or "the mine in" not in text
        assert not before[cell] or "was empty" not in text
        assert board.mines[cell] == bool(re.search("it survived|a mine was born|holds a mine", text))
        return "life"
    return "other"


def test_every_count_in_a_reason_is_true_of_the_position():
    dice, kinds = random.Random(1), set()
    for rules in [PRESETS["Thicket"], PRESETS["Gentle"]] * 3 + [odd_rules(dice) for _ in range(30)]:
        game, before = muddled_game(rules, dice), None
        while not game.board.status.over:
            given = find_hint(game)
            assert 1 <= len(re.findall(r"\.( |$)", given.reason)) <= 4 and "{" not in given.reason
            if not given.free and isinstance(given.move, Open | Flag) and before is not None:
                kinds.add(check_counts(given, game, before))
            if not isinstance(given.move, Flag):
                before = game.board.dealt(given.move.cell).mines
            game.play(given.move)
    assert kinds == {"full", "satisfied", "pair", "life", "other"}
