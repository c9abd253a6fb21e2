"""Leaving a shared computer. The page that follows has the browser forget what it keeps."""

import secrets

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import rotate_token
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from tournaments.web.http import passphrase, this_computer
from tournaments.web.links import grants

# static/js/forgetting.js empties the browser's storage whenever this has a new value.
COOKIE = "daejin_left"


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def leave(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "computer/leave.html", grants.own_places(request))
    request.session.flush()
    # The answers to its writes are kept under this token, and some hold its links.
    rotate_token(request)
    if this_computer.listener_at_hand(request):
        this_computer.left.write("yes")
    response = redirect("maker")
    if passphrase.COOKIE in request.COOKIES:
        response.delete_cookie(passphrase.COOKIE)
    response.set_cookie(
        COOKIE, secrets.token_hex(4), max_age=settings.SESSION_COOKIE_AGE, samesite="Lax"
    )
    return response
