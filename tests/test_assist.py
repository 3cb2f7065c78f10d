"""Hints, Fair play and the word after a loss."""

import random
import re

import numpy as np
import pytest

from lifesweeper import (
    PRESETS,
    Board,
    Chord,
    Flag,
    Game,
    LifeSweeperError,
    Open,
    Rules,
    Status,
    Wait,
    analyse,
    hint,
)
from lifesweeper.assist import (
    find_free_cell,
    find_hint,
    offer_free_cell,
    post_mortem,
    record_free_cell,
    record_hint,
    record_odds,
)
from lifesweeper.coach.knowledge import beside
from lifesweeper.core.grid import cells_of
from lifesweeper.core.log import NoteKind
from lifesweeper.core.work import finish
from tests.coach.games import follow_hints, game_of, muddle, muddled_game, odd_rules

GLIDER = np.array([[0, 1, 0], [0, 0, 1], [1, 1, 1]])


@pytest.mark.parametrize("name", PRESETS)
def test_hints_win_every_preset_with_few_gifts(name):
    dice, rules = random.Random(name), PRESETS[name]
    hints = follow_hints(Game(Board.new(rules, 1))) + follow_hints(muddled_game(rules, dice))
    assert sum(given.free for given in hints) < 0.15 * len(hints)


@pytest.mark.parametrize("seed", range(5))
def test_hints_win_under_any_rules_whatever_flags_are_down(seed):
    dice = random.Random(seed)
    for _ in range(8):
        game = muddled_game(odd_rules(dice, (4, 10)), dice)
        follow_hints(game)
        assert game.board.status is Status.WON


@pytest.mark.parametrize("pin", [True, False])
def test_a_blinker_does_not_keep_hints_going_for_ever(pin):
    hints = follow_hints(game_of("00000\n00*00\n0.*.0\n00*00\n00000", Wait(), pin=pin))
    assert len(hints) == 3


@pytest.mark.parametrize("started", [False, True])
@pytest.mark.parametrize("name", ["Gentle", "Classic"])
def test_hints_win_with_a_flag_on_every_cell(name, started):
    game = Game(Board.new(PRESETS[name], 2))
    if started:
        game.play(Open(5, 5))
    for cell in cells_of(~game.board.revealed):
        game.play(Flag(*cell))
    assert follow_hints(game)


@pytest.mark.parametrize("side", [16, 100])
def test_hints_find_a_hidden_pattern(side):
    rules = Rules(side, side, spread=3 if side < 100 else 30)
    assert follow_hints(Game(Board.new(rules, 1, GLIDER)))


def test_hints_win_a_field_larger_than_a_region():
    hints = follow_hints(Game(Board.new(Rules(1800, 4, 0.01, life=False), 1)))
    assert sum(given.free for given in hints) < 0.15 * len(hints)


def test_a_hint_looks_beyond_empty_ground_before_it_gives_a_gift():
    game = Game(Board.new(Rules(400, 400, 0.1, life=False, spread=1), 1))
    game.play(Open(300, 300))
    given = hint(game, near=(0, 0))
    assert not given.free and all(game.board.revealed[cell] for cell in given.evidence)


@pytest.mark.parametrize("chance", [0, 0.9, 1])
@pytest.mark.parametrize("life", [True, False])
def test_hints_win_empty_and_full_fields(chance, life):
    assert follow_hints(Game(Board.new(Rules(6, 6, chance, life=life), 1)))


def test_without_safe_start_the_first_hint_is_safe_if_any_cell_is():
    assert follow_hints(Game(Board.new(Rules(5, 5, mine_count=24, safe_start=False), 1)))[0].free
    with pytest.raises(LifeSweeperError, match="no safe move"):
        hint(Game(Board.new(Rules(5, 5, 1, safe_start=False), 1)))


@pytest.mark.parametrize("life", [True, False])
@pytest.mark.parametrize("mine", "*F")
def test_a_text_board_that_is_solved_already_is_won_in_one_hint(mine, life):
    assert len(follow_hints(game_of(f"{mine}100\n1100\n0000\n0000", life=life))) == 1


def test_only_asking_for_a_hint_makes_a_game_assisted():
    game = game_of("*1..\n11..\n....\n...*")
    analyse(game)
    found = find_hint(game)
    assert not game.assisted and not game.log
    assert hint(game) == found
    assert game.assisted and [(note.kind, note.cell) for note in game.log] == [(NoteKind.HINT, (0, 0))]


def test_what_was_found_on_a_copy_is_logged_on_the_game():
    game = game_of("*...\n.1..\n....\n..**")
    cell = find_free_cell(game.copy())
    record_free_cell(game, cell)
    assert game.view().free == cell and not game.assisted
    record_hint(game, find_hint(game.copy()))
    record_odds(game)
    logged = [(note.kind, note.cell) for note in game.log]
    assert logged == [(NoteKind.FREE, cell), (NoteKind.HINT, cell), (NoteKind.ODDS, None)]


def test_a_free_cell_that_comes_after_the_end_is_dropped():
    game = game_of("*...\n.1..\n....\n..**", Open(0, 0))
    record_free_cell(game, (2, 0))
    assert len(game.log) == 1


def test_there_is_no_hint_after_the_end():
    game = game_of("*...\n....\n....\n...*", Open(0, 0))
    with pytest.raises(LifeSweeperError, match="over"):
        hint(game)
    assert not game.assisted


@pytest.mark.parametrize("near", [(4, 0), (-1, 0), (1.5, 0), (1,), 3, "ab"])
@pytest.mark.parametrize("helper", [analyse, hint, find_free_cell])
def test_near_must_be_a_cell_of_the_field(helper, near):
    with pytest.raises(LifeSweeperError):
        helper(game_of("*...\n....\n....\n...*"), near)


def test_near_may_be_numpy_numbers():
    assert hint(game_of("*1..\n11..\n....\n...*"), np.array([1, 1])).move == Flag(0, 0)


def test_fair_play_marks_one_cell_a_turn_and_the_game_still_ranks():
    game = game_of("*...\n.1..\n....\n..**", fair_play=True)
    cell = offer_free_cell(game)
    assert game.view().free == cell and not game.board.mines[cell] and not game.assisted
    assert offer_free_cell(game) is None
    assert not hint(game).free


def test_no_cell_is_given_unless_it_is_needed_and_wanted():
    stuck = "*...\n.1..\n....\n..**"
    assert find_free_cell(game_of(stuck)) and offer_free_cell(game_of(stuck)) is None
    assert find_free_cell(game_of("*...\n....\n.0..\n...*")) is None
    assert find_free_cell(game_of(stuck, Open(0, 0))) is None
    assert find_free_cell(Game(Board.new())) is None


def test_a_proved_mine_is_no_way_forward():
    game = game_of("3*..\n**..\n....\n...*")
    assert analyse(game).mines.any() and find_free_cell(game)


@pytest.mark.parametrize("name", ["Classic Expert", "Colony", "Gentle"])
def test_with_fair_play_there_is_always_a_safe_cell(name):
    game, dice = Game(Board.new(PRESETS[name], 5), fair_play=True), random.Random(name)
    game.play(Open(3, 3))
    for _ in muddle(game, dice, 80):
        offer_free_cell(game)
        assert game.board.status.over or analyse(game).safe.any()


def verdict_on(game):
    log = list(game.log)
    verdict = finish(post_mortem(game))
    assert list(game.log) == log and 2 <= len(re.findall(r"\.( |$)", verdict.text)) <= 6
    assert (verdict.safe is not None) == ("gold cell" in verdict.text) == bool(verdict.evidence)
    return verdict


def test_after_a_loss_the_safe_move_is_shown():
    verdict = verdict_on(game_of("*...\n....\n.0..\n...*", Open(0, 0), life=False))
    assert verdict.text == (
        "The cell you hit was a guess. Its chance of a mine was 29%. The gold cell was a safe move. "
        "This 0 touches no mines, so every cell next to it is safe."
    )
    assert (verdict.safe, verdict.evidence) == ((1, 0), ((2, 1),))


@pytest.mark.parametrize(("life", "odds"), [(False, "was 12%"), (True, "was estimated at 12%")])
def test_a_forced_guess_comes_with_its_odds(life, odds):
    text = verdict_on(game_of("*...\n....\n....\n...*", Open(0, 0), life=life)).text
    assert "forced guess" in text and odds in text


def test_a_proved_mine_is_no_forced_guess():
    text = verdict_on(game_of("3*..\n**..\n....\n...*", Open(0, 1), life=False)).text
    assert "proved to be a mine" in text and "forced" not in text


@pytest.mark.parametrize("flags", [(), (Flag(4, 4), Flag(4, 0))])
@pytest.mark.parametrize(("hit", "newborn"), [((2, 1), True), ((2, 2), False)])
def test_a_mine_that_was_just_born_is_called_so(flags, hit, newborn):
    game = game_of(".....\n..*..\n..*..\n..*..\n.....", Wait(), *flags, Open(*hit))
    assert ("a mine was born there" in verdict_on(game).text) == newborn


def test_the_free_cell_was_a_safe_move():
    game = game_of("*...\n.1..\n....\n..**", Flag(3, 3), fair_play=True)
    free = offer_free_cell(game)
    game.play(Open(0, 0))
    assert verdict_on(game).safe == free


def test_a_guess_is_not_called_forced_if_the_analysis_was_cut_short():
    cells = np.full((200, 200), ".")
    cells[::3, ::3], cells[1::6, 1::6] = "*", "1"
    text = verdict_on(game_of("\n".join(map("".join, cells)), Open(0, 0), life=False)).text
    assert "forced" not in text and "too much to check" in text


def test_a_loss_by_a_chord_and_one_on_the_first_cell():
    assert verdict_on(game_of("*f..\n1...\n....\n...*", Chord(1, 0))).text
    game = Game(Board.new(Rules(5, 5, mine_count=24, safe_start=False, life=False), 1))
    game.play(Open(*cells_of(game.board.dealt((0, 0)).mines)[0]))
    assert "forced guess" in verdict_on(game).text and "96%" in verdict_on(game).text


def test_any_loss_gets_a_true_verdict():
    dice = random.Random(4)
    for _ in range(25):
        game = muddled_game(odd_rules(dice), dice)
        mines = cells_of(game.board.mines & ~game.board.flags)
        if game.board.status is Status.PLAYING and mines:
            found = analyse(game)
            safe, unknown = found.safe, ~(found.safe | found.mines | game.board.revealed)
            leads_on = safe & ~game.board.flags & beside(unknown)
            game.play(Open(*dice.choice(mines)))
            verdict = verdict_on(game)
            assert safe[verdict.safe] if verdict.safe else not safe.any()
            assert not leads_on.any() or leads_on[verdict.safe]


def test_only_a_lost_game_has_a_post_mortem():
    with pytest.raises(LifeSweeperError, match="lost"):
        finish(post_mortem(Game(Board.new())))
