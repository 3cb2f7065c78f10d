"""Where the host listens, and the addresses at which friends can reach it. Nothing here sends anything."""

import errno
import ipaddress
import socket
from contextlib import suppress
from dataclasses import dataclass

from lifesweeper.coop.invite import DEFAULT_PORT, LAST_PORT
from lifesweeper.coop.reasons import CoopError
from lifesweeper.core.errors import quoted
from lifesweeper.language import tr

_LOOPBACK = "127.0.0.1"
_HOME_NETWORKS = ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")  # the likeliest first
_VIRTUAL_STARTS = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vmenet",
    "vnic",
    "vboxnet",
    "bridge",
    "lxc",
    "lxd",
    "podman",
)
_VIRTUAL_WORDS = ("virtual", "vmware", "hyper-v", "wsl", "loopback")  # in Windows' names and descriptions
_TUNNEL_STARTS = ("tun", "utun", "tap", "wg", "zt", "ppp", "ipsec")
_TUNNEL_WORDS = ("vpn", "tunnel", "wintun", "wireguard", "tailscale", "zerotier", "hamachi", "tap-windows")


@dataclass(frozen=True)
class Adapter:
    """One of this computer's network connections."""

    name: str  # as the system shows it, such as `Wi-Fi` or `wlan0`; empty if it has none
    address: str
    description: str = ""  # the device; only Windows has one


def listen(bind: str | None, port: int | None) -> socket.socket:
    """A listening socket. With no address: on every interface. With no port: the usual one, or any."""
    address = _ip_address("0.0.0.0" if bind is None else bind)
    if port is not None and not 0 <= port <= LAST_PORT:
        raise CoopError(
            tr("The port must be from 0 to {last}, not {port}.", last=str(LAST_PORT), port=quoted(port))
        )
    if port is None:
        with suppress(CoopError):
            return listen(bind, DEFAULT_PORT)
    family = socket.AF_INET6 if address.version == 6 else socket.AF_INET
    both = address.version == 6 and address.is_unspecified and socket.has_dualstack_ipv6()
    try:
        return socket.create_server((str(address), port or 0), family=family, dualstack_ipv6=both)
    except OSError as error:
        raise CoopError(_why_not_listening(error, str(address), str(port or 0))) from None


def _why_not_listening(error: OSError, address: str, port: str) -> str:
    if error.errno == errno.EADDRINUSE:
        return tr("Port {port} is busy. Pick another, or close the program that uses it.", port=port)
    if error.errno == errno.EACCES:
        return tr("This computer doesn't let you use port {port}. Pick another, above 1023.", port=port)
    if error.errno == errno.EADDRNOTAVAIL:
        return tr("{address} is not an address of this computer.", address=address)
    return tr("Can't listen on {address}: {cause}.", address=address, cause=error.strerror)


def reachable_at(bound: str) -> list[Adapter]:
    """The adapters at which friends can reach a socket bound to `bound`, the likeliest first."""
    by_address = {adapter.address: adapter for adapter in sorted(adapters(), key=_sort_key)}
    if not ipaddress.ip_address(bound).is_unspecified:
        return [by_address.get(bound, Adapter("", bound))]
    usable = [each for each in by_address.values() if not ipaddress.ip_address(each.address).is_loopback]
    return usable or [by_address.get(_LOOPBACK, Adapter("", _LOOPBACK))]


def adapters() -> list[Adapter]:
    """One for each IPv4 address that the system lists."""
    import ifaddr  # here, as it loads system libraries that solo play doesn't need

    try:
        devices = ifaddr.get_adapters()
    except (OSError, ValueError):
        return []
    return [
        Adapter(ip.nice_name, ip.ip, "" if device.nice_name == ip.nice_name else device.nice_name)
        for device in devices
        for ip in device.ips
        if isinstance(ip.ip, str)  # an IPv6 address is a tuple
    ]


def _sort_key(adapter: Adapter) -> tuple[bool, bool, bool, int]:
    """Real adapters come first, then VPNs, those on no network, and those of virtual machines."""
    address = ipaddress.ip_address(adapter.address)
    tunnel = _is_named(adapter, _TUNNEL_STARTS, _TUNNEL_WORDS)
    virtual = not tunnel and _is_named(adapter, _VIRTUAL_STARTS, _VIRTUAL_WORDS)
    homes = (rank for rank, network in enumerate(_HOME_NETWORKS) if address in ipaddress.ip_network(network))
    return virtual, address.is_link_local, tunnel, next(homes, len(_HOME_NETWORKS))


def _is_named(adapter: Adapter, starts: tuple[str, ...], words: tuple[str, ...]) -> bool:
    text = f"{adapter.name} {adapter.description}".lower()
    return text.startswith(starts) or any(word in text for word in words)


def _ip_address(text: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address:
    # Other names are refused, as looking one up could stall the window.
    plain = text.strip().strip("[]").lower()
    try:
        return ipaddress.ip_address(_LOOPBACK if plain == "localhost" else plain)
    except ValueError:
        raise CoopError(
            tr("{text} is not an address. Give one such as 192.168.1.20.", text=quoted(text))
        ) from None
