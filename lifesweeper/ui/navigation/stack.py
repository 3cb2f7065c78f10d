"""The screens, one over another. The top one takes the input."""

from collections.abc import Iterator

from lifesweeper.ui.screens.field_screen import FieldScreen
from lifesweeper.ui.screens.screen import Screen, Visibility


class Stack:
    """Tells each screen its `Visibility`, whenever that changes."""

    def __init__(self) -> None:
        self._screens: list[Screen] = []
        self._focused = True

    def __iter__(self) -> Iterator[Screen]:
        return iter(self._screens.copy())

    @property
    def top(self) -> Screen:
        return self._screens[-1]

    @property
    def bottom(self) -> Screen:
        return self._screens[0]

    @property
    def visible(self) -> list[Screen]:
        return [screen for screen in self._screens if screen.visibility.visible]

    @property
    def fields(self) -> list[FieldScreen]:
        return [screen for screen in self._screens if isinstance(screen, FieldScreen)]

    @property
    def has_shared_game(self) -> bool:
        return any(screen.mode.is_shared for screen in self.fields)

    def push(self, screen: Screen) -> None:
        self._drop_done()
        self._screens.append(screen)
        self._announce()

    def close_over_bottom(self) -> None:
        """For a screen that is about to take their place: the bottom one never comes on top."""
        for screen in self._screens[1:]:
            screen.close()

    def uncover_bottom(self) -> None:
        self.close_over_bottom()
        self.close_done()

    def close_all(self) -> None:
        while self._screens:
            self._screens.pop().closed()

    def close_done(self) -> None:
        if self._drop_done():
            self._announce()

    def set_focused(self, focused: bool) -> None:
        if focused != self._focused:
            self._focused = focused
            self._announce()

    def _drop_done(self) -> bool:
        """Close the screens that are done, and whatever lies over them. Says whether there were any."""
        count = len(self._screens)
        while any(screen.done for screen in self._screens[1:]):
            screen = self._screens.pop()
            screen.visibility = Visibility()
            screen.closed()
        return len(self._screens) < count

    def _announce(self) -> None:
        """From the bottom up, so that a field gives up the camera before another takes it."""
        lowest_visible = max(index for index, screen in enumerate(self._screens) if screen.opaque)
        for index, screen in enumerate(self._screens):
            watched = self._focused and not any(over.pauses_game for over in self._screens[index + 1 :])
            visibility = Visibility(index >= lowest_visible, screen is self.top, watched)
            screen.stale = True
            if visibility != screen.visibility:
                screen.set_visibility(visibility)
