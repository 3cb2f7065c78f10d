"""Modes with no window."""

import subprocess
import sys

import pytest

from lifesweeper import Board, Game, Open, Rules, Status, Wait
from lifesweeper.modes.kit import events
from lifesweeper.modes.kit.clicks import Click, Touch
from lifesweeper.modes.kit.jobs import Jobs, Manner
from lifesweeper.modes.lesson import LessonMode
from lifesweeper.modes.puzzle.posed import of_level
from lifesweeper.modes.puzzle.sitting import Sitting
from lifesweeper.modes.solo import deals
from lifesweeper.modes.solo.mode import SoloMode
from lifesweeper.puzzles import levels
from tests.ui.fields import BLINKER


def solo_on(settings, text):
    solo = SoloMode(settings.store, settings, start_lessons=list)
    solo.begin(deals.of_game(settings.store, Game(Board.from_text(text))))
    solo.take_events()
    return solo


def give(mode, command):
    offers = [*mode.offers(), *(offer for card in mode.cards() for offer in card.offers)]
    next(offer for offer in offers if offer.id == command and offer.enabled).run()


def happened(mode):
    return [event for event in mode.take_events() if event != events.Changed()]


def test_no_mode_needs_pygame():
    modes = "import lifesweeper.modes.solo.mode, lifesweeper.modes.replay, lifesweeper.modes.lesson"
    code = f"import sys; {modes}, lifesweeper.modes.coop; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_a_mode_says_what_happened(settings):
    solo = solo_on(settings, BLINKER)
    give(solo, "wait")
    solo.touch(Click(Touch.FLAG, (1, 2)))
    solo.touch(Click(Touch.OPEN, (5, 5)))
    assert happened(solo) == [
        events.Waited(),
        events.Born(1),
        events.Died(2),
        events.Flagged(on=True),
        events.Lost(),
    ]


def test_a_solo_game_records_and_ranks_itself(settings):
    solo = solo_on(settings, "*...\n....\n....\n....")
    give(solo, "wait")
    assert happened(solo) == [events.Waited(), events.Died(1), events.Won()]
    assert [(game.outcome, game.ranked) for game in settings.store.history()] == [("won", True)]


def test_the_clock_runs_only_while_the_game_is_watched(settings):
    solo = solo_on(settings, BLINKER)
    solo.set_watched(False)
    assert (solo.game.paused, bool(solo.curtain())) == (True, True)
    solo.set_watched(True)
    assert (solo.game.paused, solo.curtain()) == (False, None)


def test_a_lesson_stores_no_game(settings):
    lesson = LessonMode(0, settings)
    give(lesson, "wait")
    assert (lesson.game.moves, settings.store.count()) == (1, 0)


@pytest.mark.parametrize(("manner", "goes_on"), [(Manner.BLOCKING, False), (Manner.COMMITTED, True)])
def test_only_a_job_that_changes_nothing_can_be_cancelled(settings, manner, goes_on):
    jobs = Jobs()
    jobs.start("endless", (0.5 for _ in iter(int, 1)), print, manner=manner)
    jobs.cancel_blocking()
    assert jobs.blocking is goes_on


@pytest.mark.parametrize(
    ("name", "spoiled"),
    [
        ("volume", 10**400),
        ("volume", True),
        ("window", [10**9, 5]),
        ("keys", {"wait": [3]}),
        ("lessons_done", [{}]),
    ],
)
def test_a_spoiled_setting_reads_as_its_default_and_is_reported_once(settings, name, spoiled):
    default = getattr(settings, name)
    settings.store.set(name, spoiled)
    assert getattr(settings, name) == default
    assert (settings.reset_spoiled(), settings.reset_spoiled()) == ([name], [])


def test_par_is_not_stored_for_a_first_cell_that_was_taken_back(settings):
    solo = SoloMode(settings.store, settings, start_lessons=list)
    solo.begin(deals.of_game(settings.store, Game(Board.new(Rules(width=8, height=8, mine_chance=0.3), 1))))
    solo.submit([Open(4, 4)])
    solo.undo()
    while solo.jobs:
        solo.update(0.01)
    assert (solo.game.board.status, solo.recorder.par) == (Status.READY, None)


def test_an_undo_in_a_puzzle_still_costs_its_star_after_a_quit(settings):
    posed = of_level(levels()[0])
    sitting = Sitting(posed, settings.store)
    sitting.play(Wait())
    sitting.undo()
    assert Sitting(posed, settings.store).attempt.conduct.undone
