"""Files that are held for a few minutes, at an address that needs nothing but itself.

The browser inside a chat app saves no file. It gives the app the address, and the app asks for that
again with a plain GET, often without cookies. That loses a form's fields, the role and the
language, and cannot reach a blob at all. So such a browser is sent on to the finished file.
"""

import secrets
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import reverse
from django.utils import timezone
from django.utils.cache import add_never_cache_headers
from django.utils.http import (
    content_disposition_header,
    parse_header_parameters,
    url_has_allowed_host_and_scheme,
)
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from tournaments.engine import limits
from tournaments.engine.language.errors import NotFound
from tournaments.runtime.cache import Cache
from tournaments.web.frame.problems import is_htmx
from tournaments.web.http.in_app import is_in_an_app

_HELD_FOR = timedelta(minutes=10)
_DIRECTLY = "directly"  # in a query: answer with the file itself
_OVERHEAD = 100_000  # bytes, for what `on_delivery` keeps alive


@dataclass
class _File:
    data: bytes
    content_type: str
    disposition: str | None
    held_until: datetime
    on_delivery: Callable[[], None] | None
    delivering: threading.Lock = field(default_factory=threading.Lock)


held = Cache[_File](64 * limits.MEGABYTE, lambda file: len(file.data) + _OVERHEAD)


class HeldFilesMiddleware:
    """It stands inside `ProblemMiddleware`, which marks an answer to a script as ours."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        if not _is_to_be_held(request, response):
            return response
        address = _hold(request, response)
        if is_htmx(request):
            onwards = HttpResponse(status=204, headers={"HX-Redirect": address})
        else:
            onwards = HttpResponseRedirect(address, status=303)
        add_never_cache_headers(onwards)
        return onwards


def on_delivery(request: HttpRequest, response: HttpResponse, then: Callable[[], None]) -> None:
    """Calls `then` now, or when the file is first fetched if it is to be held. It may refuse."""
    if _is_to_be_held(request, response):
        response._on_delivery = then  # type: ignore[attr-defined]
    else:
        then()


def _is_to_be_held(request: HttpRequest, response: HttpResponse) -> bool:
    """A script's file is held too, since a blob is the only way that it could save one."""
    if not response.has_header("Content-Disposition") or response.streaming:
        return False
    is_held_already = request.resolver_match and request.resolver_match.func is fetch
    if request.method == "HEAD" or is_held_already or _DIRECTLY in request.GET:
        return False
    return is_htmx(request) or is_in_an_app(request)


def _hold(request: HttpRequest, response: HttpResponse) -> str:
    disposition, parameters = parse_header_parameters(response["Content-Disposition"])
    name, key = parameters["filename"], secrets.token_urlsafe(24)
    file = _File(
        response.content,
        response["Content-Type"],
        # A script's page stays open, so its file is saved and not shown.
        content_disposition_header(disposition == "attachment" or is_htmx(request), name),
        timezone.now() + _HELD_FOR,
        getattr(response, "_on_delivery", None),
    )
    held.put(key, None, file)
    # The key travels in the query, because error logs record paths.
    query = {"key": key}
    if request.method == "GET":
        again = request.GET.copy()
        again[_DIRECTLY] = "on"
        query["or"] = f"{request.path}?{again.urlencode()}"
    # Some apps name a download after its address.
    return f"{reverse('held_file', args=[name])}?{urlencode(query)}"


@require_safe
@never_cache
def fetch(request: HttpRequest, name: str) -> HttpResponse:
    file = held.get(request.GET.get("key", ""), None)
    if file is None or file.held_until <= timezone.now():
        return _ask_again(request.GET.get("or", ""))
    if request.method == "GET":
        with file.delivering:
            if file.on_delivery:
                file.on_delivery()
            file.on_delivery = None
    headers = {"Content-Disposition": file.disposition, "X-Robots-Tag": "noindex"}
    response = HttpResponse(file.data, file.content_type, headers=headers)
    # Safari applies a response's policy to its own PDF viewer, which then shows nothing.
    response._csp_exempt = True  # type: ignore[attr-defined]
    return response


def _ask_again(address: str) -> HttpResponse:
    """The time is up, or another server holds it. Its first address checks the role anew."""
    if not url_has_allowed_host_and_scheme(address, allowed_hosts=None):
        raise NotFound("This file is no longer here. Go back, and ask for it again.")
    return HttpResponseRedirect(address)
