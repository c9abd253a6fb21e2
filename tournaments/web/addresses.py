"""The addresses at which other people reach this server."""

import ipaddress
from urllib.parse import urlsplit

import ifaddr
from django.conf import settings
from django.http import HttpRequest

_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vbox", "vmnet", "utun", "tun", "virtual")


def is_local_only(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def own_address(request: HttpRequest, path: str) -> str:
    """An address that works for whoever is asking."""
    return (
        str(settings.PUBLIC_URL) + path if settings.PUBLIC_URL else request.build_absolute_uri(path)
    )


def shared_address(request: HttpRequest, path: str) -> str | None:
    """An address that works on other people's phones, if there is one."""
    address = own_address(request, path)
    if not is_local_only(urlsplit(address).hostname or ""):
        return address
    return str(settings.LAN_URL) + path if settings.LAN_URL else None


def lan_hosts() -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be on the hall's network first."""
    found = [
        (any(word in adapter.nice_name.lower() for word in _VIRTUAL_ADAPTERS), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith(("127.", "169.254."))
    ]
    found.sort(key=lambda pair: (pair[0], not pair[1].startswith("192.168.")))
    return [host for _, host in found]
