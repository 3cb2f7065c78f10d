"""How games count: each once at most, by the first end that it comes to."""

from sqlite3 import Connection

from lifesweeper.core.log import MOST_SECONDS
from lifesweeper.core.rules import whole_number
from lifesweeper.storage.columns import MOST_COUNT
from lifesweeper.storage.schema import COUNTED, PARTS_OF_A_GAME, RESUMABLE


def count_outcome(db: Connection, number: int) -> None:
    """Set a game's outcome from its result, or to a loss if it was given up."""
    game = db.execute("SELECT * FROM games WHERE number = ?", (number,)).fetchone()
    outcome = game["result"] or ("lost" if game["given_up"] else None)
    copies = f"SELECT 1 FROM games WHERE origin = :origin AND number != :number AND {COUNTED}"
    if outcome and (not game["counts"] or db.execute(copies, dict(game)).fetchone()):
        outcome = None
    if outcome != game["outcome"]:
        last = f"SELECT coalesce(max(ended), 0) FROM games WHERE rule_set = :rule_set AND {COUNTED}"
        db.execute(
            f"UPDATE games SET outcome = :outcome, ended = ({last}) + 1 WHERE number = :number",
            {**game, "outcome": outcome},
        )


def give_up_for_good(db: Connection, game_id: str) -> None:
    """A loss that can't be taken back, as the player may now see the mines."""
    unfinished = "SELECT number FROM games WHERE id = ? AND status IN ('ready', 'playing')"
    if game := db.execute(unfinished, (game_id,)).fetchone():
        lose = "UPDATE games SET given_up = 1, result = coalesce(result, 'lost') WHERE number = ?"
        db.execute(lose, (game["number"],))
        count_outcome(db, game["number"])


def stored_par(moves: int | None) -> int:
    return 0 if moves is None else whole_number("par", moves, 0, MOST_COUNT)


def set_par(db: Connection, game_id: str, par: int) -> None:
    db.execute("UPDATE games SET par = ? WHERE id = ? AND status != 'ready'", (par, game_id))


def add_time(db: Connection, game_id: str, seconds: float) -> None:
    clock = f"min(round(seconds + max(coalesce(?, 0), 0), 3), {MOST_SECONDS})"  # SQLite takes NaN for NULL
    db.execute(f"UPDATE games SET seconds = {clock} WHERE id = ? AND {RESUMABLE}", (seconds, game_id))


def forget(db: Connection, choice: str, *values: object) -> int:
    """Delete the games that a condition picks, and say how many. Their fields stay met."""
    for table in PARTS_OF_A_GAME:
        db.execute(f"DELETE FROM {table} WHERE number IN (SELECT number FROM games WHERE {choice})", values)
    return db.execute(f"DELETE FROM games WHERE {choice}", values).rowcount


def forget_unless_counted(db: Connection, game_id: str) -> None:
    """For a game that can't be loaded, so that it isn't offered again. A win or a loss stays on record."""
    forget(db, f"id = ? AND NOT {COUNTED}", game_id)
    db.execute("UPDATE games SET given_up = 1 WHERE id = ? AND status = 'playing'", (game_id,))


def reset(db: Connection, key: str | None) -> None:
    """Forget the games of one set of rules, or all games and rounds. Those in progress stay."""
    if key is None:
        db.execute("DELETE FROM rounds WHERE ended NOTNULL")
    chosen = "rule_set IN (SELECT rule_set FROM rule_sets WHERE key = coalesce(?, key))"
    forget(db, f"{chosen} AND NOT ({RESUMABLE})", key)
    # A loss that was undone has had its one count.
    db.execute(f"UPDATE games SET outcome = NULL, counts = 0 WHERE {chosen} AND {COUNTED}", (key,))
