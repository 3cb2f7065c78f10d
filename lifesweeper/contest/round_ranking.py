"""The standings of a round, and of a season of rounds."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import partial
from typing import Any

from lifesweeper.contest import comparing
from lifesweeper.contest.doubts import Doubt, sentences
from lifesweeper.contest.ranking import PlanPar
from lifesweeper.contest.row import Field, Row
from lifesweeper.core.board import Status
from lifesweeper.core.work import Work
from lifesweeper.formats.round import Round
from lifesweeper.language import english, tr, tr_plural
from lifesweeper.scoring.rounds import FIELDS, MISSED, WORST, field_score
from lifesweeper.words.rounds import field_name
from lifesweeper.words.scores import labelled


@dataclass(eq=False)
class PlayerRow:
    """A player's line in the standings. A file that counts for nobody has one too, with no scores."""

    player: str
    scores: list[int] = field(default_factory=list)  # of each field, or in a season of each round
    entries: list[Row] = field(default_factory=list)
    against: list[Doubt] = field(default_factory=list)
    remarks: list[Doubt] = field(default_factory=list)
    place: int | None = None

    @property
    def score(self) -> int | None:
        return sum(self.scores) if self.scores else None

    @property
    def seconds(self) -> float:
        return round(sum(entry.game.seconds for entry in self.entries if entry.game), 3)

    @property
    def doubts(self) -> list[str]:
        """Why a field scores the worst, or why a file doesn't count."""
        return sentences(self.against)

    def as_json(self) -> dict[str, Any]:
        with english():
            return {
                "player": self.player,
                "place": self.place,
                "score": self.score,
                "scores": self.scores or None,
                "seconds": self.seconds if self.scores else None,
                "files": list(dict.fromkeys(entry.file for entry in self.entries)),
                "doubts": self.doubts,
                "notes": sentences(self.remarks),
            }


@dataclass(frozen=True)
class RoundStandings:
    """Every player, best first, and then the files that count for nobody."""

    rows: list[PlayerRow]
    rounds: list[Round]  # in the order of a season's scores
    pars: list[int]  # of the fields; empty for a season
    remarks: list[Doubt]

    @property
    def is_season(self) -> bool:
        return not self.pars

    @property
    def notes(self) -> list[str]:
        """Remarks for the organiser. They cost nobody a place."""
        return sentences([*self.remarks, *(remark for row in self.rows for remark in row.remarks)])

    def as_json(self) -> list[dict[str, Any]]:
        return [{**row.as_json(), "rounds": [each.code for each in self.rounds]} for row in self.rows]


def rounds_in(rows: Iterable[Row]) -> Counter[Round]:
    """How many players have a file of each round."""
    return Counter(played for played, _ in dict.fromkeys((row.round, row.owner) for row in rows) if played)


def ranking_round(rows: list[Row], code: Round | None, plan_par: PlanPar) -> Work[RoundStandings]:
    """Rank the entries for one round: the code's, or else the one that most players have a file of."""
    counts = rounds_in(rows)
    played = code or counts.most_common(1)[0][0]
    tied = 0 if code else list(counts.values()).count(counts[played])
    players, pars = yield from _scoring(rows, played, plan_par)
    return RoundStandings(_table(players.values(), rows, [played]), [played], pars, [_tie(tied)] * (tied > 1))


def ranking_season(rows: list[Row], code: Round | None, plan_par: PlanPar) -> Work[RoundStandings]:
    """Add up every round that has a file, and the code's."""
    rounds = sorted(dict.fromkeys([*rounds_in(rows), *filter(None, [code])]), key=lambda r: r.day or date.max)
    totals: dict[str, PlayerRow] = {}
    remarks = []
    for index, played in enumerate(rounds):
        players, _ = yield from _scoring(rows, played, plan_par)
        for owner, own in players.items():
            total = totals.setdefault(owner, PlayerRow(own.player, [MISSED] * len(rounds)))
            total.scores[index] = sum(own.scores)
            total.entries += own.entries
            total.against += [partial(_in_round, index, doubt) for doubt in own.against]
            total.remarks += [partial(_in_round, index, remark) for remark in own.remarks]
        if len(players) == 1:
            remarks.append(partial(_in_round, index, lambda: tr("Only one player has entered it.")))
    return RoundStandings(_table(totals.values(), rows, rounds), rounds, [], list(remarks))


def _scoring(
    rows: Sequence[Row], played: Round, plan_par: PlanPar
) -> Work[tuple[dict[str, PlayerRow], list[int]]]:
    """Each player's scores, by `Row.owner`, and the fields' pars."""
    players: dict[str, PlayerRow] = {}
    pars = []
    for index, wanted in enumerate(map(Field.of_code, played.fields)):
        plan = yield from plan_par(wanted)
        assert plan  # a round's fields are small, and have a safe start
        pars.append(plan.moves)
        on_field = [row for row in rows if row.played_field == wanted]
        firsts = comparing.doubt_later_tries(comparing.doubt_copies(on_field))
        comparing.doubt_free_cells(firsts)
        comparing.remark_on_twins(firsts)
        comparing.remark_on_following_par(firsts, plan)
        for row in firsts:
            assert row.game
            own = players.setdefault(row.owner, PlayerRow(row.player, [WORST] * FIELDS))
            own.entries.append(row)
            own.remarks += [partial(_in_field, index, remark) for remark in row.remarks]
            if not row.against:
                own.scores[index] = field_score(row.game, plan.moves)
            elif row.game.board.status is Status.WON:  # otherwise the doubt changes nothing
                own.against += [partial(_in_field, index, doubt) for doubt in row.against]
            if row.round is None and not row.provenance.player:
                own.remarks.append(partial(_names_nobody, row))
    return players, pars


def _table(players: Iterable[PlayerRow], rows: Sequence[Row], rounds: Sequence[Round]) -> list[PlayerRow]:
    """Give the places, and add a line for each file that counts for nobody."""
    ranked = list(players)
    results = [(sum(row.scores), round(row.seconds * 1000)) for row in ranked]
    for player, place in zip(ranked, comparing.places(results), strict=True):
        player.place = place
    ranked.sort(key=lambda player: player.place or 0)
    counted = {entry.file: player for player in ranked for entry in player.entries}
    fields = {Field.of_code(code) for played in rounds for code in played.fields}
    left_out: dict[str, list[Row]] = defaultdict(list)
    for row in rows:
        if row.game and row.played_field not in fields:
            row.against = [partial(_elsewhere, row, rounds)]
        if row.file not in counted:
            left_out[row.file].append(row)
        elif row.played_field not in fields:
            counted[row.file].against += row.against
    return ranked + [
        PlayerRow(own[0].file_name, [], own, [doubt for row in own for doubt in row.against])
        for own in left_out.values()
    ]


def _in_field(index: int, doubt: Doubt) -> str:
    return labelled(field_name(index), doubt())


def _in_round(index: int, doubt: Doubt) -> str:
    return labelled(tr("Round {number}", number=index + 1), doubt())


def _elsewhere(row: Row, rounds: Sequence[Round]) -> str:
    if row.round and row.round not in rounds:
        return tr("This file is of another round, whose code is {code}.", code=row.round)
    return tr("{file} has a game on a field that is in no round here.", file=row.file_name)


def _names_nobody(row: Row) -> str:
    return tr("{file} names no player, so it can't be added to other files.", file=row.file_name)


def _tie(rounds: int) -> Doubt:
    return lambda: tr_plural(
        "{count} round ties for the most entries, and only one is ranked. Give a code, or rank the season.",
        "{count} rounds tie for the most entries, and only one is ranked. Give a code, or rank the season.",
        rounds,
    )
