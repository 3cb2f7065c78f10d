"""A look back at the last turn: for as long as its key or button is held, or after a tap until the next."""

from lifesweeper.modes.kit.showing import Offer
from lifesweeper.ui.platform.events import Input, Key, KeyUp, Press, Release

COMMAND = "last-turn"
LONGEST_TAP = 0.3  # seconds


class Glance:
    def __init__(self) -> None:
        self.on = False
        self.just_ended = False  # by the latest press, which must then not act on the field
        self._held_for: float | None = None

    @property
    def stays(self) -> bool:
        """After a tap."""
        return self.on and self._held_for is None

    def offer(self, *, enabled: bool) -> Offer:
        return Offer(COMMAND, self._begin, enabled, on=self.on)

    def update(self, seconds: float) -> None:
        if self._held_for is not None:
            self._held_for += seconds

    def hear(self, event: Input) -> None:
        """Call it before the event is acted on."""
        if isinstance(event, Press) or (isinstance(event, Key) and not event.repeat):
            self.just_ended, self.on = self.on, False
        elif isinstance(event, Release | KeyUp) and self._held_for is not None:
            self.on &= self._held_for < LONGEST_TAP
            self._held_for = None

    def _begin(self) -> None:
        self.on, self._held_for = not self.just_ended, 0.0
