"""Boards at one bit a cell, for checkpoints and checksums."""

import hashlib
import math
import zlib
from dataclasses import dataclass

import numpy as np

from lifesweeper.core.board import MASKS, Board, Status
from lifesweeper.core.grid import Mask, Region, Shape, frozen, nothing, whole_field
from lifesweeper.core.rules import Rules

DIGEST_BYTES = 8


def pack_mask(mask: Mask) -> bytes:
    """Eight cells a byte in row order, first cell in the highest bit. An empty mask takes no bytes."""
    return np.packbits(mask).tobytes() if mask.any() else b""


def unpack_mask(packed: bytes, shape: Shape, region: Region | None = None) -> Mask:
    """The inverse of `pack_mask`, or a region of it. The mask is read-only."""
    if not packed:
        return nothing(shape)[region] if region else nothing(shape)
    rows, cols = region or whole_field(shape)
    first_byte, spare = divmod(rows.start * shape[1], 8)
    cells = (rows.stop - rows.start) * shape[1]
    bits = np.unpackbits(np.frombuffer(packed, dtype=np.uint8)[first_byte:], count=spare + cells)
    return frozen(bits[spare:].view(np.bool_).reshape(-1, shape[1])[:, cols])


def digest(*masks: Mask) -> bytes:
    """A short fingerprint of some masks, the same on every machine."""
    hasher = hashlib.blake2b(digest_size=DIGEST_BYTES)
    for mask in masks:
        hasher.update(sized(pack_mask(mask)))
    return hasher.digest()


def sized(packed: bytes) -> bytes:
    """What `digest` hashes of one packed mask."""
    return len(packed).to_bytes(4) + packed


def inflated(compressed: bytes, size: int) -> bytes:
    """What zlib compressed, if that is `size` bytes or none. No more is ever unpacked."""
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(compressed, size + 1)
    except zlib.error as error:
        raise ValueError("The data is damaged.") from error
    if not inflater.eof or len(data) not in (0, size):
        raise ValueError("The data has the wrong size.")
    return data


@dataclass(frozen=True)
class Snapshot:
    """A whole board, losslessly. Compressed, as a long game keeps many."""

    rules: Rules
    seed: int
    status: Status
    turns: int
    masks: tuple[bytes, ...]
    pattern: Mask | None

    @classmethod
    def of(cls, board: Board) -> "Snapshot":
        masks = tuple(zlib.compress(pack_mask(getattr(board, name)), 1) for name in MASKS)
        return cls(board.rules, board.seed, board.status, board.turns, masks, board.pattern)

    def board(self) -> Board:
        size = math.ceil(self.rules.cells / 8)
        mines, flags, revealed, grown, hit = (
            unpack_mask(inflated(mask, size), self.rules.shape) for mask in self.masks
        )
        return Board(
            self.rules, self.seed, self.status, self.turns, mines, flags, revealed, grown, hit, self.pattern
        )
