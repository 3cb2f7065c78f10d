"""Finding the patterns in a text, among whatever words came with them. `search` is the only way in."""

import re
from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

from lifesweeper.formats.pasted import LINK, UNSPACED, tidy
from lifesweeper.formats.patterns.apgcode import APGCODE
from lifesweeper.formats.patterns.rle import HEADER
from lifesweeper.formats.patterns.search import _ends
from lifesweeper.formats.patterns.search._chat import blocks_of, plain_lines
from lifesweeper.formats.patterns.search._drawing import drawing_in, has_ellipsis

MOST_PASSAGES = 16
_MOST_WORDS = 2**17  # signs between patterns; the search gives up after so many

# What may begin at a place, in the order in which it is tried.
_BEGINNINGS = {
    "labelled": _ends.LABEL,
    "comment": r"^ *+[#!].*",
    "link": LINK.pattern,
    "rle": HEADER,
    "apgcode": APGCODE,
    "picture": _ends.ROW,
    "runs": rf"(?<![^\s:=\"'(*|{UNSPACED}])[0-9bo$]",
}
_BEGINNING = "|".join(f"(?P<{kind}>{start})" for kind, start in _BEGINNINGS.items())
_ENDS: dict[str, Callable[[str, int], int | None]] = {
    "labelled": _ends.of_labelled,
    "rle": _ends.of_rle,
    "apgcode": _ends.of_apgcode,
    "picture": _ends.of_picture,
    "runs": _ends.of_runs,
}
_WORDS = re.compile(r"^ *+(?=[^#!\s])", re.MULTILINE)


class Passage(NamedTuple):
    """One pattern as a text of its own. What stood above it is now comments, so lines keep their numbers."""

    text: str
    opens_file: bool  # only comments stand before its header or label
    among_words: bool
    in_parts: bool = False  # it may be two pictures
    has_ellipsis: bool = False  # in a row of its picture, as it was pasted


class _Span(NamedTuple):
    kind: str
    start: int
    stop: int
    in_parts: bool = False


class Found(NamedTuple):
    """A text, parted into its patterns and the rest."""

    text: str  # all of it, tidy
    passages: list[Passage]  # the first `MOST_PASSAGES`
    words: str  # those round the patterns, less the comments
    likeliest: Passage  # the first; with none, the part to read as one, if only to say what is wrong with it


def search(message: str) -> Found:
    text = plain_lines(tidy(message))
    passages, words = _passages_and_words(text)
    first = passages[0] if passages else Passage(_likeliest_block(text), False, False)
    return Found(text, passages, words, first._replace(has_ellipsis=has_ellipsis(message, first.text)))


def _passages_and_words(text: str) -> tuple[list[Passage], str]:
    if text.startswith("#") and "\n" not in text.strip():  # a file whose line ends were lost
        text = text.replace("#", " ")
    passages: list[Passage] = []
    words: list[str] = []
    room = _MOST_WORDS
    for place, (lines_above, block) in enumerate(blocks_of(text)):
        spans = list(islice(_spans(block, room), MOST_PASSAGES - len(passages)))
        starts = [0, *(span.stop for span in spans)]
        stops = [*(span.start for span in spans), len(block)]
        gaps = [block[start : min(stop, start + room)] for start, stop in zip(starts, stops, strict=True)]
        room = max(room - sum(map(len, gaps)), 0)
        words += [line for gap in gaps for line in gap.split("\n") if _WORDS.match(line)]
        for span, gap_start, above, below in zip(spans, starts, gaps, gaps[1:], strict=False):
            blank_lines = "\n" * (lines_above + block.count("\n", 0, gap_start))
            first = place == gap_start == 0 and not _WORDS.search(above)
            # RLE may have any text after its end.
            ignored = above if span.kind in ("rle", "runs") else f"{above}\n{below}"
            passages.append(
                Passage(
                    blank_lines + _as_comments(above) + block[span.start : span.stop],
                    opens_file=first and span.kind in ("rle", "labelled"),
                    among_words=bool(_WORDS.search(ignored)),
                    in_parts=span.in_parts,
                )
            )
    return passages, "\n".join(words)


def _likeliest_block(text: str) -> str:
    blocks = blocks_of(text)
    with_header = (each for each in blocks if "=" in each[1] and re.search(HEADER, each[1]))
    code = (each for each in blocks[1:2] if len(each[1].strip()) > 2)
    lines_above, block = next(with_header, None) or next(code, blocks[0])
    return "\n" * lines_above + block


def _spans(block: str, room: int) -> Iterator[_Span]:
    place = 0
    limit = room
    while found := re.compile(_BEGINNING, re.MULTILINE).search(block, place, limit):
        kind = str(found.lastgroup)
        stop = _ENDS[kind](block, found.start()) if kind in _ENDS else None
        if stop is None:
            place = _ends.of_false_start(block, found)
        else:
            yield _span(block, kind, found.start(), stop)
            place = stop
            limit += stop - found.start()


def _span(block: str, kind: str, start: int, stop: int) -> _Span:
    """A picture that stands alone, or under a label, may have blank rows. Among words they part pictures."""
    if kind not in ("picture", "labelled"):
        return _Span(kind, start, stop)
    among_words = bool(_WORDS.search(block, 0, start) or _WORDS.search(block, stop))
    drawing = drawing_in(block, start, stop, among_words=among_words)
    if kind == "labelled":
        is_last = not block[drawing.stop : stop].strip(". O*oXx\n")
        return _Span(kind, start, drawing.stop if is_last else stop)
    return _Span(kind, drawing.start, drawing.stop, drawing.in_parts and among_words)


def _as_comments(above: str) -> str:
    """Words become comments, which may name the pattern or its rule. Those on its first line are dropped."""
    lines, line_end, _ = above.rpartition("\n")
    return _WORDS.sub("#C ", re.sub(r"(?m)^ *+!", "#C", lines)) + line_end
