"""Checking people in, and saying which namesakes are one person."""

from collections.abc import Sequence
from dataclasses import replace

from tournaments.engine.event import namesakes
from tournaments.engine.language.errors import Refused
from tournaments.models import Role
from tournaments.services.core.access import Actor
from tournaments.services.core.actions import Action
from tournaments.services.core.consent import NOT_GIVEN, Consent
from tournaments.services.core.edits import Edit, Locked, Outcome
from tournaments.services.core.history import few
from tournaments.services.core.write import write


def check_in(actor: Actor, id: int, *, is_present: bool) -> Outcome:
    actor.require(Role.SCORER)

    def decide(now: Locked) -> Edit:
        person = replace(now.event.person(id), is_present=is_present)
        action = Action.CHECKED_IN if is_present else Action.CHECKED_OUT
        return Edit(now.event.with_people({id: person}), action, {"name": person.name})

    return write(actor, decide)


def settle(
    actor: Actor, people: Sequence[int], consent: Consent = NOT_GIVEN, *, are_the_same: bool
) -> Outcome:
    actor.require(Role.ORGANISER)
    people = list(dict.fromkeys(people))
    if not people:
        raise Refused("Say which people are meant.")

    def decide(now: Locked) -> Edit:
        details = {"names": few([*dict.fromkeys(now.event.person(id).name for id in people)])}
        if are_the_same:
            return Edit(namesakes.as_one_person(now.event, people), Action.SAME_PERSON, details)
        record = namesakes.as_different_people(now.event, people)
        return Edit(record, Action.DIFFERENT_PEOPLE, details)

    return write(actor, decide, consent)
