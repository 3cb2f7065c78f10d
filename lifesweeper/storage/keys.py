"""Which games compete with each other, what their records are called, and which games share a field."""

import hashlib
import json
import re
from contextlib import suppress
from dataclasses import replace
from enum import Enum
from functools import lru_cache
from sqlite3 import Connection
from typing import NamedTuple

import numpy as np

from lifesweeper.core.board import Board, Status
from lifesweeper.core.grid import Mask
from lifesweeper.core.rules import SWITCHES, Rules, missing_switch
from lifesweeper.language import english, tr
from lifesweeper.storage.columns import BadValueError
from lifesweeper.words.patterns import pattern_name
from lifesweeper.words.rules import rules_name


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

    With the same seed and width, another first cell, height or share of mines moves only a few mines.
    """
    if first.pattern is not None:
        return f"pattern {_fingerprint(first.pattern)} seed {first.seed}"
    if first.status is Status.READY or first.seed:
        return f"width {first.rules.width} seed {first.seed}"
    return f"mines {_fingerprint(first.mines)}"


def id_of_round(round_id: str, first: Board) -> str:
    """The same at every join. The field is part of it, so that a host can't reuse an id for another field."""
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


def name_of(key: str) -> str:
    """What a set of records is called, in the player's language."""
    parts = parse_key(key)
    name = rules_name(parts.rules, with_mines=not parts.pattern)
    if parts.title is not None:
        name = tr("{title}: {rules}", title=pattern_name(parts.title) or tr("Pattern"), rules=name)
    if parts.kind is Kind.DAILY:
        name = tr("Daily")
    elif parts.kind is Kind.COOP:
        name = tr("Co-op: {rules}", rules=name)
    if parts.fair_play:
        name = tr("{rules} (fair play)", rules=name)
    if parts.guess_free:
        name = tr("{rules} (guess-free)", rules=name)
    return name


@lru_cache(maxsize=1024)
def english_name(key: str) -> str:
    """As it is stored and exported."""
    with english():
        return name_of(key)


def parse_stored_key(key: object) -> KeyParts:
    """Raises BadValueError if what the database holds is no key."""
    if isinstance(key, str):
        with suppress(ValueError, RecursionError):
            return parse_key(key)
    raise BadValueError


def rule_set_number(db: Connection, key: str) -> int:
    """The number of a set of records, which is made if it is new."""
    values = (key, english_name(key), parse_key(key).rules.life)
    db.execute("INSERT OR IGNORE INTO rule_sets (key, name, life) VALUES (?, ?, ?)", values)
    return int(db.execute("SELECT rule_set FROM rule_sets WHERE key = ?", (key,)).fetchone()[0])
