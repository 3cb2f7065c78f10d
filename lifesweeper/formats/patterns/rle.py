"""Reading RLE: a header such as `x = 3, y = 3, rule = B3/S23`, then runs such as `bo$2bo$3o!`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from lifesweeper.core.errors import FormatError
from lifesweeper.core.grid import Cell, Mask, Shape, frozen
from lifesweeper.core.rules import MAX_SIDE, MIN_SIDE
from lifesweeper.formats.pasted import WORD_SIGN, excerpt
from lifesweeper.formats.patterns.runs import Numbers, Runs, pieces
from lifesweeper.language import tr

_MOST_DIGITS = 9  # in a count; the sum of a whole file's counts then fits in 64 bits

HEADER = (
    rf"(?<!{WORD_SIGN})"
    r"(?i:[xy]\s*+=\s*+[-+]?[0-9]++[,;\s]*+[xy]\s*+=|rule *+=.{0,200}+\n\s*+x *+=)"
)

_HEADER_LINE = re.compile(rf"^ *+{HEADER}", re.MULTILINE)
# A rule may hold commas and spaces. It runs to the end of its line, the next setting, or the first runs.
_SETTING = re.compile(
    r"""[,;\s]*+(?:
        (?i:rules?)\s*+[=:]\ *+(?:\n(?=[^\n$!#]*/))?
        (?P<rule>.{0,200}?) (?=[,;]?\ *+(?:$|\#) | [,;\ ]\ *+[a-z]++\ *+= | [,;]?\ ++[0-9bo.A-X]*+[$!])
        | [a-zA-Z]{1,40}+\s*+=\s*+(?:\([-0-9,\ ]*+\)|[-+]?\w++)(?=[,;\s]|$)
    )[,;]?""",
    re.MULTILINE | re.VERBOSE,
)
_MOST_SETTINGS = 20
_POSITION = re.compile(r"#CXRLE +Pos *= *(-?[0-9]{1,9}), *(-?[0-9]{1,9})\b")
_COMMENT = re.compile(r"#.*")
_BEFORE_END = re.compile(r"(?:[^#!]++|#.*+)*+")
_WORDS = re.compile(r"^ *+[^#\s]", re.MULTILINE)
_TAG = re.compile(r"[^0-9p-y]|[xy](?![A-X])")  # the last sign of a run
_LIVE = b"oxyzACEGIKMOQSUW"  # x, y and z are live cells of another colour; A to X are states 1 to 24


class Rle(NamedTuple):
    """An RLE file in its parts."""

    comments: str
    rule: str  # as the header spells it, if it does
    body: str  # without comments, spaces or the closing `!`
    notes: tuple[str, ...]


def read_settings(text: str, start: int) -> tuple[str, int]:
    """The rule that the header at `start` names, if it does, and where its runs begin."""
    rule = ""
    for _ in range(_MOST_SETTINGS):
        setting = _SETTING.match(text, start)
        if setting is None:
            break
        start, rule = setting.end(), setting["rule"] or rule
    return rule, start


def end_of_runs(text: str, start: int) -> int:
    """The place of the closing `!`, or the end of the text."""
    return next(_BEFORE_END.finditer(text, start)).end()


def split_rle(text: str) -> Rle | None:
    """The parts of the text, if it is RLE. The header's size is often wrong, so it is never used."""
    header = _HEADER_LINE.search(text) if "=" in text else None
    first = header or _WORDS.search(text)
    if first is None:
        return None
    rule, start = read_settings(text, first.start()) if header else ("", first.start())
    end = end_of_runs(text, start)
    closed = end < len(text)
    lines = _COMMENT.sub("", text[start:end])
    body = lines.replace(" ", "").replace("\n", "")
    if not header and not _is_surely_runs(body, closed, lines):
        return None
    notes = []
    if not closed:
        if body[-1:].isdigit():
            raise FormatError(tr("The RLE is cut short: it ends in the middle of a run."))
        notes.append(tr("The RLE has no closing '!', so it may have been cut short."))
    comments = [text[: first.start()], *_COMMENT.findall(text, start, end)]
    return Rle("\n".join(comments), rule, body, tuple(notes))


def _is_surely_runs(body: str, closed: bool, lines: str) -> bool:
    """Without a header, words such as `boo!` and `$5 box!` must not pass for a pattern."""
    if re.fullmatch(r"[0-9bo$]*+", body):
        return "o" in body and ("$" in body or (closed and not body.isalpha()))
    unspaced = not re.search(r"\S ++\S", lines)
    return closed and "$" in body and unspaced and bool(re.fullmatch(r"[0-9bo$.A-Xxyz]*+", body))


def rle_runs(body: str, marked: bool) -> Iterator[Runs]:
    """The live runs of a body. If it is `marked`, it may use the letters of further states."""
    row = col = 0
    for piece in pieces(_one_letter_runs(body, marked), _TAG):
        _check(piece, marked)  # piece by piece, so that a pattern that is too large is refused early
        counts, tags = _counts_and_tags(piece)
        breaks = tags == ord("$")
        widths = np.where(breaks, 0, counts)
        rows = row + np.cumsum(counts - widths)
        travelled = col + np.cumsum(widths)
        stops = travelled - np.maximum.accumulate(np.where(breaks, travelled, 0))
        live = np.isin(tags, list(_LIVE))
        yield Runs(rows[live], (stops - widths)[live], widths[live])
        row, col = int(rows[-1]), int(stops[-1])


def whole_field(cells: Mask, corner: Cell, plane: Shape | None, comments: str) -> Mask | None:
    """The cells in place, if the file has a bounded plane and a position, as the workshop's files do."""
    position = _POSITION.search(comments)
    if plane is None or position is None or not all(MIN_SIDE <= side <= MAX_SIDE for side in plane):
        return None
    # Golly lays a bounded plane round the origin.
    top, left = corner[0] + int(position[2]) + plane[0] // 2, corner[1] + int(position[1]) + plane[1] // 2
    margins = (top, plane[0] - top - cells.shape[0]), (left, plane[1] - left - cells.shape[1])
    return frozen(np.pad(cells, margins)) if min(*margins[0], *margins[1]) >= 0 else None


def _one_letter_runs(body: str, marked: bool) -> str:
    if marked:
        body = body.replace("pA", "A")  # state 25, the only one with two letters
    elif "O" in body and re.fullmatch(r"[0-9BO$]*+", body):
        body = body.lower()
    return body.rstrip("0123456789")  # a count before the `!` counts nothing


def _check(body: str, marked: bool) -> None:
    """Refuse unknown letters and endless counts."""
    if stray := re.search(r"[^0-9bo$.A-Xp-z]|[p-w](?![A-X])", body):
        near = body[max(stray.start() - 10, 0) : stray.end() + 10]
        raise FormatError(
            tr(
                "The RLE has {sign} where a cell should be, in {text}.",
                sign=excerpt(stray[0]),
                text=excerpt(near),
            )
        )
    if state := re.search("[p-y][A-X]" if marked else "[p-y][A-X]|[B-X]", body):
        raise FormatError(
            tr(
                "The RLE has cells of state {state}, which its rule doesn't have. "
                "Only two-state patterns can be played.",
                state=excerpt(state[0]),
            )
        )
    if huge := re.search(f"[0-9]{{{_MOST_DIGITS + 1}}}", body):
        raise FormatError(
            tr(
                "The RLE has a run count that is too large ({digits}...): "
                "the largest field is {side} x {side}.",
                digits=huge[0],
                side=MAX_SIDE,
            )
        )


def _counts_and_tags(piece: str) -> tuple[Numbers, Numbers]:
    signs = np.frombuffer(piece.encode("ascii"), dtype=np.uint8).astype(np.int64)
    digits = signs - ord("0")
    places = np.flatnonzero((digits < 0) | (digits > 9))
    lengths = np.diff(places, prepend=-1) - 1
    counts = (lengths == 0).astype(np.int64)
    for power in range(lengths.max()):
        counted = lengths > power
        counts[counted] += digits[places[counted] - 1 - power] * 10**power
    if not counts.all():
        raise FormatError(tr("The RLE has a run count of 0, which some programs read as 0 and others as 1."))
    return counts, signs[places]
