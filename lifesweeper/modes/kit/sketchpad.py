"""The pencil in a mode: the player's marks, and what the field and the status line say of them."""

import contextlib
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from lifesweeper.coach.pencil import Pencil, PinEffect, Preview, contradicted, pin_effect, preview
from lifesweeper.core.board import Status
from lifesweeper.core.errors import LifeSweeperError
from lifesweeper.core.grid import Cell, Mask, Region, around, cells_of, only
from lifesweeper.core.moves import Chord
from lifesweeper.core.view import View
from lifesweeper.language import tr, tr_plural
from lifesweeper.modes.kit.clicks import Click, ClickSettings, Meaning, Touch, meaning_of
from lifesweeper.modes.kit.events import Event, Marked, Notice
from lifesweeper.modes.kit.mode import Attention
from lifesweeper.modes.kit.showing import Offer, Sketch
from lifesweeper.words.figures import side_by_side
from lifesweeper.words.line import Line


class Sketchpad:
    """A pencil that keeps up with a mode's View by itself, whatever has changed that View."""

    def __init__(self, view: Callable[[], View], views: Callable[[], Sequence[View]]) -> None:
        self._view, self._views = view, views
        self._pencil: Pencil | None = None
        self._followed: View | None = None
        self.in_hand = False  # a plain click marks
        self._just_marked: Cell | None = None

    @property
    def pencil(self) -> Pencil:
        view, last = self._view(), self._followed
        if self._pencil is None or last is None or last.rules != view.rules or _hides_again(last, view):
            self._pencil = Pencil(view)
        elif not _same_position(last, view):
            self._pencil.follow(*self._views())
        self._followed = view
        return self._pencil

    @property
    def marks(self) -> Mask:
        return self.pencil.marks

    def turn_page(self, saved: bytes = b"") -> None:
        """Start on another game. Saved marks that can't be read are only notes, so they are let go."""
        self._pencil, self._followed, self.in_hand = None, self._view(), False
        if saved:
            with contextlib.suppress(LifeSweeperError):
                self._pencil = Pencil.from_bytes(saved, *self._views())

    def mines_round(self, cell: Cell) -> list[Cell]:
        """The cells on and beside this one that are drawn as mines."""
        view = self._view()
        block = around(cell, view.rules.shape)
        return cells_of(self.marks[block], block) if view.rules.life else []

    def write(self, meaning: Meaning) -> list[Event]:
        """Make a click's marks. The events say what it did, or why it was refused."""
        if meaning.refusal:
            return [Notice(meaning.refusal, "gold")]
        changed = [cell for cell in meaning.marks if self.pencil.toggle(cell)]
        self._just_marked = changed[0] if changed else self._just_marked
        return [Marked()] if changed else []

    def offer(self, *, enabled: bool) -> Offer:
        def take_or_drop() -> None:
            self.in_hand = not self.in_hand

        return Offer("pencil", take_or_drop, enabled and not self._view().status.over, on=self.in_hand)

    def in_sight(self, attention: Attention, *, tries_pins: bool = True) -> Sketch | None:
        if attention.aim != self._just_marked:
            self._just_marked = None
        trying = attention.aim if tries_pins and not self._just_marked else None
        return self.sketch(attention.legible, trying) if attention.legible else None

    def sketch(self, region: Region, trying: Cell | None) -> Sketch | None:
        """For the cells on screen, with a pin tried on one mark."""
        view, marks = self._view(), self.marks
        if view.status.over:
            return None
        own = self.pencil
        trying = trying if trying and self.can_try(trying) else None
        coming = preview(view, marks, region, all_found=own.all_found)
        misfits = contradicted(view, marks, region, all_found=own.all_found)
        changed = []
        if trying:
            effect = self._effect_of(trying)
            changed = cells_of(effect.starved | effect.spared | effect.stopped | effect.caused, effect.region)
            pinned = preview(view, marks, region, pinning=trying, all_found=own.all_found)
            coming = _with_own_fate(pinned, coming, only(trying, region))
        return Sketch(
            region, marks[region], coming, misfits, own.died[region], own.faded[region], trying, changed
        )

    def can_try(self, cell: Cell) -> bool:
        view = self._view()
        pins = view.status is Status.PLAYING and view.rules.life and view.rules.pin
        return pins and bool(self.marks[cell]) and not view.flags[cell]

    def about(self, cell: Cell, settings: ClickSettings) -> str:
        """What a click on a number would do, or why it would do nothing."""
        view = self._view()
        if view.status is not Status.PLAYING or not view.revealed[cell]:
            return ""
        meaning = meaning_of(view, self.mines_round(cell), settings, Click(Touch.OPEN, cell))
        if meaning.marks:
            return tr("Click to mark its mines")
        if not settings.opens_cells:
            return ""
        if meaning.moves:
            opens = isinstance(meaning.moves[0], Chord)
            return tr("Click to open round it") if opens else tr("Click to flag round it")
        block = around(cell, view.rules.shape)
        noted = view.flags[block] | self.marks[block]
        if contradicted(view, self.marks, block, all_found=self.pencil.all_found)[_within(cell, block)]:
            return tr("Your marks don't fit this number")
        others = ~view.revealed[block] & ~noted
        if not (view.rules.life and others.any()):
            return ""
        if np.count_nonzero(noted) == view.numbers[cell]:
            return tr("The rest round it are safe: click one. A chord needs flags, not marks")
        return tr("This number alone doesn't show its mines")

    def status(self, legible: Region | None) -> Line | None:
        """What there is to say of the marks, if anything."""
        view, own = self._view(), self.pencil
        if self.in_hand and view.mines is None:
            return Line(tr("The pencil is in hand: a click marks a closed cell, and opens none."), "mine")
        if view.status is not Status.PLAYING or not view.rules.life or view.mines is not None:
            return None
        if legible and contradicted(view, own.marks, legible, all_found=own.all_found).any():
            return Line(tr("A mark must be wrong: it doesn't fit a striped number."), "danger")
        if own.all_found and legible and self._a_wait_wins(legible):
            return Line(tr("Every mine without a flag is about to die. Wait a turn."), "good")
        if own.all_found:
            return Line(tr("Every mine is marked. Pin the few that starve the rest, and wait."), "good")
        sentences = []
        if legible and (died := int(np.count_nonzero(own.died[legible]))):
            sentences.append(tr_plural("{count} marked mine died.", "{count} marked mines died.", died))
        if legible and (faded := int(np.count_nonzero(own.faded[legible]))):
            sentences.append(
                tr_plural(
                    "{count} mark faded: its mine may be alive.",
                    "{count} marks faded: their mines may be alive.",
                    faded,
                )
            )
        return Line(" ".join(sentences), "mine") if sentences else None

    def _a_wait_wins(self, region: Region) -> bool:
        view = self._view()
        coming = preview(view, self.marks, region, all_found=True)
        births = coming.born | coming.grows
        return np.count_nonzero(coming.dies & ~view.flags[region]) == view.unflagged and not births.any()

    def _effect_of(self, cell: Cell) -> PinEffect:
        return pin_effect(self._view(), self.marks, cell, all_found=self.pencil.all_found)


def pin_facts(effect: PinEffect) -> str:
    facts = []
    if count := effect.more_die:
        facts.append(tr_plural("{count} more starves", "{count} more starve", count))
    if count := effect.births_stopped:
        facts.append(tr_plural("{count} birth is stopped", "{count} births are stopped", count))
    if count := effect.more_live:
        facts.append(tr_plural("{count} more survives", "{count} more survive", count))
    if count := effect.births_caused:
        facts.append(tr_plural("{count} more is born", "{count} more are born", count))
    return side_by_side(*facts)


def _with_own_fate(pinned: Preview, free: Preview, tried: Mask) -> Preview:
    """The mark that is being tried keeps its look, or its fate would seem to be known."""
    return replace(
        pinned,
        lives=np.where(tried, free.lives, pinned.lives),
        dies=np.where(tried, free.dies, pinned.dies),
        untold=np.where(tried, free.untold, pinned.untold),
    )


def _same_position(one: View, other: View) -> bool:
    same_masks = one.flags is other.flags and one.revealed is other.revealed and one.mines is other.mines
    return same_masks and (one.turns, one.status) == (other.turns, other.status)


def _hides_again(last: View, view: View) -> bool:
    """Mines that were on show in play were the marks, which must not outlast the show."""
    return last.mines is not None and not last.status.over and view.mines is None


def _within(cell: Cell, region: Region) -> Cell:
    return cell[0] - region[0].start, cell[1] - region[1].start
