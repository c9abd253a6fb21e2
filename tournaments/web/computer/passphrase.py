"""Asking for the host's passphrase, at the moment when something would be created."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.deprecation import MiddlewareMixin
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST

from tournaments.engine.language.errors import NotFound, Refused
from tournaments.engine.language.phrases import Phrase
from tournaments.services.core.access import Forbidden
from tournaments.web.computer.doors import PLACES
from tournaments.web.forms import fields
from tournaments.web.forms.base import Form
from tournaments.web.forms.questions import carried_on
from tournaments.web.frame.page import Context
from tournaments.web.frame.problems import is_htmx, problem
from tournaments.web.http import passphrase, tokens
from tournaments.web.http.answers import Answer, marked
from tournaments.web.http.http_status import status_of

# Any other write outside a tournament or an event is taken to create one.
_CREATE_NOTHING = {"passphrase", "leave", "deleted", "go_back"}


class Missing(Refused):
    code = "unauthorised"


class PassphraseForm(Form):
    # Not a password field, in which keyboards will not type Korean.
    passphrase = fields.Text(
        Phrase("Passphrase"),
        autocomplete="off",
        autocapitalize="none",
        autocorrect="off",
        spellcheck="false",
        autofocus=True,
        required=True,
    )


class PassphraseMiddleware(MiddlewareMixin):
    """It stands inside the check of the CSRF token, since its question is a form."""

    def process_view(self, request: HttpRequest, *view: object) -> HttpResponse | None:
        if not settings.PASSPHRASE or not _creates(request):
            return None
        if tokens.is_api(request):
            return _refusal_of_the_api(request)
        if passphrase.is_remembered(request):
            return None
        if is_htmx(request):
            dialog = render(request, "computer/passphrase_dialog.html", {"form": PassphraseForm()})
            return marked(dialog, Answer.PASSPHRASE)
        return _page(request, request.path, {"form": PassphraseForm()}, status=403)


def _creates(request: HttpRequest) -> bool:
    route = request.resolver_match
    assert route
    if request.method in ("GET", "HEAD", "OPTIONS") or PLACES & route.kwargs.keys():
        return False
    return route.view_name not in _CREATE_NOTHING and not tokens.stores_nothing(request)


def _check(request: HttpRequest, guess: str) -> None:
    if not passphrase.is_right(request, guess):
        raise Forbidden("That is not this site’s passphrase.")


def _refusal_of_the_api(request: HttpRequest) -> HttpResponse | None:
    guess = passphrase.sent_to_the_api(request)
    if guess is None:
        missing = Missing(
            "Creating needs this site’s passphrase. Send it in UTF-8 as the password of Basic "
            "authentication, as “curl -u :PASSPHRASE” does."
        )
        response = problem(request, missing)
        response["WWW-Authenticate"] = 'Basic realm="Daejin", charset="UTF-8"'
        return response
    try:
        _check(request, guess)
    except Refused as error:
        return problem(request, error)
    return None


@require_POST
@never_cache
@sensitive_post_parameters()
def give(request: HttpRequest) -> HttpResponse:
    """Its form has no token, which would have a digest of the passphrase stored."""
    onwards = request.GET.get("next", reverse("maker"))
    if not settings.PASSPHRASE or not url_has_allowed_host_and_scheme(onwards, allowed_hosts=None):
        raise NotFound("There is nothing at this address.")
    form = PassphraseForm(request.POST)
    try:
        _check(request, form.values()["passphrase"])
    except Refused as error:
        if is_htmx(request):
            # A slip of the finger is an ordinary answer, which the browser should not log.
            return problem(request, error, 200)
        context = {"form": PassphraseForm(), "error": error.phrase}
        return _page(request, onwards, context, status_of(error))
    if is_htmx(request):
        response = marked(HttpResponse(), Answer.SAVED)
    else:
        response = _page(request, onwards, {"needs_the_file": onwards == reverse("import")})
    passphrase.remember(response)
    return response


def _page(request: HttpRequest, onwards: str, context: Context, status: int = 200) -> HttpResponse:
    """Without JavaScript, what was typed rides along in hidden fields."""
    sent = [(name, value) for name, value in carried_on(request.POST) if name != "passphrase"]
    context = {**context, "onwards": onwards, "sent": sent}
    return render(request, "computer/passphrase.html", context, status=status)
