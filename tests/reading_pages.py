"""A page as its reader meets it, whatever the layout of its HTML."""

import re
from collections import defaultdict
from html import unescape
from html.parser import HTMLParser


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


class _Fields(HTMLParser):
    def __init__(self):
        super().__init__()
        self.sent, self.select = defaultdict(list), None

    def handle_starttag(self, tag, attributes):
        own = dict(attributes)
        if tag == "select":
            self.select, self.is_first = own["name"], True
        elif tag == "option" and self.is_first:
            self.sent[self.select].append(own["value"])
            self.is_first = False
        elif tag == "option" and "selected" in own:
            self.sent[self.select][-1] = own["value"]
        elif tag == "input" and "name" in own:
            is_a_tick = own.get("type") in ("checkbox", "radio")
            if "checked" in own or not is_a_tick:
                self.sent[own["name"]].append(own.get("value", "on" if is_a_tick else ""))


def untouched(response, field):
    """What a browser sends from the first form that has this field, if nothing is changed."""
    forms = re.findall(r"<form.*?</form>", response.text, flags=re.DOTALL)
    fields = _Fields()
    fields.feed(next(form for form in forms if f'name="{field}"' in form))
    return dict(fields.sent)
