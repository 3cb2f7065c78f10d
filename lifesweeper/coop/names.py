"""Players' names: short, plain text on one line."""

import getpass
import re
import unicodedata
from collections.abc import Iterable
from itertools import count

from lifesweeper.formats.pasted import UNPRINTABLE

LONGEST_NAME = 20
NAMELESS = "Player"  # a name travels and is stored, so it is the same in every language

_FORMULA_SIGNS = "=+-@"  # a spreadsheet runs a value that starts with one
_INVISIBLE = ("Mn", "Me", "Mc", "Zs")  # marks, which only change the sign before them, and spaces
_FILLERS = "\u115f\u1160\u3164\uffa0\u2800\ufffc\U0001d159"  # letters and symbols that are drawn blank
# Unassigned, but set aside by Unicode to be drawn as nothing.
_RESERVED_BLANKS = re.compile("[\u2065\ufff0-\ufff8\U000e0000-\U000e0fff]")


def clean_name(text: str) -> str:
    """A name that can be seen, and is safe to show and to export. Cleaning it again changes nothing."""
    name = plain_name(text)
    return name if any(map(_is_visible, name)) else NAMELESS


def plain_name(text: str) -> str:
    """A name as the protocol has it, which may have no width. Both ends reject any that this would change."""
    kept = "".join(sign for sign in text if sign.isspace() or unicodedata.category(sign) not in UNPRINTABLE)
    name = " ".join(unicodedata.normalize("NFC", kept).split())
    return name.lstrip(_FORMULA_SIGNS + " ")[:LONGEST_NAME].rstrip() or NAMELESS


def _is_visible(sign: str) -> bool:
    return (
        unicodedata.category(sign) not in _INVISIBLE
        and sign not in _FILLERS
        and not _RESERVED_BLANKS.match(sign)
    )


def default_name() -> str:
    """The name that the player logs in with."""
    try:
        login = getpass.getuser()
    except (OSError, KeyError, ImportError):  # which one depends on the platform and on Python's version
        return NAMELESS
    return clean_name(login[:1].upper() + login[1:])


def unique_name(name: str, taken: Iterable[str]) -> str:
    """The name, with a number after it if someone has it already."""
    folded = {other.casefold() for other in taken}
    endings = (f" {number}" if number > 1 else "" for number in count(1))
    names = (name[: LONGEST_NAME - len(ending)].rstrip() + ending for ending in endings)
    return next(each for each in names if each.casefold() not in folded)
