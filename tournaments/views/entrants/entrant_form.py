"""An entrant as typed into a form."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from tournaments.engine.people import clubs_of, in_clubs
from tournaments.engine.phrases import Phrase
from tournaments.engine.record import Entrant
from tournaments.engine.text import PAIR, clean
from tournaments.views.forms.fields import optional_decimal
from tournaments.views.forms.merging import Field, text_field


def entrant_fields(entrant: Entrant) -> list[Field]:
    return [
        text_field("name", Phrase("Name"), entrant.name),
        text_field("club", Phrase("Club"), entrant.club),
        text_field("rating", Phrase("Rating"), entrant.rating),
        text_field("label", Phrase("Labels"), ", ".join(entrant.labels)),
    ]


def typed_entrant(form: Mapping[str, Any]) -> Entrant:
    """A pair is typed "Kim / Lee", and commas part the labels."""
    name, club = clean(form.get("name", "")), clean(form.get("club", ""))
    entrant = Entrant(name, club, optional_decimal(form, "rating"))
    if PAIR in name:
        members = in_clubs(name.split(PAIR), club)
        entrant = replace(entrant, club=clubs_of(members), members=members)
    return entrant.with_labels([label.strip() for label in form.get("label", "").split(",")])


def typed_changes(form: Mapping[str, Any]) -> dict[str, Any]:
    typed = typed_entrant(form)
    return {name: getattr(typed, name) for name in ("name", "club", "rating", "labels")}
