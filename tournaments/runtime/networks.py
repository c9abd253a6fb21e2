"""The networks that this computer is on, and which of them phones are sent to."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ifaddr import Adapter

# Parts of adapters' names on Linux, macOS and Windows.
_VIRTUAL = (
    *("docker", "br-", "veth", "virbr", "lxc", "lxd", "vbox", "vmnet", "vnic", "bridge"),
    *("virtual", "tun", "tap", "vpn", "wg", "wireguard", "tailscale", "zerotier"),
)
_WIRELESS = ("wl", "wi-fi", "wifi", "wireless", "802.11")


@dataclass(frozen=True)
class Network:
    adapter: str
    host: str  # this computer's address there

    @property
    def doubts(self) -> tuple[bool, bool, bool]:
        """Reasons to think that no phone is on it, the strongest first."""
        name = self.adapter.lower()
        return (
            any(part in name for part in _VIRTUAL),
            # The first address is the router's, so this computer made that network itself.
            self.host.endswith(".1"),
            not any(part in name for part in _WIRELESS),
        )


def likeliest_first(adapters: Iterable[Adapter]) -> list[Network]:
    found = [
        Network(adapter.nice_name, ip.ip)
        for adapter in adapters
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith(("127.", "169.254."))
    ]
    return sorted(found, key=lambda network: network.doubts)


class Choice:
    """The network in the QR codes. It follows its adapter to a new Wi-Fi."""

    def __init__(self) -> None:
        self._wanted: Network | None = None
        self._given_out: list[str] = []

    def choose(self, network: Network) -> None:
        self._wanted = network

    def among(self, networks: Sequence[Network]) -> Network | None:
        wanted = self._wanted
        on_its_adapter = [n for n in networks if wanted and n.adapter == wanted.adapter]
        chosen = wanted if wanted in networks else next(iter([*on_its_adapter, *networks]), None)
        if chosen and chosen.host not in self._given_out:
            self._given_out.append(chosen.host)
        return chosen

    def lost(self, networks: Sequence[Network]) -> list[str]:
        """The addresses that have been in QR codes, and are this computer's no longer."""
        present = {network.host for network in networks}
        return [host for host in self._given_out if host not in present]


choice = Choice()
