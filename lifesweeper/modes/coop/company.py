"""Who is in a shared game, what each did, and the state of the connection, as the player is shown them."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from lifesweeper import coop
from lifesweeper.language import joined, number, tr
from lifesweeper.modes.kit.events import Event, Leave, Question
from lifesweeper.modes.kit.showing import Card, Curtain, Offer, Person, Place, Table
from lifesweeper.words import figures
from lifesweeper.words.line import Line, Tone
from lifesweeper.words.standing import twin_warning

Emit = Callable[[Event], object]


def connection(session: coop.Session) -> str:
    """Empty while all is well."""
    return {
        coop.State.CONNECTING: tr("Connecting…"),
        coop.State.FETCHING: tr(
            "Fetching the game: {share}", share=figures.percentage(round(session.progress, 2))
        ),
        coop.State.RECONNECTING: tr("The connection dropped. Trying again…"),
        coop.State.ENDED: tr("Not connected."),
    }.get(session.state, "")


def rank_warning(session: coop.Session, go_on: Callable[[], object]) -> Curtain:
    """For a round on the field of a solo game that can still rank."""
    if isinstance(session, coop.Host):
        way_out = tr("To keep the rank, leave or restart.")
    else:
        way_out = tr("To keep the rank, leave or wait for another field.")
    offer = Offer("go-on-anyway", go_on, grave=True)
    return Curtain(tr("Give up the rank?"), joined([twin_warning(), way_out]), offer)


def ended_card(session: coop.Session, emit: Emit, *, game_kept: bool) -> Card:
    lines = [Line(session.reason)]
    if game_kept:
        lines.append(Line(tr("The game is kept in Records."), "dim"))
    back = Offer("back", partial(emit, Leave()), primary=True, default=True)
    return Card("ended", tr("Not connected"), lines, [back], "gold")


def players_card(session: coop.Session, emit: Emit) -> Card:
    people = [_person(session, player, emit) for player in session.players.values()]
    return Card("players", tr("Players"), people=people)


def _person(session: coop.Session, player: coop.Player, emit: Emit) -> Person:
    if player.id == session.me:
        return Person(tr("{name} (you)", name=player.shown_name), player.colour, False, None)
    name = player.shown_name if player.connected else tr("{name} (away)", name=player.shown_name)
    remove = None
    if isinstance(session, coop.Host):
        remove = Offer("remove-player", partial(_ask_to_remove, session, player, emit))
    return Person(name, player.colour, not player.connected, remove)


def _ask_to_remove(host: coop.Host, player: coop.Player, emit: Emit) -> None:
    text = tr("{name} leaves the game, and keeps a copy of it.", name=player.shown_name)
    emit(Question(tr("Remove this player?"), text, Offer("remove", partial(host.remove, player.id))))


def blame(tallies: Sequence[coop.Tally]) -> list[Line]:
    names = [coop.clean_name(tally.name) for tally in tallies if tally.hit]
    return [Line(tr("{name} opened a mine.", name=name)) for name in names]


def tally_table(tallies: Sequence[coop.Tally]) -> Table:
    rows: list[tuple[Sequence[str], Tone]] = []
    for tally in tallies[: coop.MOST_PLAYERS]:
        texts = [coop.clean_name(tally.name), *map(number, (tally.moves, tally.flags, tally.opened))]
        rows.append((texts, "danger" if tally.hit else "text"))
    return Table(["", tr("Moves"), tr("Flags"), tr("Cells")], rows)


TAG_SECONDS = 1.5


class NameTags:
    """A name shows only while its pointer moves, as it hides the numbers under it."""

    def __init__(self) -> None:
        self.shown: set[int] = set()
        self._resting: dict[int, tuple[Place | None, float]] = {}

    def update(self, players: Iterable[coop.Player], seconds: float) -> bool:
        """Says whether a tag has come or gone."""
        before, shown, self._resting = self._resting, self.shown, {}
        for player in players:
            place, rested = before.get(player.id, (None, 0.0))
            self._resting[player.id] = player.pointer, rested + seconds if place == player.pointer else 0.0
        self.shown = {player for player, (_, rested) in self._resting.items() if rested < TAG_SECONDS}
        return self.shown != shown
