"""The doubts that show only when the entries on one field are put side by side."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from datetime import UTC, datetime

from lifesweeper.contest.doubts import Doubt
from lifesweeper.contest.row import Row
from lifesweeper.core.log import Entry, Note, NoteKind, Played
from lifesweeper.core.moves import Move
from lifesweeper.game import Game
from lifesweeper.language import tr
from lifesweeper.scoring.stars import LEAST_PAR
from lifesweeper.words.standing import MET

_UNKNOWN_TIME = datetime.max.replace(tzinfo=UTC)


def doubt_copies(rows: Sequence[Row]) -> list[Row]:
    """Doubt each extra file of one game, and return the others. The longest save is the original."""
    originals: dict[object, list[Row]] = defaultdict(list)
    for row in sorted(rows, key=lambda row: -len(_log(row))):
        player, started, log = row.provenance.player, row.provenance.started, _log(row)
        alike = originals[(player, started) if player or started else row.real_path]
        if original := next((other for other in alike if _log(other)[: len(log)] == log), None):
            row.against = [_copy_of(original, row)]  # its other doubts are told of the original
        else:
            alike.append(row)
    kept = {row for alike in originals.values() for row in alike}
    return [row for row in rows if row in kept]


def doubt_later_tries(rows: Sequence[Row]) -> list[Row]:
    """Of one player's games on a field, only the earliest can count, however it ended. Returns those."""
    earliest: dict[str, Row] = {}
    for row in sorted(rows, key=lambda row: row.provenance.started or _UNKNOWN_TIME):
        first = earliest.setdefault(row.owner, row)
        if first is not row and MET not in row.provenance.reasons:  # else it has that doubt already
            row.against.append(_try_after(first))
    return list(earliest.values())


def doubt_free_cells(rows: Sequence[Row]) -> None:
    for row in filter(_had_free_cell, rows):
        row.against.append(lambda: tr("Fair play gave this game free cells, and other players had none."))


def most_had_fair_play(rows: Sequence[Row]) -> bool:
    return 2 * sum(bool(row.game and row.game.fair_play) or _had_free_cell(row) for row in rows) > len(rows)


def remark_on_twins(rows: Sequence[Row]) -> None:
    """One game under two names. The files can't show which is the copy, so both keep their place."""
    firsts: dict[tuple[Entry, ...], Row] = {}
    for row in rows:
        first = firsts.setdefault(tuple(_log(row)), row)
        if first is not row and len(_log(row)) > 1:
            row.remarks.append(_twins(first, row))


def remark_on_following_par(rows: Sequence[Row], par: Game) -> None:
    """A program can show par's moves to anybody. But a good player may find them too, so it costs nothing."""
    plan = _moves(par.log)
    for row in rows:
        if par.moves >= LEAST_PAR and _moves(_log(row)) == plan:
            row.remarks.append(_follows_par(row))


def places(results: Sequence[tuple[int, int]]) -> list[int]:
    """The place of each result. Equal results share a place, and the next is left out: 1, 1, 3."""
    in_order = sorted(results)
    return [bisect_left(in_order, result) + 1 for result in results]


def _moves(log: Sequence[Entry]) -> list[Move]:
    return [entry.move for entry in log if isinstance(entry, Played)]


def _log(row: Row) -> Sequence[Entry]:
    return row.game.log if row.game else []


def _had_free_cell(row: Row) -> bool:
    return any(isinstance(entry, Note) and entry.kind is NoteKind.FREE for entry in _log(row))


def _copy_of(original: Row, copy: Row) -> Doubt:
    if original.file_name == copy.file_name:
        return lambda: tr("This is a copy of a file that is already entered.")
    return lambda: tr("This game is already entered, as {file}.", file=original.file_name)


def _try_after(first: Row) -> Doubt:
    return lambda: tr("This is a second try: the same player's first is {file}.", file=first.file_name)


def _twins(first: Row, second: Row) -> Doubt:
    return lambda: tr(
        "{file} and {other} have the very same moves and times. One may be a copy of the other.",
        file=first.file_name,
        other=second.file_name,
    )


def _follows_par(row: Row) -> Doubt:
    return lambda: tr("{player} follows par move for move.", player=row.player)
