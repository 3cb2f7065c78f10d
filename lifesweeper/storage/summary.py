"""What the history shows of a game, without playing its log."""

from dataclasses import dataclass, fields
from datetime import date, datetime
from sqlite3 import Connection, Row
from typing import Any

from lifesweeper.core.board import Status
from lifesweeper.language import tr
from lifesweeper.scoring.stars import stars
from lifesweeper.storage.keys import Kind, english_name, name_of, parse_stored_key
from lifesweeper.storage.schema import GAMES, RANKED, RESUMABLE
from lifesweeper.words.standing import REASONS, UNRANKED


@dataclass(frozen=True)
class Summary:
    """A stored game. Its fields are the columns of the exports, so their words are English."""

    id: str
    key: str  # of its set of rules
    name: str  # likewise
    kind: Kind
    title: str
    day: date | None
    started: datetime
    status: Status  # of the board
    outcome: str | None  # "won" or "lost", as counted
    given_up: bool
    resumable: bool
    turns: int
    moves: int
    seconds: float
    assisted: bool
    fair_play: bool
    ranked: bool  # a win that competes for records
    why_not: str  # what keeps it from ranking, however it ends; else empty
    peak: int  # the most mines alive
    bbbv: int | None  # of a classic game that has ended
    par: int | None = None
    stars: int = 0  # of a win that has a par
    clicks: int | None = None  # wasted ones too; None if nobody counted them
    bbbv_done: int | None = None
    efficiency: float | None = None  # 3BV done for each click, where 1 is 100%
    no_flag: bool = False  # a classic game in which no flag was used
    guess_free: bool = False

    @property
    def bbbv_rate(self) -> float | None:
        """3BV a second, for a classic win."""
        if self.bbbv is None or self.status is not Status.WON or not self.seconds:
            return None
        return self.bbbv / self.seconds

    @property
    def shown_name(self) -> str:
        """`name` in the player's language."""
        return name_of(self.key)

    @property
    def shown_why_not(self) -> str:
        """`why_not` in the player's language."""
        return tr(self.why_not)

    @property
    def result(self) -> str:
        """How it ended and counts, in a few words of the player's language."""
        if self.given_up:
            return tr("given up")
        if self.outcome == "lost" and self.status is not Status.LOST:
            return tr("lost, then undone")
        if self.outcome == "lost":
            return tr("lost, assisted") if self.assisted else tr("lost")
        if self.outcome == "won" and self.assisted:
            return tr("won, assisted")
        if self.outcome == "won":
            return tr("won") if self.ranked else tr("won, unranked")
        if self.status.over:
            return tr("won, not counted") if self.status is Status.WON else tr("lost, not counted")
        if self.assisted:
            return tr("unfinished, assisted")
        return tr("unfinished, unranked") if self.why_not else tr("unfinished")

    def as_json(self) -> dict[str, Any]:
        facts = {
            **vars(self),
            "kind": self.kind.value,
            "day": self.day and self.day.isoformat(),
            "started": self.started.isoformat(timespec="seconds"),
            "status": self.status.value,
            "bbbv_rate": self.bbbv_rate,
        }
        return {column: facts[column] for column in EXPORT_COLUMNS}


_FIELDS = [field.name for field in fields(Summary)]
_ADDED = _FIELDS.index("par")  # the columns of the first release keep their places
EXPORT_COLUMNS = (*_FIELDS[:_ADDED], "bbbv_rate", *_FIELDS[_ADDED:])
_read_stored_fields = GAMES.reader(name for name in _FIELDS if name in GAMES.columns)


def summaries(db: Connection, choice: str, *values: object) -> list[Summary]:
    """The games that `choice`, the end of a query, picks."""
    query = f"""SELECT {GAMES.everything}, key, {RESUMABLE} AS resumable, {RANKED} AS ranked
        FROM games LEFT JOIN rule_sets USING (rule_set) {choice}"""
    return [_summary(row) for row in db.execute(query, values)]


def first_summary(db: Connection, choice: str, *values: object) -> Summary | None:
    return next(iter(summaries(db, f"{choice} LIMIT 1", *values)), None)


def _summary(row: Row) -> Summary:
    stored, key, ranked, reason = _read_stored_fields(row), row["key"], bool(row["ranked"]), row["bar"]
    parse_stored_key(key)
    won = stored["outcome"] == "won" or stored["status"] is Status.WON
    clicks, done = stored["clicks"], stored["bbbv_done"]
    return Summary(
        **stored,
        key=key,
        name=english_name(key),
        resumable=bool(row["resumable"]),
        ranked=ranked,
        why_not=REASONS.get(reason, REASONS[UNRANKED]) if reason else "",
        stars=stars(stored["moves"], stored["par"], ranked) if won else 0,
        efficiency=done / clicks if clicks and done is not None else None,
    )
