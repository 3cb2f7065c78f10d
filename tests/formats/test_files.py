import errno
import gzip
import os
import random
import tracemalloc

import pytest

from lifesweeper.core.errors import FormatError
from lifesweeper.formats.files import FileError, decode, read_text, write_text


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_text_reads_alike_in_every_encoding(encoding):
    assert decode("Zoë’s\r\ngame\rends\n".encode(encoding)) == "Zoë’s\ngame\nends\n"


@pytest.mark.parametrize("text", ["3o!\n", "#N Jörg\nx = 3, y = 3\nbo$2bo$3o!", "2o$b" * 1000])
def test_utf_8_that_is_nothing_like_prose_is_not_mistaken(text):
    assert decode(text.encode()) == text


@pytest.mark.parametrize(
    ("words", "encoding"), [("Планер", "cp1251"), ("滑翔机", "gbk"), ("グライダー", "sjis")]
)
def test_a_comment_in_any_code_page_leaves_the_rest_alone(words, encoding):
    for ending in ("", "\n"):  # an even length could be UTF-16
        assert "\nbo$2bo$3o!" in decode((f"#C {words}\n" * 30 + f"bo$2bo$3o!{ending}").encode(encoding))


def test_the_limit_is_exact(tmp_path):
    write_text(tmp_path / "file", "12345")
    assert read_text(tmp_path / "file", 5) == "12345"
    with pytest.raises(FormatError, match="too large"):
        read_text(tmp_path / "file", 4)


def test_what_is_no_file_is_refused(tmp_path):
    with pytest.raises(FileError, match="a folder"):
        read_text(tmp_path, 10)
    with pytest.raises(FileError, match=r"Can't read .*missing"):
        read_text(tmp_path / "missing", 10)
    with pytest.raises(FileError, match=r"Can't write .*missing"):
        write_text(tmp_path / "missing" / "file", "text")


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="no named pipes")
def test_a_pipe_is_refused_without_waiting(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(FileError, match="not a file"):
        read_text(tmp_path / "pipe", 10)


def test_a_failed_write_leaves_the_old_file_and_no_other(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    write_text(tmp_path / "file", "old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(FileError, match="No space left"):
        write_text(tmp_path / "file", "new")
    assert {file.name: file.read_text() for file in tmp_path.iterdir()} == {"file": "old"}


def text_of(data, folder, name="file"):
    (folder / name).write_bytes(data)
    return read_text(folder / name, 16 * 2**20)


def test_gzip_is_unpacked_whatever_its_name_and_encoding(tmp_path):
    assert text_of(gzip.compress("Zoë\r\n".encode("utf-16")), tmp_path) == "Zoë\n"
    assert text_of(gzip.compress(b"one ") + gzip.compress(b"two"), tmp_path) == "one two"
    long = "".join(map(str, range(100_000)))
    assert text_of(gzip.compress(long.encode()) * 2 + bytes(512), tmp_path) == long * 2


def test_gzip_that_swells_is_refused_before_it_takes_memory(tmp_path):
    (tmp_path / "file").write_bytes(gzip.compress(bytes(2**20)) * 100)
    tracemalloc.start()
    try:
        with pytest.raises(FormatError, match="too large when unpacked"):
            read_text(tmp_path / "file", 16 * 2**20)
        assert tracemalloc.get_traced_memory()[1] < 2**21
    finally:
        tracemalloc.stop()


PACKED = gzip.compress(b"x = 3, y = 1\n3o!", mtime=0)
OTHER = "another Minesweeper"
NOT_TEXT = {
    "nested": (gzip.compress(PACKED), "inside another, and may be too large"),
    "cut": (PACKED[:-9], "cut short"),
    "damaged": (PACKED[:-8] + bytes(8), "damaged"),
    "endless parts": (gzip.compress(b"") * 5000 + PACKED, "damaged"),
    "tar": (gzip.compress(b"a.rle".ljust(257, b"\0") + b"ustar\x0000"), "archive"),
    "mbf": (bytes([8, 8, 0, 2, 1, 1, 5, 6]), OTHER),
    "avf": (b"4abcd\x03\x01\x02\x03\x04\0\x05[0|25.12.2026|", OTHER),
    "evf": (bytes([3, 0x80, 0, 16, 30, 0, 99, 16, 0, 0]) + b"name\0", OTHER),
    "mvf": (b"\x11M" + bytes(25) + b"5", OTHER),
    "rmv": (b"*rmv\0\x01", OTHER),
    "named.AVF": (b"\xfe\x07\x01", OTHER),
}


@pytest.mark.parametrize("name", NOT_TEXT)
def test_what_is_not_text_is_named(name, tmp_path):
    data, cause = NOT_TEXT[name]
    with pytest.raises(FormatError, match=cause):
        text_of(data, tmp_path, name)


def test_random_bytes_and_damaged_gzip_never_pass_for_text(tmp_path):
    dice = random.Random(3)
    for _ in range(150):
        at = dice.randrange(10, len(PACKED) - 9)
        damaged = PACKED[:at] + bytes([PACKED[at] ^ dice.randint(1, 255)]) + PACKED[at + 1 :]
        sparse = bytes(dice.choice([0, dice.randrange(256)]) for _ in range(300))
        for data in (dice.randbytes(300), sparse, damaged):
            with pytest.raises(FormatError, match=f"binary data|gzip archive|{OTHER}"):
                text_of(data, tmp_path)
