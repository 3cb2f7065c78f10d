"""The player's progress, and the filters of the history."""

import pytest

from lifesweeper import PRESETS
from lifesweeper.storage import Filter, Kind, Store
from tests.storage.playing import begin, dawdle, lose, win


@pytest.fixture
def store(tmp_path):
    with Store(tmp_path) as store:
        yield store


def test_progress_has_the_ranked_wins_in_order_and_the_slips_of_reviewed_games(store):
    first, second, easy = (win(begin(store, seed, rules=PRESETS["Thicket"])) for seed in range(3))
    lost = lose(begin(store, 4, rules=PRESETS["Thicket"]))
    first.set_par(10), second.set_par(20), easy.set_par(2)
    store.set_slips(first.id, ["poor-turn", "poor-turn", "weak-flag"])
    store.set_slips(second.id, [])
    progress = store.progress(store.rule_sets()[0].key)
    assert progress.times_par.tolist() == pytest.approx(
        [first.game.moves / 10, second.game.moves / 20], abs=0.001
    )
    assert (progress.slips, progress.reviewed) == ({"poor-turn": 2, "weak-flag": 1}, 2)
    assert progress.unreviewed == [lost.id, easy.id]
    assert not len(store.progress("solo no-such-rules").times_par)


def test_the_history_is_filtered_by_rules_kind_and_result(store):
    won, lost = win(begin(store, 1)), lose(begin(store, 2))
    playing = dawdle(begin(store, 3, rules=PRESETS["Thicket"]))
    given_up = dawdle(begin(store, 4, rules=PRESETS["Thicket"], kind=Kind.COOP))
    given_up.give_up()
    expected = {
        Filter(): [given_up, playing, lost, won],
        Filter(result="won"): [won],
        Filter(result="lost"): [given_up, lost],
        Filter(result="playing"): [playing],
        Filter(kind=Kind.SOLO, result="lost"): [lost],
        Filter(store.summary(playing.id).key): [playing],
        Filter(kind=Kind.DAILY): [],
    }
    for only, games in expected.items():
        assert [game.id for game in store.history(only=only)] == [game.id for game in games]
        assert store.count(only) == len(games)
    assert [game.id for game in store.history(1, 1, Filter(result="lost"))] == [lost.id]
