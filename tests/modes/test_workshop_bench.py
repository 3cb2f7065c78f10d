"""The workshop's history and bench, with no window."""

import random
from dataclasses import replace

import numpy as np
import pytest

from lifesweeper import Board, Flag, LifeSweeperError, Rules, Wait
from lifesweeper.core.grid import blank, cells_of
from lifesweeper.core.work import finish
from lifesweeper.formats.patterns import gallery
from lifesweeper.modes.settings import Settings
from lifesweeper.modes.workshop import bench as bench_module
from lifesweeper.modes.workshop.bench import Bench, History
from lifesweeper.modes.workshop.puzzling import drafting
from lifesweeper.modes.workshop.stage import Stage
from lifesweeper.modes.workshop.survey import ash_of, stage_for
from lifesweeper.modes.workshop.tools import Stroke, with_flag_toggled
from lifesweeper.puzzles import solve
from lifesweeper.puzzles.puzzle import picture
from lifesweeper.storage import Store

PATTERNS = {exhibit.pattern.name: exhibit.pattern for exhibit in gallery()}


def soup(seed, **rules):
    dice, rules = np.random.default_rng(seed), Rules(23, 17, **rules)
    return Stage(rules, dice.random(rules.shape) < 0.35, dice.random(rules.shape) < 0.04)


@pytest.mark.parametrize("rules", [{}, {"pin": False}, {"exclude": False}, {"life_rule": "B36/S23"}], ids=str)
def test_life_and_pins_are_the_games(rules):
    stage = soup(1, **rules)
    board = Board.from_text(picture(stage.mines), stage.rules)
    for cell in cells_of(stage.flags):
        board = board.play(Flag(*cell))
    for _ in range(12):
        stage, board = stage.stepped(), board.play(Wait())
        assert np.array_equal(stage.mines, board.mines)


def test_any_walk_with_edits_shows_what_a_list_of_every_generation_does(monkeypatch):
    monkeypatch.setattr(bench_module, "FIRST_SPACING", 2)
    monkeypatch.setattr(bench_module, "MOST_CHECKPOINT_BYTES", 600)
    dice, stage = random.Random(1), soup(2)
    history, every = History(stage), [stage]
    for _ in range(150):
        wanted = dice.randrange(max(len(every) - 20, 0), len(every) + 15)
        while len(every) <= wanted:
            every.append(every[-1].stepped())
        stage = finish(history.seeking(wanted, stage))
        assert stage.looks_like(every[wanted])
        assert (stage.generation, history.last) == (wanted, len(every) - 1)
        assert history.totals_to(wanted)[-3:] == tuple(each.alive for each in every[: wanted + 1][-3:])
        if dice.random() < 0.3:
            row = dice.randrange(17)
            stage = Stroke(True, (row, 0)).drawn_to((row, 9), with_flag_toggled(stage, (row, 12)))
            history, every[wanted:] = history.branched(stage), [stage]


def test_a_pinned_mine_is_counted_apart_from_the_object_that_it_touches():
    mines, flags = blank((8, 8)), blank((8, 8))
    mines[2:4, 2:4] = mines[4, 4] = flags[4, 4] = True
    stage = Stage(Rules(8, 8), mines, flags)
    ash = ash_of(stage)
    assert (ash.period, ash.census.rows(), ash.pinned) == (1, [("Block", 1)], 1)
    assert ash_of(replace(stage, rules=Rules(8, 8, pin=False))) is None


def test_a_pattern_that_may_spread_gets_a_wide_field():
    assert stage_for(PATTERNS["Glider"]).rules.shape == (27, 27)
    assert stage_for(PATTERNS["Acorn"]).rules.shape == (200, 200)


def test_the_drawing_outlives_the_program():
    drawing = soup(3, exclude=False, life_rule="B36/S23")
    with Store() as store:
        bench = Bench(Settings(store))
        bench.start_over(drawing, own=True)
        bench.stage = bench.history.after(drawing)
        bench.start_over(soup(4), "Only looked at", own=False)
        bench.keep()
    with Store() as store:
        stage = Bench(Settings(store)).stage
    assert stage.looks_like(drawing)
    assert stage.rules == drawing.rules


@pytest.mark.parametrize(
    "stored",
    [7, {"rules": 1}, {"rules": {}, "cells": "AAAA"}, {"rules": {}, "cells": "eJwDAAAAAAE="}],
    ids=str,
)
def test_a_spoiled_drawing_gives_an_empty_field(stored):
    with Store() as store:
        store.set("workshop", stored)
        assert Bench(Settings(store)).stage.is_empty


def test_drafts_count_every_solution_and_skip_turns_that_save_no_flag():
    mines = blank((20, 20))
    mines[3:6, 3:6] = PATTERNS["Glider"].cells
    mines[12, 11:14] = mines[13, 12] = True
    drafts = finish(drafting(Stage(Rules(20, 20), mines, blank((20, 20)))))
    flags = [row.offer.flags for row in drafts.rows]
    assert flags == sorted(set(flags), reverse=True)
    assert [row.solutions for row in drafts.rows] == [len(solve(row.offer.puzzle)) for row in drafts.rows]
    assert drafts.notes() == ["Other numbers of turns, up to 4, save no flag."]


def test_a_drawing_too_large_to_search_gets_advice():
    mines = np.random.default_rng(1).random((200, 200)) < 0.3
    drafts = finish(drafting(Stage(Rules(200, 200), mines, blank((200, 200)))))
    assert drafts.advice().startswith("Draw fewer mines")


def test_a_drawing_past_the_limit_is_refused_at_the_first_step():
    mines = blank((20, 300))
    mines[5, 0] = mines[5, 200] = True
    with pytest.raises(LifeSweeperError, match="within 200 × 200"):
        next(drafting(Stage(Rules(300, 20), mines, blank(mines.shape))))
