"""The real `lifesweeper` command, which also writes down what its window shows: `probe.py FILE ARGUMENTS`."""

import json
import sys
from pathlib import Path

from lifesweeper import cli
from lifesweeper.modes.kit.jobs import scipy_ready
from lifesweeper.ui import launch
from lifesweeper.ui.widgets.buttons import Button
from tests.ui.driver import widgets_of, words_on

LARGEST_PICTURE = 10_000  # cells


def describe(app):
    top, mode, camera = app.screens.top, app.screens.fields[-1].mode, app.camera
    game, named = mode.game, [widget for widget in widgets_of(top) if widget.name]
    usable = [widget for widget in named if not isinstance(widget, Button) or widget.offer.enabled]
    return {
        "screen": type(top).__name__,
        "mode": type(mode).__name__,
        "spots": {widget.name: app.painter.pixels(widget.rect).center for widget in usable},
        "text": words_on(top),
        "window": app.display.window.size,
        "focused": top.visibility.watched,
        "busy": top.jobs.blocking or camera.zooming,
        "cell": camera.size,
        "origin": camera.origin,
        "status": game.board.status.value,
        "turns": game.board.turns,
        "moves": game.moves,
        "paused": game.paused,
        "seconds": game.seconds,
        "assisted": game.assisted,
        "seed": game.first.seed,
        "rules": game.first.rules.differences(),
        "board": game.board.to_text() if game.first.rules.cells <= LARGEST_PICTURE else None,
    }


class WatchedApp(launch.App):
    warm = False

    def step(self, raw_events, seconds, late=0.0):
        if not self.warm and scipy_ready():
            self.warm = self.screens.top.stale = True
        drew = super().step(raw_events, seconds, late)
        if self.errors.seen:
            sys.exit(self.errors.file.read_text())
        if drew and self.warm:
            draft = Path(f"{sys.argv[1]}.draft")
            draft.write_text(json.dumps(describe(self)))
            draft.replace(sys.argv[1])
        return drew


if __name__ == "__main__":
    launch.App = WatchedApp
    sys.exit(cli.main(sys.argv[2:]))
