"""How far the player has come with each puzzle."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date
from enum import Enum
from sqlite3 import Connection, Row

from lifesweeper.core.moves import Move, parse_move
from lifesweeper.core.rules import whole_number
from lifesweeper.scoring.stars import MOST_STARS, Conduct
from lifesweeper.storage.columns import (
    BOOLEAN,
    COUNT,
    DAY,
    MOST_COUNT,
    TEXT,
    BadValueError,
    StoredTable,
    member_of,
    whole,
)


class PuzzleKind(Enum):
    CAMPAIGN = "campaign"
    DAILY = "daily"
    ENDLESS = "endless"
    SHARED = "shared"
    DAILY_DEDUCTION = "daily deduction"


@dataclass(frozen=True)
class PuzzleProgress:
    """One puzzle's record. Saving it never lowers the stars or the tries, and never forgets help."""

    code: str
    kind: PuzzleKind = PuzzleKind.SHARED
    day: date | None = None  # of a daily puzzle
    stars: int = 0  # the best so far; 0 until it is solved
    skipped: bool = False
    tries: int = 0  # that have ended
    hinted: bool = False  # ever, before the first solve
    undone: bool = False  # likewise
    solution: list[Move] = field(default_factory=list)
    current_try: list[Move] = field(default_factory=list)

    def __post_init__(self) -> None:
        whole_number("stars", self.stars, 0, MOST_STARS)
        whole_number("tries", self.tries, 0, MOST_COUNT)

    @property
    def solved(self) -> bool:
        return self.stars > 0

    @property
    def conduct(self) -> Conduct:
        return Conduct(self.hinted, self.undone, retried=self.tries > 0)


_MOVES = TEXT._replace(
    read=lambda text: [parse_move(line) for line in text.splitlines()],
    write=lambda moves: "\n".join(map(str, moves)),
)

# A column for each field of `PuzzleProgress`.
PUZZLES = StoredTable(
    "puzzles",
    code=TEXT,
    kind=member_of(PuzzleKind),
    day=DAY.or_null(),
    stars=whole(MOST_STARS),
    skipped=BOOLEAN,
    tries=COUNT,
    hinted=BOOLEAN,
    undone=BOOLEAN,
    solution=_MOVES,
    current_try=_MOVES,
)
SELECT_PUZZLES = f"SELECT {PUZZLES.everything} FROM puzzles"


def progress_of(row: Row) -> PuzzleProgress:
    """Raises BadValueError if the row holds what no version wrote."""
    return PuzzleProgress(**PUZZLES.read(row))


def all_progress(db: Connection) -> dict[str, PuzzleProgress]:
    found = map(progress_of, db.execute(f"{SELECT_PUZZLES} ORDER BY rowid"))
    return {progress.code: progress for progress in found}


def save_progress(db: Connection, progress: PuzzleProgress) -> None:
    row = db.execute(f"{SELECT_PUZZLES} WHERE code = ?", (progress.code,)).fetchone()
    if row is not None:
        with suppress(BadValueError):  # then the new record takes its place
            progress = _merged(progress_of(row), progress)
    PUZZLES.insert(db, vars(progress), replacing=True)


def puzzle_streak(db: Connection, today: date, kind: PuzzleKind) -> int:
    """Days in a row whose puzzle is solved, up to today; or up to yesterday while today's is not."""
    dailies = map(progress_of, db.execute(f"{SELECT_PUZZLES} WHERE kind = ?", (kind.value,)))
    solved = {daily.day.toordinal() for daily in dailies if daily.day and daily.solved}
    last = today.toordinal() if today.toordinal() in solved else today.toordinal() - 1
    streak = 0
    while last - streak in solved:
        streak += 1
    return streak


def _merged(old: PuzzleProgress, new: PuzzleProgress) -> PuzzleProgress:
    """The new record may come from a window that never saw the old one."""
    if old.solved:
        new = replace(new, stars=max(old.stars, new.stars), hinted=old.hinted, undone=old.undone)
    else:
        stars = min(new.stars, old.conduct.stars)
        new = replace(new, stars=stars, hinted=old.hinted or new.hinted, undone=old.undone or new.undone)
    if new.kind in (PuzzleKind.ENDLESS, PuzzleKind.SHARED):  # a code that comes back keeps its place
        new = replace(new, kind=old.kind, day=old.day)
    return replace(
        new,
        skipped=new.skipped and not new.solved,
        tries=max(old.tries, new.tries),
        solution=new.solution or old.solution,
    )
