"""What a solo game has in addition while it is a field of a round: the scorecard, and the way on."""

from collections.abc import Callable, Sequence
from functools import partial

from lifesweeper.core.board import Status
from lifesweeper.formats.daily import today
from lifesweeper.formats.round import Round
from lifesweeper.language import number, tr
from lifesweeper.modes.kit.events import CopyResult, Event, Question, ShowRounds
from lifesweeper.modes.kit.figures import NONE_YET
from lifesweeper.modes.kit.showing import Card, Offer, Table
from lifesweeper.modes.settings import Settings
from lifesweeper.modes.solo import deals
from lifesweeper.modes.solo.deals import Deal
from lifesweeper.scoring.rounds import FIELDS, WORST, field_score, handicap, worst_is_certain
from lifesweeper.scoring.stars import MOST_STARS
from lifesweeper.storage import RoundRecord, Store
from lifesweeper.words import figures, scores
from lifesweeper.words.line import Line, Tone
from lifesweeper.words.rounds import field_name, round_name, score_tone, signed, streak_words, title_of


class RoundPlay:
    """One field of a round. It reads the database only when that field begins or ends."""

    def __init__(
        self, settings: Settings, deal: Deal, emit: Callable[[Event], object], take: Callable[[Deal], object]
    ) -> None:
        assert deal.round
        self.record, self._index = deal.round, len(deal.round.scores)
        self._settings, self._store, self._recorder = settings, settings.store, deal.recorder
        self._emit, self._take = emit, take
        self._game_id, self._today = deal.recorder.id, today()
        self._ranks = can_rank(self._store, self.record.round, self.record)

    def follow(self) -> None:
        """Call it after every change, once the game is stored."""
        if self._game_id != self._recorder.id:  # another window went on with it, and this is a copy
            self._game_id = self._recorder.id
            self._store.set_round_game(self.record.id, self._index, self._game_id)
        if self._recorder.game.board.status.over:
            self.read_again()

    def read_again(self) -> None:
        self.record = self._store.round(self.record.id) or self.record
        self._ranks = can_rank(self._store, self.record.round, self.record)

    def has_seen_midnight(self) -> bool:
        """Since this was last asked."""
        before, self._today = self._today, today()
        return before != self._today

    @property
    def name(self) -> str:
        which = tr("field {number} of {count}", number=self._index + 1, count=FIELDS)
        return figures.side_by_side(round_name(self.record.round.day), which)

    def give_up_offer(self) -> Offer:
        """It takes the place of Restart, as a round's field can't be dealt again."""
        if self._index + 1 < FIELDS:
            text = tr("It will score {score}, and the round goes on.", score=signed(WORST))
        else:
            text = tr("It will score {score}, and that ends the round.", score=signed(WORST))
        ask = partial(self._emit, Question(tr("Give up this field?"), text, Offer("give-up", self._give_up)))
        playing = self._recorder.game.board.status is Status.PLAYING
        return Offer("give-up-field", self._give_up if self._is_lost_cause else ask, playing)

    def card(self, start: Offer) -> Card:
        """The scorecard, until the field ends."""
        lines, offers = [], []
        if self._recorder.game.board.status is Status.READY:
            if not self.record.scores:
                text = tr(
                    "A field scores your moves less its par. Opening a mine scores the worst, {worst}.",
                    worst=signed(WORST),
                )
                lines.append(Line(text))
            lines += self._if_unranked()
            offers.append(start)
        elif self._is_lost_cause:
            lines.append(Line(tr("This field scores {score} now, however it ends.", score=signed(WORST))))
            offers.append(Offer("move-on", self._give_up, primary=True))
        else:
            lines.append(Line(tr("Par is in moves. A score is moves over or under par."), "dim"))
        return Card("round", field_name(self._index), lines, offers, "good", table=self._table())

    def end_card(self, looks_back: Sequence[Offer]) -> Card:
        """It reads the database."""
        record, game = self.record, self._recorder.game
        is_won = game.board.status is Status.WON
        score = field_score(game, self._par)
        title = scores.labelled(field_name(self._index), signed(score))
        lines = [Line(scores.against_par(game.moves, self._par) if is_won else tr("A mine was hit."))]
        scorecard = Offer("scorecard", partial(self._emit, ShowRounds(record)))
        offers = [Offer("next-field", self._go_on, primary=True, default=True), scorecard, *looks_back]
        if record.ended:
            title = tr("Round over: {score}", score=signed(record.score))
            lines = [*verdict(record), *self._if_unranked(), *self._what_it_did()]
            lines.append(Line(tr("For a contest, save the round from Scorecard."), "dim"))
            copy = partial(self._emit, CopyResult(record))
            offers = [Offer("copy-result", copy, primary=True), scorecard, *looks_back]
            if record.ended < today():
                offers.insert(1, Offer("todays-round", partial(self._emit, ShowRounds())))
        tone: Tone = score_tone(record.score) if record.ended else score_tone(score) if is_won else "danger"
        stars = MOST_STARS if _is_under_par(record) else None
        return Card("outcome", title, lines, offers, tone, stars=stars, table=self._table(), ends_game=True)

    @property
    def _par(self) -> int:
        return self.record.pars[self._index]

    @property
    def _is_lost_cause(self) -> bool:
        return worst_is_certain(self._recorder.game, self._par)

    def _if_unranked(self) -> list[Line]:
        text = tr("This round is unranked: it had help, or you may have seen its mines.")
        return [] if self._ranks else [Line(text, "dim")]

    def _what_it_did(self) -> list[Line]:
        facts = [streak_words(self._store.daily_streak(today()))] if self.record.round.day else []
        if (now := handicap([each.score for each in self._store.ranked_rounds()])) is not None:
            facts.append(figures.side_by_side(tr("Handicap {value}", value=signed(now, 1)), title_of(now)))
        return [Line(fact, "dim") for fact in facts if fact and self.record.ranked]

    def _table(self) -> Table:
        record, rival = self.record, self.record.rival
        rows: list[tuple[Sequence[str], Tone]] = [
            ([tr("Par"), *map(number, record.pars), number(sum(record.pars))], "dim"),
            (_scores_row(tr("You"), record.scores), "text"),
        ]
        if rival:
            rows.append((_scores_row(rival_name(record), rival.scores), "gold"))
        return Table(["", *(number(index + 1) for index in range(FIELDS)), tr("Total")], rows)

    def _give_up(self) -> None:
        self._recorder.game.pause()
        self._recorder.give_up()
        self._store.give_up(self._recorder.id)
        self._go_on()

    def _go_on(self) -> None:
        record = self._store.round(self.record.id)  # another window may have gone on, or replaced it
        if record and not (record.ended or record.game_in_play):
            self._take(deals.of_round(self._store, record))
        else:
            self._take(deals.of_own_rules(self._store, self._settings))
            self._emit(ShowRounds(record))


def can_rank(store: Store, played: Round, record: RoundRecord | None) -> bool:
    """A record learns that a field was met only when that field ends, which is too late for a warning."""
    if record is None:
        return not any(store.has_met(code.board()) for code in played.fields)
    if record.ended:
        return record.ranked
    game = store.summary(record.game_in_play) if record.game_in_play else None
    to_come = played.fields[len(record.scores) + bool(game) :]
    is_spoiled = (game and game.why_not) or any(store.has_met(code.board()) for code in to_come)
    return record.ranked and not is_spoiled


def rival_name(record: RoundRecord) -> str:
    return (record.rival and record.rival.player) or tr("Your friend")


def verdict(record: RoundRecord) -> list[Line]:
    """How a round that has ended went against par, and against the rival's if there is one."""
    rival, name = record.rival, rival_name(record)
    lines = [Line(tr("Under par! Well played."), "gold")] if _is_under_par(record) else []
    if rival is None:
        return lines
    lead = rival.score - record.score
    ahead_on_time = 0 if rival.seconds is None else rival.seconds - int(record.seconds)
    if lead:
        text = (
            tr("You win by {lead}!", lead=lead)
            if lead > 0
            else tr("{name} wins by {lead}.", name=name, lead=-lead)
        )
    elif ahead_on_time:
        text = tr("You win on time!") if ahead_on_time > 0 else tr("{name} wins on time.", name=name)
    else:
        text = tr("It is a tie.")
    lines.append(Line(text, "good" if (lead or ahead_on_time) > 0 else "text"))
    return lines if rival.ranked else [*lines, Line(tr("The other round was unranked."), "dim")]


def _is_under_par(record: RoundRecord) -> bool:
    return bool(record.ended) and record.ranked and record.score < 0


def _scores_row(name: str, field_scores: Sequence[int]) -> list[str]:
    to_come = [NONE_YET] * (FIELDS - len(field_scores))
    return [
        name,
        *map(signed, field_scores),
        *to_come,
        signed(sum(field_scores)) if field_scores else NONE_YET,
    ]
