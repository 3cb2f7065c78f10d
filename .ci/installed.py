"""Shows that an installed copy has its font, sprites, sounds, lessons and gallery, by using each."""

import sys
from pathlib import Path

from lifesweeper import Board, Open
from lifesweeper.formats.assets import asset
from lifesweeper.formats.lessons import lessons
from lifesweeper.formats.patterns import gallery
from lifesweeper.modes.starts import NewGame
from lifesweeper.ui.launch import opened

assert asset().is_relative_to(Path(sys.prefix).resolve()), f"the assets come from {asset()}"
assert asset("fonts", "OFL.txt").is_file()
assert lessons()
assert gallery()
with opened() as app:
    app.sounds.start()
    app.opener.open(NewGame(Board.new(seed=1)))
    app.opener.solo.submit([Open(10, 10)])
    assert app.step([], 1.0), "no frame was drawn"
    assert not app.errors.seen, app.errors.file.read_text()
print("The installed game draws a turn with its own font and sprites.")
