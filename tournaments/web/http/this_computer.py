"""Who is asking: someone at the computer that serves, or a phone that has been let in."""

from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest

from tournaments.runtime import phones
from tournaments.runtime.notes import Note
from tournaments.runtime.ports import Listener, is_local_only

# There once someone has left this computer to others, until Daejin is started again.
left = Note("left")
_A_PROXYS = ("forwarded", "via", "x-forwarded-", "x-real-ip")  # how its headers' names begin


def _is_hosted() -> bool:
    return bool(settings.PUBLIC_URL or settings.TRUSTED_PROXIES)


def _is_own(host: str, listener: Listener) -> bool:
    return is_local_only(host) or host == listener.host


def _is_passed_on(request: HttpRequest) -> bool:
    """Unless it is told otherwise, nginx adds no header, but speaks HTTP/1.0 as no browser does."""
    is_old = request.META.get("SERVER_PROTOCOL") in ("HTTP/1", "HTTP/1.0")
    return is_old or any(name.lower().startswith(_A_PROXYS) for name in request.headers)


def _comes_from_here(request: HttpRequest, listener: Listener) -> bool:
    """A proxy connects from this computer too, but for someone else."""
    if phones.is_this_server() or _is_hosted() or _is_passed_on(request):
        return False
    return _is_own(request.META["REMOTE_ADDR"], listener)


def listener_at_hand(request: HttpRequest) -> Listener | None:
    """This server's, if one of its own pages asks, at its own computer.

    Another site can point its name here, but its requests then carry that name.
    """
    listener = Listener.of_this_server()
    if listener is None or not _comes_from_here(request, listener):
        return None
    name = urlsplit(f"//{request.get_host()}").hostname or ""
    return listener if _is_own(name, listener) else None


def is_its_owner(request: HttpRequest) -> bool:
    """Whoever started Daejin could as well open its data folder."""
    return listener_at_hand(request) is not None and not left.read()


def is_a_guest(request: HttpRequest) -> bool:
    """On a hall's network, anyone but the computer itself. A hosted site has no guests."""
    listener = Listener.of_this_server()
    if listener is None or listener.is_local_only or _is_hosted():
        return False
    return not _comes_from_here(request, listener)
