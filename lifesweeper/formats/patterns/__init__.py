"""Life patterns: reading their files, writing RLE, and hiding them in a field."""

from lifesweeper.formats.patterns.hide import hide_pattern
from lifesweeper.formats.patterns.pattern import Pattern
from lifesweeper.formats.patterns.read import MOST_BYTES, Exhibit, gallery, parse_pattern, read_pattern
from lifesweeper.formats.patterns.write import write_field_rle, write_rle

__all__ = [
    "MOST_BYTES",
    "Exhibit",
    "Pattern",
    "gallery",
    "hide_pattern",
    "parse_pattern",
    "read_pattern",
    "write_field_rle",
    "write_rle",
]
