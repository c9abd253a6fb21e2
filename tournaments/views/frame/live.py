"""Content that refreshes by itself, rendered once for each change and not once for each reader.

A poll sends back what it has seen: a stamp, which changes with the tournament or its hall, and
a digest of the content. If either is as it was, the answer is a 204.
"""

import gzip
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from hashlib import sha256

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.cache import patch_cache_control, patch_vary_headers
from django.utils.safestring import mark_safe
from django.utils.translation import get_language

from tournaments.engine import limits
from tournaments.runtime.cache import Cache
from tournaments.views.frame.problems import is_htmx


@dataclass(frozen=True)
class Live:
    """Which content a request wants."""

    stamp: str
    edition: Hashable  # names the content exactly, as a stamp does not after a restore
    revision: int
    audience: str = ""  # those who are shown the same


@dataclass(frozen=True)
class Content:
    html: str
    revision: int


@dataclass(frozen=True)
class _Rendered:
    digest: str
    packed: bytes


_OVERHEAD = 1000  # bytes, for the key and the entry
cache = Cache[_Rendered](64 * limits.MEGABYTE, lambda rendered: len(rendered.packed) + _OVERHEAD)


def _seen(request: HttpRequest) -> tuple[str, str]:
    stamp, _, digest = request.GET.get("seen", "").partition("-")
    return stamp, digest


def is_unchanged(request: HttpRequest, stamp: str) -> bool:
    return is_htmx(request) and _seen(request)[0] == stamp


def nothing_new() -> HttpResponse:
    return private(HttpResponse(status=204))


def live_response(
    request: HttpRequest,
    live: Live,
    make_content: Callable[[], Content],
    around: Callable[[str], HttpResponse],
) -> HttpResponse:
    """The content alone for a poll, or else the page around it."""

    def render(_previous: _Rendered | None) -> _Rendered:
        content = make_content()
        digest = sha256(content.html.encode()).hexdigest()[:16]
        seen = f"{live.stamp}-{digest}"
        pulse = render_to_string(
            "frame/pulse.html", {"path": request.path, "seen": seen, "revision": content.revision}
        )
        return _Rendered(digest, gzip.compress((pulse + content.html).encode(), compresslevel=3))

    key = request.path, live.audience, get_language(), request.get_host()
    rendered = cache.fetch(key, live.edition, render)
    if not is_htmx(request):
        return private(around(mark_safe(gzip.decompress(rendered.packed).decode())))
    if _seen(request)[1] == rendered.digest:
        return nothing_new()
    headers = {"Daejin-Revision": str(live.revision)}
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        headers["Content-Encoding"] = "gzip"
        return private(HttpResponse(rendered.packed, headers=headers))
    return private(HttpResponse(gzip.decompress(rendered.packed), headers=headers))


def private(response: HttpResponse) -> HttpResponse:
    patch_vary_headers(response, ["HX-Request", "Accept-Encoding"])
    patch_cache_control(response, private=True, no_cache=True)
    response["X-Robots-Tag"] = "noindex"
    return response
