"""The languages that the game speaks, and choosing one. Until one is chosen, it speaks English."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache

from lifesweeper.formats.assets import asset
from lifesweeper.language import ENGLISH, Language, use

SYSTEM = "system"
# Each under its own name. All but English have a catalogue in assets/locale/.
LANGUAGES = {"en": "English", "es": "Español", "de": "Deutsch", "ru": "Русский"}

_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")  # in gettext's order


def choose(code: str, desktop: Sequence[str] = ()) -> None:
    """Speak a language from now on. Any code that is not in `LANGUAGES` stands for the system's."""
    use(catalogue_of(code if code in LANGUAGES else system_language(desktop)))


@contextmanager
def speaking(code: str, desktop: Sequence[str] = ()) -> Iterator[None]:
    """Afterwards the language is as it was, whichever has been chosen meanwhile."""
    before = use(ENGLISH)
    try:
        choose(code, desktop)
        yield
    finally:
        use(before)


def system_language(desktop: Sequence[str] = ()) -> str:
    """The first that the game speaks, of the environment's languages or else of the desktop's."""
    if os.environ.get("LC_ALL") in ("C", "POSIX"):  # how a script asks for English
        return "en"
    names = next((os.environ[name].split(":") for name in _VARIABLES if os.environ.get(name)), desktop)
    codes = (re.split(r"[-_.@]", name.strip().lower())[0] for name in names)
    return next((code for code in codes if code in LANGUAGES), "en")


@cache
def catalogue_of(code: str) -> Language:
    if code == "en":
        return ENGLISH
    from lifesweeper.translation.catalogue import Catalogue  # English starts without Babel

    return Catalogue(asset("locale", f"{code}.po"))
