"""Reading plaintext and Life 1.05. Both draw the cells; Life 1.05 draws them in blocks that `#P` places."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from lifesweeper.core.errors import FormatError
from lifesweeper.formats.pasted import excerpt
from lifesweeper.formats.patterns.coordinates import PAIR
from lifesweeper.formats.patterns.runs import BATCH_SIGNS, Runs
from lifesweeper.language import tr, tr_plural

MOST_LINES = 200_000  # four times what the largest field takes in Life 1.05's narrow blocks
_LIVE = "O*oXx"

_ROW = re.compile(rf"[. {_LIVE}]*+")
_LABEL = re.compile(r"! *+name *+:|# *+life *+1\.0", re.IGNORECASE)
_BLOCKS = re.compile(r"^ *+#(?: *+(?i:life) *+1\.0|P(?![a-zA-Z]))", re.MULTILINE)
_PLACE = re.compile(rf"#P *+(?:{PAIR})?")
_ASSEMBLY = re.compile(r"#[IB] ++[^ ]++[-0-9 ]*+")
_WORDS = re.compile(r"(?![.*]).*?[a-np-wyz][a-z]{2}")
_SPACED = re.compile(r"\S(?: \S)*+")


class _Row(NamedTuple):
    line: int
    row: int
    col: int
    signs: str


def picture_runs(text: str, notes: list[str]) -> Iterator[Runs]:
    """The live runs of a picture. Anything that is no picture is refused here."""
    batch: list[_Row] = []
    size = 0
    for row in _evened(_rows(text, notes), notes):
        for start in range(0, len(row.signs), BATCH_SIGNS):
            batch.append(_Row(row.line, row.row, row.col + start, row.signs[start : start + BATCH_SIGNS]))
            size += len(batch[-1].signs)
            if size >= BATCH_SIGNS:
                yield _runs(batch)
                batch, size = [], 0
    if batch:
        yield _runs(batch)


def check_line_count(text: str) -> None:
    if text.count("\n") >= MOST_LINES:
        raise FormatError(
            tr_plural(
                "The pattern is too large: it has more than {count} line.",
                "The pattern is too large: it has more than {count} lines.",
                MOST_LINES,
            )
        )


def _rows(text: str, notes: list[str]) -> list[_Row]:
    """The drawn lines, each with its place."""
    check_line_count(text)
    blocks = _BLOCKS.search(text) is not None
    rows: list[_Row] = []
    row = col = 0
    labelled = False
    footer: FormatError | None = None
    for number, match in enumerate(re.finditer(r"(?m)^.*", text), 1):
        line = match[0].strip()
        if not line:
            row += not blocks  # Life 1.05 draws an empty row as a dot
        elif _LABEL.match(line):
            labelled = True
        elif place := _PLACE.fullmatch(line):
            col, row = int(place[1] or 0), int(place[2] or 0)
        elif re.match(r"#P *+[-+0-9]", line):
            raise FormatError(
                tr(
                    "Line {line} should be '#P' with a block's x and y, but is {text}.",
                    line=number,
                    text=excerpt(line),
                )
            )
        elif _ASSEMBLY.fullmatch(line):
            raise FormatError(
                tr("This is an Xlife file that is built from parts, which Life Sweeper can't read.")
            )
        elif line[0] in "#!":
            continue
        elif _ROW.fullmatch(line):
            if footer:
                raise footer
            rows.append(_Row(number, row, col, match[0].rstrip()))
            row += 1
        elif labelled and _WORDS.match(line):  # a comment that lost its mark, above or below the picture
            footer = _no_row(number, line) if rows else None
            notes.append(tr("The text round the pattern was ignored."))
        else:
            raise _no_row(number, line)
    return rows


def _no_row(number: int, line: str) -> FormatError:
    return FormatError(
        tr(
            "This is not a Life pattern: line {line} is neither cells nor a comment ({text}).",
            line=number,
            text=excerpt(line),
        )
    )


def _evened(rows: list[_Row], notes: list[str]) -> list[_Row]:
    """The rows with one sign to a cell. A space may be an indent, a gap between cells, or a dead cell."""
    bare = [row._replace(signs=row.signs.lstrip()) for row in rows]
    indents = {len(row.signs) - len(drawn.signs) for row, drawn in zip(rows, bare, strict=True)}
    gapped = next((row for row in bare if " " in row.signs), None)
    if not any("." in row.signs for row in rows):
        if sum(any(sign in row.signs for row in rows) for sign in _LIVE) > 1 or (gapped and len(rows) == 1):
            raise FormatError(tr("This is not a Life pattern as it stands: draw its dead cells as dots."))
        if gapped or len(indents) > 1:
            notes.append(tr("Spaces were read as dead cells."))
        return rows
    if gapped and not all(_SPACED.fullmatch(row.signs) for row in bare):
        raise FormatError(
            tr("Line {line} has spaces among its cells. Draw dead cells as dots.", line=gapped.line)
        )
    if len(indents) > 1 and len({len(row.signs) for row in bare}) > 1:
        line = next(row.line for row in rows if row.signs[0] == " ")
        raise FormatError(
            tr("Line {line} is indented unlike other rows. Draw dead cells as dots.", line=line)
        )
    return [row._replace(signs=row.signs.replace(" ", "")) for row in bare]


def _runs(batch: list[_Row]) -> Runs:
    _, rows, cols, lines = zip(*batch, strict=True)
    signs = np.frombuffer("\n".join(lines).encode("ascii"), dtype=np.uint8)
    live = np.isin(signs, list(_LIVE.encode()))
    starts, stops = np.flatnonzero(np.diff(live, prepend=False, append=False)).reshape(-1, 2).T
    line_starts = np.cumsum([0, *(len(line) + 1 for line in lines)])
    owners = np.searchsorted(line_starts, starts, side="right") - 1
    return Runs(np.array(rows)[owners], np.array(cols)[owners] + starts - line_starts[owners], stops - starts)
