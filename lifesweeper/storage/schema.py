"""The columns of a stored game, and the steps by which an older database is brought up to date."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from lifesweeper.core.board import Status
from lifesweeper.storage.columns import (
    ANYTHING,
    BOOLEAN,
    COUNT,
    DAY,
    MOMENT,
    SECONDS,
    SERIAL,
    TEXT,
    StoredColumn,
    StoredTable,
    Written,
    member_of,
)
from lifesweeper.storage.keys import Kind

# A query must spell these just so, or SQLite won't use the partial indexes.
COUNTED = "outcome IS NOT NULL"
RANKED = "outcome = 'won' AND bar = ''"
RESUMABLE = "status = 'playing' AND NOT given_up AND kind != 'coop'"
HAS_PAR = "par >= 5"  # a par that competes
AGAINST_PAR = "moves * 1.0 / par"

# The tables whose rows have a game's number, and go when the game does.
PARTS_OF_A_GAME = ("boards", "logs", "extras", "checkpoints", "rivals")

_RESULT = StoredColumn("{0} IN ('won', 'lost')").or_null()

GAMES = StoredTable(
    "games",
    number=SERIAL,  # in order of starting
    id=TEXT,
    origin=TEXT,  # the id that a game shares with its copies
    stamp=TEXT,  # new with each change to the log
    rule_set=ANYTHING,  # a bad one is worked out again from the game's first board
    field=TEXT,
    kind=member_of(Kind).written(Written.ONCE),
    title=TEXT.written(Written.ONCE),
    day=DAY.or_null().written(Written.ONCE),
    fair_play=BOOLEAN.written(Written.ONCE),
    guess_free=BOOLEAN.written(Written.ONCE),
    started=MOMENT.written(Written.ONCE),
    status=member_of(Status).written(Written.ON_MOVE),
    turns=COUNT.written(Written.ON_MOVE),
    moves=COUNT.written(Written.ON_MOVE),
    assisted=BOOLEAN.written(Written.ON_MOVE),
    peak=COUNT.written(Written.ON_MOVE),  # the most mines alive
    no_flag=BOOLEAN.written(Written.ON_MOVE),  # it is classic, and no flag was used
    given_up=BOOLEAN.written(Written.ON_MOVE),
    clicks=COUNT.or_null().written(Written.ALWAYS),
    seen=MOMENT.or_null().written(Written.ALWAYS),  # when it was last stored
    entries=COUNT,  # in its log
    seconds=SECONDS,
    par=COUNT.or_null()._replace(read=lambda par: par or None),  # NULL until it is known, and 0 for none
    slips=ANYTHING,  # a word for the kind of each; NULL until the game is reviewed
    bbbv=COUNT.or_null(),
    bbbv_done=COUNT.or_null(),
    played=SERIAL,  # in order of last being played
    ended=SERIAL.or_null(),  # in order of being counted, within the set of rules
    result=_RESULT,  # the first end that it came to, which nothing changes
    outcome=_RESULT,  # as counted
    counts=BOOLEAN,  # false if it is only listed
    bar=TEXT,  # why it can't rank, or empty
    window=ANYTHING,  # the token of the window that last showed it
)

# Step n takes a database from version n to n + 1. Add steps; never change one that was released.
MIGRATIONS: list[str] = [
    """
    CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
    CREATE TABLE rule_sets (
        rule_set INTEGER PRIMARY KEY,
        key TEXT NOT NULL UNIQUE,
        name TEXT NOT NULL,
        life INTEGER NOT NULL
    );
    CREATE TABLE fields (
        field TEXT PRIMARY KEY,
        owner TEXT,                   -- the id of the one game that may rank on it
        opening TEXT NOT NULL         -- that game's rules and first cell
    ) WITHOUT ROWID;
    CREATE TABLE games (
        number INTEGER PRIMARY KEY,   -- in order of starting
        id TEXT NOT NULL UNIQUE,
        origin TEXT NOT NULL,         -- shared by a game and its copies
        stamp TEXT NOT NULL UNIQUE,   -- new with each change to the log
        rule_set INTEGER NOT NULL,
        field TEXT NOT NULL,
        kind TEXT NOT NULL CHECK (kind IN ('solo', 'daily', 'pattern', 'coop')),
        title TEXT NOT NULL,
        day TEXT CHECK (day IS date(day)),
        fair_play INTEGER NOT NULL,
        started REAL NOT NULL CHECK (started BETWEEN -1e10 AND 1e11),
        played INTEGER NOT NULL DEFAULT 0,  -- in order of last being played
        ended INTEGER,                -- in order of being counted, within the set of rules
        status TEXT NOT NULL DEFAULT 'ready' CHECK (status IN ('ready', 'playing', 'won', 'lost')),
        turns INTEGER NOT NULL DEFAULT 0,
        moves INTEGER NOT NULL DEFAULT 0,
        entries INTEGER NOT NULL DEFAULT 0,
        seconds REAL NOT NULL DEFAULT 0 CHECK (seconds BETWEEN 0 AND 1.8e308),
        assisted INTEGER NOT NULL DEFAULT 0,
        peak INTEGER NOT NULL DEFAULT 0,
        bbbv INTEGER,
        given_up INTEGER NOT NULL DEFAULT 0,
        result TEXT,                  -- the first end that it came to, which nothing changes
        counts INTEGER NOT NULL,      -- 0 if it is only listed
        outcome TEXT,                 -- as counted
        bar TEXT NOT NULL             -- why it can't rank, or empty
    );
    CREATE TABLE boards (number INTEGER PRIMARY KEY, lines TEXT NOT NULL);
    CREATE TABLE logs (
        number INTEGER NOT NULL, part INTEGER NOT NULL, lines TEXT NOT NULL, PRIMARY KEY (number, part)
    );
    CREATE INDEX by_played ON games (played);
    CREATE INDEX by_rule_set ON games (rule_set, played);
    CREATE INDEX by_origin ON games (origin);
    CREATE INDEX by_day ON games (day) WHERE day IS NOT NULL;
    CREATE INDEX by_ended ON games (rule_set, ended, outcome, bar) WHERE outcome IS NOT NULL;
    CREATE INDEX by_peak ON games (rule_set, peak) WHERE outcome IS NOT NULL AND bar = '';
    CREATE INDEX by_seconds ON games (rule_set, seconds, moves) WHERE outcome = 'won' AND bar = '';
    CREATE INDEX by_moves ON games (rule_set, moves) WHERE outcome = 'won' AND bar = '';
    CREATE INDEX by_bbbv ON games (rule_set, bbbv) WHERE outcome = 'won' AND bar = '';
    CREATE INDEX by_bbbv_rate ON games (rule_set, bbbv / seconds) WHERE outcome = 'won' AND bar = ''
    """,
    """
    ALTER TABLE games ADD COLUMN par INTEGER;
    ALTER TABLE games ADD COLUMN clicks INTEGER;
    ALTER TABLE games ADD COLUMN bbbv_done INTEGER;
    ALTER TABLE games ADD COLUMN no_flag INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD COLUMN guess_free INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD COLUMN seen REAL;
    ALTER TABLE games ADD COLUMN window TEXT;
    UPDATE games SET bbbv_done = bbbv WHERE status = 'won' AND bbbv IS NOT NULL;
    UPDATE games SET no_flag = 1 WHERE rule_set IN (SELECT rule_set FROM rule_sets WHERE NOT life)
        AND NOT EXISTS (SELECT 1 FROM logs WHERE number = games.number AND instr(lines, ' flag '))
        AND NOT EXISTS (SELECT 1 FROM boards WHERE number = games.number AND instr(lines, 'flags '));
    CREATE TABLE extras (number INTEGER PRIMARY KEY, marks BLOB NOT NULL, pauses TEXT NOT NULL);
    CREATE TABLE checkpoints (
        number INTEGER NOT NULL, entries INTEGER NOT NULL, data BLOB NOT NULL, PRIMARY KEY (number, entries)
    );
    CREATE TABLE puzzles (
        code TEXT PRIMARY KEY NOT NULL,
        kind TEXT NOT NULL,
        day TEXT,
        stars INTEGER NOT NULL,
        skipped INTEGER NOT NULL,
        tries INTEGER NOT NULL,
        hinted INTEGER NOT NULL,
        undone INTEGER NOT NULL,
        solution TEXT NOT NULL,
        current_try TEXT NOT NULL
    );
    CREATE INDEX by_field ON games (field) WHERE status = 'playing';
    CREATE INDEX by_par ON games (rule_set, moves * 1.0 / par, seconds)
        WHERE outcome = 'won' AND bar = '' AND par >= 5;
    CREATE INDEX by_stars ON games (rule_set, par, bar, moves, outcome) WHERE outcome = 'won' AND par > 0;
    CREATE INDEX by_no_flag ON games (rule_set, seconds, moves)
        WHERE outcome = 'won' AND bar = '' AND no_flag;
    CREATE INDEX without_par ON games (rule_set, played) WHERE outcome = 'won' AND bar = '' AND par IS NULL
    """,
    """
    CREATE TABLE rounds (
        id TEXT PRIMARY KEY NOT NULL,
        round TEXT NOT NULL,
        day TEXT,
        pars TEXT NOT NULL,
        begun TEXT NOT NULL,
        ended TEXT,
        games TEXT NOT NULL,
        scores TEXT NOT NULL,
        seconds REAL NOT NULL,
        ranked INTEGER NOT NULL,
        given_up INTEGER NOT NULL,
        rival TEXT
    );
    CREATE TABLE rivals (number INTEGER PRIMARY KEY, replay TEXT NOT NULL);
    ALTER TABLE games ADD COLUMN slips TEXT;
    CREATE INDEX by_progress ON games (rule_set, ended, moves, par, outcome, bar)
        WHERE outcome = 'won' AND bar = '' AND par >= 5;
    CREATE INDEX by_filter ON games (number, rule_set, kind, given_up, outcome, status);
    CREATE TABLE puzzle_notes (code TEXT PRIMARY KEY NOT NULL, marks TEXT NOT NULL, seconds REAL NOT NULL);
    CREATE TABLE packs (number INTEGER PRIMARY KEY, pack TEXT NOT NULL, own INTEGER NOT NULL)
    """,
]


class NewerError(Exception):
    """The database was written by a later version of the game."""


def version_of(db: sqlite3.Connection) -> int:
    """The schema version, if this program knows it."""
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise NewerError
    return version


def other_tables(db: sqlite3.Connection) -> dict[str, str]:
    """The tables that are no part of a game, each with the column in whose order its rows are stored."""
    query = """SELECT t.name, CASE WHEN t.sql LIKE '%WITHOUT ROWID' THEN c.name ELSE 'rowid' END
        FROM sqlite_master t, pragma_table_info(t.name) c WHERE t.type = 'table' AND c.pk = 1"""
    return {name: order for name, order in db.execute(query) if name not in ("games", *PARTS_OF_A_GAME)}


def migrate(db: sqlite3.Connection) -> None:
    """Take all the missing steps, or none of them."""
    with transaction(db, writing=True):
        for step in MIGRATIONS[version_of(db) :]:
            for statement in step.split(";\n"):  # executescript would commit
                db.execute(statement)
        db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


@contextmanager
def transaction(db: sqlite3.Connection, *, writing: bool) -> Iterator[None]:
    db.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
    with db:
        version_of(db)  # a newer version may have migrated it since it was opened
        yield
