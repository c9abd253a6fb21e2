"""The host's passphrase, and whether a request has given it."""

import unicodedata
from base64 import b64decode

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare, salted_hmac

from tournaments.services.core.rate_limits import Allowance, give_back, spend

COOKIE = "daejin_passphrase"


def _digest(text: str) -> str:
    """Of one length, and of no use without the secret key."""
    # Korean can come composed or in letters, and a phone adds a space after a word.
    plain = unicodedata.normalize("NFKC", text).strip()
    return salted_hmac("passphrase", plain, algorithm="sha256").hexdigest()


def is_right(request: HttpRequest, guess: str) -> bool:
    """Past the limit even the right one is refused, or the limit would stop no guessing."""
    spend(request, Allowance.GUESS)
    if not constant_time_compare(_digest(guess), _digest(settings.PASSPHRASE)):
        return False
    give_back(request, Allowance.GUESS)
    return True


def remember(response: HttpResponse) -> None:
    """The cookie holds only for as long as the passphrase stays the same."""
    response.set_cookie(
        COOKIE,
        _digest(settings.PASSPHRASE),
        max_age=settings.SESSION_COOKIE_AGE,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )


def is_remembered(request: HttpRequest) -> bool:
    return constant_time_compare(request.COOKIES.get(COOKIE, ""), _digest(settings.PASSPHRASE))


def sent_to_the_api(request: HttpRequest) -> str | None:
    """As the password of Basic authentication, since a bare header cannot hold Korean."""
    scheme, _, encoded = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() != "basic":
        return None
    try:
        return b64decode(encoded).decode().partition(":")[2]
    except ValueError:
        return None
