"""Limits on the few costly things. A whole hall shares one address, so the rest is free."""

import ipaddress
from datetime import timedelta
from enum import Enum

from django.conf import settings
from django.db.models import F
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac

from tournaments.engine.language.errors import Refused
from tournaments.models import RateCounter

WINDOW = timedelta(minutes=10)


class TooOften(Refused):
    code = "too_often"


class Allowance(Enum):
    """How many an address gets in one window."""

    CREATE = 60
    IMPORT = 50
    READ_LIST = 200
    BADGE = 1200
    PDF = 40
    GUESS = 20  # wrong ones, at the passphrase
    # A hall or a school shares one address, and one phone must not use up its allowance.
    SIGN_UP = 1000
    SIGN_UP_FROM_A_BROWSER = 30


def spend(request: HttpRequest, allowance: Allowance) -> None:
    if not settings.RATE_LIMITS:
        return
    now = timezone.now()
    RateCounter.objects.filter(expires_at__lte=now).delete()
    key = _key(request, allowance)
    RateCounter.objects.bulk_create([RateCounter(key, now + WINDOW)], ignore_conflicts=True)
    # One statement checks and counts, so racing requests cannot both take the last.
    if not RateCounter.objects.filter(key=key, count__lt=allowance.value).update(
        count=F("count") + 1
    ):
        raise TooOften(
            "This address has reached the limit of {limit} in {minutes} minutes. Try again soon.",
            limit=allowance.value,
            minutes=WINDOW // timedelta(minutes=1),
        )


def give_back(request: HttpRequest, allowance: Allowance) -> None:
    """For what has to be counted before it is known whether it counts."""
    RateCounter.objects.filter(key=_key(request, allowance), count__gt=0).update(
        count=F("count") - 1
    )


def _key(request: HttpRequest, allowance: Allowance) -> str:
    client = _client(request)
    if allowance is Allowance.SIGN_UP_FROM_A_BROWSER:
        client += request.COOKIES.get(settings.CSRF_COOKIE_NAME, "")
    return salted_hmac(allowance.name, client, algorithm="sha256").hexdigest()


def _client(request: HttpRequest) -> str:
    """Each trusted proxy appends whom it heard from. Anything before that may be forged."""
    hops = [*request.headers.get("X-Forwarded-For", "").split(","), request.META["REMOTE_ADDR"]]
    client = str(hops[max(0, len(hops) - 1 - settings.TRUSTED_PROXIES)]).strip()
    try:
        address = ipaddress.IPv6Address(client)
    except ValueError:
        return client
    # One household holds a whole /64.
    return str(address.ipv4_mapped or ipaddress.ip_network((address, 64), strict=False))
