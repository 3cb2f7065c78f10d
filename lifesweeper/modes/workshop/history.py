"""Every generation that Life has reached from a drawing."""

from lifesweeper.core.work import Work
from lifesweeper.modes.workshop.stage import PackedStage, Stage

FIRST_SPACING = 32  # generations between checkpoints
MOST_CHECKPOINT_BYTES = 16_000_000
PLOTTED = 40


class History:
    """It keeps the generations that the player changed, and checkpoints. The rest are worked out again."""

    def __init__(self, first: Stage) -> None:
        self._edits = {first.generation: first.packed()}
        self._checkpoints: dict[int, PackedStage] = {}
        self._totals = [first.alive]
        self._spacing = FIRST_SPACING

    @property
    def last(self) -> int:
        """The furthest generation reached."""
        return len(self._totals) - 1

    @property
    def drawing(self) -> PackedStage:
        """The field as the player last changed it."""
        return self._edits[max(self._edits)]

    def totals_to(self, generation: int) -> tuple[int, ...]:
        """The numbers of mines in the few generations that lead up to this one."""
        return tuple(self._totals[max(generation + 1 - PLOTTED, 0) : generation + 1])

    def branched(self, edited: Stage) -> "History":
        """Another history, with the same past as this one and nothing after the edited generation."""
        now, branch = edited.generation, History(edited)
        branch._edits |= {when: stage for when, stage in self._edits.items() if when < now}
        branch._checkpoints = {when: stage for when, stage in self._checkpoints.items() if when < now}
        branch._totals = [*self._totals[:now], edited.alive]
        branch._spacing = self._spacing
        return branch

    def after(self, stage: Stage) -> Stage:
        if edit := self._edits.get(stage.generation + 1):
            return edit.unpacked()
        following = stage.stepped()
        if following.generation > self.last:
            self._totals.append(following.alive)
            if following.generation % self._spacing == 0:
                self._keep(following)
        return following

    def seeking(self, generation: int, stage: Stage) -> Work[Stage]:
        """Go on from `stage`, or from the nearest kept generation if that is quicker."""
        kept = self._checkpoints | self._edits
        start = max(when for when in kept if when <= generation)
        if not start <= stage.generation <= generation:
            stage = kept[start].unpacked()
        while stage.generation < generation:
            yield (stage.generation - start) / (generation - start)
            stage = self.after(stage)
        return stage

    def _keep(self, stage: Stage) -> None:
        """Past the limit, every other checkpoint goes, so Life can run all night."""
        self._checkpoints[stage.generation] = stage.packed()
        if sum(len(kept.data) for kept in self._checkpoints.values()) > MOST_CHECKPOINT_BYTES:
            self._spacing *= 2
            self._checkpoints = {
                when: kept for when, kept in self._checkpoints.items() if when % self._spacing == 0
            }
