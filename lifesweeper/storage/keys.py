"""Which games compete with each other, and which are played on the same field."""

import hashlib
import json
import re
from dataclasses import replace
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from lifesweeper.core.board import Board, Status
from lifesweeper.core.grid import Mask
from lifesweeper.core.rules import SWITCHES, Rules, missing_switch


class Kind(Enum):
    SOLO = "solo"
    DAILY = "daily"
    PATTERN = "pattern"
    COOP = "coop"


class KeyParts(NamedTuple):
    """What a key of records says."""

    kind: Kind
    rules: Rules
    title: str | None  # None unless a pattern is hunted
    pattern: str  # its fingerprint, if its cells are known
    fair_play: bool
    guess_free: bool


_WORD = re.compile(r'(\w+)(?:=("(?:[^"\\]|\\.)*"|\S+))?')


def key_of(first: Board, kind: Kind, title: str, fair_play: bool, guess_free: bool) -> str:
    """The key of a game's records. It names only the rules that differ from the defaults."""
    differences = _in_effect(first).differences()
    words = [kind.value]
    words += [f"{name}={json.dumps(value)}" for name, value in sorted(differences.items())]
    if kind is Kind.PATTERN or first.pattern is not None:
        words.append(f"title={json.dumps(title)}")
    if first.pattern is not None:
        words.append(f"pattern={pattern_fingerprint(first.pattern)}")
    if fair_play:
        words.append("fair_play")
    if guess_free:
        words.append("guess_free")
    return " ".join(words)


@lru_cache(maxsize=1024)
def parse_key(key: str) -> KeyParts:
    """Raises a ValueError if it is no key."""
    kind, _, rest = key.partition(" ")
    words = dict(_WORD.findall(rest))
    pattern = words.pop("pattern", "")
    fair_play = words.pop("fair_play", None) is not None
    guess_free = words.pop("guess_free", None) is not None
    values = {name: json.loads(text) for name, text in words.items()}
    title = values.pop("title", None)
    return KeyParts(Kind(kind), Rules.from_differences(values), title, pattern, fair_play, guess_free)


def pattern_fingerprint(pattern: Mask) -> str:
    """The same however the pattern is turned or mirrored."""
    return min(map(_fingerprint, _orientations(pattern)))


def field_of(first: Board) -> str:
    """The same for any two games of which one gives away the other's mines.

    A seed deals one key to each cell, row by row. Another first cell, height or share of mines moves few.
    """
    if first.pattern is not None:
        return f"pattern {_fingerprint(first.pattern)} seed {first.seed}"
    if first.status is Status.READY or first.seed:
        return f"width {first.rules.width} seed {first.seed}"
    return f"mines {_fingerprint(first.mines)}"


def id_of_round(round_id: str, first: Board) -> str:
    """The same at every join. The field is part of it, so that a host can't pass one round off as another."""
    words = f"{field_of(first)} {round_id}".encode(errors="replace")
    return hashlib.blake2b(words, digest_size=8).hexdigest()


def _in_effect(first: Board) -> Rules:
    """The rules, with the default for each that has no effect, so that it doesn't split the records."""
    rules, usual = first.rules, Rules()
    if first.pattern is not None:  # the field may be turned with the pattern
        rules = replace(rules, width=max(rules.shape), height=min(rules.shape), mine_count=None)
    if first.pattern is not None or rules.mine_count is not None:
        rules = replace(rules, mine_chance=usual.mine_chance)
    if not rules.life:
        rules = replace(rules, life_rule=usual.life_rule)
    idle = {name: getattr(usual, name) for name in SWITCHES if missing_switch(name, vars(rules))}
    return replace(rules, **idle) if idle else rules


def _orientations(pattern: Mask) -> list[Mask]:
    return [np.rot90(side, turns) for side in (pattern, pattern.T) for turns in range(4)]


def _fingerprint(mask: Mask) -> str:
    data = f"{mask.shape[0]} {mask.shape[1]} ".encode() + np.packbits(mask).tobytes()
    return hashlib.blake2b(data, digest_size=8).hexdigest()
