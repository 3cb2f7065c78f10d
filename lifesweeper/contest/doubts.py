"""The doubts about one replay that need no other replay: help, a second try, an impossible speed."""

from collections.abc import Callable, Sequence
from functools import partial

from lifesweeper.core.board import Board, Status
from lifesweeper.core.grid import Cell
from lifesweeper.core.log import Note, Played, runs
from lifesweeper.core.moves import Flag
from lifesweeper.core.work import Work
from lifesweeper.formats.replay import Replay
from lifesweeper.game import Game
from lifesweeper.language import tr
from lifesweeper.words.standing import ASSISTED, why_entry_is_unranked

Doubt = Callable[[], str]
"""Gives a sentence in the current language."""

# These limits are generous: only a careless program breaks them.
LEAST_MEAN_GAP_MS = 40  # 25 presses a second, over a whole game
BURST_PRESSES, LEAST_BURST_MS = 10, 250

_NEIGHBOURS = 8


def reasons_of(replay: Replay) -> list[str]:
    """The keys of why a game didn't rank. The log shows assistance even if the file omits it."""
    reasons = list(replay.provenance.reasons) if replay.provenance else []
    if replay.game.assisted and ASSISTED not in reasons:
        reasons.insert(0, ASSISTED)
    return reasons


def doubts_about(replay: Replay) -> Work[list[Doubt]]:
    doubts: list[Doubt] = [partial(why_entry_is_unranked, reason) for reason in reasons_of(replay)]
    movers = {entry.by for entry in replay.game.log if isinstance(entry, Played)}
    if len(movers) > 1:
        doubts.append(lambda: tr("Several players made this game's moves."))
    elif (yield from faster_than_any_hand(replay.game)):
        doubts.append(lambda: tr("The moves came faster than any hand can make them."))
    return doubts


def sentences(doubts: list[Doubt]) -> list[str]:
    """Each sentence once: two unknown reasons give the same one."""
    return list(dict.fromkeys(doubt() for doubt in doubts))


def faster_than_any_hand(game: Game) -> Work[bool]:
    """Whether even the fewest presses that could make the game's moves came too fast."""
    if not _too_fast([entry.at for entry in game.log if isinstance(entry, Played)]):
        return False  # even with a press for each flag, so the game needn't be played again
    return _too_fast((yield from _presses(game)))


def _too_fast(times: Sequence[float]) -> bool:
    ms = [round(time * 1000) for time in times]
    if len(ms) > 1 and ms[-1] - ms[0] < LEAST_MEAN_GAP_MS * (len(ms) - 1):
        return True
    bursts = zip(ms, ms[BURST_PRESSES - 1 :], strict=False)
    return any(last - first < LEAST_BURST_MS for first, last in bursts)


def _presses(game: Game) -> Work[list[float]]:
    """When each press was made, from the start of the clock."""
    board, done = game.first, 0
    times: list[float] = []
    together: list[Cell] = []  # the latest flags of the last press
    for run in runs(game.log):
        if isinstance(run, Note):
            continue
        flags = [entry.move for entry in run if isinstance(entry.move, Flag)]
        if not flags:
            times.append(run[0].at)
            together = []
        elif board.status is not Status.READY:
            for entry, flag in zip(run, flags, strict=True):
                if not _same_press(board, together, flag.cell):
                    times.append(entry.at)
                    together = []
                together = [*together[-_NEIGHBOURS:], flag.cell]
        board = board.play_flags(flags)[0] if flags else board.play(run[0].move)
        done += len(run)
        yield done / game.moves
    return times


def _same_press(board: Board, earlier: Sequence[Cell], cell: Cell) -> bool:
    """One key flags all the grown mines, and one click on a number the cells round it."""
    if not earlier or cell in earlier:
        return False
    cells = [*earlier, cell]
    if all(board.grown[each] for each in cells):
        return True
    rows, cols = zip(*cells, strict=True)
    return bool(max(rows) - min(rows) <= 2 and max(cols) - min(cols) <= 2)
