"""What a chat shows of a pasted link: the title, the date and the venue, and no entrant."""

import re

from django.http import HttpRequest
from django.utils import translation

from tournaments.engine import wording
from tournaments.engine.language.phrases import Joined, Phrase
from tournaments.models import Division, Place
from tournaments.runtime.language import say
from tournaments.services.headings import heading
from tournaments.web.http.addresses import own_address


def link_preview(request: HttpRequest, place: Place) -> dict[str, str]:
    event = place.shown_event if isinstance(place, Division) else None
    logo_url = heading.logo_holder(place).logo_url
    # It is the chat's server that asks, so the request's language is not the readers'.
    is_korean = re.search("[가-힣]", place.name + (event.name if event else ""))
    with translation.override("ko" if is_korean else translation.get_language()):
        own_title = wording.title if isinstance(place, Division) else wording.event_title
        titles = [event and event.name, own_title(place.name)]
        facts = [heading.days_of(place), heading.details_of(place).venue]
        return {
            "title": say(Joined(filter(None, titles), " · ")),
            "description": say(Joined(filter(None, facts), " · "))
            or say(Phrase("The draw and live results")),
            "image": own_address(request, logo_url) if logo_url else "",
        }
