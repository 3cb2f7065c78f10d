"""Undoing what mail, chat programs and editors do to text.

Every reader of what a player pastes, drops or opens starts with `tidy`, itself or through `plain_signs`.
It then looks for its own thing among the words, so a greeting, a fence or a signature does no harm.
"""

import re
import unicodedata

from lifesweeper.core.errors import quoted

# For a regex's class: the scripts that put no space beside a Latin word (Thai, Lao, Tibetan, Burmese, Khmer,
# Chinese, Japanese and Korean), and their punctuation.
UNSPACED = r"\u0e00-\u109f\u1780-\u17ff\u3001-\u9fff\uac00-\ud7af\uff01-\uff0f\uff1a-\uff1f\uff5e-\uff9f"
WORD_SIGN = rf"[^\W{UNSPACED}]"
LINK = re.compile(
    r"(?<![\w.-])(?i:(?:https?|ftp)://|www\.|(?:[a-z0-9-]++\.)+(?:com|org|net|edu|info|[a-z]{2})/)\S++"
)
# Controls, direction marks, surrogates and private use. The co-op protocol's names depend on this list.
UNPRINTABLE = ("Cc", "Cf", "Cs", "Co")
BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"  # Hangul's fillers, and the empty Braille cell
LONGEST_MESSAGE = 20_000  # how much of a text is searched for a code, an invite or the start of a replay

DOUBLE_QUOTES = '"\u201c\u201d\u201e\u201f\xab\xbb\u300c\u300d\u300e\u300f\u301d\u301e\u05f4\uff02'
SINGLE_QUOTES = "'\u2018\u2019\u201a\u201b\u2039\u203a\uff07"

# Each plain sign, and those that programs put in its place. A long dash stays, as it parts words.
_STAND_INS = {
    "\n": "\r\x85\u2028\u2029",
    " ": "\t\f\v\xa0\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u205f\u3000",
    "": "\ufeff\xad\u200b\u200c\u200d\u2060\u200e\u200f\u202a\u202b\u202c\u2066\u2067\u2068\u2069",
    "-": "\u2010\u2011\u2012\u2013\u2212\uff0d",
    '"': DOUBLE_QUOTES[1:],
    "'": SINGLE_QUOTES[1:],
    "...": "\u2026",
}
_FRENCH_QUOTES = re.compile(r"\xab\s([^\xab\xbb\n]{1,200})\s\xbb")  # with a space inside each
_QUOTING = re.compile(r"^(?:[^\S\n]?(?:>|\|(?![^\s>|])))++[^\S\n]?", re.MULTILINE)
# A spreadsheet puts quotes round a cell, and doubles those inside.
_DOUBLED_QUOTES = re.compile(r'""(?<=[ {]"")[\w\\]')
_CELL = re.compile(r'^"((?:[^"]++|"")*+)" *+$', re.MULTILINE)


def tidy(text: str) -> str:
    """Text with plain quotes, spaces, dashes and line ends, and without the `>` or `|` of quoted mail."""
    text = text.replace("\r\n", "\n").rstrip("\0").partition("\x1a")[0]  # Ctrl-Z ends a DOS file
    text = _FRENCH_QUOTES.sub(r'"\1"', text)
    for plain, signs in _STAND_INS.items():
        for sign in signs:
            text = text.replace(sign, plain)
    text = without_quoting(text)
    if _DOUBLED_QUOTES.search(text) or (_CELL.fullmatch(text.rstrip()) and "\n" in text.rstrip()):
        return _CELL.sub(r"\1", text).replace('""', '"')
    return text


def without_quoting(text: str) -> str:
    """Only the `>` or `|` before each line goes, for a text that may be a name or a path."""
    return _QUOTING.sub("", text) if ">" in text or "|" in text else text


def plain_signs(text: str) -> str:
    """For readers of short codes: the start of a message, tidy, with ordinary digits and letters."""
    signs = unicodedata.normalize("NFKC", tidy(text[:LONGEST_MESSAGE]))
    if signs.isascii():
        return signs
    return re.sub(f"[{UNSPACED}]+", r" \g<0> ", "".join(map(_plain_sign, signs)))


def excerpt(text: str) -> str:
    """The start of a text, in quotes and on one line. A sign that can't be shown becomes `?`."""
    line = " ".join(text.lstrip()[:200].split())
    return quoted("".join(sign if sign.isprintable() else "?" for sign in line))


def escaped(text: object) -> str:
    """A player's text on one line, with each control sign spelled out, so that no terminal obeys it."""
    return "".join(
        ascii(sign)[1:-1] if unicodedata.category(sign) in UNPRINTABLE else sign for sign in str(text)
    )


def _plain_sign(sign: str) -> str:
    if sign == "\N{EM DASH}":
        return " "
    return {"Cf": "", "Pd": "-", "Zs": " "}.get(unicodedata.category(sign), sign)
