"""Which language is spoken, and that a change holds at once."""

import pytest

from lifesweeper import cli
from lifesweeper.language import tr, tr_later
from lifesweeper.storage import Store
from lifesweeper.storage.keys import name_of
from lifesweeper.storage.settings import peek_setting
from lifesweeper.translation import speaking, system_language
from lifesweeper.ui.launch import opened
from tests.languages.made_up import english_words_in, longer


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({"LANG": "de_AT.UTF-8"}, "de"),
        ({"LANG": "es_ES@euro"}, "es"),
        ({"LANG": "fr_FR.UTF-8"}, "en"),
        ({"LANG": "de_DE", "LC_MESSAGES": "ru_RU.UTF-8", "LANGUAGE": ""}, "ru"),
        ({"LANG": "de_DE", "LC_MESSAGES": "ru_RU", "LC_ALL": "es_MX"}, "es"),
        ({"LANG": "de_DE", "LANGUAGE": "uk:ru:en"}, "ru"),
        ({"LANG": "de_DE", "LANGUAGE": "en_GB:de"}, "en"),
        ({"LANGUAGE": "de", "LC_ALL": "C"}, "en"),
        ({}, "ru"),
    ],
)
def test_the_systems_language(monkeypatch, variables, code):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert system_language(desktop=["uk", "ru", "de"]) == code


def output_of(capsys, *words):
    with pytest.raises(SystemExit):
        cli.main(words)
    return "".join(capsys.readouterr())


def test_the_command_follows_the_system_and_leaves_english_behind(made_up, monkeypatch, capsys, home):
    monkeypatch.setenv("LANGUAGE", made_up)
    manual = output_of(capsys, "--help")
    assert longer("Print the version.") in manual
    assert not home.exists()
    assert tr("Settings") == "Settings"


@pytest.mark.parametrize(("stored", "system", "words"), [("de", "en", "Printññ"), ("en", "de", "Print the")])
def test_the_command_prefers_the_stored_language(made_up, monkeypatch, capsys, home, stored, system, words):
    monkeypatch.setenv("LANGUAGE", system)
    with Store() as store:
        store.set("language", stored)
        store.flush()
        assert peek_setting("language") == stored
    files = set(home.iterdir())
    assert words in output_of(capsys, "--help")
    assert set(home.iterdir()) == files


def test_a_damaged_database_leaves_the_command_its_help(capsys, home):
    home.mkdir()
    (home / "lifesweeper.db").write_bytes(b"no database" * 500)
    assert output_of(capsys, "--help").startswith("usage: ")


def test_the_window_opens_in_the_stored_language(made_up):
    with Store() as store:
        store.set("language", made_up)
    with opened() as app:
        assert app.opener.solo.status().text.count("ñ")
    assert tr("Settings") == "Settings"


def test_settings_changes_the_screen_at_once(made_up, player):
    player.start(mine_chance=0.35)
    player.click((10, 10))
    player.press("settings", f"language:{made_up}")
    assert longer("Settings") in player.text()
    player.go_home()
    assert longer("mines left") in player.text()
    assert english_words_in(player.text()) == []
    player.press("settings", "language:system")
    player.go_home()
    assert "ñ" not in player.text()


def test_words_in_a_table_keep_their_context():
    verb = tr_later("Flag", "verb")
    assert tr(verb) == "Flag"
    with speaking("de"):
        assert tr(verb) == "Flaggen"


def test_only_a_well_known_patterns_title_is_translated(made_up):
    with speaking(made_up):
        assert name_of('pattern title="Glider"').startswith("Gliderññ: ")
        assert name_of('pattern title="Settings"').startswith("Settings: ")
