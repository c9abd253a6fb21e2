from django import template
from django.utils.translation import get_language

from tournaments.web.guide.sections import address_of, section_of

register = template.Library()


@register.simple_tag(takes_context=True)
def guide_address(context: template.Context) -> str:
    """Of the section that explains this page. A page that reports an error may have no route."""
    route = getattr(context.get("request"), "resolver_match", None)
    format = getattr(context.get("division"), "format", "")
    return address_of(route and section_of(route, format), get_language() or "en")
