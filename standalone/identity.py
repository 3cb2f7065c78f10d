"""How the program presents itself to each system: its icon, name and version."""

import re
from pathlib import Path

import pygame

from lifesweeper import __version__
from lifesweeper.formats.assets import asset
from standalone.paths import EXECUTABLE

TITLE = "Life Sweeper"
ICON_SIZE = (1024, 1024)  # the largest that macOS shows
US_ENGLISH, UNICODE = 0x0409, 0x04B0
BUNDLE_INFO = {
    "CFBundleDisplayName": TITLE,
    "LSApplicationCategoryType": "public.app-category.puzzle-games",
    "LSMinimumSystemVersion": "14.0",  # that of the wheels of numpy and scipy
    "NSHighResolutionCapable": True,
    "NSLocalNetworkUsageDescription": "Life Sweeper uses your local network to play with friends.",
}


def draw_icon(file: Path) -> Path:
    """PyInstaller makes each system's own kind of icon from a PNG."""
    pygame.image.save(pygame.image.load_sized_svg(asset("icon.svg"), ICON_SIZE), file)
    return file


def windows_version() -> object:
    """What Explorer shows under Properties, and the firewall in its question."""
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*(int(part) for part in re.findall(r"\d+", __version__)[:3]), 0)
    facts = {
        "FileDescription": TITLE,
        "FileVersion": __version__,
        "OriginalFilename": EXECUTABLE,
        "ProductName": TITLE,
        "ProductVersion": __version__,
    }
    table = info.StringTable(
        f"{US_ENGLISH:04X}{UNICODE:04X}", [info.StringStruct(*fact) for fact in facts.items()]
    )
    languages = info.VarFileInfo([info.VarStruct("Translation", [US_ENGLISH, UNICODE])])
    return info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table]), languages])
