"""Each catalogue is whole and sound."""

import codecs
import io
import re
from collections import defaultdict
from datetime import date
from functools import cache

import pygame
import pytest
from babel.messages import Catalog, Message
from babel.messages.pofile import write_po

from lifesweeper.formats import typed
from lifesweeper.formats.assets import asset
from lifesweeper.language import all_of, number, one_of
from lifesweeper.translation import LANGUAGES, speaking
from lifesweeper.translation.catalogue import Catalogue
from lifesweeper.words.figures import clock, day, percentage
from tests.languages.made_up import english_messages
from tools.translate import catalogues, sheets
from tools.translate.checks import fault_of, forms_of
from tools.translate.messages import everything

each_language = pytest.mark.parametrize("code", catalogues.TRANSLATED)
read = cache(catalogues.read)
MOVES = ("one move", "{count} moves")


def test_there_is_a_catalogue_for_each_language_and_no_other():
    assert {path.stem for path in asset("locale").iterdir()} == set(catalogues.TRANSLATED)


@each_language
def test_every_message_is_translated_with_its_blanks(code):
    catalog, faults = read(code), []
    for english in filter(lambda message: message.id, english_messages()):
        message = catalog.get(english.id, english.context)
        known = message is not None and message.id == english.id
        if fault := fault_of(message, catalog) if known else "it is not in the catalogue":
            faults.append(f"{english.id!r}: {fault}")
    assert not faults, f"{len(faults)} to mend, as docs/languages.md says: {faults[:5]}"


def test_a_catalogue_is_read_as_an_editor_saves_it(tmp_path):
    catalog, saved = Catalog(locale="ru", fuzzy=False), io.BytesIO()
    catalog.add("Left", "Влево", context="key")
    catalog.add("Left", "Осталось")
    catalog.add("Changed", "Иное", flags=["fuzzy"])
    catalog.add("Empty", "")
    catalog.add(MOVES, ("{count} ход", "{count} хода", "{count} ходов"))
    write_po(saved, catalog)
    (tmp_path / "ru.po").write_bytes(codecs.BOM_UTF8 + saved.getvalue().replace(b"\n", b"\r\n"))
    ours = Catalogue(tmp_path / "ru.po")
    assert [ours.gettext(words) for words in ("Left", "Changed", "Empty")] == ["Осталось", "Changed", "Empty"]
    assert ours.pgettext("key", "Left") == "Влево"
    assert [ours.ngettext(*MOVES, count)[8:] for count in (21, 3, 11)] == ["ход", "хода", "ходов"]


@pytest.mark.parametrize(
    ("code", "written"),
    [
        ("en", "1,234.50|0.25%|1:05.09|2026-12-31|a, b and c|a or b|a"),
        ("es", "1.234,50|0,25 %|1:05,09|31/12/2026|a, b y c|a o b|a"),
        ("de", "1.234,50|0,25 %|1:05,09|31.12.2026|a, b und c|a oder b|a"),
        ("ru", "1 234,50|0,25 %|1:05,09|31.12.2026|a, b и c|a или b|a"),
    ],
)
def test_figures_and_lists_follow_the_language(code, written):
    with speaking(code):
        figures = [number(1234.5, 2), percentage(0.0025), clock(65.099, 2), day(date(2026, 12, 31))]
        lists = [all_of(["a", "b", "c"]), one_of(["a", "b"]), all_of(["a"])]
    assert "|".join(figures + lists).replace("\N{NO-BREAK SPACE}", " ") == written


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_font_has_every_letter(code):
    texts = [] if code == "en" else [form for m in read(code) if m.id for form in forms_of(m.string)]
    english = "".join(form for message in english_messages() if message.id for form in forms_of(message.id))
    text = "".join([*texts, LANGUAGES[code]])
    signs = {sign for sign in text + text.upper() if sign.isprintable() and sign not in english}
    pygame.font.init()
    for file in asset("fonts").glob("Nunito*.ttf"):
        font = pygame.Font(file, 20)
        assert drawn(font, "中") == drawn(font, "あ"), "every missing letter is the same box"
        assert [sign for sign in signs if drawn(font, sign) == drawn(font, "中")] == []


def drawn(font, sign):
    return pygame.image.tobytes(font.render(sign, True, "white"), "RGBA")


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_figure_reads_back_as_it_is_written(code):
    with speaking(code):
        for chance in (0, 0.0025, 0.005, 0.01, 0.185, 1):
            assert typed.read_chance(percentage(chance), name="Mines") == chance
        for whole in (4, 1000, 2**32 - 1):
            assert typed.read_whole(number(whole), 0, 2**32, name="Seed") == whole


def test_no_sentence_is_both_plain_and_the_start_of_a_plural():
    uses = defaultdict(set)
    for _, (text, context) in everything():
        uses[context, forms_of(text)[0]].add(text)
    assert [texts for texts in uses.values() if len(texts) > 1] == []


def test_the_words_in_the_data_are_extracted():
    files = {place for message in english_messages() for place, _ in message.locations}
    kinds = {re.split(r"[/.]", file)[1] for file in files if file.startswith("assets/")}
    assert kinds >= {"lessons", "puzzles", "gallery", "census"}


@pytest.mark.parametrize(
    ("code", "english", "translation", "fault"),
    [
        ("de", "Saved as {path}", "Gespeichert als {path}", ""),
        ("de", "Saved as {path}", "", "not translated"),
        ("de", "Saved as {path}", "Gespeichert", "lacks {path}"),
        ("de", "Saved as {path}", "Als {pfad}", "must not have {pfad}"),
        ("de", "Saved as {path}", "Als {path} }", "must not have }"),
        ("de", "18% or more", "ab 18 %", ""),
        ("de", MOVES, ("ein Zug", "{count} Züge"), ""),
        ("de", MOVES, ("ein Zug", "Züge"), "lacks {count}"),
        ("ru", MOVES, ("{count} ход", "{count} хода", "{count} ходов"), ""),
        ("ru", MOVES, ("один ход", "{count} хода", "{count} ходов"), "lacks {count}"),
        ("ru", MOVES, ("{count} ход", "{count} хода"), "needs 3 forms"),
    ],
)
def test_what_is_wrong_with_a_translation_is_named(code, english, translation, fault):
    found = fault_of(Message(english, translation), Catalog(locale=code))
    assert fault in found if fault else not found


def test_a_fuzzy_translation_is_a_fault():
    assert "fuzzy" in fault_of(Message("Yes", "Ja", flags=["fuzzy"]), Catalog(locale="de"))


def test_sound_answers_to_a_sheet_are_taken_and_the_others_are_refused():
    catalog = Catalog(locale="de")
    for text in ("usage: ", MOVES, "{percent}%", "Saved as {path}", "It is over."):
        catalog.add(text, locations=[("a.py", 0)], flags=["fuzzy"])
    messages = [message for message in catalog if message.id]
    sheet = "\n".join(sheets.sheet_of(messages))
    answers = "1 Aufruf:\n2 ein Zug | {count} Züge\n\n3 {percent}\\_%\n4 Gespeichert\n5 Weiter\n6 Nichts"
    assert [refusal[:2] for refusal in sheets.take(catalog, sheet, answers)] == ["4:", "5:", "6:"]
    taken = [message.string for message in messages if not message.fuzzy]
    assert taken == ["Aufruf: ", ("ein Zug", "{count} Züge"), "{percent}\N{NO-BREAK SPACE}%"]


def test_the_screen_says_flag_and_mark_and_only_the_options_speak_of_pinning():
    options = {"Pinning", "no pinning", "No effect while pinning is off.", "pinned mines breed"}
    old_word = re.compile(r"\b(coach|pencil|(un)?pin(s|ned|ning)?\b)", re.IGNORECASE)
    texts = {form for message in english_messages() for form in forms_of(message.id)}
    assert {text for text in texts if old_word.search(text)} == options
