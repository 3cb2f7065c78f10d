"""The doubts that show only when the entries on one field are put side by side."""

from collections.abc import Sequence
from datetime import UTC, datetime
from itertools import combinations

from lifesweeper.contest.doubts import Doubt
from lifesweeper.contest.row import Row
from lifesweeper.core.log import Entry, Note, NoteKind
from lifesweeper.language import tr
from lifesweeper.words.standing import MET

_UNKNOWN_TIME = datetime.max.replace(tzinfo=UTC)


def doubt_copies(rows: Sequence[Row]) -> list[Row]:
    """Doubt each extra file of one game, and return the others. The longest save is the original."""
    originals: list[Row] = []
    for row in sorted(rows, key=lambda row: -len(_log(row))):
        original = next((other for other in originals if _is_copy(row, other)), None)
        if original:
            row.against.append(_copy_of(original))
        else:
            originals.append(row)
    return [row for row in rows if row in originals]


def doubt_later_tries(rows: Sequence[Row]) -> None:
    """Of one named player's games, only the earliest can count, however it ended."""
    earliest: dict[str, Row] = {}
    for row in sorted(rows, key=lambda row: row.provenance.started or _UNKNOWN_TIME):
        if name := row.provenance.player.casefold():
            first = earliest.setdefault(name, row)
            if first is not row and MET not in row.provenance.reasons:  # else it has that doubt already
                row.against.append(_try_after(first))


def doubt_free_cells(rows: Sequence[Row]) -> None:
    """Fair play's free cells are help, unless most of the players could have had them."""
    with_fair_play = sum(bool(row.game and row.game.fair_play) or _had_free_cell(row) for row in rows)
    if 2 * with_fair_play > len(rows):
        return
    for row in filter(_had_free_cell, rows):
        row.against.append(lambda: tr("Fair play gave this game free cells, and other players had none."))


def remarks_on_twins(rows: Sequence[Row]) -> list[Doubt]:
    """One game under two names. The files can't show which is the copy, so both keep their place."""
    placed = [row for row in rows if row.place and len(_log(row)) > 1]
    remarks: dict[Row, Doubt] = {}
    for first, second in combinations(placed, 2):
        if first.place == second.place and _log(first) == _log(second):
            remarks.setdefault(second, _twins(first, second))
    return list(remarks.values())


def _is_copy(row: Row, original: Row) -> bool:
    if row.real_path == original.real_path:
        return True
    mine, theirs = row.provenance, original.provenance
    if (mine.player, mine.started) != (theirs.player, theirs.started) or not (mine.player or mine.started):
        return False
    return _log(row) == _log(original)[: len(_log(row))]


def _log(row: Row) -> Sequence[Entry]:
    return row.game.log if row.game else []


def _had_free_cell(row: Row) -> bool:
    return any(isinstance(entry, Note) and entry.kind is NoteKind.FREE for entry in _log(row))


def _copy_of(original: Row) -> Doubt:
    return lambda: tr("This game is already entered, as {file}.", file=original.file_name)


def _try_after(first: Row) -> Doubt:
    return lambda: tr("This is a second try: the same player's first is {file}.", file=first.file_name)


def _twins(first: Row, second: Row) -> Doubt:
    return lambda: tr(
        "{file} and {other} have the very same moves and times. One may be a copy of the other.",
        file=first.file_name,
        other=second.file_name,
    )
