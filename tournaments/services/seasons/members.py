"""Adding, correcting and removing a season's members."""

from dataclasses import replace

from tournaments.engine.event import members
from tournaments.engine.event.record import EventPerson, EventRecord
from tournaments.engine.language.errors import NotFound
from tournaments.engine.season.ratings import check_rating
from tournaments.models import Role
from tournaments.services.core.access import Actor
from tournaments.services.core.actions import Action
from tournaments.services.core.edits import Edit, Locked, Outcome
from tournaments.services.core.write import write


def require_a_season(record: EventRecord) -> EventRecord:
    if not record.is_a_season:
        raise NotFound("This event is not a season.")
    return record


def add(actor: Actor, name: str, club: str, rating: float | None) -> Outcome:
    actor.require(Role.ORGANISER)
    check_rating(rating)
    member = members.checked_member(EventPerson(name, club, rating=rating))

    def decide(now: Locked) -> Edit:
        season = members.with_new_member(require_a_season(now.event), member)
        return Edit(season, Action.MEMBER_ADDED, {"name": member.name})

    return write(actor, decide)


def change(actor: Actor, id: int, name: str, club: str, rating: float | None) -> Outcome:
    """The name changes in every night. Earlier nights keep the club that they had."""
    actor.require(Role.ORGANISER)
    check_rating(rating)

    def decide(now: Locked) -> Edit:
        old = require_a_season(now.event).person(id)
        new = members.checked_member(replace(old, name=name, club=club, rating=rating))
        season = now.event.with_people({id: replace(new, name=old.name)})
        details = {"name": new.name, "old": old.name}
        if new.name == old.name:
            return Edit(season, Action.EDITED, details)
        members.refuse_a_namesake(season, id, new.name)
        season = members.corrected(season, id, new.name)
        merged = {} if id in season.people else {"matched": [new.name]}
        return Edit(season, Action.RENAMED, {**details, **merged})

    return write(actor, decide)


def remove(actor: Actor, id: int) -> Outcome:
    actor.require(Role.ORGANISER)

    def decide(now: Locked) -> Edit:
        name = require_a_season(now.event).person(id).name
        return Edit(members.without_member(now.event, id), Action.MEMBER_REMOVED, {"name": name})

    return write(actor, decide)
