"""Seeded random input on every screen. Any exception fails it, even one that the app catches."""

import os
import random

import pygame
import pytest

from lifesweeper import coop
from lifesweeper.modes import coop as coop_mode
from lifesweeper.modes.starts import Hosting, Joining
from tests.ui.driver import LEFT, MIDDLE, RIGHT, widgets_of

STEPS = int(os.environ.get("MONKEY_STEPS", "70"))
ROUTES = [
    [],
    ["play"],
    ["options"],
    ["lessons", "lesson:2"],
    ["rounds"],
    ["rounds", "random-round", "play-round", "start"],
    ["puzzles"],
    ["puzzles", "page:endless", "deduction:2"],
    ["puzzles", "next-puzzle"],
    ["patterns"],
    ["patterns", "look:0"],
    ["patterns", "look:0", "choose-stamp", "exhibit:1"],
    ["patterns", "look:0", "choose-field"],
    ["together"],
    ["together", "host"],
    ["share"],
    ["share", "hand-out"],
    ["records"],
    ["records", "tab:history", "watch:0"],
    ["settings"],
    ["settings", "page:controls"],
    ["help", "page:controls"],
]
KEYS = [*"acdfghlmnoprswxz+-", "space", "enter", "tab", "escape", "backspace", "delete", "home", "end"]
KEYS += ["up", "down", "left", "right", "f1", "f2", "page-up", "page-down"]
TEXTS = ["7", "30x16", "0,5", "B2/S", "-", " ", "é", "\0", "日本", "1000-1W90-1Z45", "bo$2bo$3o!", "a" * 500]
SIZES = [(400, 300), (800, 600), (1024, 420), (500, 900), (1100, 700)]
LARGEST_FIELD = 40_000  # cells; a slider can ask for far more, which is only slower


class Monkey:
    def __init__(self, player, seed):
        self.player, self.dice = player, random.Random(seed)

    def act(self):
        acts = [self.click_widget] * 6 + [self.click_anywhere] * 5 + [self.key] * 5
        self.dice.choice([*acts, self.drag, self.half_click, self.wheel, self.text, self.window])()
        self.player.wait(self.dice.choice([0.001, 0.05, 0.4, 2]))

    def spot(self):
        return tuple(self.dice.randrange(-5, side + 5) for side in self.player.app.display.window.size)

    def click_widget(self):
        names = [widget.name for widget in widgets_of(self.player.top) if widget.name]
        self.player.click(self.dice.choice(names), then=0)

    def click_anywhere(self):
        spot = self.spot()
        self.player.drag(spot, spot, self.dice.choice([LEFT, LEFT, RIGHT, MIDDLE]), seconds=0.01)

    def drag(self):
        self.player.drag(self.spot(), self.spot(), self.dice.choice([LEFT, MIDDLE, RIGHT]))

    def half_click(self):
        self.dice.choice([self.player.down, self.player.up])(
            self.spot(), self.dice.choice([LEFT, MIDDLE, RIGHT])
        )

    def wheel(self):
        self.player.wheel(self.spot(), self.dice.uniform(-3, 3), self.dice.choice([0, 0, -2, 2]))

    def key(self):
        mod = self.dice.choice([0] * 6 + [pygame.KMOD_LCTRL, pygame.KMOD_LSHIFT])
        self.player.key(self.dice.choice(KEYS), mod=mod)

    def text(self):
        text = self.dice.choice(TEXTS)
        if self.dice.random() < 0.3:
            self.player.paste(text.replace("\0", ""))
        else:
            self.player.send(self.dice.choice([pygame.TEXTINPUT, pygame.TEXTEDITING]), text=text)

    def window(self):
        if self.dice.random() < 0.6:
            self.player.resize(*self.dice.choice(SIZES))
        else:
            self.player.send(self.dice.choice([pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED]))


@pytest.fixture(autouse=True)
def on_loopback_only(monkeypatch):
    """The monkey hosts on loopback whatever it clicks, and whatever it types it calls nobody."""
    open_session = coop_mode.open_session

    def confined(start, settings):
        if isinstance(start, Joining):
            coop.parse_invite(start.invite)
            raise coop.CoopError("The monkey joins nobody.")
        return open_session(Hosting(start.board, "127.0.0.1", 0), settings)

    monkeypatch.setattr(coop_mode, "open_session", confined)


@pytest.mark.parametrize("route", ROUTES, ids=lambda route: "-".join(route) or "field")
def test_no_input_raises(player, route):
    player.resize(800, 600)
    player.start(width=12, height=12, mine_chance=0.3)
    player.click((6, 6))
    player.press(*route)
    monkey = Monkey(player, f"{route} {os.environ.get('MONKEY_SEED', '')}")
    for _ in range(STEPS):
        monkey.act()
        if player.board.rules.cells > LARGEST_FIELD:
            player.start()
    assert player.app.errors.seen == []
