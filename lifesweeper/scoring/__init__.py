"""How well a game or a puzzle was played: stars, and the figures of classic Minesweeper."""
