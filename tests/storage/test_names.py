import numpy as np
import pytest

from lifesweeper import Board, Game, Rules, language
from lifesweeper.core.log import NoteKind
from lifesweeper.storage import Kind
from tests.storage.playing import begin, win

GLIDER = np.array([[0, 1, 0], [0, 0, 1], [1, 1, 1]])
HUNT = Rules(24, 22, spread=1)


class Marked(language.Language):
    def gettext(self, message):
        return f"<{message}>"


@pytest.fixture
def another_language():
    language.use(Marked())
    yield
    language.use(language.ENGLISH)


def test_what_is_shown_follows_the_language_and_what_is_exported_does_not(store, another_language):
    recorder = begin(store, rules=Rules(), fair_play=True)
    recorder.game.note(NoteKind.HINT)
    assert win(recorder).placing().why_not == "<Assisted games don't rank.>"
    (game,), (rule_set,) = store.history(), store.rule_sets()
    assert recorder.name == game.shown_name == rule_set.shown_name == "<<Life Sweeper> (fair play)>"
    assert game.name == rule_set.name == "Life Sweeper (fair play)"
    assert (game.result, game.why_not) == ("<won, assisted>", "Assisted games don't rank.")


@pytest.mark.parametrize("title", ["Glider", 'a "b" fair_play width=9 \\', "李 {x}"])
def test_a_pattern_is_known_by_its_cells_however_it_is_turned(store, title):
    recorder = begin(store, rules=HUNT, pattern=GLIDER, kind=Kind.PATTERN, title=title)
    assert recorder.name == store.summary(recorder.id).name == f"{title}: 24 × 22, spread 1"
    others = [Game(Board.new(Rules(), 1, cells)) for cells in (np.rot90(GLIDER), np.ones((2, 2)), None)]
    assert [store.pattern_title(game) for game in others] == [title, "", ""]
