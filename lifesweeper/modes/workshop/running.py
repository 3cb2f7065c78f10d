"""Running, stepping and rewinding Life on the bench."""

import time
from collections.abc import Callable
from functools import partial

from lifesweeper.language import number, tr
from lifesweeper.modes.kit.jobs import SLICE_SECONDS, Jobs, Manner
from lifesweeper.modes.kit.showing import Offer, Timeline
from lifesweeper.modes.workshop.bench import Bench
from lifesweeper.modes.workshop.stage import Stage

SPEEDS = (10, 30, 60, 2)  # generations a second, in the order in which the button gives them
LONGEST_CATCH_UP = 0.25  # seconds; a field too large for its speed just runs slower


class Runner:
    """Chooses which generation of the bench's history is on show."""

    def __init__(self, bench: Bench, jobs: Jobs, changed: Callable[[Stage], object]) -> None:
        """`changed` gets the stage that was on show before."""
        self.running, self.speed = False, SPEEDS[0]
        self._bench, self._jobs, self._changed = bench, jobs, changed
        self._sought = 0
        self._owed = 0.0  # generations

    def stop(self) -> None:
        self.running = False
        self._jobs.cancel("seek")

    def seek(self, generation: int) -> None:
        self.running, self._sought = False, max(generation, 0)
        work = self._bench.history.seeking(self._sought, self._bench.stage)
        self._jobs.start("seek", work, self._show, tr("Seeking"), Manner.ALONGSIDE)

    def update(self, seconds: float) -> None:
        if not self.running or "seek" in self._jobs:
            return
        self._owed = min(self._owed + seconds * self.speed, 1 + LONGEST_CATCH_UP * self.speed)
        until = time.perf_counter() + SLICE_SECONDS
        while self.running and self._owed >= 1 and time.perf_counter() < until:
            self._owed -= 1
            self._run_one()

    def offers(self) -> list[Offer]:
        can_go_on = self._bench.stage.alive > 0 or self._wanted < self._bench.history.last
        speed, tip = tr("{count}/s", count=number(self.speed)), tr("Change the generations a second")
        return [
            Offer("rewind", partial(self.seek, 0), self._wanted > 0),
            Offer("step-back", partial(self._step_by, -1), self._wanted > 0),
            Offer("run", self._toggle_running, can_go_on or self.running, on=self.running, primary=True),
            Offer("step", partial(self._step_by, 1), can_go_on),
            Offer("speed", self._next_speed, label=speed, tip=tip),
        ]

    def timeline(self) -> Timeline:
        last = self._bench.history.last
        return Timeline(
            self._wanted / max(last, 1), lambda share: self.seek(round(share * last)), self._step_by
        )

    @property
    def _wanted(self) -> int:
        return self._sought if "seek" in self._jobs else self._bench.stage.generation

    def _run_one(self) -> None:
        """It stops by itself once nothing will ever change again."""
        before, history = self._bench.stage, self._bench.history
        stage = history.after(before)
        if stage.generation == history.last and (not stage.alive or stage.looks_like(before)):
            self.running = False
        self._show(stage)

    def _show(self, stage: Stage) -> None:
        before, self._bench.stage = self._bench.stage, stage
        self._changed(before)

    def _step_by(self, generations: int) -> None:
        self.seek(self._wanted + generations)

    def _toggle_running(self) -> None:
        self.running, self._owed = not self.running, 0.0

    def _next_speed(self) -> None:
        self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]
