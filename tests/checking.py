"""Taps on the maker's list, as its page offers them."""

import re
from html import unescape


def preview(client, fields):
    return client.post("/", {**fields, "do": "preview"}, headers={"HX-Request": "true"}).text


def with_tap(fields, tap):
    return {**fields, "corrections": f"{fields.get('corrections', '')} {tap}".strip()}


def confirmation_in(page):
    found = re.search(r'id="this-is-right"[^>]*value="([^"]*)"', page)
    return unescape(found[1]) if found else ""


def confirmed(client, fields):
    """With "This is right" tapped, if it is asked for."""
    return with_tap(fields, confirmation_in(preview(client, fields)))


def with_columns(client, fields, **roles):
    """Each role is given to the column of that number, from 0."""
    for role, column in roles.items():
        tap = re.search(
            rf'"(do=column[^"]*column={column}&amp;role={role})"', preview(client, fields)
        )
        fields = with_tap(fields, unescape(tap[1]))
    return fields
