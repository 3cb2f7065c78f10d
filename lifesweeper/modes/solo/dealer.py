"""Rounds dealt ahead of time, so that the player need not wait for one."""

from contextlib import suppress
from datetime import date, timedelta

from lifesweeper.assist import planning_par
from lifesweeper.contest.dealing import begun, dealing_round
from lifesweeper.core.errors import FormatError
from lifesweeper.core.work import Work
from lifesweeper.formats.daily import today
from lifesweeper.formats.round import Round
from lifesweeper.modes.settings import Settings


class Dealer:
    """A day stands for its round, and None for a spare random one. Those still to come are stored."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._unfinished: dict[date | None, Work[Round]] = {}
        self._dealt: dict[date | None, Round] = {}
        self._pars: dict[Round, tuple[int, ...]] = {}
        for code in settings.dealt_rounds:
            with suppress(FormatError):
                played = Round.from_code(code)
                self._dealt[played.day] = played

    def dealing(self, day: date | None) -> Work[Round]:
        """It goes on from where an earlier job for the same day was dropped."""
        while day not in self._dealt:
            try:
                yield next(self._unfinished.setdefault(day, dealing_round(day=day)))
            except StopIteration as stop:
                del self._unfinished[day]
                self._dealt[day] = stop.value
                self._store()
        return self._dealt[day]

    def dealing_ahead(self) -> Work[None]:
        for day in (today(), None, today() + timedelta(days=1)):
            yield from self.dealing(day)

    def taking_spare(self) -> Work[Round]:
        spare = yield from self.dealing(None)
        del self._dealt[None]
        self._store()
        return spare

    def finding_pars(self, played: Round) -> Work[tuple[int, ...]]:
        if played not in self._pars:
            pars = []
            for code in played.fields:
                yield 0.0  # the first cell needs scipy, for which only a job waits
                plan = yield from planning_par(begun(code))
                assert plan  # a round's fields are small, and have a safe start
                pars.append(plan.moves)
            self._pars[played] = tuple(pars)
        return self._pars[played]

    def _store(self) -> None:
        to_come = (played for day, played in self._dealt.items() if day is None or day >= today())
        self._settings.dealt_rounds = [played.code for played in to_come]
