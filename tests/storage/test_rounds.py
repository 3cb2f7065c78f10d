import sqlite3
import time
from contextlib import closing
from datetime import UTC, date, datetime, timedelta

import pytest

from lifesweeper import Game, Round
from lifesweeper.core.log import NoteKind
from lifesweeper.formats.daily import today
from lifesweeper.formats.round import seed_of_day
from lifesweeper.formats.scorecard import Result
from lifesweeper.storage import Kind, recorder
from lifesweeper.storage import store as store_module
from tests.contest.entries import LIFE, begun, finished, lost, won
from tests.contest.rounds import DAILY, DAY, OTHER

PARS = (100, 1, 100)  # so that flagging every mine is under par on two fields, and the worst on the other


@pytest.fixture
def on(monkeypatch):
    return lambda day: monkeypatch.setattr(store_module, "today", lambda: day)


def play(store, record, game):
    recording = store.track(game)
    store.set_round_game(record.id, len(store.round(record.id).scores), recording.id)
    return recording


def play_all(store, day):
    record = store.begin_round(Round(seed_of_day(day), (0, 0, 0)), PARS)
    for code in record.round.fields:
        play(store, record, lost(code))
    return store.round(record.id)


def test_a_round_takes_its_scores_from_its_games_even_after_a_kill(start):
    store, rival = start(), Result((1, -2, 10), 61, "Zoë (2)", ranked=False)
    record = store.begin_round(DAILY, PARS, rival)
    first = play(store, record, won(DAILY.fields[0])).game
    store.close()
    store = start()
    record = store.round_in_progress()
    assert (record.scores, record.rival) == ((first.moves - 100,), rival)
    second = play(store, record, won(DAILY.fields[1])).game
    play(store, record, lost(DAILY.fields[2]))
    (record,) = store.ranked_rounds()
    assert (record.scores[1:], record.seconds) == ((10, 10), first.seconds + second.seconds + 3)
    assert store.round_in_progress() is None


def test_help_or_a_field_met_before_makes_it_unranked(store):
    record, game = store.begin_round(DAILY, PARS), begun(DAILY.fields[0])
    game.note(NoteKind.HINT)
    assert record.ranked
    play(store, record, finished(game))
    assert not store.round(record.id).ranked
    store.meet(begun(OTHER.fields[2]))
    assert not store.begin_round(OTHER, PARS).ranked


def test_another_round_gives_up_one_that_is_under_way_and_forgets_one_that_is_not(store):
    untouched = store.begin_round(OTHER, PARS)
    play(store, untouched, Game(OTHER.fields[0].board()))
    record = store.begin_round(DAILY, PARS)
    game_id = play(store, record, begun(DAILY.fields[0])).id
    assert store.begin_round(OTHER, PARS).ranked
    assert store.round(untouched.id) is None
    record = store.round(record.id)
    assert (record.scores, record.given_up, store.summary(game_id).outcome) == ((10, 10, 10), True, "lost")
    assert store.daily_streak(DAY) == 0


def test_a_streak_carries_over_and_a_past_day_does_not_mend_it(store, on):
    day = [DAY + timedelta(days) for days in range(6)]
    store.track(won(LIFE), Kind.DAILY, day=day[0])
    on(day[1])
    assert store.daily_streak(day[1]) == 1
    play_all(store, day[1])
    assert store.daily_streak(day[1]) == 2
    on(day[3])
    assert play_all(store, day[2]).ranked
    assert store.daily_streak(day[3]) == 0
    play_all(store, day[3])
    play_all(store, day[4])  # from a friend whose day has already turned
    assert (store.daily_streak(day[3]), store.daily_streak(day[5])) == (1, 2)
    assert list(store.daily_rounds(day[2], day[3])) == [day[3], day[2]]


def test_resetting_all_records_forgets_the_rounds_that_have_ended(store):
    play_all(store, DAY)
    going_on = store.begin_round(OTHER, PARS)
    store.reset()
    assert (store.ranked_rounds(), store.round_in_progress()) == ([], going_on)


def test_a_round_may_run_past_midnight(store, on):
    on(DAY)
    record = store.begin_round(DAILY, PARS)
    on(DAY + timedelta(1))
    for code in DAILY.fields:
        play(store, record, lost(code))
    assert (store.round(record.id).ended, store.daily_streak(DAY + timedelta(1))) == (DAY + timedelta(1), 1)


@pytest.fixture
def in_zone(monkeypatch):
    def move(zone):
        monkeypatch.setenv("TZ", zone)
        time.tzset()

    if not hasattr(time, "tzset"):
        pytest.skip("The time zone can't be changed here.")
    yield move
    monkeypatch.undo()
    time.tzset()


def test_the_day_turns_at_the_players_own_midnight(in_zone):
    in_zone("EAST-14")
    east = today()
    in_zone("WEST+10")
    assert east - today() == timedelta(1)


def test_in_the_east_the_change_from_utc_costs_no_streak(store, on, in_zone, monkeypatch):
    in_zone("EAST-10")
    monkeypatch.setattr(recorder, "now", lambda: datetime(2026, 12, 25, 22, tzinfo=UTC).timestamp())
    store.track(won(LIFE), Kind.DAILY, day=date(2026, 12, 25))  # on the morning of the 26th
    on(DAY)
    play_all(store, DAY)
    assert store.daily_streak(DAY) == 2


@pytest.mark.parametrize("change", ["scores = '99'", "round = 'RD'", "pars = '1'", "rival = '1 1 1 = 9'"])
def test_a_round_with_a_bad_value_costs_only_itself(start, change):
    store = start()
    kept = play_all(store, DAY)
    store.begin_round(OTHER, PARS)
    store.close()
    with closing(sqlite3.connect(store.folder / store_module.FILE_NAME)) as db, db:
        db.execute(f"UPDATE rounds SET {change} WHERE ended IS NULL")
    store = start()
    assert (store.round_in_progress(), store.ranked_rounds()) == (None, [kept])
    assert "1 round could not be read" in " ".join(store.take_problems())
