"""Badges and sponsors' logos, for any page of a tournament or an event."""

from django import template
from django.utils.html import format_html

from tournaments.engine.core.badges import badge_of
from tournaments.engine.core.record import Entrant
from tournaments.engine.settings.details import Details
from tournaments.models.places import Place
from tournaments.services.headings import heading
from tournaments.services.storage import logos

register = template.Library()


@register.simple_tag
def sponsor_urls(place: Place) -> list[str]:
    return [logos.url(place, name) for name in heading.details_of(place).sponsors]


@register.simple_tag(takes_context=True)
def badge(context: template.Context, entrant: Entrant) -> str:
    """A draft has no `division`, and only flags."""
    division, kept = context.get("division"), context.render_context
    if "details" not in kept:  # they are read once for a whole table
        kept["details"] = heading.details_of(division) if division else Details()
    if name := badge_of(entrant, kept["details"]):
        url = logos.url(division, name)
        return format_html('<img class="flag listed" src="{}" alt="" loading="lazy">', url)
    return ""
