import sqlite3
from contextlib import closing
from itertools import pairwise

import pytest

from lifesweeper import Board, Flag, Game, Wait
from lifesweeper.core.work import finish
from lifesweeper.storage import disk, saving
from lifesweeper.storage.sent_log import SentLog
from tests.formats.games import assert_same
from tests.storage.playing import load, resume, undo

BLOCK = "**..\n**..\n....\n...."


def wait(recorder, turns):
    for turn in range(turns):
        recorder.game.play(Wait(), at=1)
        if turn % 16 == 0:
            recorder.sync()
    recorder.sync()
    return recorder


def stored(store, statement="SELECT number, entries FROM checkpoints ORDER BY number, entries"):
    store.flush()
    with closing(sqlite3.connect(store.folder / disk.FILE_NAME, isolation_level=None)) as db:
        return db.execute(statement).fetchall()


@pytest.fixture
def slow(monkeypatch):
    """Any 32 turns are slow to play again."""
    monkeypatch.setattr(saving, "SLOW_REPLAY", 32 * saving.TURN_OVERHEAD)


def test_a_game_that_is_quick_to_play_again_has_no_checkpoint(store):
    recorder = wait(store.track(Game(Board.from_text(BLOCK))), 70)
    assert (len(recorder.game.checkpoints), stored(store)) == (2, [])


def test_a_slow_game_resumes_from_a_checkpoint_and_an_undo_drops_it(store, slow, monkeypatch):
    recorder = wait(store.track(Game(Board.from_text(BLOCK))), 97)
    assert stored(store) == [(1, 32), (1, 64), (1, 96)]
    turns, board_play = [], Board.play
    monkeypatch.setattr(Board, "play", lambda board, move: turns.append(move) or board_play(board, move))
    again = resume(store, recorder.id)
    assert len(turns) == 97 - 64
    assert_same(recorder.game, again.game)
    undo(undo(again))
    assert stored(store) == [(1, 32), (1, 64)]
    stored(store, "UPDATE checkpoints SET data = 'spoiled'")
    assert_same(again.game, load(store, again.id))


def test_checkpoints_make_way_for_those_of_later_games(store, slow, monkeypatch):
    recorder = wait(store.track(Game(Board.from_text(BLOCK))), 33)
    monkeypatch.setattr(saving, "MOST_CHECKPOINT_BYTES", 1.5 * len(recorder.game.checkpoints[0].to_bytes()))
    wait(store.track(Game(Board.from_text(BLOCK))), 33).give_up()
    assert stored(store) == [(2, 32)]
    store.reset()
    assert stored(store) == []


def test_a_seek_in_a_stored_game_starts_from_a_checkpoint_near_it(store, slow, monkeypatch):
    game = load(store, wait(store.track(Game(Board.from_text(BLOCK))), 330).id)
    turns, board_play = [], Board.play
    monkeypatch.setattr(Board, "play", lambda board, move: turns.append(move) or board_play(board, move))
    assert finish(game.rewinding(180)).board.turns == game.first.turns + 180
    assert len(turns) == 180 - 160


def test_too_many_checkpoints_of_one_game_are_thinned_out_evenly(store, slow, monkeypatch):
    recorder = wait(store.track(Game(Board.from_text(BLOCK))), 100)
    monkeypatch.setattr(saving, "MOST_CHECKPOINT_BYTES", 18 * len(recorder.game.checkpoints[-1].to_bytes()))
    wait(recorder, 540)
    places = [0, *(entries for _, entries in stored(store))]
    assert places[-2:] == [608, 640]
    assert len(places) <= 12
    assert max(later - earlier for earlier, later in pairwise(places)) <= 5 * 32


def test_an_undo_takes_back_what_the_log_had_shown():
    game = Game(Board.from_text("....\n***.\n*...\n...."))
    sent = SentLog(game)
    for move in (Wait(), Flag(3, 3)):
        game.play(move)
    sent.follow(game, 0)
    assert (sent.has_flags, sent.peak) == (True, max(game.view().totals))
    earlier = finish(game.rewinding(1))
    sent.follow(earlier, sent.shared_with(earlier))
    assert (sent.has_flags, sent.entries) == (False, list(earlier.log))
