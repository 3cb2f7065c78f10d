"""Opening a session; the host's invite, and the choice of the network that it names."""

from collections.abc import Callable
from functools import partial

from lifesweeper import coop
from lifesweeper.language import tr
from lifesweeper.modes.kit.events import Copy, Event
from lifesweeper.modes.kit.showing import Card, Offer
from lifesweeper.modes.settings import Settings
from lifesweeper.modes.starts import Hosting, Joining
from lifesweeper.words.line import Line

MOST_NETWORKS = 8  # the likeliest; a computer that runs containers may have dozens


class Invitation:
    """Adds the invite to the card of players, or shows the host's networks in its place."""

    def __init__(self, host: coop.Host, emit: Callable[[Event], object]) -> None:
        self._host, self._emit = host, emit
        self._choosing = False

    def card(self, players: Card) -> Card:
        if self._choosing:
            return self._networks()
        invite, alone = self._host.invite, len(players.people) == 1
        lines = [Line(tr("Send your friends this invite:"))] if alone else []
        # In two lines: left to wrap, an invite drops a sign or two onto a line of their own.
        lines.append(Line(f"{invite.place}/\n{invite.code}", "text" if alone else "dim"))
        offers = [Offer("copy-invite", self._copy, primary=alone)]
        if len(self._host.invites) > 1:
            adapter = self._host.adapters[self._host.invites.index(invite)]
            lines.append(Line(tr("Network: {name}", name=adapter.name or adapter.address), "dim"))
            offers.append(Offer("networks", self._toggle))
        return players._replace(lines=lines, offers=offers)

    def _networks(self) -> Card:
        offers = [
            Offer(
                f"network:{adapter.address}",
                partial(self._choose, invite),
                on=invite == self._host.invite,
                label=adapter.name or adapter.address,
                tip=f"{adapter.address}  {adapter.description}".strip(),
            )
            for adapter, invite in zip(self._host.adapters, self._host.invites, strict=True)
        ]
        lines = [Line(tr("Which one are your friends on?"))]
        return Card("networks", tr("Your networks"), lines, offers[:MOST_NETWORKS], dismiss=self._toggle)

    def _toggle(self) -> None:
        self._choosing = not self._choosing

    def _choose(self, invite: coop.Invite) -> None:
        self._host.invite, self._choosing = invite, False

    def _copy(self) -> None:
        self._emit(Copy(str(self._host.invite), tr("Copied the invite.")))


def open_session(start: Hosting | Joining, settings: Settings) -> coop.Session:
    if isinstance(start, Joining):
        return coop.Guest(start.invite, player_name(settings))
    host = coop.Host(start.board, player_name(settings), start.bind, start.port)
    start.announce(str(host.invite))
    return host


def player_name(settings: Settings) -> str:
    return coop.clean_name(settings.player_name or coop.default_name())
