import pytest
from ifaddr import IP, Adapter

from tournaments.web import addresses


def test_the_halls_network_comes_before_virtual_ones(monkeypatch):
    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "169.254.3.4", "wlan0": "10.0.0.7"}
    adapters = [Adapter(name, name, [IP(ip, 24, name)]) for name, ip in found.items()]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: adapters)
    assert addresses.lan_hosts() == ["10.0.0.7", "172.17.0.1"]


@pytest.mark.parametrize(
    ("host", "lan", "public", "shared"),
    [
        ("localhost:8000", "", "", None),
        ("[::1]:8000", "", "", None),
        ("127.0.0.1:8000", "http://hall.example:8000", "", "http://hall.example:8000/x"),
        ("hall.example", "", "", "http://hall.example/x"),
        ("localhost", "", "https://cups.example", "https://cups.example/x"),
    ],
)
def test_the_address_for_other_people(rf, settings, host, lan, public, shared):
    settings.LAN_URL, settings.PUBLIC_URL = lan, public
    assert addresses.shared_address(rf.get("/", headers={"Host": host}), "/x") == shared
