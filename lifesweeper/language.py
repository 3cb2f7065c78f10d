"""All that a player reads passes through here, as whole sentences. English unless a language is picked.

A sentence names its blanks, as in `tr("Saved as {path}", path=path)`. A whole number in a blank is written
as the language groups it, so pass a seed, a port or a year as text.
"""

import gettext
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import date
from numbers import Integral
from typing import Literal

_AFTER_CONTEXT = "\x04"  # how gettext itself joins a context to its words


class Language(gettext.NullTranslations):
    """English, as the source has it. `translation/catalogue.py` has the other languages.

    It does without Babel, as stored names and JSON are English too, and must not change with Babel's data.
    """

    def number(self, value: float, places: int) -> str:
        return f"{value:,.{places}f}"

    def percentage(self, share: float) -> str:
        return f"{share * 100:,g}%"

    def day(self, when: date) -> str:
        return f"{when:%Y-%m-%d}"

    def month(self, when: date) -> str:
        return f"{when:%B %Y}"

    def weekday(self, when: date) -> str:
        return f"{when:%a}"[:2]

    def listed(self, parts: Sequence[str], last_link: Literal["and", "or"]) -> str:
        return joined([", ".join(parts[:-1]), *parts[-1:]], f" {last_link} ")


ENGLISH = Language()
_chosen = ENGLISH
_english_only = ContextVar("english_only", default=False)


def use(language: Language) -> Language:
    """Speak this language from now on, on every thread. Gives the one that it replaces."""
    global _chosen
    before, _chosen = _chosen, language
    return before


def spoken() -> Language:
    return ENGLISH if _english_only.get() else _chosen


@contextmanager
def english() -> Iterator[None]:
    """For words that are data, such as a stored name or a value in JSON. It holds on this thread alone."""
    token = _english_only.set(True)
    try:
        yield
    finally:
        _english_only.reset(token)


def tr(sentence: str, /, **blanks: object) -> str:
    """A sentence in the player's language, with its blanks filled."""
    context, _, words = sentence.rpartition(_AFTER_CONTEXT)
    if context:
        return tr_context(context, words, **blanks)
    return _filled(spoken().gettext(words), blanks) if words else ""


def tr_plural(one: str, many: str, count: int, /, **blanks: object) -> str:
    """The form of a sentence that suits a count, which fills the blank `{count}`."""
    return _filled(spoken().ngettext(one, many, abs(int(count))), {"count": count, **blanks})


def tr_context(context: str, words: str, /, **blanks: object) -> str:
    """For English words with two meanings, such as the verb and the noun `Flag`."""
    return _filled(spoken().pgettext(context, words), blanks)


def tr_later(sentence: str, context: str = "") -> str:
    """Mark a sentence in a table for translators. It gives a key, which whoever shows it passes to `tr`."""
    return f"{context}{_AFTER_CONTEXT}{sentence}" if context else sentence


def joined(parts: Iterable[str], between: str = " ") -> str:
    """Whole sentences, one after another. Empty ones are left out."""
    return between.join(part for part in parts if part)


def number(value: float, places: int = 0) -> str:
    """A number with the language's own signs between thousands and before decimals."""
    return spoken().number(value, places)


def all_of(parts: Sequence[str]) -> str:
    """`a`, `a and b`, `a, b and c`."""
    return spoken().listed(parts, "and")


def one_of(parts: Sequence[str]) -> str:
    """`a`, `a or b`, `a, b or c`."""
    return spoken().listed(parts, "or")


def _filled(sentence: str, blanks: dict[str, object]) -> str:
    return (
        sentence.format_map({name: _as_text(each) for name, each in blanks.items()}) if blanks else sentence
    )


def _as_text(value: object) -> str:
    return number(int(value)) if isinstance(value, Integral) else str(value)
