"""A game with friends, as its host or a guest."""

from lifesweeper.modes.coop.invitation import open_session, player_name
from lifesweeper.modes.coop.mode import CoopMode

__all__ = ["CoopMode", "open_session", "player_name"]
