"""Telling files that are not text, and saying what they are."""

import re

from lifesweeper.core.errors import FormatError
from lifesweeper.language import tr, tr_later

BINARY = tr_later("This is binary data. Patterns, game codes and replays are text.")

_SIGNATURES = (
    (rb"PK\x03\x04", tr_later("This is a zip archive. Unpack it first.")),
    (
        rb"BZh[1-9]1AY|\xfd7zXZ|7z\xbc\xaf|Rar!\x1a|\x28\xb5\x2f\xfd|.{257}ustar(?:\0|  \0)",
        tr_later("This is an archive of a kind other than gzip. Unpack it first."),
    ),
    (
        rb"\x89PNG|GIF8[79]a|\xff\xd8\xff|RIFF.{4}WEBP|BM.{4}\0{4}",
        tr_later("This is an image. Use the pattern's RLE instead."),
    ),
    (rb"%PDF-", tr_later("This is a PDF document. Copy the pattern from it.")),
    (rb"SQLite format 3\0", tr_later("This is a database, not a pattern or a replay.")),
)
_OTHER_ENDINGS = (".mbf", ".abf", ".avf", ".evf", ".evfs", ".mvf", ".rmv")
# The replays of Viennasweeper (.rmv), Minesweeper Clone (.mvf) and Minesweeper Arbiter (.avf).
_OTHER_REPLAY = re.compile(rb"\*rmv|\x11M|.{5}[\x03-\x06].*?\[[0-3]\|", re.DOTALL)
_CONTROLS = re.compile(
    r"[\x00-\x08\x0e-\x1f\x7f\ue000-\uf8ff]"
)  # with private use, for bytes that passed for UTF-16
_DOS_END = re.compile(r"(?<=[ -~\n]{3})\x1a")  # Ctrl-Z, after which a DOS file may hold anything
_HEAD = 2**14
_SIGNS_TO_A_CONTROL = 25  # random bytes have one control in ten, and text next to none


def is_binary(text: str) -> bool:
    """Whether decoded bytes are no text at all."""
    head = _DOS_END.split(text[:_HEAD], maxsplit=1)[0].rstrip("\0\x1a")
    return "\0" in head or len(_CONTROLS.findall(head)) * _SIGNS_TO_A_CONTROL > len(head)


def refuse_binary(data: bytes, text: str, ending: str) -> None:
    """Raise an error that names the kind of file, unless `text`, which is `data` decoded, really is text."""
    for signature, refusal in _SIGNATURES:
        if re.match(signature, data, re.DOTALL):
            raise FormatError(tr(refusal))
    binary = is_binary(text)
    named_so = ending.lower() in _OTHER_ENDINGS and (binary or not data.isascii())
    if named_so or data.startswith((b"*rmv", b"RawVF_Version")) or (binary and _is_other_minesweepers(data)):
        raise FormatError(
            tr(
                "This is another Minesweeper's file. "
                "Life Sweeper opens only its own replays, and Life patterns."
            )
        )
    if binary:
        raise FormatError(tr(BINARY))


def _is_other_minesweepers(data: bytes) -> bool:
    return bool(_OTHER_REPLAY.match(data[:_HEAD])) or _is_mbf(data) or _is_evf(data)


def _is_mbf(data: bytes) -> bool:
    """A field: its width, its height and a count of mines, then each mine's column and row."""
    return _is_size_and_count(data[:4]) and len(data) == 4 + 2 * int.from_bytes(data[2:4])


def _is_evf(data: bytes) -> bool:
    """A replay: its version, a byte of switches (two from version 3), then the size and a count of mines."""
    if len(data) < 8 or data[0] > 4 or data[1] & 0b111:
        return False
    return _is_size_and_count(data[3:7] if data[0] >= 3 else data[2:6])


def _is_size_and_count(data: bytes) -> bool:
    return len(data) == 4 and 0 < int.from_bytes(data[2:]) < data[0] * data[1]
