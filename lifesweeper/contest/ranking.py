"""The standings on one field."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from lifesweeper.contest import comparing
from lifesweeper.contest.doubts import Doubt, sentences
from lifesweeper.contest.row import Field, Row
from lifesweeper.contest.verify import stars_of
from lifesweeper.core.board import Status
from lifesweeper.core.work import Work
from lifesweeper.formats.code import GameCode
from lifesweeper.game import Game
from lifesweeper.language import tr, tr_plural
from lifesweeper.words.scores import to_rank_by

PlanPar = Callable[[Field], Work[Game | None]]
"""Gives par's own game on a field."""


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


def ranking_field(rows: list[Row], code: GameCode | None, plan_par: PlanPar) -> Work[Standings]:
    """Rank the entries for one field: the code's, or else the one that most of them share."""
    rows = _without_rounds(rows)
    for row in rows:
        if row.game and row.game.board.status is Status.LOST:
            row.against.insert(0, lambda: tr("This game was lost."))
        elif row.game and row.game.board.status is not Status.WON:
            row.against.insert(0, lambda: tr("This game is unfinished."))
    originals = comparing.doubt_copies([row for row in rows if row.game])
    field, remarks = (Field.of_code(code), []) if code else _most_shared(originals)
    for row in rows:
        if row.played_field and row.played_field != field:
            row.against.append(_another_field(row.played_field))
    rivals = [row for row in originals if field and row.played_field == field]
    comparing.doubt_later_tries(rivals)
    if not comparing.most_had_fair_play(rivals):
        comparing.doubt_free_cells(rivals)
    results = {row: to_rank_by(row.game) for row in rivals if row.game and not row.against}
    for row, place in zip(results, comparing.places(list(results.values())), strict=True):
        row.place = place
    comparing.remark_on_twins(list(results))
    plan = (yield from plan_par(field)) if field and rivals else None
    if plan:
        comparing.remark_on_following_par(rivals, plan)
    par = plan.moves if plan else None
    for row in rivals:
        row.stars = stars_of(row.game, par, ranks=row.place is not None) if row.game else None
    last = len(rows) + 1
    rows.sort(key=lambda row: row.place or last)
    return Standings(rows, field, par, [*remarks, *(remark for row in rows for remark in row.remarks)])


def _without_rounds(rows: Sequence[Row]) -> list[Row]:
    """A round's file gets one row, which says what it is."""
    kept: list[Row] = []
    for row in rows:
        if row.round is None:
            kept.append(row)
        elif not (kept and kept[-1].file == row.file):
            kept.append(Row(row.file, None, [_a_round(row.round.code)]))
    return kept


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


def _a_round(code: str) -> Doubt:
    return lambda: tr("This is the file of a round, {code}, and not of one field.", code=code)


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
