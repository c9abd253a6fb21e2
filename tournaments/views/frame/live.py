"""Content that refreshes by itself, rendered once for each change and not once for each reader."""

import gzip
import threading
from collections.abc import Callable

from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_cache_control, patch_vary_headers
from django.utils.safestring import mark_safe
from django.utils.translation import get_language

from tournaments.views.frame.problems import is_htmx

_rendering = threading.Lock()


def is_unchanged(request: HttpRequest, stamp: str) -> bool:
    return is_htmx(request) and request.GET.get("seen") == stamp


def live_response(
    request: HttpRequest,
    edition: str,
    revision: int,
    content: Callable[[], str],
    around: Callable[[str], HttpResponse],
) -> HttpResponse:
    """The content alone for a poll, or else the page around it."""
    packed = _rendered_once(
        f"{edition}:{request.path}:{get_language()}:{request.get_host()}", content
    )
    if not is_htmx(request):
        return private(around(mark_safe(gzip.decompress(packed).decode())))
    headers = {"Daejin-Revision": str(revision)}
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        return private(HttpResponse(packed, headers={**headers, "Content-Encoding": "gzip"}))
    return private(HttpResponse(gzip.decompress(packed), headers=headers))


def _rendered_once(key: str, content: Callable[[], str]) -> bytes:
    packed: bytes | None = cache.get(key)
    if packed is None:
        # The spectators who arrive during a render wait for it instead of repeating it.
        with _rendering:
            packed = cache.get(key) or gzip.compress(content().encode(), compresslevel=3)
            cache.set(key, packed)
    return packed


def private(response: HttpResponse) -> HttpResponse:
    patch_vary_headers(response, ["HX-Request", "Accept-Encoding"])
    patch_cache_control(response, private=True, no_cache=True)
    response["X-Robots-Tag"] = "noindex"
    return response
