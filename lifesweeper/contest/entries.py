"""The files of a contest: reading each once, and choosing how to rank them."""

import os
from collections.abc import Iterable, Sequence

from lifesweeper.assist import planning_par
from lifesweeper.contest.ranking import Standings, ranking_field
from lifesweeper.contest.round_ranking import RoundStandings, ranking_round, ranking_season, rounds_in
from lifesweeper.contest.row import Field, Row, fresh_copies, reading_rows, rows_of
from lifesweeper.core.errors import FormatError
from lifesweeper.core.moves import Open
from lifesweeper.core.work import Work, part_of, reporting
from lifesweeper.formats.code import GameCode
from lifesweeper.formats.files import AnyPath
from lifesweeper.formats.round import Round
from lifesweeper.formats.scorecard import Result, Scorecard
from lifesweeper.game import Game
from lifesweeper.language import tr

_READING = 0.8  # of the work; par is the rest


class Contest:
    """Keeps the files that it has read and the pars that it has planned, so one more file costs one file."""

    def __init__(self) -> None:
        self._files: list[tuple[str, list[Row]]] = []
        self._plans: dict[Field, Game | None] = {}

    @property
    def rounds(self) -> list[Round]:
        return list(rounds_in(self._rows()))

    def adding(self, files: Iterable[AnyPath]) -> Work[None]:
        """A file that was added earlier is read again, as it may have been mended."""
        paths, added = [os.fspath(file) for file in files], []
        for done, path in enumerate(paths):
            rows = yield from part_of(reading_rows(path), done / len(paths), (done + 1) / len(paths))
            added.append((path, rows))
            yield (done + 1) / len(paths)
        again = set(paths)
        self._files = [*(file for file in self._files if file[0] not in again), *added]

    def ranking(self, code: GameCode | Round | None, season: bool) -> Work[Standings | RoundStandings]:
        rows = fresh_copies(self._rows())
        if isinstance(code, GameCode):
            if season:
                raise FormatError(tr("A season adds up rounds, and this is the code of one field."))
            return (yield from ranking_field(rows, code, self.planning))
        if season:
            return (yield from ranking_season(rows, code, self.planning))
        if code or _are_mostly_of_rounds(rows):
            return (yield from ranking_round(rows, code, self.planning))
        return (yield from ranking_field(rows, None, self.planning))

    def _rows(self) -> list[Row]:
        return [row for _, rows in self._files for row in rows]

    def planning(self, field: Field) -> Work[Game | None]:
        if field not in self._plans:
            game = Game(field.board)
            if field.first:
                game.play(Open(*field.first))
            self._plans[field] = yield from planning_par(game)
        return self._plans[field]


def standings(
    files: Iterable[AnyPath], code: GameCode | Round | None = None, season: bool = False
) -> Work[Standings | RoundStandings]:
    """Rank the entries for a field or a round: the code's, or else the one that most of them share."""
    contest = Contest()
    yield from part_of(contest.adding(files), 0.0, _READING)
    return (yield from reporting(_READING, contest.ranking(code, season)))


def scoring_card(card: Scorecard) -> Work[Result | None]:
    """What a round's file would score in standings. None if it holds no game of its round."""
    rows = yield from rows_of("", card.replays, card.round)
    for row in (yield from ranking_round(rows, card.round, Contest().planning)).rows:
        if row.scores:
            return Result(tuple(row.scores), int(row.seconds), rows[0].provenance.player)
    return None


def _are_mostly_of_rounds(rows: Sequence[Row]) -> bool:
    """A stray file of one kind must not spoil a contest of the other."""
    fields = {Field.of_code(code) for played in rounds_in(rows) for code in played.fields}
    games = [row for row in rows if row.game]
    of_rounds = {row.file for row in games if row.round or row.played_field in fields}
    return bool(fields) and 2 * len(of_rounds) >= len({row.file for row in games})
