"""How one game stands among the records."""

from dataclasses import dataclass, field
from sqlite3 import Connection

from lifesweeper.core.board import Status
from lifesweeper.language import tr
from lifesweeper.scoring.stars import LEAST_PAR
from lifesweeper.storage.keys import Kind
from lifesweeper.storage.schema import AGAINST_PAR, HAS_PAR, RANKED
from lifesweeper.storage.summary import Summary, first_summary
from lifesweeper.words import standing


@dataclass(frozen=True)
class Placing:
    """How one game stands. Only the first four fields are compared, as released programs expect."""

    ranked: bool
    why_not: str = ""  # in the player's language
    best_time: bool = False
    fewest_moves: bool = False
    best_game: bool = field(default=False, compare=False)  # against par, then by time
    first: bool = field(default=False, compare=False)  # the only ranked win, so it has beaten nothing
    best_no_flag: bool = field(default=False, compare=False)  # the best time of the games without a flag


def placing(db: Connection, column: str, value: str) -> Placing:
    """Of the game with this id or stamp. A best is one that beats every other game: a tie is none."""
    game = first_summary(db, f"WHERE {column} = ?", value)
    if game is None:
        return Placing(False, tr("This game is not in your records."))
    if not game.ranked:
        return Placing(False, _why_not(game))
    own = db.execute("SELECT * FROM games WHERE id = ?", (game.id,)).fetchone()

    def has_no_rival(condition: str) -> bool:
        rivals = f"SELECT 1 FROM games WHERE rule_set = :rule_set AND {RANKED} AND number != :number"
        return db.execute(f"{rivals} AND {condition} LIMIT 1", dict(own)).fetchone() is None

    ratio = ":moves * 1.0 / :par"
    as_good = f"{HAS_PAR} AND {AGAINST_PAR} <= {ratio} AND ({AGAINST_PAR} < {ratio} OR seconds <= :seconds)"
    return Placing(
        ranked=True,
        best_time=has_no_rival("seconds <= :seconds"),
        fewest_moves=has_no_rival("moves <= :moves"),
        best_game=(game.par or 0) >= LEAST_PAR and has_no_rival(as_good),
        first=has_no_rival("TRUE"),
        best_no_flag=game.no_flag and has_no_rival("no_flag AND seconds <= :seconds"),
    )


def _why_not(game: Summary) -> str:
    if game.status is Status.WON and game.outcome == "lost" and not game.given_up:
        return tr("{reason} The loss that you undid still counts.", reason=game.shown_why_not)
    if game.why_not:
        return game.shown_why_not
    if game.kind is Kind.COOP and game.status.over and not game.outcome:
        return standing.why_unranked(standing.NO_MOVE)
    return tr("Only wins rank.")
