"""A seeded state machine over two windows on one database, against a plain model of what was seen."""

import os
import random
from collections import Counter, defaultdict

import pytest

from lifesweeper import PRESETS, Open, Rules, Status
from lifesweeper.core.grid import cells_of
from lifesweeper.core.work import finish
from lifesweeper.formats.code import GameCode, code_of
from lifesweeper.formats.replay import game_to_text, replay_from_text
from lifesweeper.modes.kit.clicks import Click, Touch
from lifesweeper.modes.kit.events import Question, Setup
from lifesweeper.modes.settings import Settings
from lifesweeper.modes.solo import deals
from lifesweeper.modes.solo.mode import SoloMode
from lifesweeper.storage import Store
from lifesweeper.ui.navigation.replays import Replays
from lifesweeper.words.standing import REASONS, SHOWN

STEPS = int(os.environ.get("MONKEY_STEPS", "150"))
FIRST_SEED = int(os.environ.get("MONKEY_SEED", "0"))
RULES = Rules(5, 5, mine_count=5, life=False)


class Window:
    """A window's solo mode and its ways to a replay, with no pixels. It stands in for its own stack."""

    def __init__(self):
        self.store = Store()
        self.solo = self.top = SoloMode(self.store, Settings(self.store), lambda: None)
        self.watching = []
        self.replays = Replays(self, self.watching.append, self.solo, self.store)
        self.has_shown = None  # the game in hand, once this window has shown its field

    def close_done(self):
        pass

    def uncover_bottom(self):
        pass


class Machine:
    def __init__(self, seed):
        self.dice, self.windows, self.files = random.Random(seed), [Window(), Window()], []
        self.games = {}  # by a record's id: the game that it is, or is a copy of
        self.seen_in = defaultdict(set)  # by seed: the games and replays that have shown the field
        self.helped, self.ended, self.fair = set(), set(), set()
        self.warnings = 0

    def step(self):
        window = self.dice.choice(self.windows)
        acts = [self.open_safe] * 6 + [self.win, self.paste, self.resume] * 2
        acts += [self.lose, self.undo, self.odds, self.restart, self.kill]
        acts += [self.watch, self.export, self.drop] * 2
        at_stake = {game.id for game in window.store.history() if game.resumable and not game.why_not}
        act, warnings = self.dice.choice(acts), self.warnings
        act(window)
        self.settle(window)
        window = self.windows[0]  # the one that acted may have been killed
        for stored in window.store.history():
            if stored.resumable and not stored.why_not:
                game = self.games[stored.id]
                assert game not in self.helped
                assert all(seen == {game} for seen in self.seen_in.values() if game in seen)
        if self.warnings == warnings:
            unranked = {game.id for game in window.store.history() if game.why_not == REASONS[SHOWN]}
            assert not at_stake & unranked, f"{act.__name__} cost a rank with no warning"

    def settle(self, window):
        """Finish the work, answer the questions, and note what is on show."""
        if window not in self.windows:
            return
        while True:
            while window.solo.jobs.blocking:
                window.solo.update(0.01)
            question = question_in(window)
            if question is None:
                break
            if self.dice.random() < 0.7:
                self.warnings += 1
                self.dice.choice([question.answer, question.other or question.answer]).run()
        while window.watching:
            self.seen_in[window.watching.pop().whole.first.seed].add("a replay")
        self.note_game_in_hand(window)

    def note_game_in_hand(self, window):
        recorder = window.solo.recorder
        window.store.flush()
        status = recorder.game.board.status
        if status is Status.READY and not recorder.game.assisted:
            return
        game = recorder.model = getattr(recorder, "model", None) or self.games.get(recorder.id, recorder.id)
        self.games[recorder.id] = game
        if window.solo.curtain() is not None:
            return
        window.has_shown = recorder
        self.seen_in[recorder.game.first.seed].add(game)
        others = [other for other in self.windows if other is not window]
        if any(other.has_shown is other.solo.recorder and other.has_shown.model == game for other in others):
            self.helped.add(game)
        if recorder.game.assisted:
            self.helped.add(game)
        if status.over and game not in self.ended:
            self.ended.add(game)
            if game not in self.helped and self.seen_in[recorder.game.first.seed] == {game}:
                self.fair.add(game)

    def click(self, window, cells):
        if curtain := window.solo.curtain():
            curtain.offer.run()
        elif window.solo.game.board.status is Status.READY:
            window.solo.touch(Click(Touch.OPEN, (2, 2)))
        elif cells.any():
            window.solo.touch(Click(Touch.OPEN, self.dice.choice(cells_of(cells))))

    def open_safe(self, window):
        board = window.solo.game.board
        self.click(window, ~board.mines & ~board.revealed)

    def win(self, window):
        while window.solo.playing:
            board = window.solo.game.board
            window.solo.submit([Open(*cells_of(~board.mines & ~board.revealed)[0])])

    def lose(self, window):
        self.click(window, window.solo.game.board.mines)

    def offer(self, window, wanted):
        for offer in window.solo.offers():
            if offer.id == wanted and offer.enabled:
                offer.run()

    def undo(self, window):
        self.offer(window, "undo")

    def odds(self, window):
        self.offer(window, "odds")

    def restart(self, window):
        window.solo.give_up_for(window.solo.choose(Setup(RULES, self.dice.getrandbits(32))))

    def paste(self, window):
        seed = self.dice.choice(
            [*list(self.seen_in)[-2:], self.dice.getrandbits(32), self.dice.getrandbits(32)]
        )
        window.solo.begin(deals.of_code(window.store, GameCode(RULES, seed, (2, 2))))

    def resume(self, window):
        if games := [game for game in window.store.history(4) if game.resumable]:
            window.solo.resume(self.dice.choice(games).id, self.dice.choice(["", "Welcome back"]))

    def watch(self, window):
        if games := window.store.history(3):
            window.replays.watch_stored(self.dice.choice(games))

    def export(self, window):
        if code_of(window.solo.game):
            self.files.append(game_to_text(window.solo.game, window.solo.recorder.provenance()))

    def drop(self, window):
        if self.files:
            window.replays.open_file(finish(replay_from_text(self.files[-1])))

    def kill(self, window):
        """The mode is never closed, so only what was stored already lives on."""
        window.store.close()
        self.windows[self.windows.index(window)] = Window()

    def close(self):
        for window in self.windows:
            window.store.close()


@pytest.mark.parametrize("seed", range(FIRST_SEED, FIRST_SEED + 2))
def test_no_game_is_counted_twice_and_no_helped_game_ranks(seed):
    with Store() as store:
        Settings(store).rule_differences = RULES.differences()
    machine = Machine(seed)
    try:
        for _ in range(STEPS):
            machine.step()
        history = machine.windows[0].store.history()
    finally:
        machine.close()
    counted = Counter(machine.games[game.id] for game in history if game.outcome)
    ranked = {machine.games[game.id] for game in history if game.ranked}
    assert set(counted.values()) == {1}
    assert ranked
    assert ranked <= machine.fair
    assert machine.warnings


@pytest.fixture
def two_windows():
    """The first has a game in progress."""
    first, second = Window(), Window()
    first.solo.begin(deals.of_code(first.store, GameCode(PRESETS["Classic"], 7, (4, 4))))
    first.solo.touch(Click(Touch.OPEN, (4, 4)))
    first.store.flush()
    yield first, second
    first.store.close()
    second.store.close()


def question_in(window):
    return next((event for event in window.solo.take_events() if isinstance(event, Question)), None)


def resume_in(window):
    window.solo.resume(window.store.unfinished().id)
    while window.solo.jobs.blocking:
        window.solo.update(0.01)


def test_a_second_window_keeps_the_field_hidden_until_the_rank_is_given_up(two_windows):
    first, second = two_windows
    resume_in(second)
    assert (second.solo.curtain().title, first.store.unfinished().why_not) == ("Paused", "")
    question_in(second).answer.run()
    assert (second.solo.curtain(), second.store.unfinished().why_not) == (None, REASONS[SHOWN])


@pytest.mark.parametrize("watches", [True, False])
def test_a_kill_costs_no_rank_and_gives_none_back(two_windows, watches):
    first, second = two_windows
    if watches:
        first.replays.watch_stored(first.store.unfinished())
        question_in(first).answer.run()
    first.store.close()
    resume_in(second)
    assert (question_in(second), second.solo.curtain()) == (None, None)
    assert bool(second.store.unfinished().why_not) is watches
