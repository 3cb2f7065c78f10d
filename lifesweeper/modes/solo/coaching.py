"""The coach beside a game. It thinks on a thread, about a copy of the game, so that no frame is late."""

from collections.abc import Callable
from concurrent.futures import Future
from itertools import product
from typing import Any, NamedTuple, TypeVar

import numpy as np

from lifesweeper import assist
from lifesweeper.core.board import Status
from lifesweeper.core.grid import Cell
from lifesweeper.core.moves import cells_named
from lifesweeper.core.work import finish
from lifesweeper.game import Game
from lifesweeper.language import tr
from lifesweeper.modes.kit.jobs import in_background
from lifesweeper.modes.kit.showing import Card, Odds, Offer, Pointing

T = TypeVar("T")


class _Question(NamedTuple):
    answer: Future[Any]
    then: Callable[[Any], object]


class Coaching:
    """Asks `assist` for what the player wants and what the game is due, and keeps the answers."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.hint: assist.Hint | None = None
        self.post_mortem: assist.PostMortem | None = None
        self.odds_on = False
        self._odds: Odds | None = None
        self._exact = False
        self._questions: dict[str, _Question] = {}
        self._asked: set[str] = set()
        self._turn = game.view().turns
        self._hint_wanted = False

    @property
    def thinking(self) -> bool:
        return bool(self._questions) or self._hint_wanted

    @property
    def odds(self) -> Odds | None:
        return self._odds if self.odds_on else None

    def proved_round(self, cell: Cell) -> list[Cell]:
        """The cells on and beside this one that the odds show as mines."""
        odds, (row, col) = self.odds, cell
        block = product(range(row - 1, row + 2), range(col - 1, col + 2))
        return [each for each in block if odds.at(each) == 100] if odds else []

    def want_hint(self) -> None:
        self._hint_wanted = True

    def drop_hint(self) -> None:
        self.hint, self._hint_wanted = None, False
        self._questions.pop("hint", None)

    def toggle_odds(self) -> None:
        self.odds_on = not self.odds_on
        if self.odds_on:
            assist.record_odds(self.game)

    def moved(self) -> None:
        """Forget what a move has made untrue. A flag changes no proof, so it outdates only a hint."""
        self.drop_hint()
        if self.game.view().turns != self._turn:
            self._turn = self.game.view().turns
            self._odds = self.post_mortem = None
            self._questions.clear()
            self._asked.clear()

    def update(self, near: Cell) -> bool:
        """Ask what is wanted and take the answers. Says whether there is anything new."""
        self._ask_what_is_due(near)
        ready = [topic for topic, question in self._questions.items() if question.answer.done()]
        for topic in ready:
            question = self._questions.pop(topic)
            question.then(question.answer.result())
        return bool(ready)

    def pointing(self) -> Pointing:
        if self.hint:
            return Pointing(self.hint.evidence, cells_named(self.hint.move), odds=self.odds)
        if self.post_mortem and self.post_mortem.safe:
            return Pointing(self.post_mortem.evidence, [self.post_mortem.safe])
        return Pointing(odds=self.odds)

    def cards(self, follow: Callable[[], object], look_at: Callable[[Cell], object]) -> list[Card]:
        view, cards = self.game.view(), []
        playing = view.status is Status.PLAYING
        if self.hint:
            title = tr("A gift") if self.hint.free and playing else tr("Hint")
            offers = [Offer("follow-hint", follow, primary=True)]
            cards.append(Card("hint", title, [self.hint.reason], offers, "gold", self.drop_hint))
        elif (free := view.free) and playing:
            text = tr("Nothing can be proved, so the ticked cell is yours for free: it is safe this turn.")
            cards.append(Card("free", tr("Fair play"), [text], [Offer("go-there", lambda: look_at(free))]))
        if self.post_mortem:  # a card of its own: it comes late, and must move no button under the pointer
            cards.append(Card("looking-back", tr("Looking back"), [self.post_mortem.text], tone="gold"))
        if self.odds_on and playing:
            cards.append(Card("odds", tr("Odds"), [self._about_odds()], dismiss=self.toggle_odds))
        return cards

    def _about_odds(self) -> str:
        exact = self._exact if self._odds else not self.game.view().rules.life
        if exact:
            return tr("Each cell's exact chance of a mine. Ticks and mines are proved.")
        return tr("An estimate of each cell's chance of a mine. Ticks and mines are proved.")

    def _ask_what_is_due(self, near: Cell) -> None:
        status = self.game.view().status
        if self._hint_wanted and "hint" not in self._questions:
            self._hint_wanted = False
            self._ask("hint", lambda game: assist.find_hint(game, near, thrifty=True), self._take_hint)
        if status is Status.LOST and "loss" not in self._asked:
            self._ask("loss", lambda game: finish(assist.post_mortem(game)), self._take_post_mortem)
        if status is not Status.PLAYING:
            return
        if self.game.fair_play and "free" not in self._asked:
            self._ask("free", lambda game: assist.find_free_cell(game, near), self._take_free_cell)
        covered = self._odds is not None and self._odds.at(near) is not None
        if self.odds_on and not covered and "odds" not in self._questions:
            self._ask("odds", lambda game: assist.analyse(game, near), self._take_odds)

    def _ask(self, topic: str, think: Callable[[Game], T], then: Callable[[T], object]) -> None:
        game = self.game.copy()
        self._asked.add(topic)
        self._questions[topic] = _Question(in_background(lambda: think(game)), then)

    def _take_hint(self, hint: assist.Hint) -> None:
        self.hint, self._hint_wanted = hint, False
        assist.record_hint(self.game, hint)

    def _take_post_mortem(self, post_mortem: assist.PostMortem) -> None:
        self.post_mortem = post_mortem

    def _take_free_cell(self, cell: Cell | None) -> None:
        assist.record_free_cell(self.game, cell)

    def _take_odds(self, analysis: assist.Analysis) -> None:
        region = analysis.region
        # Only a proof may show as 0% or 100%.
        percent = np.clip(np.rint(analysis.chance[region] * 100), 1, 99).astype(np.uint8)
        percent[analysis.safe[region]] = 0
        percent[analysis.mines[region]] = 100
        self._odds, self._exact = Odds(region, percent), analysis.exact
