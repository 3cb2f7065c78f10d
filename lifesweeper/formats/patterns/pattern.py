"""A Life pattern, whatever file it came from."""

import unicodedata
from dataclasses import dataclass, field

from lifesweeper.core.grid import Mask
from lifesweeper.core.life_rule import CONWAY
from lifesweeper.formats.pasted import BLANK_LETTERS

LONGEST_NAME = 60


@dataclass(frozen=True, eq=False)
class Pattern:
    """Live cells, cut to their bounds. The notes tell the player what was ignored or assumed."""

    cells: Mask = field(repr=False)
    rule: str = CONWAY
    notes: tuple[str, ...] = ()
    name: str = ""
    whole_field: Mask | None = field(default=None, repr=False)  # if the file gives its size and place


def plain_name(name: str) -> str:
    """A name as one short line of printable text, from its first sign that shows. Empty if none does."""
    printable = "".join(sign for sign in name[:1000] if sign.isprintable() or sign.isspace())
    start = next((place for place, sign in enumerate(printable) if _shows(sign)), len(printable))
    return " ".join(printable[start:].split())[:LONGEST_NAME].rstrip()


def _shows(sign: str) -> bool:
    """Letters, numbers, punctuation and symbols do. Marks and variation selectors need one of those."""
    return unicodedata.category(sign)[0] in "LNPS" and sign not in BLANK_LETTERS
