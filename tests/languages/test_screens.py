"""In every language, each screen fits the smallest window and has no English left on it."""

import re

import pytest

from lifesweeper.coop.names import default_name
from lifesweeper.translation import LANGUAGES, catalogue_of, choose
from lifesweeper.ui.drawing.painter import Painter
from lifesweeper.ui.screens.workshop_field import NAMED_RULES
from tests.languages.made_up import english_messages, english_words_in
from tests.ui.driver import widgets_of
from tests.ui.test_layout import every_screen, faults_of_fit
from tools.translate.catalogues import TRANSLATED
from tools.translate.checks import forms_of

# The same in every language: the languages' own names, and what is printed on keys.
NAMES = {*LANGUAGES.values(), "Esc", "Tab", "Cmd", "Shift"}


def walk(player, monkeypatch):
    """Every text on every screen, and all that doesn't fit."""
    texts, faults, draw = set(), [], Painter.text

    def noted(painter, text, *arguments, **options):
        texts.add(text)
        draw(painter, text, *arguments, **options)

    monkeypatch.setattr(Painter, "text", noted)
    player.resize(800, 600)
    for _ in every_screen(player):
        faults += faults_of_fit(player)
        for widget in widgets_of(player.top):  # those that are scrolled out of sight too
            texts.update(getattr(widget, name, "") for name in ("text", "label", "tip", "placeholder"))
            texts.add(" ".join(getattr(widget, "lines", ())))
    return texts, sorted(set(faults))


def is_data(text):
    """The player's name, a Life rule's proper name, or a code."""
    is_name = text == default_name() or text in NAMED_RULES.values()
    return is_name or re.fullmatch(r"(PZ|RD|[0-9A-Z]{4})(-[0-9A-Z]+)+", text)


def test_a_language_that_is_40_percent_longer(made_up, player, monkeypatch):
    choose(made_up)
    texts, faults = walk(player, monkeypatch)
    assert faults == []
    english = [text for text in texts if set(english_words_in(text)) - NAMES and not is_data(text)]
    assert not english, "\n".join(english)


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_real_language(code, player, monkeypatch):
    choose(code)
    texts, faults = walk(player, monkeypatch)
    assert faults == []
    english = {form for message in english_messages() for form in forms_of(message.id)}
    # A word or two may be the same in both languages, as "Pause" is in German.
    assert sorted(text for text in texts & english if len(text.split()) > 2) == []
    assert catalogue_of(code).gettext("Settings") in texts - english
