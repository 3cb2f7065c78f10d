"""Whether the player is getting better: their wins against par, and the slips that reviews found."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from sqlite3 import Connection

import numpy as np
from numpy.typing import NDArray

from lifesweeper.storage.schema import COUNTED, HAS_PAR, RANKED

RECENT_GAMES = 20  # whose slips are counted
MOST_SLIPS = 200  # that are stored for one game

_OF_RULES = "rule_set = (SELECT rule_set FROM rule_sets WHERE key = ?)"


@dataclass(frozen=True, eq=False)
class Progress:
    """Of one set of rules."""

    times_par: NDArray[np.float64]  # moves / par of each ranked win, oldest first
    slips: Counter[str]  # by kind, in those of the recent games that were reviewed
    reviewed: int  # how many those are
    unreviewed: list[str]  # the ids of the others, but for those known to have no par


def progress(db: Connection, key: str) -> Progress:
    # One text is many times quicker than a row for each of 100,000 games.
    wins = f"""SELECT group_concat(CAST(moves * 1000 / par AS INTEGER), ' ')
        FROM games INDEXED BY by_progress WHERE {_OF_RULES} AND {RANKED} AND {HAS_PAR}"""
    thousandths = np.fromstring(db.execute(wins, (key,)).fetchone()[0] or "", sep=" ")
    latest = f"SELECT id, par, slips FROM games WHERE {_OF_RULES} AND {COUNTED} ORDER BY ended DESC LIMIT ?"
    recent = [game for game in db.execute(latest, (key, RECENT_GAMES)) if game["par"] != 0]
    reviewed = [str(game["slips"]).split() for game in recent if game["slips"] is not None]
    slips = Counter(kind for kinds in reviewed for kind in kinds)
    unreviewed = [game["id"] for game in recent if game["slips"] is None]
    return Progress(thousandths / 1000, slips, len(reviewed), unreviewed)


def set_slips(db: Connection, game_id: str, kinds: Sequence[str]) -> None:
    db.execute("UPDATE games SET slips = ? WHERE id = ?", (" ".join(kinds[:MOST_SLIPS]), game_id))
