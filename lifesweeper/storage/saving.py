"""Writing a game to the database."""

import json
from bisect import bisect
from collections.abc import Mapping, Sequence
from sqlite3 import Connection, Row
from typing import Any, NamedTuple

from lifesweeper.core.board import Board, Status
from lifesweeper.core.checkpoint import Checkpoint
from lifesweeper.core.log import Entry
from lifesweeper.formats.board_lines import board_to_lines
from lifesweeper.formats.log_lines import entry_to_line
from lifesweeper.formats.provenance import Pause
from lifesweeper.scoring.classic import count_bbbv
from lifesweeper.storage import fields
from lifesweeper.storage.columns import Written
from lifesweeper.storage.counting import count_outcome
from lifesweeper.storage.keys import field_of, key_of, rule_set_number
from lifesweeper.storage.locks import WindowLock
from lifesweeper.storage.schema import GAMES
from lifesweeper.words.standing import ASSISTED, COPY, MET, SHOWN

PART = 256  # entries in a row of the log, so that a move rewrites little and a short game is one row
MOST_CHECKPOINT_BYTES = 64 * 2**20  # of all games together

# The cost of replaying is measured in cells stepped. SLOW_REPLAY is about a quarter of a second.
TURN_OVERHEAD = 20_000
SLOW_REPLAY = 25_000_000

_WITH_OWNER = "SELECT games.*, owner FROM games LEFT JOIN fields USING (field)"


class Extras(NamedTuple):
    """What is kept with a game, and is no part of its log."""

    marks: bytes = b""
    pauses: tuple[Pause, ...] = ()


class SaveRequest(NamedTuple):
    """A game at one moment, as a recorder hands it to the database's thread."""

    id: str
    shared_id: bool  # it is a co-op round, and every recorder of that round has this id
    base: str  # the stamp of the log that this one follows from
    stamp: str  # the same, if the log has not changed
    columns: Mapping[str, Any]  # a value for each column of `GAMES` that says when it is written
    first: Board
    board: Board
    log: Sequence[Entry]  # may grow later: only the first `entries` are meant
    entries: int
    kept: int  # how many entries are as they were in the base
    checkpoints: Sequence[Checkpoint]
    seconds: float
    base_seconds: float  # the clock as this recorder last left it in the database
    par: int | None
    extras: Extras
    extras_changed: bool
    counts: bool
    unranked_reason: str
    on_show: bool  # the player has seen the field since the last request
    same_play: bool  # the log and the standing are as in the base

    def values(self, *times: Written) -> dict[str, Any]:
        """The columns that are written at these times."""
        return {name: self.columns[name] for name, column in GAMES.columns.items() if column.when in times}


def save(db: Connection, request: SaveRequest, window: WindowLock) -> str | None:
    """Store a game, and return the id under which it went: a new one if the game had to be copied."""
    row = db.execute(f"{_WITH_OWNER} WHERE stamp IN (?, ?)", (request.base, request.stamp)).fetchone()
    in_step = row is not None
    if not in_step:
        row = _row_out_of_step(db, request)
        if row is None:
            return None
    if request.on_show and not request.shared_id:
        _note_shown_here(db, request, row, window)
    if request.extras_changed or not in_step:
        pauses = json.dumps(request.extras.pauses)
        db.execute("REPLACE INTO extras VALUES (?, ?, ?)", (row["number"], request.extras.marks, pauses))
    if in_step and request.same_play:
        _update_clock(db, request, row)
    else:
        kept = request.kept if in_step else 0
        _write_log(db, request, row, kept)
        _update(db, request, row)
        _write_checkpoints(db, row["number"], request.checkpoints, kept)
    return str(row["id"])


def showing_costs_rank(db: Connection, request: SaveRequest, window: WindowLock) -> bool:
    """Whether showing this game would cost its own rank, or that of a twin: another game on its field."""
    at_stake = f"SELECT * FROM games WHERE {fields.AT_STAKE}"
    row = db.execute(at_stake, (field_of(request.first),)).fetchone()
    if row is None or row["id"] != request.id:
        return row is not None
    if request.shared_id:
        return False
    return row["stamp"] != request.stamp or _is_open_elsewhere(row, request.base_seconds, window)


def _is_open_elsewhere(row: Row, base_seconds: float, window: WindowLock) -> bool:
    """Whether another window is showing a game, or has run its clock since this one read it."""
    if row["window"] == window.token:
        return False
    return row["seconds"] > base_seconds or window.is_another_open(row["window"])


def _row_out_of_step(db: Connection, request: SaveRequest) -> Row | None:
    """The row for a request that follows from no stored log. None if it has nothing to add."""
    original: Row | None = db.execute(f"{_WITH_OWNER} WHERE id = ?", (request.id,)).fetchone()
    if original is None:
        return _insert(db, request, None)
    if request.shared_id:
        if not original["result"] and request.entries >= original["entries"]:
            return original
        db.execute("UPDATE games SET counts = counts OR ? WHERE id = ?", (request.counts, request.id))
        count_outcome(db, original["number"])
        return None
    # Another window has gone on with the game.
    if request.stamp != request.base:
        return _insert(db, request, original["origin"])
    if request.on_show:
        fields.show(db, original["field"])
    return None


def _insert(db: Connection, request: SaveRequest, copy_of: str | None) -> Row:
    game_id, field = request.stamp if copy_of else request.id, field_of(request.first)
    fields.claim(db, field, game_id, request.columns["guess_free"])
    owner = db.execute("SELECT owner FROM fields WHERE field = ?", (field,)).fetchone()["owner"]
    reason = COPY if copy_of else request.unranked_reason
    if owner != game_id:
        reason = reason or MET
        fields.show(db, field)
    values = request.values(Written.ONCE)
    key = key_of(request.first, values["kind"], values["title"], values["fair_play"], values["guess_free"])
    values |= {
        "id": game_id,
        "origin": copy_of or request.id,
        "stamp": request.stamp,
        "rule_set": rule_set_number(db, key),
        "field": field,
        "counts": request.counts,
        "bar": reason,
    }
    GAMES.insert(db, values)
    row: Row = db.execute(f"{_WITH_OWNER} WHERE id = ?", (game_id,)).fetchone()
    return row


def _note_shown_here(db: Connection, request: SaveRequest, row: Row, window: WindowLock) -> None:
    """This window shows the game. The field's owner loses its rank if it is a twin, or is open elsewhere."""
    is_twin = row["owner"] not in (None, row["id"])
    if is_twin or (row["owner"] and _is_open_elsewhere(row, request.base_seconds, window)):
        fields.show(db, row["field"])
    if row["window"] != window.token:
        window.announce()
        GAMES.update(db, row["number"], {"window": window.token})


def _update_clock(db: Connection, request: SaveRequest, row: Row) -> None:
    values = request.values(Written.ALWAYS) | {"seconds": max(row["seconds"], request.seconds)}
    if request.on_show:
        values["played"] = _next_played(db)
    GAMES.update(db, row["number"], values)


def _next_played(db: Connection) -> Any:
    return db.execute("SELECT max(played) + 1 FROM games").fetchone()[0]


def _write_log(db: Connection, request: SaveRequest, row: Row, kept: int) -> None:
    number = row["number"]
    if kept == 0:
        board = "\n".join(board_to_lines(request.first))
        db.execute("REPLACE INTO boards VALUES (?, ?)", (number, board))
    if request.entries < row["entries"]:
        db.execute("DELETE FROM logs WHERE number = ? AND part >= ?", (number, kept // PART))
    for start in range(kept - kept % PART, request.entries, PART):
        lines = "\n".join(map(entry_to_line, request.log[start : min(start + PART, request.entries)]))
        db.execute("REPLACE INTO logs VALUES (?, ?, ?)", (number, start // PART, lines))


def _update(db: Connection, request: SaveRequest, row: Row) -> None:
    board, result, given_up = request.board, row["result"], request.columns["given_up"]
    if board.status.over and not result:
        result = "lost" if given_up else board.status.value
    # A round counts from the player's first move, whichever window or join it was made in.
    counts = (row["counts"] or request.counts) if request.shared_id else (row["counts"] and request.counts)
    # Before the end, 3BV would give something away.
    bbbv, bbbv_done = count_bbbv(board) if board.status.over and not board.rules.life else (None, None)
    par = row["par"] if request.par is None else request.par
    values = request.values(Written.ON_MOVE, Written.ALWAYS) | {
        "stamp": request.stamp,
        "entries": request.entries,
        "seconds": request.seconds,
        "par": None if board.status is Status.READY else par,
        "bbbv": bbbv,
        "bbbv_done": bbbv_done,
        "played": row["played"] if given_up else _next_played(db),
        "result": result,
        "counts": counts,
        "bar": _unranked_reason(db, request, row["number"]),
    }
    GAMES.update(db, row["number"], values)
    if (result, given_up, counts) != (row["result"], row["given_up"], row["counts"]):
        count_outcome(db, row["number"])


def _unranked_reason(db: Connection, request: SaveRequest, number: int) -> str:
    """The row is read again, as this same request may have shown the field."""
    if request.columns["assisted"]:
        return ASSISTED
    row = db.execute(f"{_WITH_OWNER} WHERE number = ?", (number,)).fetchone()
    if not row["bar"] and not row["result"] and row["owner"] != row["id"]:
        return SHOWN
    return str(row["bar"])


def _write_checkpoints(
    db: Connection, number: int, checkpoints: Sequence[Checkpoint], unchanged_entries: int
) -> None:
    """Drop those that an undo has passed, and add those that save enough time."""
    db.execute("DELETE FROM checkpoints WHERE number = ? AND entries > ?", (number, unchanged_entries))
    last = "SELECT coalesce(max(entries), 0) FROM checkpoints WHERE number = ?"
    covered = db.execute(last, (number,)).fetchone()[0]
    for point in checkpoints[bisect(checkpoints, covered, key=lambda point: point.entries) :]:
        turns_saved = min(point.entries - covered, point.snapshot.turns)
        if turns_saved * (point.snapshot.rules.cells + TURN_OVERHEAD) >= SLOW_REPLAY:
            db.execute("INSERT INTO checkpoints VALUES (?, ?, ?)", (number, point.entries, point.to_bytes()))
            covered = point.entries
            _trim_checkpoints(db)


def _trim_checkpoints(db: Connection) -> None:
    """The games that were played longest ago lose theirs first.

    A game's are thinned out evenly, for seeking. Its last two go last, as resuming needs them.
    """
    least_useful = """SELECT checkpoints.rowid FROM checkpoints CROSS JOIN games USING (number)
        WINDOW game AS (PARTITION BY number ORDER BY checkpoints.entries)
        ORDER BY played, lead(1, 2) OVER game IS NULL,
            lead(checkpoints.entries, 1, 1e18) OVER game - lag(checkpoints.entries, 1, 0) OVER game
        LIMIT 1"""
    while db.execute("SELECT total(length(data)) FROM checkpoints").fetchone()[0] > MOST_CHECKPOINT_BYTES:
        if not db.execute(f"DELETE FROM checkpoints WHERE rowid = ({least_useful})").rowcount:
            break
