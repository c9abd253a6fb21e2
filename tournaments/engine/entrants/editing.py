"""Changing who takes part, once the draw is made."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from tournaments.engine import limits
from tournaments.engine.core.badges import with_typed_flag
from tournaments.engine.core.fide_details import with_typed
from tournaments.engine.core.partners import refuse_own_partner
from tournaments.engine.core.people import clubs_of, in_clubs, name_key, names_of, parts_of
from tournaments.engine.core.record import Entrant, Record
from tournaments.engine.core.state import State, cleared
from tournaments.engine.formats import setup, state_of
from tournaments.engine.language.errors import Conflict, Refused
from tournaments.engine.language.go_grades import with_grade
from tournaments.engine.language.text import clean
from tournaments.engine.settings.flags import split_flag


class NoRoom(Conflict):
    code = "no_room"


def newcomer(record: Record, entrant: Entrant) -> Entrant:
    setup.check_entrant_count(len(record.entrants) + 1)
    refuse_own_partner(entrant)
    numbered = replace(entrant, id=max(record.entrants) + 1, seed=len(record.entrants) + 1)
    return setup.checked_entrant(with_typed_flag(numbered))


def revised(old: Entrant, changes: Mapping[str, Any]) -> Entrant:
    """With these fields changed, and with its name, club and members still in agreement."""
    fields = dict(changes)
    labels = fields.pop("labels", None)
    if "grade" in fields:
        labels = with_grade(old.labels if labels is None else labels, fields.pop("grade"))
    typed = fields.pop("fide_details", {})
    new = with_fide_details(replace(old, **fields), typed)
    if labels is not None:
        new = new.with_labels(labels)
    is_named_after_its_people = old.name == names_of(old.people)
    if "members" in fields:
        if new.members and "name" not in fields and is_named_after_its_people:
            new = replace(new, name=names_of(new.members))
        if new.members and "club" not in fields:
            new = replace(new, club=clubs_of(new.members))
    elif old.members:
        names = [member.name for member in old.members]
        if is_named_after_its_people and new.name != old.name:
            names = parts_of(new.name)
        if new.club == old.club and len(names) == len(old.members):
            renamed = zip(old.members, names, strict=True)
            new = replace(new, members=tuple(replace(m, name=name) for m, name in renamed))
        else:
            new = replace(new, members=in_clubs(names, new.club))
    if new.name != old.name and split_flag(new.name)[0]:
        new = with_typed_flag(replace(new, flag=fields.get("flag", "")))
    return new


def with_fide_details(entrant: Entrant, typed: Mapping[str, str]) -> Entrant:
    try:
        return replace(entrant, fide_details=with_typed(entrant.fide_details, typed))
    except Refused as error:
        name = clean(entrant.name)[: limits.NAME_LENGTH]
        raise Refused("{name}: {problem}", name=name, problem=error.phrase) from error


def admit(state: State, entrant: Entrant) -> Record:
    """Fit in a late entrant without a redraw and without losing a result."""
    for record in state.format.openings(state, entrant):
        state.format.check(record)
        setup.check_rubber_count(record)
        if not cleared(state, state_of(record)):
            return record
    raise NoRoom(
        "There is no place for {name} without a redraw: no bye or group is still open.",
        name=entrant.name,
    )


def opponents(state: State, entrant: int) -> list[str]:
    """The names of those whom they are known to play. None where partners change."""
    sides = [
        match.sides[1 - match.side_of(entrant)]
        for match in state.matches_of(entrant)
        if entrant in match.sides
    ]
    return [state.shown[side].name for side in dict.fromkeys(sides) if isinstance(side, int)]


def namesake(record: Record, name: str) -> Entrant | None:
    """Someone who has this name, however it is spaced or capitalised and a pair is ordered."""

    def key(text: str) -> list[str]:
        return sorted(map(name_key, parts_of(split_flag(text)[1])))

    return next((other for other in record.by_seed() if key(other.name) == key(name)), None)
