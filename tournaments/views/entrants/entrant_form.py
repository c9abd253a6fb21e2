"""An entrant as typed into a form."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from tournaments.engine.people import clubs_of, in_clubs
from tournaments.engine.record import Entrant
from tournaments.engine.text import PAIR, clean
from tournaments.views.forms.fields import optional_decimal


def typed_entrant(form: Mapping[str, Any]) -> Entrant:
    """A pair is typed "Kim / Lee", and commas part the labels."""
    name, club = clean(form.get("name", "")), clean(form.get("club", ""))
    entrant = Entrant(name, club, optional_decimal(form, "rating"))
    if PAIR in name:
        members = in_clubs(name.split(PAIR), club)
        entrant = replace(entrant, club=clubs_of(members), members=members)
    return entrant.with_labels([label.strip() for label in form.get("label", "").split(",")])
