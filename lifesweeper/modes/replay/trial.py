"""Try it: the player looks for the better move themselves, and is told at once how it was."""

from dataclasses import replace

from lifesweeper.assist import Slip
from lifesweeper.assist.hindsight.slips import SlipKind, first_flags
from lifesweeper.assist.hindsight.standpoint import Standpoint
from lifesweeper.assist.hindsight.trying import Outcome, judging
from lifesweeper.core.board import Status
from lifesweeper.core.moves import Move
from lifesweeper.core.work import Work
from lifesweeper.game import Game
from lifesweeper.language import tr, tr_plural
from lifesweeper.modes.kit.showing import Badge, Staging
from lifesweeper.modes.replay.demonstration import lit_round
from lifesweeper.words.line import Line


class Trial:
    """It has a game of its own, which is never stored. A bad move is refused, so it can't be lost."""

    def __init__(self, start: Game, point: Standpoint, slip: Slip, played: Move) -> None:
        self.game, self.solved = start.copy(), False
        self.said = self._task(slip, point)
        self._point, self._slip = point, slip
        self._lit = (
            None if point.all_in_sight else lit_round([flag.cell for flag in first_flags(slip.line)], start)
        )
        self._badge: Badge | None = Badge(played, "danger")

    def trying(self, move: Move) -> Work[bool]:
        """Judge a move that is allowed, and make it unless it is bad. Says whether it was made."""
        judgement = yield from judging(self._slip, self._point, move)
        if judgement.outcome is Outcome.BAD:
            self.said, self._badge = Line(judgement.reason, "danger"), Badge(move, "danger")
            return False
        self._point = yield from self._point.after(move)
        self.game.play(move, at=self.game.seconds)
        self._badge = Badge(move, "good") if judgement.outcome is Outcome.GOOD else None
        if judgement.rest:
            self._slip, left = replace(self._slip, line=judgement.rest), len(judgement.rest)
            text = tr_plural("Good. Now win in one move.", "Good. Now win in {count} moves.", left)
            self.said = Line(text, "good")
        elif judgement.outcome is Outcome.GOOD or self.game.board.status is Status.WON:
            self.solved, self.said = True, Line(tr("Yes! That avoids the slip."), "good")
        else:
            self.said = Line(judgement.reason or tr("That flag does no harm. Go on."))
        return True

    def staging(self) -> Staging:
        return Staging([self._badge] if self._badge else [], "good" if self.solved else None, self._lit)

    @staticmethod
    def _task(slip: Slip, point: Standpoint) -> Line:
        if point.all_in_sight:
            return Line(tr_plural("Win in one move.", "Win in {count} moves.", len(slip.line)), "gold")
        if slip.kind is SlipKind.MISSED_FLAG:
            flags = len(first_flags(slip.line))
            return Line(
                tr_plural(
                    "Starve the lit colony with one flag.", "Starve the lit colony with {count} flags.", flags
                ),
                "gold",
            )
        return Line(tr("Find a better move than the crossed one."), "gold")
