"""The addresses of the stylesheets that carry a look."""

from functools import cache
from urllib.parse import urlencode

from django import template
from django.urls import reverse

from tournaments.engine.settings.look import Look
from tournaments.models.places import Place
from tournaments.services.headings.heading import details_of
from tournaments.web.frame.live import short_digest
from tournaments.web.looks import stylesheet

register = template.Library()


@register.simple_tag
def look_stylesheet(place: Place | None) -> str:
    look = details_of(place).look if place else Look()
    return f"{reverse('look_stylesheet', args=[look.theme])}?{_query(look.colour)}"


@register.simple_tag
def samples_stylesheet() -> str:
    """The picker's script adds the colour."""
    return f"{reverse('look_samples')}?{_query('')}"


def _query(colour: str) -> str:
    return urlencode({"colour": colour, "v": _version()})


@cache
def _version() -> str:
    """Browsers keep the stylesheets, so their address changes whenever a theme does."""
    return short_digest(stylesheet.for_samples(""))
