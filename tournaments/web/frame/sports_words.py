"""Gives each request the words of the sport that it is about."""

from collections.abc import Callable, Mapping
from typing import Any

from django.db import DatabaseError
from django.db.models.signals import post_save
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse

from tournaments.engine.language.errors import NotFound
from tournaments.engine.language.vocabulary import PLAIN, Vocabulary, reworded
from tournaments.engine.settings.sports import SPORTS, vocabulary_of
from tournaments.models import Division, Event
from tournaments.runtime import language
from tournaments.services.storage import finding
from tournaments.services.storage.vocabulary import vocabulary_at


class SportsWordsMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        with language.speaking(language.SportsWords(lambda: _vocabulary_for(request))):
            return self.get_response(request)


def _vocabulary_for(request: HttpRequest) -> Vocabulary:
    route = request.resolver_match
    # Programs read the API's answers, so those keep their words. Its files are for people.
    if route is None or (route.app_name == "ninja" and "export." not in route.route):
        return PLAIN
    try:
        place = _place(request, route.kwargs)
        return vocabulary_at(place) if place else _of_a_draft(request)
    except (NotFound, DatabaseError):
        return PLAIN  # the page that reports this must still be worded


def _place(request: HttpRequest, arguments: Mapping[str, Any]) -> Division | Event | None:
    public_id = arguments.get("public_id") or arguments.get("event") or arguments.get("id")
    if not public_id:
        return None
    is_an_events = "event" in arguments or request.path_info.startswith("/e/")
    return finding.find_event(public_id) if is_an_events else finding.find_division(public_id)


def _of_a_draft(request: HttpRequest) -> Vocabulary:
    fields = request.POST if request.method == "POST" else request.GET
    return vocabulary_of([fields.get("sport", "other")], has_teams=bool(fields.get("rubbers")))


@receiver(post_save, sender=Division)
@receiver(post_save, sender=Event)
def _look_again(**_: object) -> None:
    """The write may have changed the sport."""
    if words := language.sports_words():
        words.forget()


def for_every_sport(request: HttpRequest) -> dict[str, Callable[[], dict[str, list[str]]]]:
    """Lets a page whose sport is still being chosen change its words without the server."""

    def rewordings() -> dict[str, list[str]]:
        words = language.sports_words()
        said = sorted(words.said) if words else []
        return {
            key: [reworded(each, sport.words) for each in said] for key, sport in SPORTS.items()
        }

    return {"in_every_sports_words": rewordings}
