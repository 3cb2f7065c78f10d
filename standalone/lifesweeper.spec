# PyInstaller's recipe. `build.py` runs it, and PyInstaller supplies the names that aren't imported.
import sys
from pathlib import Path

from lifesweeper import __version__
from lifesweeper.translation import LANGUAGES
from standalone import licences
from standalone.identity import BUNDLE_INFO, draw_icon, windows_version
from standalone.paths import PROGRAM, ROOT, WORK

# Libraries ask for these only in their tests, their docs or their plots.
UNUSED = ["PIL", "hypothesis", "matplotlib", "mypy", "pkg_resources", "pytest", "setuptools", "tkinter"]
UNUSED += ["readline"]  # only a debugger wants it, and it is under the GPL
# Every Linux desktop has these, and its graphics driver may need newer ones than the builder's.
FROM_THE_SYSTEM = ("libstdc++.so.6", "libgcc_s.so.1", "libz.so.1")
FROM_THE_SYSTEM += ("libdecor-0.so.0",)  # it needs the system's own plugins, and the game runs without it

analysis = Analysis(
    [str(ROOT / "standalone" / "start.py")],
    pathex=[str(ROOT)],
    datas=[(str(ROOT / "assets"), "lifesweeper/assets")],
    excludes=UNUSED,
)
# Babel has 30 MB of data for a thousand locales. Each of ours rests on "root".
analysis.datas = [
    entry
    for entry in analysis.datas
    if Path(entry[0]).parent.name != "locale-data" or Path(entry[0]).stem in {"root", *LANGUAGES}
]
analysis.binaries = [entry for entry in analysis.binaries if entry[0] not in FROM_THE_SYSTEM]
licences.collect(WORK / "licences", [source for _, source, _ in analysis.binaries])
icon = str(draw_icon(WORK / "icon.png"))
program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    exclude_binaries=True,
    name=PROGRAM,
    console=False,
    upx=False,
    icon=None if sys.platform == "linux" else icon,
    version=windows_version() if sys.platform == "win32" else None,
)
folder = COLLECT(program, analysis.binaries, analysis.datas, name=PROGRAM, upx=False)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Life Sweeper.app",
        icon=icon,
        bundle_identifier="lifesweeper",
        version=__version__,
        info_plist=BUNDLE_INFO,
    )
