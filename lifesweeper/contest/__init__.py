"""Contests: fields and rounds to hand out, what one replay shows, and how several files rank."""

from lifesweeper.contest.dealing import choosing_field, daily_round, dealing_round, new_round
from lifesweeper.contest.doubts import doubts_about
from lifesweeper.contest.entries import Contest, standings
from lifesweeper.contest.ranking import Standings
from lifesweeper.contest.round_ranking import PlayerRow, RoundStandings
from lifesweeper.contest.row import Row, files_at
from lifesweeper.contest.table import heading, standings_table
from lifesweeper.contest.verify import verifying

__all__ = [
    "Contest",
    "PlayerRow",
    "RoundStandings",
    "Row",
    "Standings",
    "choosing_field",
    "daily_round",
    "dealing_round",
    "doubts_about",
    "files_at",
    "heading",
    "new_round",
    "standings",
    "standings_table",
    "verifying",
]
