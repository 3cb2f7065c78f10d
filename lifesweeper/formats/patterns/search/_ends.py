"""Where a pattern that begins at some place in a text ends. None if it is no pattern after all.

A damaged pattern is kept whole, so that its reader refuses it: a sound part must never pass for all of it.
"""

import re

from lifesweeper.formats.pasted import UNSPACED
from lifesweeper.formats.patterns.apgcode import APGCODE
from lifesweeper.formats.patterns.rle import HEADER, end_of_runs, read_settings

LABEL = r"^ *+(?:! *+(?i:name) *+:|# *+(?i:life) *+1\.0)|\[M2\]"
ROW = r"^ *+[.O*oXx][. O*oXx]*+$"

_GAP = r"(?:\s++|\#(?!\ *+(?i:life)\ *+1\.0).*+)*+"  # spaces and comments, but no label
# The signs that runs follow a header. They are sought only a short way ahead.
_BODY = re.compile(
    rf"""\ *+\n {_GAP} [^\n$]*+ \$  # a row's end on the line below
    | {_GAP} (?:
        (?:[xy]\ *+=\ *+)? [^\s$]*+ \$  # or in the first word
        | [0-9bo.xyzA-X\s]*+ \$  # or after nothing but runs
        | [0-9bo\s]*+ (?:!|\Z) | [0-9.A]++ ! | [0-9bo.A-X]{{20}}  # a single row, or a long one
    )""",
    re.VERBOSE,
)
_BODY_REACH = 2000
_RUNS = re.compile(rf"(?:[0-9bo$]++{_GAP})++!")
_RUNS_AND_GAPS = re.compile(rf"(?:[0-9bo$]++{_GAP})*+")
_FIRST_RUNS = re.compile(r"[0-9][0-9$]*+[bo]|[bo]++[0-9$]|[bo]{6}")  # not a number, and not `bob` or `boo`
_WORD_BEFORE_RUNS = re.compile(rf"(?:bob|boo++)\s++(?:{_FIRST_RUNS.pattern})")
_PLAIN_RUNS = re.compile(r"(?:[0-9bo$\s]++|#.*+)*+")
_MORE_RUNS = re.compile(r"\$|[0-9][boA]|\b[bo]++\s*+!")
_NO_RUN_LETTER = re.compile(r"[^\W\d_boxyzA-X]")
_ROWS = re.compile(rf"(?:[. O*oXx\n]*(?:\n|\Z)|(?!{LABEL}) *+[#!].*+\n?)++", re.MULTILINE)
_COMMENT = re.compile(r"[#!].*")
_COMMENT_LINE = re.compile(r"^ *+(?:#.*|!.+)", re.MULTILINE)
_ROW_END = re.compile(r"[bo][0-9]*+\$|\$[0-9]*+[bo]")
_END_OF_MORE_RUNS = re.compile(r"\b[xy] *=.*/|(?:\$|[0-9][bo])\S*+$")  # a header with a rule, or runs
_DATA = re.compile(r"^ *+[^#!\[\s]", re.MULTILINE)
_OTHER_LETTERS = re.compile(r"[^\W\d_oOxX]")  # those that draw no cell
# These are slow to compile, so they are compiled on first use, and not at start-up.
_HEADER = rf"#.*|(?P<header>{HEADER})"
_NEXT_PATTERN = rf"\n *+(?:{LABEL.removeprefix('^ *+')}|{HEADER})"
_ROW_AMONG_WORDS = rf"""(?x) (?<![^\s:{UNSPACED}]) (?=[.O*o]{{2}}) \.*+ [O*o] [.O*o]*+ (?![^\s{UNSPACED}])
    | ^[-+]?[0-9]++ [\ ,;]++ [-+]?[0-9]  # a cell's x and y"""
_MOST_LINES_OF_WORDS = 1000
_NEAR = 4000  # signs: how far back and ahead the surroundings of a pattern are looked at


def of_rle(text: str, start: int) -> int | None:
    """At the `!`, or at the next header. Words such as `x = 10, y = 20 or so` have no runs after them."""
    _, body = read_settings(text, start)
    if not _BODY.match(text, body, body + _BODY_REACH):
        return None
    stop = min(end_of_runs(text, body) + 1, len(text))
    if text.find("=", body, stop) >= 0:
        headers = re.compile(_HEADER).finditer(text, body, stop)
        stop = next((found.start() for found in headers if found["header"]), stop)
    return _before_sign_off(text, body, stop)


def of_runs(text: str, start: int) -> int | None:
    """RLE with no header, which must have its `!`."""
    runs = _RUNS.match(text, start) if _may_begin_runs(text, start) else None
    return runs.end() if runs and "o" in runs[0] and re.search("[0-9$]", runs[0]) else None


def of_apgcode(text: str, start: int) -> int | None:
    found = re.compile(APGCODE).match(text, start)
    return found.end() if found else None


def of_labelled(text: str, start: int) -> int | None:
    """A picture, a list of cells or a macrocell tree under its label: up to the words that follow it."""
    first_row = _DATA.search(text, _line_end(text, start))
    if first_row is None:
        return None
    following = re.compile(_NEXT_PATTERN).search(text, max(first_row.start() - 1, start))
    stop = following.start() if following else len(text)
    for _ in range(_MOST_LINES_OF_WORDS):
        line_start = text.rfind("\n", start, stop)
        line = text[line_start + 1 : stop].strip()
        if line_start < 0 or line.startswith(("#", "!")) or not _is_words(line):
            break
        stop = line_start
    return stop if stop > first_row.start() else None


def of_picture(text: str, start: int) -> int | None:
    """Rows with no label. Stars or crosses alone may be a divider or a sign-off, so it takes dots or `O`s."""
    stop = _end_of_rows(text, start)
    rows = _COMMENT.sub("", text[start:stop]).strip()
    below = text[stop : stop + _NEAR].partition("\n")[0].strip()
    above = _before(text, start).rpartition("\n")[2].strip()
    if _is_spoiled_row(above) or _is_spoiled_row(below):
        return None
    dotted = "." in rows and bool(rows.strip(". \n"))
    return stop if dotted or rows.count("O") > 1 else None


def of_false_start(text: str, found: re.Match[str]) -> int:
    """Where the search goes on. It skips all that would fail alike, or it would take quadratic time."""
    if found.lastgroup == "picture":
        return max(_end_of_rows(text, found.start()), found.end())
    if found.lastgroup == "labelled":
        first_row = _DATA.search(text, _line_end(text, found.start()))
        return first_row.start() if first_row else len(text)
    if found.lastgroup == "runs" and _may_begin_runs(text, found.start()):
        return next(_RUNS_AND_GAPS.finditer(text, found.start())).end()
    return found.end()


def _before_sign_off(text: str, body: int, stop: int) -> int:
    """Runs that lack their `!` end where lines of words begin, unless more runs follow those."""
    line_end = text.rfind("\n", body, next(_PLAIN_RUNS.finditer(text, body, stop)).end())
    if line_end < 0 or stop - line_end > _NEAR or text.find("o", body, line_end) < 0:
        return stop
    rest = _COMMENT_LINE.sub("", text[line_end:stop])
    first_line = rest.strip().partition("\n")[0]
    is_one_word = first_line.isalpha() and bool(first_line.strip("bo"))
    set_apart = is_one_word and text[line_end - 1] == "\n" and not rest.endswith("!")
    is_words = set_apart or len(_NO_RUN_LETTER.findall(first_line)) > 1
    return line_end if is_words and not _MORE_RUNS.search(rest) else stop


def _end_of_rows(text: str, start: int) -> int:
    rows = _ROWS.match(text, start)
    return rows.end() if rows else start


def _line_end(text: str, start: int) -> int:
    end = text.find("\n", start)
    return end if end >= 0 else len(text)


def _may_begin_runs(text: str, start: int) -> bool:
    """At the top of a text any runs may, but for a `bob` before them. After words, they must be no word."""
    if start < _NEAR and not _DATA.search(text, 0, start):
        return not _WORD_BEFORE_RUNS.match(text, start)
    return _FIRST_RUNS.match(text, start) is not None and not _follows_runs(text, start)


def _follows_runs(text: str, start: int) -> bool:
    """Whether what stands before a place looks like more of the same pattern: runs, or a damaged header."""
    before = _before(text, start).rpartition("!")[2]
    line = before.rpartition("\n")[2]
    return bool(_ROW_END.search(before) or _END_OF_MORE_RUNS.search(line))


def _before(text: str, start: int) -> str:
    """The text that leads up to a place, less its comments and the spaces at its end."""
    return _COMMENT_LINE.sub("", text[max(start - _NEAR, 0) : start]).rstrip()


def _is_words(line: str) -> bool:
    """Whether a line beside cells can be left out: it is no row with a stray sign, nor a row among words."""
    if len(_OTHER_LETTERS.findall(line)) < 2:
        return line.lower().startswith("ok") or not re.search("[.O*oXx0-9$]", line)
    return not re.search(_ROW_AMONG_WORDS, line)


def _is_spoiled_row(line: str) -> bool:
    return not line.startswith(("#", "!")) and not _is_words(line)
