"""The clipboard."""

import time
from contextlib import suppress

import pygame

from lifesweeper.core.errors import LifeSweeperError
from lifesweeper.formats.pasted import without_quoting
from lifesweeper.language import tr

PATIENCE = 0.2  # seconds


def copy_text(text: str) -> None:
    try:
        pygame.scrap.put_text(text.replace("\0", " ").encode(errors="replace").decode())
    except pygame.error as error:
        raise LifeSweeperError(tr("The clipboard didn't take it: {cause}", cause=error)) from error


def pasted_text() -> str:
    try:
        return without_quoting(_text_with_retries())
    except (pygame.error, UnicodeDecodeError) as error:
        raise LifeSweeperError(tr("The clipboard can't be read: {cause}", cause=error)) from error


def _text_with_retries() -> str:
    """On Wayland, SDL gives the program that owns the text only 14 ms to send it."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        with suppress(pygame.error):
            return pygame.scrap.get_text()
        time.sleep(0.005)
    return pygame.scrap.get_text()
