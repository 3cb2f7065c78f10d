"""Reading and writing a player's text files."""

import contextlib
import os
import secrets
import zlib
from collections.abc import Iterator
from pathlib import Path

from lifesweeper.core.errors import FormatError, LifeSweeperError
from lifesweeper.formats.binary import BINARY, refuse_binary
from lifesweeper.formats.pasted import escaped
from lifesweeper.language import tr

AnyPath = str | os.PathLike[str]

_GZIP = b"\x1f\x8b"
_CHUNK = 2**16
_MOST_GZIP_PARTS = 4096  # bgzip, which makes the most, cuts the largest file into about 500
_CODE_PAGES = ["cp1252", "latin_1"]
_UNICODE = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]


class FileError(LifeSweeperError):
    """A file can't be read or written."""


def read_text(path: AnyPath, most_bytes: int) -> str:
    """The text of a file, which may be packed with gzip. Packed or not, it has at most `most_bytes`."""
    file = Path(path)
    try:
        if file.is_dir():
            raise FileError(tr("{path} is a folder, not a file.", path=escaped(file)))
        if file.exists() and not file.is_file():  # a pipe or a device could block for ever
            raise FileError(tr("{path} is not a file.", path=escaped(file)))
        with file.open("rb") as stream:
            # `read` sets aside all the memory that it is asked for.
            data = stream.read(min(file.stat().st_size, most_bytes) + 1)
    except OSError as error:
        raise FileError(
            tr("Can't read {path}: {cause}.", path=escaped(file), cause=error.strerror or error)
        ) from error
    if len(data) > most_bytes:
        raise FormatError(
            tr(
                "{name} is too large: the limit is {size} MB.",
                name=escaped(file.name),
                size=most_bytes // 2**20,
            )
        )
    if data.startswith(_GZIP):
        data = _unpacked(data, most_bytes, escaped(file.name))
    text = decode(data)
    refuse_binary(data, text, file.suffix)
    return text


def _unpacked(data: bytes, most_bytes: int, name: str) -> bytes:
    """It is unpacked twice: first only to be measured, so that one that swells takes no memory."""
    size = 0
    for chunk in _gzip_chunks(data, name):
        if not size and chunk.startswith(_GZIP):
            raise FormatError(
                tr(
                    "{name} is one gzip archive inside another, and may be too large. Unpack it first.",
                    name=name,
                )
            )
        size += len(chunk)
        if size > most_bytes:
            raise FormatError(
                tr(
                    "{name} is too large when unpacked: the limit is {size} MB.",
                    name=name,
                    size=most_bytes // 2**20,
                )
            )
    return b"".join(_gzip_chunks(data, name))


def _gzip_chunks(data: bytes, name: str) -> Iterator[bytes]:
    """By zlib, as the gzip module reads headers and padding a byte at a time, which can take seconds."""
    damaged = FormatError(tr("{name} is a damaged gzip archive.", name=name))
    place, end = 0, len(data.rstrip(b"\0"))
    for _ in range(_MOST_GZIP_PARTS):
        part = zlib.decompressobj(wbits=16 + zlib.MAX_WBITS)
        while not part.eof:
            packed = data[place : place + _CHUNK]
            try:
                chunk = part.decompress(packed, _CHUNK)
            except zlib.error:
                raise damaged from None
            if not packed and not chunk and not part.eof:
                raise FormatError(tr("{name} is a gzip archive that is cut short.", name=name))
            place += len(packed) - len(part.unused_data or part.unconsumed_tail)
            yield chunk
        if place >= end:
            return
    raise damaged


def decode(data: bytes) -> str:
    """Text from Unicode or any code page, with `\\n` ending each line."""
    return _decoded(data).lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _decoded(data: bytes) -> str:
    """The library judges by what looks like prose, and our files don't. So it isn't asked what is certain.

    It would take `Jörg` in UTF-8 for cp1252, and `3o!` for Chinese in UTF-16, which always has zero bytes.
    """
    may_be_wide = b"\0" in data
    if not may_be_wide:
        with contextlib.suppress(UnicodeDecodeError):
            return data.decode("utf-8")
    from charset_normalizer import from_bytes  # the window opens without it

    encodings = _UNICODE + _CODE_PAGES if may_be_wide else _CODE_PAGES
    # A lower threshold refuses a pattern with a Japanese comment.
    best = from_bytes(data, threshold=100.0, preemptive_behaviour=False, cp_isolation=encodings).best()
    if best is None:
        raise FormatError(tr(BINARY))
    return str(best)


def write_text(path: AnyPath, text: str) -> None:
    """Write a file atomically: it is either whole, or as it was before."""
    file = Path(path)
    draft = file.parent / f".{secrets.token_hex(8)}.tmp"
    try:
        with draft.open("xb") as stream:
            stream.write(text.encode("utf-8", errors="replace"))
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(file)
    except OSError as error:
        raise FileError(
            tr("Can't write {path}: {cause}.", path=escaped(file), cause=error.strerror or error)
        ) from error
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()
