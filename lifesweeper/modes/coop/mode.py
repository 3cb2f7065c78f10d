"""One field for several players. Moves go to the session, and come back when the host has played them."""

from collections.abc import Sequence
from functools import partial

from lifesweeper import coop
from lifesweeper.coach.scene import Scene
from lifesweeper.core.board import Board, Status
from lifesweeper.core.moves import Flag, Move
from lifesweeper.core.view import View
from lifesweeper.game import Game
from lifesweeper.language import tr
from lifesweeper.modes.coop import company
from lifesweeper.modes.coop.company import NameTags, blame, tally_table
from lifesweeper.modes.coop.invitation import Invitation
from lifesweeper.modes.kit.clicks import Click, ClickSettings, meaning_of
from lifesweeper.modes.kit.events import (
    Changed,
    ChooseSetup,
    Leave,
    Notice,
    Pinged,
    Question,
    Setup,
    Watch,
    events_of,
)
from lifesweeper.modes.kit.figures import name_with_state
from lifesweeper.modes.kit.jobs import Manner
from lifesweeper.modes.kit.mode import Mode, turn_offers
from lifesweeper.modes.kit.outcome import outcome_card
from lifesweeper.modes.kit.par import watch_par_offer
from lifesweeper.modes.kit.recording import Recording
from lifesweeper.modes.kit.sharing import origin_of, save_replay_offer
from lifesweeper.modes.kit.showing import Card, Curtain, Figure, Offer, Partner, Ping, Pointing
from lifesweeper.modes.kit.sketchpad import Sketchpad
from lifesweeper.modes.settings import Settings
from lifesweeper.storage import Kind, Recorder, Store
from lifesweeper.words import rules
from lifesweeper.words.line import Line

PING_SECONDS = 3.0
GOODBYE_SECONDS = 0.2


class CoopMode(Mode):
    """A host's or a guest's part in a shared game. Each stores the game, and nobody can pause it."""

    takes_clicks = is_shared = True

    def __init__(self, session: coop.Session, store: Store, settings: Settings) -> None:
        super().__init__(Game(Board.new()))
        self.session, self.settings = session, settings
        self.sketchpad = Sketchpad(lambda: self.game, settings)
        self.recording = Recording(self.jobs, self.emit, self._new_end_card)
        self.host = session if isinstance(session, coop.Host) else None
        self.recorder: Recorder | None = None
        self._store = store
        self._pings: list[Ping] = []
        self._tags = NameTags()
        self._invitation = Invitation(self.host, self.emit) if self.host else None
        self._round = -1
        self._rank_at_stake = False  # so this round stays hidden, until the player says otherwise
        self._ranks = True
        self._tallies: list[coop.Tally] | None = None
        self._aiming_ping = False
        self._connection_shown = ""
        self.has_legend = False  # until the rules are known
        self._adopt_game()

    def show_game(self, game: Game) -> None:
        super().show_game(game)
        self.sketchpad.turn_page()

    def touch(self, click: Click) -> None:
        if self._aiming_ping:
            self._aiming_ping = False
            self.session.ping(click.cell)
            return
        meaning = meaning_of(self.view(), self.sketchpad.mines_round(click.cell), self._click_settings, click)
        self.emit(*self.sketchpad.write(meaning))
        self.submit(meaning.moves)

    def submit(self, moves: Sequence[Move]) -> None:
        """Send what one click or key means: one move, or several flags."""
        if len(moves) == 1:
            self.session.play(moves[0])
        elif moves:
            self.session.flag([move.cell for move in moves if isinstance(move, Flag)], on=True)
        self._poll()

    def interrupt(self) -> None:
        self.recording.skip_finale()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.recording.update(seconds)
        self.session.point(self.attention.pointer)
        self._poll()
        if self._tags.update(self.session.players.values(), seconds) or self._pings:
            self.emit(Changed())
        for ping in self._pings:
            ping.age += seconds
        self._pings = [ping for ping in self._pings if ping.age < PING_SECONDS]

    def shown(self) -> None:
        self.session.shown()

    def keep(self) -> None:
        if self.recorder:
            self.recorder.sync()

    def close(self) -> None:
        self.session.close()
        super().close()
        self.session.wait_closed(GOODBYE_SECONDS)  # so that the goodbyes go out if the program is ending

    @property
    def lively(self) -> bool:
        return super().lively or self.recording.finale.on or self.session.state is not coop.State.ENDED

    @property
    def playing(self) -> bool:
        in_touch = self.session.state is coop.State.PLAYING
        return in_touch and self.game.board.status is Status.PLAYING and self.curtain() is None

    @property
    def name(self) -> str:
        return name_with_state(self.recorder.name, self.game, ranks=self._ranks) if self.recorder else ""

    def view(self) -> View:
        return self.recording.finale.view or self.game.view()

    def scene(self) -> Scene:
        return super().scene() if self.recording.finale.view else self.sketchpad.scene(self.sight)

    def scene_before(self) -> Scene | None:
        return self.sketchpad.scene_before(self.sight)

    @property
    def looks_back(self) -> bool:
        return self.game.first.rules.life

    def figures(self) -> list[Figure]:
        return self.recording.figures(self.sketchpad.scene(self.sight), self.game)

    def status(self) -> Line:
        if self._rank_at_stake:
            return Line("")
        if self._aiming_ping:
            return Line(tr("Click the cell that your friends should look at."), "gold")
        if trouble := company.connection(self.session):
            return Line(trouble, "gold")
        if self.recording.finale.on:
            return Line(self.recording.finale.caption, "good")
        line = super().status()
        return line if line.tone == "danger" else self.sketchpad.status(self.scene()) or line

    def curtain(self) -> Curtain | None:
        if self._rank_at_stake:
            return company.rank_warning(self.session, self._give_up_rank)
        return None if self.recorder else Curtain(company.connection(self.session))

    def pointing(self) -> Pointing:
        partners = [
            Partner(player.pointer, player.colour, player.shown_name if player.id in self._tags.shown else "")
            for player in self.session.players.values()
            if player.pointer and player.id != self.session.me
        ]
        colours = self.session.flag_owners
        return (
            super()
            .pointing()
            ._replace(
                tries_flags=True,
                only_life=self.recording.finale.view is not None,
                flag_colours=colours,
                partners=partners,
                pings=self._pings,
            )
        )

    def cards(self) -> list[Card]:
        cards = [self.recording.end_card] if self.recording.end_card else []
        if self.session.state is coop.State.ENDED:
            return [company.ended_card(self.session, self.emit, game_kept=self.game.moves > 0), *cards]
        if self.session.players:
            cards.append(self._players_card())
        return cards

    def _host_offers(self) -> list[Offer]:
        if not self.host:
            return []
        return [
            Offer("restart", self._restart, tip=tr("A new field for everybody")),
            Offer("options", self._options, tip=tr("The rules for everybody")),
        ]

    def offers(self) -> list[Offer]:
        if self.recorder is None:
            return self._host_offers()
        in_touch = self.session.state is coop.State.PLAYING
        return [
            *self._host_offers(),
            self.sketchpad.offer(enabled=self.curtain() is None),
            *turn_offers(self.view(), self.submit, playing=self.playing),
            Offer("ping", self._ping, in_touch, on=self._aiming_ping),
        ]

    def way_out(self) -> Offer:
        return Offer("leave", self._leave)

    @property
    def _click_settings(self) -> ClickSettings:
        return ClickSettings(self.settings.number_click, self.sketchpad.in_hand)

    def _new_end_card(self) -> Card | None:
        if self.recorder is None or self._tallies is None:
            return None
        offers = [Offer("play-again", self._restart, primary=True)] if self.host else []
        origin = origin_of(self.recorder)
        watch = Watch(self.game, self.name, can_play_on=False, origin=origin)
        offers.append(Offer("watch", partial(self.emit, watch)))
        offers += watch_par_offer(self.recorder.game, self.recorder.name, self.jobs, self.emit)
        offers.append(save_replay_offer(self.game, origin, self.emit))
        card = outcome_card(self.recorder, offers, blame(self._tallies))
        return card._replace(table=tally_table(self._tallies))

    def _poll(self) -> None:
        events = self.session.poll()
        self._adopt_game()
        # `has_moved` alone goes by name, which a latecomer may share. The record remembers earlier joins.
        movers = {event.player.id for event in events if isinstance(event, coop.Moved)}
        if self.recorder and self.session.has_moved and self.session.me in movers:
            self.recorder.note_own_move()
        for event in events:
            self._hear(event)
        if self.recorder and movers:
            self.emit(*events_of(self.scene()))
            if not self.settings.reduced_motion:
                self.recording.finale.start(self.game)
        if self.recorder and any(
            isinstance(event, coop.Moved | coop.Ended | coop.Replaced) for event in events
        ):
            self.recording.follow(self.recorder)
        connection = company.connection(self.session)
        if events or connection != self._connection_shown:
            self._connection_shown = connection
            self.emit(Changed())
        if self.game.board.status.over and self._tallies is None and "tally" not in self.jobs:
            counting = coop.tally(self.game, [player.name for player in self.session.players.values()])
            self.jobs.start("tally", counting, self._end, tr("Counting"), Manner.ALONGSIDE)

    def _hear(self, event: coop.Event) -> None:
        match event:
            case coop.Refused(reason):
                self.emit(Notice(reason, "gold"))
            case coop.Joined(player):
                self.emit(Notice(tr("{name} has joined.", name=player.shown_name)))
            case coop.Left(player):
                self.emit(Notice(tr("{name} has left.", name=player.shown_name)))
            case coop.Pinged(player, cell) if self.recorder:
                others = [ping for ping in self._pings if ping.colour != player.colour]
                self._pings = [*others, Ping(cell, player.colour)]
                self.emit(Pinged(cell, player.shown_name))

    def _adopt_game(self) -> None:
        """The session's game is a new object after a restart, and after it was fetched again."""
        game, last = self.session.game, self.recorder
        is_new_round = self._round != self.session.round
        if game is None or game is self.game or (self._rank_at_stake and not is_new_round):
            return
        self._tallies = None
        self.jobs.cancel("tally")
        if last and not is_new_round:
            self.game = game
            last.replace_game(game)
            return
        if last:
            last.give_up()
        self._round, self._pings = self.session.round, []
        twin = self._store.rank_at_stake(game.first) if is_new_round else None
        self._rank_at_stake = twin is not None and twin.kind is not Kind.COOP
        if self._rank_at_stake:
            self.recorder = None
            self.recording.stop()
            self.show_game(Game(Board.new(game.first.rules)))
            return
        self.recorder = self._store.track(game, Kind.COOP, round_id=self.session.round_id)
        self._ranks = is_new_round  # else the player was warned of this one, and went on
        self.has_legend = True
        self.show_game(game)
        self.recording.follow(self.recorder)
        if self.session.joined_finished:
            self.emit(Notice(tr("This game was over before you joined.")))
        elif last and not self.host:
            name = rules.rules_name(game.first.rules)
            self.emit(Notice(tr("The host has started a new game: {rules}.", rules=name), "good"))

    def _give_up_rank(self) -> None:
        self._rank_at_stake = False
        self._adopt_game()

    def _end(self, tallies: list[coop.Tally]) -> None:
        self._tallies = tallies
        self.recording.renew_end_card()

    def _players_card(self) -> Card:
        card = company.players_card(self.session, self.emit)
        if self._invitation:
            return self._invitation.card(card)
        lines = [Line(tr("The host starts the next game."), "dim")] if self.recording.end_card else []
        return card._replace(lines=lines)

    def _ping(self) -> None:
        """The key pings the cell under the pointer. The button waits for a click on one."""
        if aim := self.attention.aim:
            self.session.ping(aim)
        self._aiming_ping = not aim and not self._aiming_ping

    def _options(self) -> None:
        first = self.game.first
        self.emit(ChooseSetup(self.name, Setup(first.rules, first.seed, fair_play=None), self._restart))

    def _restart(self, setup: Setup | None = None) -> None:
        deal = partial(self._deal, setup or Setup(self.game.first.rules))
        if self.game.board.status is Status.PLAYING:
            text = tr("The game in progress ends for everybody, and counts as a loss.")
            self.emit(Question(tr("Restart?"), text, Offer("restart-anyway", deal)))
        else:
            deal()

    def _deal(self, setup: Setup) -> None:
        assert self.host
        self.host.restart(Board.new(setup.rules, setup.seed))
        self._poll()

    def _leave(self) -> None:
        leave = partial(self.emit, Leave())
        if self.host and len(self.session.players) > 1:
            text = tr("You are the host, so nobody can play on. Each player keeps the game in Records.")
            self.emit(Question(tr("Leave?"), text, Offer("leave-anyway", leave)))
        else:
            leave()
