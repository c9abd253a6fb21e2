"""Filters and tags that every template has."""

import json
import re
import secrets
from itertools import cycle

import segno
from django import template
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from tournaments.engine.arranging.moves import can_be_arranged
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.settings.options import OPTIONS, Options
from tournaments.models import Division
from tournaments.runtime import language
from tournaments.services.storage import store
from tournaments.web.http.in_app import is_in_an_app
from tournaments.web.http.tokens import FIELD

register = template.Library()
register.filter("say", language.say)
register.filter(is_in_an_app)


@register.filter
def qr_code(address: str) -> SafeString:
    """Black on white in both themes, because some cameras cannot read the reverse."""
    return mark_safe(segno.make_qr(address).svg_inline(omitsize=True, light="#fff", border=3))


@register.simple_tag(takes_context=True)
def here(context: template.Context, name: str, *arguments: object) -> str:
    """The address of one of this tournament's pages, or of this event's."""
    if event := context.get("event"):
        return reverse(f"event_{name}", args=[event.public_id, *arguments])
    return reverse(name, args=[context["division"].public_id, *arguments])


@register.simple_tag(takes_context=True)
def posts_to(context: template.Context, name: str, *arguments: object) -> SafeString:
    return posts_to_url(here(context, name, *arguments))


@register.simple_tag
def posts_to_url(url: str) -> SafeString:
    """htmx sends it. Without JavaScript, the browser does."""
    return format_html('method="post" action="{0}" hx-post="{0}"', url)


@register.simple_tag(takes_context=True)
def new_tab(context: template.Context) -> str:
    """A posted form's target. An app may open a new tab by its address alone, without the form."""
    return "_self" if is_in_an_app(context["request"]) else "_blank"


@register.simple_tag(takes_context=True)
def tokens(context: template.Context) -> SafeString:
    """What every form that writes needs: Django's token, and one that makes it act once."""
    field = '<input type="hidden" name="{}" value="{}">'
    return format_html(
        field * 2, "csrfmiddlewaretoken", context["csrf_token"], FIELD, secrets.token_hex(16)
    )


@register.simple_tag(takes_context=True)
def option(context: template.Context, name: str) -> SafeString:
    """Marks a field as one option's, and hides it unless it matters with what is chosen."""
    taken, needs = context["chosen"].options, OPTIONS[name].needs
    matters = name in taken and all(
        (context["fields"].get(other) or getattr(Options, other)) in values
        for other, values in needs.items()
        if other in taken
    )
    marks = format_html('data-option="{}"{}', name, "" if matters else " hidden")
    return format_html('{} data-needs="{}"', marks, json.dumps(needs)) if needs else marks


@register.filter
def upright_numbers(name: str) -> SafeString:
    """Where text runs downwards, the 10 of "10반" stands in one cell instead of lying down."""
    parts = re.split(r"(?<![0-9])([0-9]{1,2})(?=[가-힣])", name)
    forms = cycle(["{}", '<span class="upright-number">{}</span>'])
    return mark_safe("".join(map(format_html, forms, parts)))


@register.filter
def whole_scores(text: str) -> SafeString:
    """A line would otherwise break at the dash of 11–9."""
    parts = re.split(r"([0-9½]+–[0-9½]+)", text)
    return mark_safe(
        "".join(map(format_html, cycle(["{}", '<span class="whole-score">{}</span>']), parts))
    )


@register.filter
def match_name(number: object) -> str:
    return language.say(Phrase("Match {number}", number=number))


@register.filter
def has_a_draw_to_arrange(division: Division) -> bool:
    return can_be_arranged(store.load(division).state)
