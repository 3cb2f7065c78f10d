"""Which of the lines that could be rows belong to a picture. `xoxo` and `***` may be a sign-off."""

import re
from typing import NamedTuple

from lifesweeper.formats.patterns.picture import MOST_LINES
from lifesweeper.formats.patterns.search._ends import ROW

_ANY_ROW = re.compile(ROW, re.MULTILINE)
_BLANK_LINE = re.compile(r"\n *+\n")
_ROW_AS_PASTED = re.compile(r"[> ]*+([.O*oXx \u2026]++)")


class Drawing(NamedTuple):
    start: int
    stop: int
    in_parts: bool  # blank lines or rows of other signs part it, so it may be two pictures


def drawing_in(text: str, start: int, stop: int, *, among_words: bool) -> Drawing:
    """A stretch of rows, less those at either end that are drawn with other signs."""
    if text.count("\n", start, stop) >= MOST_LINES:  # its reader refuses it
        return Drawing(start, stop, False)
    rows = [row for row in _ANY_ROW.finditer(text, start, stop) if _live_signs(row[0])]
    if not rows:
        return Drawing(start, stop, False)
    alphabet = _alphabet([row[0] for row in rows])
    own = [row for row in rows if _live_signs(row[0].lower()) <= _live_signs("".join(alphabet).lower())]

    def is_left_out(signs: str, gap: str) -> bool:
        if "." in signs:
            return False
        return bool(_BLANK_LINE.search(gap)) or (among_words and not _live_signs(signs) & alphabet)

    top, bottom = own[0].start(), own[-1].end()
    above = [row for row in rows if row.end() < top]
    below = [row for row in rows if row.start() > bottom]
    kept = len(rows)
    if above and all(is_left_out(row[0], text[above[-1].end() : top]) for row in above):
        start, kept = top, kept - len(above)
    if below and all(is_left_out(row[0], text[bottom : below[0].start()]) for row in below):
        stop, kept = bottom, kept - len(below)
    in_parts = kept > len(own) or _BLANK_LINE.search(text, top, bottom) is not None
    return Drawing(start, stop, in_parts)


def has_ellipsis(pasted: str, picture: str) -> bool:
    """Whether a row of the picture was pasted with an ellipsis, which may stand for any number of dots."""
    if "\u2026" not in pasted:
        return False
    rows = {row.strip() for row in picture.split("\n")}
    lines = (line.rpartition(": ")[2] for line in pasted.splitlines() if "\u2026" in line)
    drawn = (found[1] for line in lines if (found := _ROW_AS_PASTED.fullmatch(line)))
    return any(row.strip().replace("\u2026", "...") in rows for row in drawn)


def _alphabet(rows: list[str]) -> set[str]:
    """The signs of the row that is surest to be cells: one with dots, or else one of `O`s."""
    dotted = (row for row in rows if "." in row)
    of_os = (row for row in rows if _live_signs(row) == {"O"})
    return _live_signs(next(dotted, None) or next(of_os, rows[0]))


def _live_signs(row: str) -> set[str]:
    return {sign for sign in "O*oXx" if sign in row}
