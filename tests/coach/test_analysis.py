"""Proofs and odds."""

import random
from dataclasses import replace

import numpy as np
import pytest

from lifesweeper import PRESETS, Board, Flag, Game, Open, Rules, Status, Wait, analyse
from lifesweeper.coach import layouts, odds
from lifesweeper.coach.findings import forget
from lifesweeper.coach.sighting import SIDE, region_near
from lifesweeper.core.grid import cells_of
from lifesweeper.core.log import NoteKind
from tests.coach.bots import classic_bot, life_bot
from tests.coach.games import game_of, muddle, odd_rules, sound_analysis, strewn_game
from tests.coach.oracles import brute_force, toollib_odds


@pytest.fixture
def limit(monkeypatch):
    """Change a bound on work. Answers found under another bound must not be served."""

    def change(module, name, value):
        monkeypatch.setattr(module, name, value)
        forget()

    yield change
    forget()


def small_game(seed, **rules):
    dice = np.random.default_rng(seed)
    shape = dice.integers(4, 7, size=2)
    cells = np.full(shape, "0")
    closed = dice.permutation(cells.size)[: dice.integers(6, 16)]
    cells.flat[closed] = dice.choice(list("*.Ff"), size=len(closed), p=[0.3, 0.5, 0.1, 0.1])
    if seed % 2:  # a block of closed cells, so that some touch no number
        cells[:] = "0"
        cells[:4, :3] = dice.choice(list("*."), size=(4, 3), p=[0.35, 0.65])
    return game_of("\n".join(map("".join, cells)), **rules)


@pytest.mark.parametrize("life", [False, True])
def test_proofs_and_classic_odds_equal_brute_force(life):
    for seed in range(150):
        game = small_game(seed, life=life)
        analysis, truth = analyse(game), brute_force(game.view())
        assert np.array_equal(analysis.safe, (truth == 0) & ~game.board.revealed), seed
        assert np.array_equal(analysis.mines, truth == 1), seed
        assert np.allclose(analysis.chance, truth, rtol=0, atol=1e-12), seed
        assert (analysis.complete, analysis.exact) == (True, not life)


def test_memory_proves_all_that_the_screen_does_and_more():
    extra = 0
    for seed in range(60):
        game = Game(Board.new(Rules(4, 4, 0.4, safe_start=False, exclude=False), seed))
        for _ in muddle(game, random.Random(seed), 12):
            if game.board.status is Status.PLAYING:
                analysis, truth = sound_analysis(game), brute_force(game.view())
                by_screen = ~game.board.revealed & ((truth == 0) | (truth == 1))
                assert (analysis.safe | analysis.mines)[by_screen].all()
                extra += np.count_nonzero((analysis.safe | analysis.mines) & ~by_screen)
    assert extra


def test_classic_odds_agree_with_ms_toollib():
    for seed in range(8):
        game = Game(Board.new(PRESETS["Classic Expert"], seed))
        for analysis, _ in classic_bot(game):
            theirs, closed = toollib_odds(game.view()), ~game.board.revealed
            assert analysis.complete and analysis.exact
            assert np.abs(analysis.chance - theirs).max() < 1e-6
            assert np.array_equal(analysis.safe, closed & (theirs < 1e-12))
            assert np.array_equal(analysis.mines, theirs > 1 - 1e-12)


@pytest.mark.parametrize("seed", range(8))
def test_no_proof_is_wrong_under_any_rules(seed):
    dice = random.Random(seed)
    for _ in range(6):
        game = Game(Board.new(odd_rules(dice), dice.randrange(2**32)))
        for _ in muddle(game, dice, 50):
            sound_analysis(game)


@pytest.mark.parametrize("seed", range(4))
def test_no_proof_is_wrong_at_the_rim_of_a_region(seed):
    dice = random.Random(seed)
    rules = replace(odd_rules(dice, (90, 130)), mine_chance=0.12, spread=None, life=seed > 0)
    game = Game(Board.new(rules, seed))
    for _ in muddle(game, dice, 25):
        sound_analysis(game, (dice.randrange(rules.height), dice.randrange(rules.width)))


def test_the_estimate_adds_up_to_the_total_and_beats_a_flat_guess():
    ours = flat = 0
    for seed in range(4):
        game = Game(Board.new(PRESETS["Wild"], seed))
        for analysis, _ in life_bot(game):
            unproved = ~(game.board.revealed | analysis.safe | analysis.mines)
            chance, truth = analysis.chance[unproved], game.board.mines[unproved]
            assert not analysis.exact and np.all((chance > 0) & (chance < 1))
            assert analysis.chance.sum() == pytest.approx(game.view().alive, abs=0.3)
            ours += ((chance - truth) ** 2).sum()
            flat += ((truth.sum() / max(truth.size, 1) - truth) ** 2).sum()
    assert ours < 0.9 * flat


def test_flags_are_no_evidence():
    game = Game(Board.new(Rules(), 3))
    game.play(Open(9, 9))
    plain = analyse(game)
    for cell in cells_of(~game.board.revealed)[::2]:
        game.play(Flag(*cell))
    forget()
    flagged = analyse(game)
    assert (flagged.safe & game.board.flags).any()
    for name in ("safe", "mines", "chance"):
        assert np.array_equal(getattr(plain, name), getattr(flagged, name))


def test_equal_views_get_equal_answers():
    one, other = (game_of(f"{top}\n11..\n0000\n0000", life=False) for top in ("*...", ".*.."))
    assert one.view() == other.view()
    first = analyse(one)
    forget()
    assert np.array_equal(first.chance, analyse(other).chance)


def test_the_free_cell_is_known_and_with_life_off_stays_so():
    game = game_of("*...\n....\n....\n...*", life=False)
    game.note(NoteKind.FREE, (1, 1))
    assert cells_of(analyse(game).safe) == [(1, 1)]
    game.play(Open(3, 2))
    assert cells_of(analyse(game).safe) == [(1, 1)]


@pytest.mark.parametrize(
    ("rules", "pattern", "chance"),
    [(Rules(), None, 0.18), (PRESETS["Classic"], None, 0.12), (Rules(10, 10), np.ones((1, 3)), 0.03)],
)
def test_before_the_first_cell_nothing_is_proved(rules, pattern, chance):
    analysis = analyse(Game(Board.new(rules, 1, pattern)))
    assert not analysis.safe.any() and not analysis.mines.any()
    assert analysis.chance == pytest.approx(np.full(rules.shape, chance))


@pytest.mark.parametrize("last", [Open(0, 0), Open(3, 3)])
def test_after_the_end_the_mines_are_known(last):
    game = game_of("*...\n....\n....\n....", last, life=False)
    assert game.board.status.over
    assert cells_of(sound_analysis(game).mines) == [(0, 0)]


def test_odds_for_a_pattern_are_never_called_exact():
    game = Game(Board.new(Rules(12, 12, life=False, spread=1), 1, np.ones((3, 3))))
    game.play(Open(0, 0))
    assert not sound_analysis(game).exact


def test_work_that_is_cut_short_says_so_and_is_still_right(limit):
    whole = analyse(strewn_game(14, 0.4, life=False))
    limit(layouts, "MOST_EDGES", 100)
    cut = sound_analysis(strewn_game(14, 0.4, life=False))
    assert whole.complete and not cut.complete and not cut.exact
    assert cut.safe.any() and not (cut.safe & ~whole.safe).any()


def test_odds_too_costly_to_weigh_by_the_total_are_a_close_estimate(limit):
    exact = analyse(strewn_game(14, 0.3, life=False))
    limit(odds, "MOST_WEIGHTS", 0)
    rough = sound_analysis(strewn_game(14, 0.3, life=False))
    assert exact.exact and rough.complete and not rough.exact
    assert np.abs(rough.chance - exact.chance).max() < 0.15


def test_the_hardest_kind_of_position_ends_in_an_answer():
    game = strewn_game(50, 0.3)
    game.play(Wait())
    assert sound_analysis(game).safe.any()


def test_a_very_long_chain_needs_no_recursion():
    game = game_of("\n".join(["*.." * 500 + "*", "0" * 1501, "0" * 1501, "0" * 1501]), life=False)
    assert np.array_equal(sound_analysis(game).mines, game.board.mines)


@pytest.mark.parametrize("shape", [(4, 2000), (2000, 4), (81, 81), (2000, 2000), (60, 100)])
def test_a_region_is_bounded_and_holds_its_cell(shape):
    for cell in ((0, 0), (shape[0] - 1, shape[1] - 1), (shape[0] // 2, shape[1] // 3)):
        region = region_near(cell, shape)
        assert all(
            0 <= part.start <= at < part.stop <= side
            for part, at, side in zip(region, cell, shape, strict=True)
        )
        assert 0.9 * SIDE**2 < np.zeros(shape, dtype=bool)[region].size <= SIDE**2


def test_a_giant_field_is_worked_on_round_the_last_move_or_the_given_cell():
    game = Game(Board.new(Rules(2000, 2000, 0.25, life=False), 1))
    game.play(Open(1500, 300))
    here, far = sound_analysis(game), sound_analysis(game, (10, 10))
    assert here.region == (slice(1460, 1540), slice(260, 340))
    assert here.exact and here.chance.sum() == pytest.approx(game.view().alive, rel=1e-9)
    assert far.region == (slice(0, 80), slice(0, 80))
    assert not far.complete and not far.exact
