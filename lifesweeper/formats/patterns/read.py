"""Telling a pattern's format by its content, and reading it."""

import re
import tomllib
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import numpy as np

from lifesweeper.core.errors import FormatError, LifeSweeperError
from lifesweeper.formats.assets import asset
from lifesweeper.formats.binary import BINARY, is_binary
from lifesweeper.formats.files import AnyPath, read_text
from lifesweeper.formats.pasted import LINK, tidy
from lifesweeper.formats.patterns.apgcode import apgcode_cells, whole_apgcode
from lifesweeper.formats.patterns.comments import has_adding_script, named_rule, named_title
from lifesweeper.formats.patterns.coordinates import coordinate_runs, is_coordinates
from lifesweeper.formats.patterns.macrocell import is_macrocell, macrocell_cells
from lifesweeper.formats.patterns.pattern import Pattern, plain_name
from lifesweeper.formats.patterns.picture import check_line_count, picture_runs
from lifesweeper.formats.patterns.rle import rle_runs, split_rle, whole_field
from lifesweeper.formats.patterns.rule import read_rule
from lifesweeper.formats.patterns.runs import NoCellsError, cells_from, placed_cells_from
from lifesweeper.formats.patterns.search import MOST_PASSAGES, Found, search
from lifesweeper.language import tr, tr_later

MOST_BYTES = 16 * 2**20  # twice what the largest field can take as RLE or plaintext in UTF-16

_KINDS = (
    (r"#MCell", tr_later("This is an MCell file. Open it in Golly and save it as RLE.")),
    (
        r"(?:!.*+\n)*+(?:-?[0-9]*+[hjkl])++@",
        tr_later("This is a dblife file. Open it in Golly and save it as RLE."),
    ),
    (r"(?:(?:#.*+)?\n)*+@RULE", tr_later("This is a Golly rule file, which holds no pattern.")),
    (
        r"(?:.*+\n)*? *+(?:local \w++ *+= *+golly *+\(|import golly|from (?:golly|glife)\b)",
        tr_later("This is a Golly script. Run it in Golly and save the pattern as RLE."),
    ),
    (
        r"(?i:<!doctype html|<html)",
        tr_later("This is a web page. Copy the RLE from it, or download the raw file."),
    ),
    (r"\{\\rtf", tr_later("This is a rich text file. Save it as plain text.")),
    (
        r"version https://git-lfs",
        tr_later("This is a Git LFS pointer. Download the file that it stands for."),
    ),
    (r"Life Sweeper replay [0-9]", tr_later("This is a replay, not a Life pattern.")),
)
_COMMENT_LINE = re.compile(r"^ *+[#!].*", re.MULTILINE)
_HEAD = 2**14
# Signs to a line. Only RLE and lists of cells may have over `MOST_LINES`, and then their lines are longer.
_SHORT_LINE = 6


def read_pattern(path: AnyPath) -> Pattern:
    """The pattern in a file of any format that `parse_pattern` reads, which may be packed with gzip."""
    return parse_pattern(read_text(path, MOST_BYTES), name_of_file(path))


def parse_pattern(text: str, name: str = "") -> Pattern:
    """The pattern in a text, which may have words round it. It takes the given name if it has none."""
    return pattern_of(find_patterns(text), name)


def name_of_file(path: AnyPath) -> str:
    """`glider`, for `glider.rle` and `glider.rle.gz` alike."""
    file = Path(path)
    return Path(file.stem).stem if file.suffix.lower() == ".gz" else file.stem


def find_patterns(text: str) -> Found:
    """The parts of a text that look like patterns. A known format that can't be read is refused."""
    if len(text) > MOST_BYTES:
        raise FormatError(tr("The text is too large: the limit is {size} MB.", size=MOST_BYTES // 2**20))
    _refuse_foreign(tidy(text[:_HEAD]))
    if len(text) < _SHORT_LINE * text.count("\n"):
        check_line_count(text)
    return search(text)


def pattern_of(found: Found, name: str = "", *, pasted: bool = False) -> Pattern:
    """The one pattern. A file's first is its pattern, as in Golly; in a paste, any may be meant."""
    if not found.passages:
        _refuse_link(found.text)
    first, notes = found.likeliest, []
    if first.in_parts or (len(found.passages) > 1 and not _are_all_alike(found)):
        if pasted or not first.opens_file:
            raise FormatError(tr("There is more than one pattern here. Copy only the one that you want."))
        notes.append(tr("There is more than one pattern here. Only the first was read."))
    if first.among_words:
        notes.append(tr("The text round the pattern was ignored."))
    if first.has_ellipsis:
        notes.append(tr("An ellipsis in the picture was read as three dots, so its shape may be wrong."))
    scripted = has_adding_script(found.text)
    if scripted:
        notes.append(tr("A LifeViewer script in the pattern adds more cells, which were left out."))
    try:
        pattern = _read(first.text, found.words)
    except NoCellsError:
        if not scripted:
            raise
        raise FormatError(
            tr("The pattern has no live cells: only its LifeViewer script would add some.")
        ) from None
    each_once = tuple(dict.fromkeys([*pattern.notes, *notes]))
    return replace(pattern, notes=each_once, name=pattern.name or plain_name(name))


def _are_all_alike(found: Found) -> bool:
    """As when a reply quotes the pattern that it answers."""
    if len(found.passages) == MOST_PASSAGES:
        return False
    patterns = (_read(passage.text, "") for passage in found.passages)
    try:
        first = next(patterns)
        return all(each.rule == first.rule and np.array_equal(each.cells, first.cells) for each in patterns)
    except LifeSweeperError:
        return False


def _read(text: str, words: str) -> Pattern:
    """A text that is one pattern. The words round it may mention a rule."""
    notes: list[str] = []
    comments, title, field = text, "", None
    if is_macrocell(text):
        rule = read_rule(named_rule(comments, words, notes))
        cells = macrocell_cells(text, rule.marked)
    elif apgcode := whole_apgcode(text):
        title, _, its_rule = apgcode.partition("/")
        rule = read_rule(its_rule or named_rule(comments, words, notes))
        cells = apgcode_cells(title)
    elif rle := split_rle(text):
        comments = rle.comments
        notes += rle.notes
        rule = read_rule(rle.rule or named_rule(comments, words, notes))
        cells, corner = placed_cells_from(rle_runs(rle.body, rule.marked))
        field = whole_field(cells, corner, rule.plane, comments)
    else:
        rule = read_rule(named_rule(comments, words, notes))
        cells = cells_from(coordinate_runs(text) if is_coordinates(text) else picture_runs(text, notes))
    return Pattern(cells, rule.rule, (*rule.notes, *notes), named_title(comments) or plain_name(title), field)


@dataclass(frozen=True)
class Exhibit:
    """A pattern, and one line on what it does."""

    pattern: Pattern
    blurb: str


@cache
def gallery() -> tuple[Exhibit, ...]:
    """The patterns in the order in which they are shown."""
    entries = tomllib.loads(asset("gallery.toml").read_text(encoding="utf-8"))["exhibit"]
    return tuple(Exhibit(parse_pattern(entry["cells"], entry["name"]), entry["blurb"]) for entry in entries)


def _refuse_foreign(text: str) -> None:
    """Raise an error that names the format, if it is a known one that can't be read."""
    if is_binary(text):
        raise FormatError(tr(BINARY))
    head = text.lstrip(" \n")
    for start, refusal in _KINDS:
        if re.match(start, head):
            raise FormatError(tr(refusal))


def _refuse_link(text: str) -> None:
    """For a text in which no pattern was found. A link is never followed."""
    if LINK.search(_COMMENT_LINE.sub("", text[:_HEAD])):
        raise FormatError(tr("This is a link. Open it in your browser, and copy the pattern itself."))
