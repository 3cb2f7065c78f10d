"""The ways in which a solo game comes into being, each with its record."""

import random
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date
from functools import partial
from typing import NamedTuple

from lifesweeper import guess_free
from lifesweeper.contest import doubts_about
from lifesweeper.core.board import Board, Status
from lifesweeper.core.errors import FormatError
from lifesweeper.core.grid import Cell
from lifesweeper.core.rules import Rules
from lifesweeper.core.work import Work
from lifesweeper.formats import patterns
from lifesweeper.formats.code import GameCode, code_of, first_cell_of
from lifesweeper.formats.daily import daily_code, today
from lifesweeper.formats.replay import Replay, replay_from_text
from lifesweeper.game import Game
from lifesweeper.language import tr, tr_later
from lifesweeper.modes.kit.events import Question, Setup
from lifesweeper.modes.kit.showing import Offer
from lifesweeper.modes.settings import Settings
from lifesweeper.modes.starts import Hunt
from lifesweeper.storage import Kind, Recorder, RoundRecord, Store
from lifesweeper.storage.keys import key_of

LATELY = 20  # games


class Deal(NamedTuple):
    """A game to play, and how it starts."""

    recorder: Recorder
    first_cell: Cell | None = None  # fixed by a game code
    is_fresh: bool = False  # its seed is random, so no other game is on its field
    seeks_guess_free: bool = False  # it only stands in, until its first cell is known
    rival: Replay | None = None  # a friend's game on the same field
    rival_doubts: Sequence[Callable[[], str]] = ()  # each gives a sentence against that game
    is_resumed: bool = False
    earlier_try: Game | None = None  # on this field, which is played again for practice
    round: RoundRecord | None = None  # as it stood when this field of it was taken in hand

    @property
    def is_compared(self) -> bool:
        """Whether others may play this field too. A resumed game may have come from a code."""
        return bool(self.recorder.day or self.first_cell or self.is_resumed)

    @property
    def moves_to_beat(self) -> int | None:
        """Those of the earlier try, if that was won."""
        earlier = self.earlier_try
        return earlier.moves if earlier and earlier.board.status is Status.WON else None

    @property
    def awaited_cell(self) -> Cell | None:
        """The first cell of a field from a code, until it is opened."""
        return self.first_cell if self.recorder.game.board.status is Status.READY else None

    @property
    def code(self) -> GameCode | None:
        game = self.recorder.game
        if self.awaited_cell and game.first.pattern is None:
            return GameCode(game.first.rules, game.first.seed, self.awaited_cell)
        return code_of(game)


def of_game(store: Store, game: Game, title: str = "") -> Deal:
    """A game with a pattern is a hunt for it, under the title that it had before if it is given none."""
    if game.first.pattern is None:
        return Deal(store.track(game))
    return Deal(store.track(game, Kind.PATTERN, title or store.pattern_title(game)))


def of_setup(store: Store, setup: Setup, title: str = "") -> Deal:
    board = Board.new(setup.rules, setup.seed, setup.pattern)
    deal = of_game(store, Game(board, fair_play=bool(setup.fair_play)), title)
    if setup.guess_free and not setup.rules.life and setup.pattern is None:
        deal.recorder.guess_free = True
        return deal._replace(is_fresh=True, seeks_guess_free=True)
    return deal._replace(is_fresh=setup.seed is None)


def of_own_rules(store: Store, settings: Settings) -> Deal:
    return of_setup(
        store, Setup(settings.rules, fair_play=settings.fair_play, guess_free=settings.guess_free)
    )


def after_lessons(store: Store, settings: Settings) -> Deal:
    """The standard rules, which the lessons teach, whatever the player's own are."""
    return of_setup(store, Setup(Rules(), fair_play=settings.fair_play))


def of_code(store: Store, code: GameCode) -> Deal:
    """For whoever made it guess-free, it is a guess-free game."""
    guess_free = not code.rules.life and store.awaits_guess_free(code.board())
    return Deal(store.track(Game(code.board()), guess_free=guess_free), code.first)


def of_hunt(store: Store, settings: Settings, hunt: Hunt) -> Deal:
    board = patterns.hide_pattern(hunt.pattern, hunt.seed, hunt.changes)
    fair_play = settings.fair_play if hunt.fair_play is None else hunt.fair_play
    deal = of_game(store, Game(board, fair_play=fair_play), hunt.pattern.name)
    return deal._replace(is_fresh=hunt.seed is None)


def of_day(store: Store, day: date) -> Deal:
    """Only the first try counts."""
    code = daily_code(day)
    recorder = store.track(Game(code.board()), Kind.DAILY, day=day, counts=store.daily(day) is None)
    return Deal(recorder, code.first)


def of_rival(store: Store, rival: Replay) -> Deal:
    """The field of a friend's game, on the same terms. Today's daily field is the player's try at that."""
    theirs, day = rival.game, today()
    game = Game(theirs.first, fair_play=theirs.fair_play)
    if code_of(theirs) == daily_code(day) and not theirs.fair_play:
        deal = of_day(store, day)
    elif rival.provenance and rival.provenance.guess_free:
        deal = Deal(store.track(game, guess_free=True))
    else:
        deal = of_game(store, game)
    deal.recorder.set_rival(rival)
    return deal._replace(first_cell=first_cell_of(theirs), rival=rival)


def of_round(store: Store, record: RoundRecord) -> Deal:
    """The next field of a round in progress."""
    index = len(record.scores)
    deal = of_code(store, record.round.fields[index])
    deal.recorder.par = record.pars[index]
    store.set_round_game(record.id, index, deal.recorder.id)
    return deal._replace(round=record)


def going_on(store: Store, recorder: Recorder) -> Work[Deal]:
    """A game that was left, with the round or the friend's game that it was played for."""
    deal, record = Deal(recorder, is_resumed=True), store.round_in_progress()
    if record and record.game_in_play == recorder.id:
        return deal._replace(round=record, first_cell=first_cell_of(recorder.game))
    if text := store.rival(recorder.id):
        with suppress(FormatError):  # the game itself is whole, so it goes on alone
            rival = yield from replay_from_text(text)
            doubts = yield from doubts_about(rival)
            return deal._replace(first_cell=first_cell_of(rival.game), rival=rival, rival_doubts=doubts)
    return deal


def replaced_by(store: Store, deal: Deal) -> str | None:
    """The id of the unfinished game that a new random field under the same rules takes the place of."""
    new, record = deal.recorder, store.round_in_progress()
    key = key_of(new.game.first, new.kind, new.title, new.game.fair_play, new.guess_free)
    alike = (game.id for game in store.history(LATELY) if game.resumable and game.key == key)
    return next((game_id for game_id in alike if not (record and record.game_in_play == game_id)), None)


def of_same_field(store: Store, earlier: Game, par: int) -> Deal:
    """It is listed, but is neither a win nor a loss."""
    game = Game(earlier.first, fair_play=earlier.fair_play)
    kind = Kind.SOLO if game.first.pattern is None else Kind.PATTERN
    recorder = store.track(game, kind, store.pattern_title(game), ranked=False, counts=False)
    recorder.par = par
    return Deal(recorder, first_cell_of(earlier), earlier_try=earlier)


def setup_of(recorder: Recorder, settings: Settings) -> Setup:
    """What Options shows for the game in hand."""
    first = recorder.game.first
    guess_free = settings.guess_free if first.rules.life else recorder.guess_free
    return Setup(first.rules, first.seed, recorder.game.fair_play, first.pattern, guess_free)


def after(store: Store, settings: Settings, last: Recorder) -> Deal:
    """A new field of the same kind. There is one daily field, so after it come the player's own rules."""
    first, fair_play = last.game.first, last.game.fair_play
    if last.kind is Kind.DAILY:
        return of_own_rules(store, settings)
    if first.pattern is None:
        return of_setup(store, Setup(first.rules, fair_play=fair_play, guess_free=last.guess_free))
    turned = patterns.hide_pattern(patterns.Pattern(first.pattern, first.rules.life_rule)).pattern
    assert turned is not None
    fits = turned.shape[0] <= first.rules.height and turned.shape[1] <= first.rules.width
    return of_setup(store, Setup(first.rules, None, fair_play, turned if fits else first.pattern), last.title)


FAIR_PLAY_INSTEAD = tr_later("With Fair play, you get a safe cell whenever nothing can be proved.")


def seeking_guess_free(
    store: Store, stand_in: Recorder, first: Cell, start: Callable[[Setup], object]
) -> Work[Deal | Question]:
    """The game to play in the stand-in's place, with its flags and clicks; or else the offer of Fair play."""
    old = stand_in.game
    try:
        seed = yield from guess_free.seeking_guess_free(
            old.first.rules, first, dice=random.Random(old.first.seed)
        )
    except guess_free.NoGuessFreeFieldError as error:
        fair_play = Offer(
            "use-fair-play", partial(start, Setup(old.first.rules, fair_play=True)), primary=True
        )
        return Question(tr("No guess-free field"), f"{error}\n\n{tr(FAIR_PLAY_INSTEAD)}", fair_play)
    game = Game(Board.new(old.first.rules, seed), fair_play=old.fair_play)
    yield from game.following(old.log)
    recorder = store.track(game, guess_free=True)
    recorder.clicks = stand_in.clicks
    return Deal(recorder)
