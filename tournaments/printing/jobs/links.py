"""The addresses in a notice, found as the public page finds them."""

import re
from html import unescape

from django.utils.html import urlize

_LINK = re.compile('<a href="([^"]*)">([^<]*)</a>')


def links_in(text: str) -> tuple[tuple[str, str], ...]:
    """In order, each as it was typed and as an address."""
    found = _LINK.findall(urlize(text, autoescape=True))
    return tuple((unescape(typed), unescape(address)) for address, typed in found)
