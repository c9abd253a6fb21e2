"""Every write that carries a token acts once, and a copy of it gets the first answer."""

import zlib
from collections.abc import Callable

from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse

from tournaments.engine.language.errors import Conflict, Refused
from tournaments.models import Receipt
from tournaments.runtime.lock_waits import refusal_for_a_lock
from tournaments.services.core import once
from tournaments.web.frame.problems import problem
from tournaments.web.http import tokens
from tournaments.web.http.answers import did_nothing


class OnceMiddleware:
    """It stands outside the session's, so that a copy also gets the cookie that was lost."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        try:
            return self._answer(request)
        except Refused as error:
            return problem(request, error)
        except DatabaseError as error:
            if busy := refusal_for_a_lock(error):
                return problem(request, busy)
            raise

    def _answer(self, request: HttpRequest) -> HttpResponse:
        key = tokens.key_of(request)
        if key is None:
            return self.get_response(request)
        # This reads the body, so that a slow phone never holds the transaction open.
        content = tokens.content_digest(request)
        with once.attempt(key) as attempt:
            response = self.get_response(request) if attempt.is_first else None
            # A copy can have overtaken it while it was paused.
            if response is None or not attempt.is_first:
                return _first_answer(request, attempt.receipt, content)
            if response.status_code >= 500:
                attempt.roll_back()
            elif did_nothing(response):
                attempt.give_up()
            else:
                _write_down(attempt.receipt, content, response)
                attempt.keep_receipt()
        return response


def _write_down(receipt: Receipt, content: str, response: HttpResponse) -> None:
    receipt.content = content
    receipt.status = response.status_code
    receipt.headers = dict(response.headers)
    receipt.cookies = [cookie.OutputString() for cookie in response.cookies.values()]
    receipt.body = zlib.compress(response.content, level=1)


def _first_answer(request: HttpRequest, receipt: Receipt, content: str) -> HttpResponse:
    if receipt.status is None:
        return problem(request, Conflict("This was discarded before it arrived."))
    if receipt.content != content:
        return problem(request, _used_for_another(request))
    body = zlib.decompress(receipt.body)
    response = HttpResponse(body, status=receipt.status, headers=receipt.headers)
    for cookie in receipt.cookies:
        response.cookies.load(cookie)
    response["Idempotent-Replayed"] = "true"
    return response


def _used_for_another(request: HttpRequest) -> Refused:
    if tokens.is_api(request):
        return Refused("This Idempotency-Key was used for another body. Give this one a new key.")
    return Conflict(
        "Your first try was saved after all, without what you have changed since. "
        "Look at it before you send this too."
    )
