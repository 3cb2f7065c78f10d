"""A place in a log from which play can go on, and its stored form.

A stored checkpoint only saves time: the log is the game. So one that fails any check is ignored.
"""

import hashlib
import struct
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from lifesweeper.core.board import MASKS, Board, Status
from lifesweeper.core.lazy_view import Totals
from lifesweeper.core.log import Entry, Played, is_turn
from lifesweeper.core.position import LONGEST_PERIOD, Generations, Position
from lifesweeper.core.snapshot import DIGEST_BYTES, Snapshot, digest, inflated
from lifesweeper.core.work import Work

_TITLE = b"Life Sweeper checkpoint 1\n"
_HEAD = struct.Struct(f">QQ{DIGEST_BYTES}s")  # entries, turns, fingerprint
_PARTS = len(MASKS) + 3  # then the totals, the recent digests and that of the pins
_SIZES = struct.Struct(f">{_PARTS}I")
_TOTAL = np.dtype(">u4")
_ENTRIES_A_STEP = 2_000


@dataclass(frozen=True, eq=False)
class Checkpoint:
    """A game that is in play, after the first `entries` entries of its log."""

    entries: int
    fingerprint: bytes  # of the first board and those entries
    snapshot: Snapshot
    generations: Generations

    def to_bytes(self) -> bytes:
        totals = zlib.compress(np.array(self.generations.totals(), dtype=_TOTAL).tobytes(), 1)
        parts = [*self.snapshot.masks, totals, b"".join(self.generations.recent), self.generations.pins]
        head = _HEAD.pack(self.entries, self.snapshot.turns, self.fingerprint)
        body = b"".join([head, _SIZES.pack(*map(len, parts)), *parts])
        return _TITLE + _hashed(body) + body

    def position(self) -> Position | None:
        """Where the game stood. None if the board can't be unpacked, or isn't the one that was counted."""
        try:
            board = self.snapshot.board()
        except ValueError:
            return None
        if digest(board.mines) != self.generations.recent[0] or board.hit.any():
            return None
        if ((board.mines | board.flags) & board.revealed).any():
            return None
        return Position.at(board, self.generations)


def first_fingerprint(first: Board) -> bytes:
    """Of all that decides how a first board plays."""
    facts: list[object] = [sorted(first.rules.differences().items()), first.status.value, first.turns]
    masks = [getattr(first, name) for name in MASKS]
    if first.status is Status.READY:
        facts.append(first.seed)
        if first.pattern is not None:
            facts.append(first.pattern.shape)
            masks.append(first.pattern)
    return _hashed(repr(facts).encode() + digest(*masks))


def fingerprint_after(fingerprint: bytes, entries: Iterable[Entry]) -> bytes:
    """A fingerprint carried on over more entries. It is the same however they are cut up."""
    for entry in entries:
        what = (
            f"{entry.move} {entry.by!a}" if isinstance(entry, Played) else f"{entry.kind.value} {entry.cell}"
        )
        fingerprint = _hashed(fingerprint + f"{abs(float(entry.at))} {what}".encode())
    return fingerprint


def reading_checkpoints(
    stored: Iterable[bytes], first: Board, log: Sequence[Entry]
) -> Work[list[Checkpoint]]:
    """The stored checkpoints that are undamaged and were made from this log, in the log's order."""
    most_turns = first.turns + sum(map(is_turn, log))
    whole = []
    for data in stored:
        if point := _parsed(data, first, most_turns):
            whole.append(point)
        yield 0.0
    if not whole:
        return []
    matching: dict[int, Checkpoint] = {}
    fingerprint, done, turns = first_fingerprint(first), 0, first.turns
    for point in sorted(whole, key=lambda point: point.entries):
        while entries := log[done : min(done + _ENTRIES_A_STEP, point.entries)]:
            fingerprint = fingerprint_after(fingerprint, entries)
            turns += sum(map(is_turn, entries))
            done += len(entries)
            yield 0.0
        if (point.entries, point.fingerprint, point.snapshot.turns) == (done, fingerprint, turns):
            matching[done] = point
    return list(matching.values())


def _parsed(data: object, first: Board, most_turns: int) -> Checkpoint | None:
    if not isinstance(data, bytes) or not data.startswith(_TITLE):
        return None
    start = len(_TITLE) + DIGEST_BYTES
    check, body = data[len(_TITLE) : start], data[start:]
    if check != _hashed(body):
        return None
    try:
        return _from_body(body, first, most_turns)
    except (ValueError, struct.error):
        return None


def _from_body(body: bytes, first: Board, most_turns: int) -> Checkpoint:
    entries, turns, fingerprint = _HEAD.unpack_from(body)
    if not first.turns < turns <= most_turns:
        raise ValueError("The log has no such turn.")
    parts, start = [], _HEAD.size + _SIZES.size
    for size in _SIZES.unpack_from(body, _HEAD.size):
        parts.append(body[start : start + size])
        start += size
    *masks, packed_totals, digests, pins = parts
    generations = turns - first.turns + 1
    totals = np.frombuffer(inflated(packed_totals, generations * _TOTAL.itemsize), dtype=_TOTAL)
    recent = tuple(digests[at : at + DIGEST_BYTES] for at in range(0, len(digests), DIGEST_BYTES))
    if len(totals) != generations or not 0 < len(recent) <= LONGEST_PERIOD + 1:
        raise ValueError("The count of generations doesn't fit the turn.")
    snapshot = Snapshot(first.rules, first.seed, Status.PLAYING, turns, tuple(masks), first.pattern)
    return Checkpoint(entries, fingerprint, snapshot, Generations(Totals.of(totals.tolist()), recent, pins))


def _hashed(data: bytes) -> bytes:
    return hashlib.blake2b(data, digest_size=DIGEST_BYTES).digest()
