"""An entrant as typed into a form."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from tournaments.engine.core.people import Person, clubs_of, in_clubs
from tournaments.engine.core.record import Entrant
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.language.text import PAIR, clean
from tournaments.engine.teams.lineups import roster_of
from tournaments.files.lists.kinds import players_in
from tournaments.web.forms.fields import optional_decimal
from tournaments.web.forms.merging import Field, text_field


def typed_roster(team: Entrant) -> str:
    return "\n".join(roster_of(team))


def entrant_fields(entrant: Entrant, *, is_a_team: bool = False) -> list[Field]:
    return [
        text_field("name", Phrase("Name"), entrant.name),
        text_field("club", Phrase("Club"), entrant.club),
        text_field("rating", Phrase("Rating"), entrant.rating),
        text_field("label", Phrase("Labels"), ", ".join(entrant.labels)),
        *([text_field("roster", Phrase("Roster"), typed_roster(entrant))] if is_a_team else []),
    ]


def typed_entrant(form: Mapping[str, Any]) -> Entrant:
    """A pair is typed "Kim / Lee", and commas part the labels."""
    name, club = clean(form.get("name", "")), clean(form.get("club", ""))
    entrant = Entrant(name, club, optional_decimal(form, "rating"))
    if roster := _roster(form.get("roster", "")):
        entrant = replace(entrant, members=tuple(Person(player, club) for player in roster))
    elif PAIR in name:
        members = in_clubs(name.split(PAIR), club)
        entrant = replace(entrant, club=clubs_of(members), members=members)
    return entrant.with_labels([label.strip() for label in form.get("label", "").split(",")])


def typed_club(entrant: Entrant) -> str:
    """For a form, where "Hill / " shows that only the first partner has a club."""
    clubs = [member.club for member in entrant.members]
    return PAIR.join(clubs) if len(set(clubs)) > 1 else entrant.club


def _roster(typed: str) -> list[str]:
    """One player a line, or all on one line."""
    lines = [line for line in map(clean, typed.splitlines()) if line]
    return players_in(lines[0]) if len(lines) == 1 else lines


def typed_changes(form: Mapping[str, Any], team: Entrant | None = None) -> dict[str, Any]:
    """With a `team`, also its roster. Whoever stays on it keeps their own club."""
    typed = typed_entrant(form)
    changes = {name: getattr(typed, name) for name in ("name", "club", "rating", "labels")}
    if team and (roster := _roster(form.get("roster", ""))) != roster_of(team):
        known = {person.name: person for person in team.members if typed.club == team.club}
        changes["members"] = tuple(known.get(name, Person(name, typed.club)) for name in roster)
    return changes
