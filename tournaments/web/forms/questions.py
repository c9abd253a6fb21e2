"""Asking before a write goes on. The question's form sends everything again, with the answer."""

from django.http import HttpRequest, HttpResponse, QueryDict

from tournaments.engine import wording
from tournaments.engine.core.graph import Side
from tournaments.engine.core.matches import Match
from tournaments.engine.language.phrases import Joined, Phrase
from tournaments.services.core.access import Actor
from tournaments.services.core.consent import Consent, WouldClear, digest, digest_of_times
from tournaments.services.storage.store import Snapshot
from tournaments.web.forms.numbers import optional_number
from tournaments.web.frame.page import Context, page
from tournaments.web.frame.problems import is_htmx
from tournaments.web.http import tokens
from tournaments.web.http.answers import Answer, marked

_MOST_RETIMED = 200  # that are listed
_NOT_SENT_AGAIN = (
    "csrfmiddlewaretoken",
    tokens.FIELD,
    "confirmed",
    "moves",
    "on_court",
    "retimes",
    "board_at",
)


class Question(Exception):
    """Raised to ask from inside a transaction, which it rolls back."""

    def __init__(self, template: str, context: Context) -> None:
        self.template, self.context = template, context


def consent(request: HttpRequest) -> Consent:
    listed_at = optional_number(request.POST, "confirmed")
    moves, on_court = request.POST.get("moves", ""), request.POST.get("on_court", "").split()
    return Consent(
        listed_at is not None,
        listed_at,
        moves,
        on_page=True,
        on_court=on_court,
        retimes=request.POST.get("retimes", ""),
    )


def carried_on(fields: QueryDict) -> list[tuple[str, str]]:
    """A form's values, for the hidden fields of the page that follows it."""
    return [
        (name, value)
        for name, values in fields.lists()
        for value in values
        if name not in _NOT_SENT_AGAIN
    ]


def as_question(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    response.status_code = 200 if is_htmx(request) else 409
    return marked(response, Answer.QUESTION)


def ask(request: HttpRequest, actor: Actor, template: str, context: Context) -> HttpResponse:
    context = {**context, "sent": carried_on(request.POST)}
    return as_question(request, page(request, actor, template, context))


def ask_for_consent(request: HttpRequest, actor: Actor, question: WouldClear) -> HttpResponse:
    more = len(question.retimed) - _MOST_RETIMED
    context: Context = {
        "cause": question.cause,
        "on_court": question.on_court,
        "retimed": question.retimed[:_MOST_RETIMED],
        "more_retimed": Phrase("{count} more", count=more) if more > 0 else None,
        "digest_of_times": digest_of_times(question.retimed),
        "tokens_on_court": " ".join(change.token for change in question.on_court),
    }
    if question.snapshot:
        context |= _in_the_tournament(question, question.snapshot)
    return ask(request, actor, "forms/confirm.html", context)


def _in_the_tournament(question: WouldClear, snapshot: Snapshot) -> Context:
    state = snapshot.state

    def name(side: Side) -> Phrase:
        return Joined([state.shown[side].name]) if isinstance(side, int) else Phrase("Nobody")

    def line(match: Match) -> Context:
        return {
            "number": match.label,
            "meeting": wording.meeting(state, match),
            "outcome": wording.outcome(state, match),
        }

    return {
        "replaced": question.replaced and line(question.replaced),
        "cleared": [line(match) for match in question.matches],
        "moves": [
            (wording.origin(state, move.place), name(move.leaver), name(move.newcomer))
            for move in question.moves
        ],
        "digest": digest(question.moves),
        "revision": snapshot.division.revision,
    }
