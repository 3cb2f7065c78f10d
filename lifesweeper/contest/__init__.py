"""Contests: a field to hand out, what one replay shows, and how several on one field rank."""

from lifesweeper.contest.dealing import choosing_field
from lifesweeper.contest.doubts import doubts_about
from lifesweeper.contest.ranking import Standings, files_at, standings
from lifesweeper.contest.row import Row
from lifesweeper.contest.table import heading, pauses_in_brief, standings_table
from lifesweeper.contest.verify import verifying

__all__ = [
    "Row",
    "Standings",
    "choosing_field",
    "doubts_about",
    "files_at",
    "heading",
    "pauses_in_brief",
    "standings",
    "standings_table",
    "verifying",
]
