"""A player for the whole app, with no real window: raw pygame events in, and the time passed in.

Buttons are found by their commands' ids, and cells by (row, col).
"""

import time

import numpy as np
import pygame

from lifesweeper import Board, Game, Rules
from lifesweeper.modes.kit.jobs import scipy_import
from lifesweeper.modes.solo.deals import Deal
from lifesweeper.ui.widgets.choice import Choice
from lifesweeper.ui.widgets.widget import Label, Paragraph

LEFT, MIDDLE, RIGHT = 1, 2, 3
KEYS = {"enter": "RETURN", "+": "EQUALS", "-": "MINUS", "page-down": "PAGEDOWN", "page-up": "PAGEUP"}
IN_THE_MENU = ("rounds", "play", "puzzles", "lessons", "patterns", "together", "records", "share")
MODIFIERS = {"lctrl": pygame.KMOD_LCTRL, "lshift": pygame.KMOD_LSHIFT}


def widgets_of(screen):
    """Back to front, with the options of each choice."""
    widgets = [*screen.widgets, *screen.notices]
    return widgets + [part for widget in widgets if isinstance(widget, Choice) for part in widget.parts()]


def words_on(screen):
    widgets = widgets_of(screen)
    words = [widget.text for widget in widgets if isinstance(widget, Label)]
    return "\n".join(words + [" ".join(widget.lines) for widget in widgets if isinstance(widget, Paragraph)])


class Driver:
    def __init__(self, app):
        self.app, self.solo, self.camera = app, app.opener.solo, app.camera
        self.store, self.settings = app.store, app.settings
        self.expects_errors = False
        scipy_import().result()
        self.wait(1)

    @property
    def top(self):
        return self.app.screens.top

    @property
    def at_home(self):
        return self.top is self.app.screens.bottom

    @property
    def field(self):
        return self.app.screens.fields[-1]

    @property
    def mode(self):
        return self.field.mode

    @property
    def pane(self):
        return self.field.pane

    @property
    def board(self):
        return self.mode.game.board

    @property
    def moves(self):
        return [entry.move for entry in self.mode.game.log if hasattr(entry, "move")]

    def start(self, text=None, seed=1, fair_play=False, **rules):
        """Put a game on screen, with a clock that runs on the time passed in."""
        board = Board.from_text(text, Rules(**rules)) if text else Board.new(Rules(**rules), seed)
        self.take_up(Game(board, fair_play=fair_play, clock=lambda: self.app.now))

    def take_up(self, game):
        self.app.opener.begin(Deal(self.store.track(game)))
        self.wait(1)

    def step(self, events, seconds):
        """Says whether a frame was drawn. An exception fails the test, though the app has caught it."""
        drew = self.app.step(events, seconds)
        assert self.expects_errors or not self.app.errors.seen, self.app.errors.file.read_text()
        return drew

    def send(self, kind, **fields):
        return self.step([pygame.Event(kind, fields)], 0.001)

    def wait(self, seconds):
        return self.step([], seconds)

    def until(self, condition):
        """For what happens on threads."""
        deadline = time.monotonic() + 30
        while not condition():
            assert time.monotonic() < deadline, self.text()
            time.sleep(0.002)
            self.wait(0.01)
        self.wait(0)

    def finish_work(self):
        self.until(lambda: not self.top.jobs)

    def wait_while_blocked(self):
        if self.top.jobs.blocking:
            self.until(lambda: not self.top.jobs.blocking)

    def go_home(self):
        self.app.screens.uncover_bottom()
        self.wait(0)

    def resize(self, width, height):
        self.app.display.window.size = width, height
        pygame.event.get()
        self.send(pygame.WINDOWSIZECHANGED, x=width, y=height)

    def find(self, name):
        return next((widget for widget in reversed(widgets_of(self.top)) if widget.name == name), None)

    def spot(self, target):
        """Where, in the window's units, a cell or a widget is. A widget is scrolled into view."""
        display = self.app.display
        if isinstance(target, str):
            assert self.find(target), f"no {target} among {[w.name for w in widgets_of(self.top) if w.name]}"
            if self.find(target).clip:
                self.top.scroll.reveal(self.find(target))
                self.send(pygame.WINDOWEXPOSED)
            pixel = np.multiply(self.find(target).rect.center, display.scale)
        else:
            pixel = self.camera.pixel_of((target[0] + 0.5, target[1] + 0.5))
        return int(pixel[0] / display.density), int(pixel[1] / display.density)

    def move(self, spot):
        self.send(pygame.MOUSEMOTION, pos=spot)

    def down(self, spot, button=LEFT):
        self.send(pygame.MOUSEBUTTONDOWN, pos=spot, button=button)

    def up(self, spot, button=LEFT):
        self.send(pygame.MOUSEBUTTONUP, pos=spot, button=button)

    def reach(self, name):
        """Open Menu or More, if the button is behind one of them."""
        menu = "menu" if name in IN_THE_MENU else "more"
        if not self.find(name) and self.find(menu):
            self.click(menu)

    def click(self, target, button=LEFT, then=0.4, holding=None):
        if isinstance(target, str):
            self.reach(target)
        spot = self.spot(target)
        self.move(spot)
        if holding:
            self.step([self.key_event(pygame.KEYDOWN, holding, MODIFIERS[holding])], 0.001)
        self.down(spot, button)
        self.up(spot, button)
        if holding:
            self.step([self.key_event(pygame.KEYUP, holding)], 0.001)
        self.wait_while_blocked()
        self.wait(then)

    def press(self, *names):
        for name in names:
            self.click(name)

    def drag(self, start, end, button=LEFT, seconds=0.3):
        self.move(start)
        self.down(start, button)
        self.wait(seconds)
        self.move(end)
        self.up(end, button)

    def wheel(self, spot, notches, sideways=0.0):
        self.move(spot)
        self.send(pygame.MOUSEWHEEL, precise_y=notches, precise_x=sideways)

    def key_event(self, kind, name, mod=0):
        stem = KEYS.get(name, name.upper())
        key = getattr(pygame, f"K_{name if len(stem) == 1 else stem}")
        return pygame.Event(kind, key=key, scancode=getattr(pygame, f"KSCAN_{stem}"), mod=mod, unicode="")

    def key(self, *names, mod=0, hold=False):
        for name in names:
            self.step([self.key_event(pygame.KEYDOWN, name, mod)], 0.001)
            if not hold:
                self.step([self.key_event(pygame.KEYUP, name)], 0.001)
                self.wait_while_blocked()
                self.wait(0.4)

    def fill(self, box, text):
        self.click(box)
        self.send(pygame.TEXTINPUT, text=text)

    def paste(self, text):
        pygame.scrap.put_text(text)
        self.key("v", mod=pygame.KMOD_LCTRL)

    def drop(self, *paths):
        files = [pygame.Event(pygame.DROPFILE, file=str(path)) for path in paths]
        self.step([pygame.Event(pygame.DROPBEGIN), *files, pygame.Event(pygame.DROPCOMPLETE)], 0.001)
        self.wait_while_blocked()

    def text(self):
        """All the words on the top screen, bar those on buttons."""
        return words_on(self.top)

    def pixels(self, rect=None):
        surface = self.app.display.surface
        return pygame.surfarray.array3d(
            surface.subsurface(self.app.painter.pixels(rect)) if rect else surface
        )

    def shoot(self, path):
        pygame.image.save(self.app.display.surface, path)
