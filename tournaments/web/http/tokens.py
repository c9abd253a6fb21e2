"""What names a write, so that its second copy can be known."""

import json
from hashlib import file_digest, sha256

from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse

from tournaments.web.http.bodies import received_file, takes_a_file

HEADER = "Idempotency-Key"
FIELD = "token"
# These can differ between two copies of one write.
_INCIDENTAL = ("csrfmiddlewaretoken", "board_at", "replaces", "compare", "whole_draw", FIELD)


def is_api(request: HttpRequest) -> bool:
    return request.path.startswith("/api/")


def key_of(request: HttpRequest) -> str | None:
    """None if it carries no token, or can store nothing."""
    if request.method in ("GET", "HEAD", "OPTIONS") or stores_nothing(request):
        return None
    if is_api(request):
        return _api_key(request) if request.headers.get(HEADER) else None
    if token := request.headers.get(HEADER):
        return page_key(request, token)
    # Without a script nothing renews a form's token, so other values are another write.
    if token := request.POST.get(FIELD):
        return page_key(request, token + content_digest(request))
    return None


def page_key(request: HttpRequest, token: str) -> str:
    """A token holds only for the browser that sent it."""
    return _digest(request.COOKIES.get(settings.CSRF_COOKIE_NAME, ""), token)


def _api_key(request: HttpRequest) -> str:
    # Creating needs no key and answers with one, so a stranger's "1" must never find it.
    sender = request.headers.get("Authorization", "")
    is_creating = request.path in (
        reverse("api:create_tournament"),
        reverse("api:create_event"),
        reverse("api:import_tournament"),
    )
    content = content_digest(request) if is_creating else ""
    return _digest(sender, content, request.method, request.path, request.headers[HEADER])


def content_digest(request: HttpRequest) -> str:
    """It waits for the whole body."""
    if not is_api(request):
        fields = sorted(field for field in request.POST.lists() if field[0] not in _INCIDENTAL)
        files = [(upload.name, upload.size) for upload in request.FILES.getlist("file")]
        return _digest(request.path, fields, files)
    if takes_a_file(request):
        body = file_digest(received_file(request), "sha256")  # type: ignore[call-overload]
    else:
        body = sha256(request.body)
    return _digest(request.get_full_path(), body.hexdigest())


def stores_nothing(request: HttpRequest) -> bool:
    if request.path == reverse("maker"):
        return request.POST.get("do") != "create" or bool(request.FILES)
    is_about_a_draft = request.path.startswith(reverse("maker") + "draft")
    return is_about_a_draft or request.path in map(
        reverse, ("set_language", "api:read_entrant_list")
    )


def _digest(*parts: object) -> str:
    return sha256(json.dumps(parts).encode()).hexdigest()
