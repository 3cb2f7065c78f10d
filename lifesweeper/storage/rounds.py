"""The player's rounds. Each field is an ordinary stored game, and a round's row keeps what it scored."""

from dataclasses import dataclass, replace
from datetime import date
from sqlite3 import Connection, Row

from lifesweeper.core.board import Status
from lifesweeper.core.log import MOST_SECONDS
from lifesweeper.formats.round import Round
from lifesweeper.formats.scorecard import Result, find_result, result_words
from lifesweeper.language import english
from lifesweeper.scoring.rounds import FIELDS, WORST, score_of_win
from lifesweeper.storage import counting, fields
from lifesweeper.storage.columns import BOOLEAN, DAY, SECONDS, TEXT, BadValueError, StoredTable, within
from lifesweeper.storage.keys import field_of
from lifesweeper.storage.summary import Summary, first_summary


@dataclass(frozen=True)
class RoundRecord:
    """One try at a round."""

    id: str
    round: Round
    pars: tuple[int, ...]
    begun: date
    ended: date | None = None
    games: tuple[str, ...] = ()  # the ids of its fields' games, each of which is stored from its first cell
    scores: tuple[int, ...] = ()  # of the fields that have ended
    seconds: float = 0.0  # likewise
    ranked: bool = True
    given_up: bool = False
    rival: Result | None = None

    @property
    def score(self) -> int:
        return sum(self.scores)

    @property
    def game_in_play(self) -> str | None:
        return self.games[-1] if len(self.games) > len(self.scores) else None

    def result(self, player: str = "") -> Result:
        return Result(self.scores, int(self.seconds), player, self.ranked)


_WORDS = TEXT._replace(read=lambda text: tuple(text.split()), write=lambda words: " ".join(map(str, words)))
_NUMBERS = _WORDS._replace(read=lambda text: tuple(map(int, text.split())))

# A column for each field of `RoundRecord`, and one to find a day's rounds by.
ROUNDS = StoredTable(
    "rounds",
    id=TEXT,
    round=TEXT._replace(read=Round.from_code, write=str),
    day=DAY.or_null(),
    pars=_NUMBERS,
    begun=DAY,
    ended=DAY.or_null(),
    games=_WORDS,
    scores=_NUMBERS,
    seconds=SECONDS,
    ranked=BOOLEAN,
    given_up=BOOLEAN,
    rival=TEXT.or_null()._replace(read=find_result, write=english()(result_words)),
)
SELECT_ROUNDS = f"SELECT {ROUNDS.everything} FROM rounds"

# A past day's round mends no streak, but one that was begun on its day may run past midnight.
_LENGTHENS_STREAK = "ranked AND NOT given_up AND begun <= day AND ended <= date(day, '+1 day')"


def record_of(row: Row) -> RoundRecord:
    """Raises BadValueError if the row holds what no version wrote."""
    values = ROUNDS.read(row)
    del values["day"]
    record = RoundRecord(**values)
    scored, begun = len(record.scores), len(record.games)
    in_step = scored == FIELDS >= begun if record.ended else scored < FIELDS and begun - scored in (0, 1)
    in_range = all(-par <= score <= WORST for par, score in zip(record.pars, record.scores, strict=False))
    if not (len(record.pars) == FIELDS and in_step and in_range):
        raise BadValueError
    return record


def records(db: Connection, choice: str, *values: object) -> list[RoundRecord]:
    """The rounds that `choice`, the end of a query, picks."""
    return [record_of(row) for row in db.execute(f"{SELECT_ROUNDS} {choice}", values)]


def begin(db: Connection, record: RoundRecord) -> None:
    """It takes the place of the round in progress, which is given up if any cell of it was opened."""
    score_field(db, record.begun)
    if old := in_progress(db):
        if is_under_way(db, old):
            _give_up(db, old, record.begun)
        else:
            db.execute("DELETE FROM rounds WHERE id = ?", (old.id,))
    met = any(fields.is_met(db, field_of(code.board())) for code in record.round.fields)
    ROUNDS.insert(db, {**vars(record), "day": record.round.day, "ranked": not met}, replacing=True)


def is_under_way(db: Connection, record: RoundRecord) -> bool:
    return bool(record.scores or first_summary(db, "WHERE id = ?", record.game_in_play))


def set_game(db: Connection, round_id: str, index: int, game_id: str) -> None:
    """Nothing changes if another window has already ended that field."""
    for record in records(db, "WHERE id = ? AND ended IS NULL", round_id):
        if len(record.scores) == index:
            _update(db, replace(record, games=(*record.games[:index], game_id)))


def set_rival(db: Connection, round_id: str, rival: Result) -> None:
    for record in records(db, "WHERE id = ?", round_id):
        _update(db, replace(record, rival=rival))


def in_progress(db: Connection) -> RoundRecord | None:
    return next(iter(records(db, "WHERE ended IS NULL")), None)


def unscored_game(db: Connection) -> Summary | None:
    """The game of the field in play, if it has ended in whatever way and the round has yet to take note."""
    record = in_progress(db)
    game = record and first_summary(db, "WHERE id = ?", record.game_in_play)
    return game if game and (game.status.over or game.outcome or game.given_up) else None


def score_field(db: Connection, today: date) -> None:
    record, game = in_progress(db), unscored_game(db)
    if record and game:
        won = game.status is Status.WON and game.outcome != "lost"
        scores = (*record.scores, score_of_win(game.moves, record.pars[len(record.scores)]) if won else WORST)
        ranked, ended = record.ranked and not game.why_not, today if len(scores) == FIELDS else None
        seconds = within(record.seconds + game.seconds, MOST_SECONDS)
        _update(db, replace(record, scores=scores, seconds=seconds, ranked=ranked, ended=ended))


def streak_days(db: Connection) -> dict[str, bool]:
    """The days whose round was played to an end, and whether that lengthens a streak."""
    query = (
        f"SELECT day, max({_LENGTHENS_STREAK}) FROM rounds WHERE day NOTNULL AND ended NOTNULL GROUP BY day"
    )
    return {day: bool(lengthens) for day, lengthens in db.execute(query)}


def _give_up(db: Connection, record: RoundRecord, today: date) -> None:
    if record.game_in_play:
        counting.give_up_for_good(db, record.game_in_play)
    score_field(db, today)
    if rest := in_progress(db):
        scores = (*rest.scores, *[WORST] * FIELDS)[:FIELDS]
        _update(db, replace(rest, scores=scores, ended=today))
    db.execute("UPDATE rounds SET given_up = 1 WHERE id = ?", (record.id,))


def _update(db: Connection, record: RoundRecord) -> None:
    (rowid,) = db.execute("SELECT rowid FROM rounds WHERE id = ?", (record.id,)).fetchone()
    ROUNDS.update(db, rowid, vars(record))
