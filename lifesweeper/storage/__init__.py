"""The player's database: settings, every game, and the records that follow from them."""

from lifesweeper.storage.disk import data_folder
from lifesweeper.storage.history import Filter
from lifesweeper.storage.keys import Kind
from lifesweeper.storage.placing import Placing
from lifesweeper.storage.progress import Progress
from lifesweeper.storage.puzzle_progress import PuzzleKind, PuzzleProgress
from lifesweeper.storage.recorder import Recorder
from lifesweeper.storage.rounds import RoundRecord
from lifesweeper.storage.statistics import Bests, RuleSet, Statistics
from lifesweeper.storage.store import Store
from lifesweeper.storage.summary import Summary

__all__ = [
    "Bests",
    "Filter",
    "Kind",
    "Placing",
    "Progress",
    "PuzzleKind",
    "PuzzleProgress",
    "Recorder",
    "RoundRecord",
    "RuleSet",
    "Statistics",
    "Store",
    "Summary",
    "data_folder",
]
