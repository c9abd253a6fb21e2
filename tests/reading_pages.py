"""A page as its reader meets it, whatever the layout of its HTML."""

import re
from html import unescape


def text_of(response):
    body = re.sub(r"<(head|script|style)\b.*?</\1>", "", response.text, flags=re.DOTALL)
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", body)).split())


def form_in(response, field):
    """The hidden fields of the form that has this one."""
    forms = re.findall(r"<form.*?</form>", response.text, flags=re.DOTALL)
    (form,) = (form for form in forms if f'name="{field}"' in form)
    fields = re.findall(r'type="hidden"\s+name="([^"]*)"\s+value="([^"]*)"', form)
    return {name: unescape(value) for name, value in fields}


def poll_of(response):
    """The address that a live page asks for news."""
    return re.search(r'hx-get="([^"]*\?seen=[^"]*)"', response.text)[1]
