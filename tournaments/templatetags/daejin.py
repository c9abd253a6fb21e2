"""Filters and tags that every template has."""

import segno
from django import template
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from tournaments import language

register = template.Library()
register.filter("say", language.say)


@register.filter
def qr_code(address: str) -> SafeString:
    """Black on white in both themes, because some cameras cannot read the reverse."""
    return mark_safe(segno.make_qr(address).svg_inline(omitsize=True, light="#fff", border=3))


@register.simple_tag(takes_context=True)
def tab(context: template.Context, name: str, label: str) -> SafeString:
    url = reverse(name, args=[context["tournament"].public_id])
    current = "page" if context["request"].path == url else "false"
    return format_html('<a href="{}" aria-current="{}">{}</a>', url, current, label)
