"""The clipboard."""

import pygame

from lifesweeper.core.errors import LifeSweeperError
from lifesweeper.formats.pasted import without_quoting
from lifesweeper.language import tr


def copy_text(text: str) -> None:
    try:
        pygame.scrap.put_text(text.replace("\0", " ").encode(errors="replace").decode())
    except pygame.error as error:
        raise LifeSweeperError(tr("The clipboard didn't take it: {cause}", cause=error)) from error


def pasted_text() -> str:
    try:
        return without_quoting(pygame.scrap.get_text())
    except (pygame.error, UnicodeDecodeError) as error:
        raise LifeSweeperError(tr("The clipboard can't be read: {cause}", cause=error)) from error
