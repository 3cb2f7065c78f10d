"""Bytes to values and back: replays, game codes and Life patterns."""
