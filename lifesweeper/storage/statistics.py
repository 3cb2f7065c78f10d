"""Records. They are worked out from the games each time, so they always agree with them."""

import json
from dataclasses import dataclass, field
from datetime import date
from sqlite3 import Connection

from lifesweeper.core.grid import Mask
from lifesweeper.scoring.stars import MOST_CELLS_WITH_PAR, MOST_STARS, stars
from lifesweeper.storage.columns import BadValueError
from lifesweeper.storage.keys import english_name, name_of, parse_stored_key, pattern_fingerprint
from lifesweeper.storage.rounds import streak_days
from lifesweeper.storage.schema import AGAINST_PAR, COUNTED, HAS_PAR, RANKED
from lifesweeper.storage.summary import Summary, first_summary, summaries

BEST, RECENT = 10, 30


@dataclass(frozen=True)
class RuleSet:
    key: str
    name: str
    games: int

    @property
    def shown_name(self) -> str:
        """`name` in the player's language."""
        return name_of(self.key)


@dataclass(frozen=True)
class Statistics:
    """The records of one set of rules. None stands for a record that no game has set."""

    life: bool
    wins: int
    losses: int
    win_rate: float  # 0 to 1
    streak: int
    best_streak: int
    best_time: float | None
    fewest_moves: int | None
    most_mines: int | None
    best_bbbv: int | None
    best_bbbv_rate: float | None
    best: list[Summary]  # quickest first
    recent: list[Summary]  # wins and losses, oldest first
    wins_by_stars: tuple[int, ...] = (0, 0, 0, 0)  # with none (as they have no par), one, two and three
    best_by_par: list[Summary] = field(default_factory=list)  # lowest moves / par first, then quickest
    best_no_flag: list[Summary] = field(default_factory=list)  # quickest first


@dataclass(frozen=True)
class Bests:
    """The best ranked wins of one set of rules."""

    game: Summary | None  # against par
    time: Summary | None
    no_flag: Summary | None


# Each is a condition and an order that an index answers.
_BY_TIME = f"{RANKED} ORDER BY seconds, moves"
_BY_PAR = f"{RANKED} AND {HAS_PAR} ORDER BY {AGAINST_PAR}, seconds"
_BY_TIME_NO_FLAG = f"{RANKED} AND no_flag ORDER BY seconds, moves"

_OF_PATTERN = "rule_set IN (SELECT rule_set FROM rule_sets WHERE instr(key, ?))"  # takes a `_key_part`
_OWN_GAMES = "FROM games WHERE games.rule_set = rule_sets.rule_set"
_LATEST_FIRST = f"ORDER BY (SELECT max(played) {_OWN_GAMES}) DESC"


def rule_sets(db: Connection) -> list[RuleSet]:
    """Those that have games, most recently played first."""
    query = f"SELECT key, (SELECT count(*) {_OWN_GAMES}) FROM rule_sets {_LATEST_FIRST}"
    found = []
    for key, games in db.execute(query):
        parse_stored_key(key)
        if games:
            found.append(RuleSet(key, english_name(key), games))
    return found


def statistics(db: Connection, key: str) -> Statistics:
    rule_set = _number_of(db, key)
    life = rule_set is None or parse_stored_key(key).rules.life
    results = _results(db, rule_set)
    streaks = results.replace("w", "").split("L")
    losses = len(streaks) - 1
    wins = len(results) - losses
    best = _top(db, rule_set, _BY_TIME, BEST)
    shortest = _first(db, rule_set, f"{RANKED} ORDER BY moves")
    most_crowded = _first(db, rule_set, f"{COUNTED} AND bar = '' ORDER BY peak DESC") if life else None
    hardest = None if life else _first(db, rule_set, f"{RANKED} ORDER BY bbbv DESC")
    fastest = None if life else _first(db, rule_set, f"{RANKED} ORDER BY bbbv / seconds DESC")
    return Statistics(
        life=life,
        wins=wins,
        losses=losses,
        win_rate=wins / len(results) if results else 0.0,
        streak=len(streaks[-1]),
        best_streak=max(map(len, streaks)),
        best_time=best[0].seconds if best else None,
        fewest_moves=shortest.moves if shortest else None,
        most_mines=most_crowded.peak if most_crowded else None,
        best_bbbv=hardest.bbbv if hardest else None,
        best_bbbv_rate=fastest.bbbv_rate if fastest else None,
        best=best,
        recent=_top(db, rule_set, f"{COUNTED} ORDER BY ended DESC", RECENT)[::-1],
        wins_by_stars=_wins_by_stars(db, rule_set, wins),
        best_by_par=_top(db, rule_set, _BY_PAR, BEST),
        best_no_flag=_top(db, rule_set, _BY_TIME_NO_FLAG, BEST),
    )


def bests(db: Connection, key: str) -> Bests:
    rule_set = _number_of(db, key)
    return Bests(*(_first(db, rule_set, order) for order in (_BY_PAR, _BY_TIME, _BY_TIME_NO_FLAG)))


def wins_without_par(db: Connection, limit: int) -> list[Summary]:
    """Ranked wins that may have a par, of the rules most recently played first."""
    found: list[Summary] = []
    for rule_set, key in db.execute(f"SELECT rule_set, key FROM rule_sets {_LATEST_FIRST}").fetchall():
        rules = parse_stored_key(key).rules
        if rules.life and rules.cells <= MOST_CELLS_WITH_PAR and len(found) < limit:
            choice = f"{RANKED} AND par IS NULL ORDER BY played DESC"
            found += _top(db, rule_set, choice, limit - len(found))
    return found


def daily_streak(db: Connection, today: date) -> int:
    """Days in a row with a ranked round or daily win: up to today, or to yesterday while today's is open."""
    query = f"""SELECT day, max({RANKED}), date(max(started), 'unixepoch', 'localtime'),
        date(max(started), 'unixepoch')
        FROM games WHERE day NOTNULL AND kind = 'daily' AND {COUNTED} GROUP BY day ORDER BY day"""
    days, played_on = {}, None
    for day, won, local_day, utc_day in db.execute(query):
        days[_day_of(day).toordinal()] = bool(won)
        # Earlier versions turned the day in UTC, so in the east their last daily was played a date later.
        played_on = _day_of(local_day).toordinal() if won and utc_day == day else None
    for day, lengthens in streak_days(db).items():
        ordinal = _day_of(day).toordinal()
        days[ordinal] = lengthens or days.get(ordinal, False)
    streak, wanted = 0, today.toordinal() - (today.toordinal() not in days)
    while days.get(wanted) or (wanted == played_on and wanted not in days):
        streak, wanted = streak + days.get(wanted, 0), wanted - 1
    return streak


def _day_of(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except (ValueError, TypeError):
        raise BadValueError from None


def _number_of(db: Connection, key: str) -> int | None:
    found = db.execute("SELECT rule_set FROM rule_sets WHERE key = ?", (key,)).fetchone()
    return None if found is None else int(found[0])


def _top(db: Connection, rule_set: int | None, choice: str, limit: int) -> list[Summary]:
    return summaries(db, f"WHERE games.rule_set = ? AND {choice} LIMIT ?", rule_set, limit)


def _first(db: Connection, rule_set: int | None, choice: str) -> Summary | None:
    return first_summary(db, f"WHERE games.rule_set = ? AND {choice}", rule_set)


def _wins_by_stars(db: Connection, rule_set: int | None, wins: int) -> tuple[int, ...]:
    query = """SELECT par, bar, moves, count(*) FROM games
        WHERE rule_set = ? AND outcome = 'won' AND par > 0 GROUP BY par, bar, moves"""
    counts = [0] * (MOST_STARS + 1)
    for par, unranked_reason, moves, count in db.execute(query, (rule_set,)):
        if not (isinstance(par, int) and isinstance(moves, int)):
            raise BadValueError
        counts[stars(moves, par, not unranked_reason)] += count
    counts[0] = wins - sum(counts[1:])
    return tuple(counts)


def _results(db: Connection, rule_set: int | None) -> str:
    """A letter for each counted game, in order: L a loss, W a ranked win, w another win."""
    letter = "CASE WHEN outcome = 'lost' THEN 'L' WHEN bar = '' THEN 'W' ELSE 'w' END"
    in_order = f"FROM games INDEXED BY by_ended WHERE rule_set = ? AND {COUNTED}"
    return db.execute(f"SELECT group_concat({letter}, '') {in_order}", (rule_set,)).fetchone()[0] or ""


def last_title_of(db: Connection, cells: Mask) -> str:
    """The title that the pattern had when it was last played under one."""
    last = first_summary(db, f"WHERE {_OF_PATTERN} AND title != '' ORDER BY +played DESC", _key_part(cells))
    return last.title if last else ""


def is_hunted(db: Connection, pattern: Mask | str) -> bool:
    """Whether the pattern has a win, other than in a game that went on from a replay."""
    query = f"SELECT 1 FROM games WHERE {_OF_PATTERN} AND counts AND 'won' IN (outcome, status) LIMIT 1"
    return db.execute(query, (_key_part(pattern),)).fetchone() is not None


def _key_part(pattern: Mask | str) -> str:
    if isinstance(pattern, str):
        return f" title={json.dumps(pattern)}"
    return f" pattern={pattern_fingerprint(pattern)}"
