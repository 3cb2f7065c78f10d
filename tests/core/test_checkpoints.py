import copy
import pickle
import random
from dataclasses import replace

import numpy as np
import pytest

from lifesweeper import Board, Flag, Game, Open, Rules, View, Wait
from lifesweeper.core import checkpoint, lazy_view
from lifesweeper.core.grid import cells_of
from lifesweeper.core.lazy_view import PAGE
from lifesweeper.core.log import NoteKind
from lifesweeper.core.snapshot import Snapshot
from lifesweeper.core.work import finish

FIRST = Board.new(Rules(24, 24, 0.35, exclude=False), 3)
BLINKER = Board.from_text(".....\n..*..\n..*..\n..*..\n.....")


def played(turns, seed=1):
    dice, game = random.Random(seed), Game(FIRST)
    game.play(Open(12, 12), at=0)
    game.note(NoteKind.HINT, (1, 1), at=0.5)
    while game.board.turns < turns:
        safe = dice.choice(cells_of(~game.board.mines & ~game.board.revealed & ~game.board.flags))
        assert game.play(dice.choice([Wait(), Wait(), Wait(), Open(*safe), Flag(*safe)]), game.moves, "Zoë")
    return game


@pytest.fixture(scope="module")
def game():
    return played(75)


@pytest.fixture
def resume(monkeypatch):
    """Checks that a game comes back whole, and says how many turns were played for it."""
    turns, turn = [], Board._turn
    monkeypatch.setattr(Board, "_turn", lambda board, move: turns.append(move) or turn(board, move))

    def resume(game, checkpoints):
        turns.clear()
        resumed = finish(Game.replaying(game.first, game.log, checkpoints=checkpoints))
        assert state(resumed) == state(game)
        return len(turns)

    return resume


def state(game):
    return game.board, game.views(), list(game.log), game.moves, game.assisted, game.seconds


def stored(game):
    return [point.to_bytes() for point in game.checkpoints]


def test_only_the_turns_after_a_checkpoint_are_played(game, resume):
    early, late = stored(game)
    assert [resume(game, some) for some in ([], [early], [late], [late, early, late])] == [75, 43, 11, 11]


def test_a_checkpoint_too_near_the_end_to_give_the_last_views_is_passed_over(resume):
    game = played(66)
    assert resume(game, stored(game)) == 34


@pytest.mark.parametrize("kept", [slice(None), slice(1, None)])
def test_a_resumed_game_seeks_undoes_and_makes_the_same_checkpoints(game, kept):
    resumed = finish(Game.replaying(FIRST, game.log, checkpoints=stored(game)[kept]))
    for moves in (5, 50, game.moves - 1):
        assert state(finish(resumed.rewinding(moves))) == state(finish(game.rewinding(moves)))
    twin = game.copy()
    for each in (resumed, twin):
        finish(each.undoing(3))
        while each.board.turns < 96:
            each.play(Wait(), at=500)
    assert state(resumed) == state(twin)
    assert stored(resumed)[-1] == stored(twin)[-1]


def test_a_damaged_checkpoint_is_ignored(game, resume):
    early, late = stored(game)
    flipped = [late[:at] + bytes([late[at] ^ 1]) + late[at + 1 :] for at in range(len(late))]
    cut = [late[:at] for at in range(len(late))]
    assert resume(game, [early, *flipped, *cut, late + b"\0", None, "text", 7]) == 43


def test_a_checkpoint_of_another_log_or_field_is_ignored(game, resume):
    assert resume(game, stored(played(75, seed=2))) == 75
    assert resume(played(40), stored(game)[1:]) == 40
    blinker, other = Game(BLINKER), Game(BLINKER.play(Flag(0, 0)))
    for _ in range(40):
        assert blinker.play(Wait(), at=0) and other.play(Wait(), at=0)
    assert [resume(blinker, stored(each)) for each in (blinker, other)] == [8, 40]


def test_a_checkpoint_whose_parts_disagree_is_ignored_though_its_check_is_right(game, resume):
    early, late = game.checkpoints
    board = late.snapshot.board()
    snapshots = [
        replace(early.snapshot, turns=64),
        replace(late.snapshot, masks=(b"junk",) * 5),
        Snapshot.of(replace(board, revealed=board.mines)),
        replace(Snapshot.of(BLINKER), turns=64),
    ]
    for snapshot in snapshots:
        assert resume(game, [early.to_bytes(), replace(late, snapshot=snapshot).to_bytes()]) == 43
    forged = [
        replace(late, generations=early.generations),
        replace(late, entries=2**60),
        replace(early, entries=0),
    ]
    empty = checkpoint._TITLE + checkpoint._hashed(b"")
    assert resume(game, [empty, *(point.to_bytes() for point in forged)]) == 75


@pytest.mark.parametrize("turns", [3, 20])
def test_packed_views_are_the_views_that_were_seen(monkeypatch, turns):
    plain = played(turns).views()
    monkeypatch.setattr(lazy_view, "WORTH_PACKING", 0)
    light = played(turns)
    assert light.views() == plain
    for view in light.views():
        assert (view.numbers.dtype, view.numbers.flags.writeable, view.opened.dtype) == (np.int8, False, bool)
    assert all(callable(vars(view)["numbers"]) for view in light._played.position.earlier)


def test_a_long_game_has_plain_totals_and_can_be_copied(resume):
    game = Game(BLINKER)
    for _ in range(2 * PAGE + 10):
        game.play(Wait(), at=0)
    view = game.view()
    assert (view.alive, view.period) == (3, 2)
    assert callable(vars(view)["totals"])
    assert isinstance(view, View)
    assert view.totals == replace(view, free=(0, 0)).totals == (3,) * (2 * PAGE + 11)
    assert state(pickle.loads(pickle.dumps(game))) == state(copy.deepcopy(game)) == state(game)
    assert resume(game, stored(game)) == 10
