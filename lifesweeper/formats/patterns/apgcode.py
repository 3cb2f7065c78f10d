"""Reading apgcodes, the names by which Catagolue knows objects: `xq4_153` is the glider.

After the prefix come strips of five rows, parted by `z`. A sign from `0` to `v` is a column, with its
top cell in the lowest bit. `w` and `x` are two and three empty columns, and `y0` to `yz` are 4 to 39.
"""

import re
from collections.abc import Iterator

import numpy as np

from lifesweeper.core.errors import FormatError
from lifesweeper.core.grid import Mask
from lifesweeper.formats.pasted import WORD_SIGN, excerpt
from lifesweeper.formats.patterns.runs import Runs, cells_from, too_large
from lifesweeper.language import tr, tr_plural

_BAR_BEFORE_RULE = r"(?i:_(?=b(?:[1-8][-aceijknqrtwyz]*+)++s[0-8]))"  # any other starts a further state
_CELLS = rf"[0-9a-z](?:[0-9a-z]++|(?!{_BAR_BEFORE_RULE}){WORD_SIGN})*+"
_WITH_CELLS = rf"(?i:x[spq][0-9]++_{_CELLS}(?:[/_][bg][0-9](?:-|{WORD_SIGN})*+)?)"
_WITHOUT_CELLS = r"(?:yl[0-9]++|ov|zz|methuselah|messless|megasized)_\w++|PATHOLOGICAL\b"
# It takes over 10 ms to compile, so whatever holds it is compiled on first use, and not at start-up.
APGCODE = rf"(?<!{WORD_SIGN}|/)(?:{_WITH_CELLS}|{_WITHOUT_CELLS})"

_ALONE = rf"(?:\s++|#.*+)*+({APGCODE})\s*+"
_FORM = re.compile(r"x([spq])([0-9]{1,18})_((?:y[0-9a-z]|[0-9a-xz])++)")
_COUNTED_GAP = re.compile("y.")
_STRIP = 5
_LONGEST = 2**20  # the largest field has 400 strips of 2,000 columns

# By a sign's code: its cells, and the columns that it takes. `y0` to `yz` get the codes from `_GAP_BASE`.
_GAP_BASE = 128
_DRAWN = list(b"0123456789abcdefghijklmnopqrstuv")
_COLUMNS = np.zeros(256, dtype=np.uint8)
_COLUMNS[_DRAWN] = range(32)
_WIDTHS = np.zeros(256, dtype=np.int8)
_WIDTHS[_DRAWN] = 1
_WIDTHS[list(b"wx")] = 2, 3
_WIDTHS[_GAP_BASE : _GAP_BASE + 36] = range(4, 40)


def whole_apgcode(text: str) -> str | None:
    """The apgcode, if the text holds nothing else but comments. A rule after it comes back as `/b36s23`."""
    found = re.fullmatch(_ALONE, text)
    if found is None:
        return None
    prefix, bar, rest = found[1].partition("_")
    return prefix + bar + re.sub(_BAR_BEFORE_RULE, "/", rest, count=1)


def apgcode_cells(code: str) -> Mask:
    """The cells of a still life (`xs`), an oscillator (`xp`) or a spaceship (`xq`)."""
    if len(code) > _LONGEST:
        raise too_large()
    form = _FORM.fullmatch(code.lower())
    if form is None:
        raise FormatError(_what_else(code))
    cells = cells_from(_runs(form[3]))
    if form[1] == "s" and int(form[2]) != (count := np.count_nonzero(cells)):
        raise FormatError(
            tr_plural(
                "The apgcode {code} has a typo: it draws {count} cell, but its prefix gives another count.",
                "The apgcode {code} has a typo: it draws {count} cells, but its prefix gives another count.",
                int(count),
                code=excerpt(code),
            )
        )
    return cells


def _what_else(code: str) -> str:
    if code[0] not in "xX":
        return tr(
            "The apgcode {code} names a kind of object, and holds no cells. Copy the RLE from Catagolue.",
            code=excerpt(code),
        )
    if re.search("_.*_.", code):
        return tr(
            "The apgcode {code} has more than two states. Only two-state patterns can be played.",
            code=excerpt(code),
        )
    return tr("The apgcode {code} is damaged or cut short.", code=excerpt(code))


def _runs(strips: str) -> Iterator[Runs]:
    """All at once, as a code may be long. A `y` takes the next sign as its count, even a `z` or a `y`."""
    parted = _COUNTED_GAP.sub(lambda gap: chr(_GAP_BASE + int(gap[0][1], 36)), strips)
    signs = np.frombuffer(parted.encode("latin-1"), dtype=np.uint8)
    widths, columns = _WIDTHS[signs], _COLUMNS[signs]
    breaks = signs == ord("z")
    travelled = np.cumsum(widths, dtype=np.int64)
    cols = travelled - np.maximum.accumulate(np.where(breaks, travelled, 0))
    tops = _STRIP * np.cumsum(breaks)
    for row in range(_STRIP):
        live = np.flatnonzero(columns & 1 << row)
        yield Runs(tops[live] + row, cols[live], np.ones_like(live))
