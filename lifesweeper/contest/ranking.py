"""The standings of a contest: many replays, one field."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from lifesweeper.contest import comparing
from lifesweeper.contest.doubts import Doubt, sentences
from lifesweeper.contest.row import Field, Row, reading_row
from lifesweeper.contest.verify import finding_par, stars_of
from lifesweeper.core.board import Status
from lifesweeper.core.work import Work, part_of
from lifesweeper.formats.code import GameCode
from lifesweeper.formats.files import AnyPath
from lifesweeper.language import tr, tr_plural
from lifesweeper.words.scores import to_rank_by

REPLAY_SUFFIXES = (".lifesweeper", ".txt")
_READING = 0.8  # of the work; par is the rest


@dataclass(frozen=True)
class Standings:
    """Every entry, best first. Those with no place come last, in the order in which they were given."""

    rows: list[Row]
    field: Field | None  # None if no entry has one
    par: int | None
    remarks: list[Doubt]

    @property
    def code(self) -> GameCode | None:
        return self.field.code if self.field else None

    @property
    def notes(self) -> list[str]:
        """Remarks for the organiser. They cost nobody a place."""
        return sentences(self.remarks)

    def as_json(self) -> list[dict[str, Any]]:
        return [{**row.as_json(), "par": self._par_of(row)} for row in self.rows]

    def _par_of(self, row: Row) -> int | None:
        return self.par if row.played_field == self.field else None


def standings(files: Iterable[AnyPath], code: GameCode | None = None) -> Work[Standings]:
    """Rank the entries for one field: the code's, or else the one that most of them share."""
    paths, rows = list(files), []
    for done, path in enumerate(paths):
        start, end = _READING * done / len(paths), _READING * (done + 1) / len(paths)
        rows.append((yield from part_of(reading_row(path), start, end)))
        yield end
    readable = [row for row in rows if row.game]
    originals = comparing.doubt_copies(readable)
    field, remarks = (Field.of_code(code), []) if code else _most_shared(originals)
    for row in readable:
        if (own := row.played_field) and own != field:
            row.against.append(_another_field(own))
    rivals = [row for row in originals if field and row.played_field == field]
    comparing.doubt_later_tries(rivals)
    comparing.doubt_free_cells(rivals)
    games = {row: row.game for row in rivals if row.game}
    _give_places({row: to_rank_by(game) for row, game in games.items() if not row.against})
    par = None
    if games:
        par = yield from part_of(finding_par(games[rivals[0]]), _READING, 1.0)
    for row, game in games.items():
        row.stars = stars_of(game, par, ranks=row.place is not None)
    rows.sort(key=lambda row: row.place or len(paths) + 1)
    return Standings(rows, field, par, [*remarks, *comparing.remarks_on_twins(rows)])


def files_at(path: str) -> list[str]:
    """The replays in a folder. Any other path is returned as it is: reading it will report any fault."""
    try:
        files = [str(file) for file in Path(path).iterdir() if file.suffix.lower() in REPLAY_SUFFIXES]
    except (OSError, ValueError):
        return [path]
    return sorted(files)


def _most_shared(rows: Sequence[Row]) -> tuple[Field | None, list[Doubt]]:
    """In a tie it is the field with more wins, and then the first that was given."""
    wins: dict[Field, list[bool]] = defaultdict(list)
    for row in rows:
        if row.game and row.played_field:
            wins[row.played_field].append(row.game.board.status is Status.WON)
    if not wins:
        return None, []
    chosen = max(wins, key=lambda field: (len(wins[field]), sum(wins[field])))
    tied = sum(len(entries) == len(wins[chosen]) for entries in wins.values())
    return chosen, [_tie(tied)] if tied > 1 else []


def _give_places(results: dict[Row, tuple[int, int]]) -> None:
    """Equal results share a place, and the next is left out: 1, 1, 3."""
    in_order = sorted(results.values())
    for row, result in results.items():
        row.place = in_order.index(result) + 1


def _another_field(field: Field) -> Doubt:
    if code := field.code:
        return lambda: tr("This game is on another field, whose code is {code}.", code=code)
    return lambda: tr("This game is on another field.")


def _tie(fields: int) -> Doubt:
    return lambda: tr_plural(
        "{count} field ties for the most entries, and only one is ranked. Give a code to choose.",
        "{count} fields tie for the most entries, and only one is ranked. Give a code to choose.",
        fields,
    )
