"""Watching a game, and its review."""

from lifesweeper.modes.replay.mode import ReplayMode
from lifesweeper.modes.replay.review import ReviewMode

__all__ = ["ReplayMode", "ReviewMode"]
