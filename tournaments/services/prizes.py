"""Changing the prizes' rules, and noting which certificates have been printed or taken back."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any

from tournaments.engine.language.errors import Conflict
from tournaments.engine.language.phrases import Joined
from tournaments.engine.prizes.certificates import Certificate
from tournaments.engine.settings.prize_rules import checked_rules
from tournaments.models import Role
from tournaments.services.core.access import Actor, Forbidden
from tournaments.services.core.actions import Action
from tournaments.services.core.edits import Edit, Locked, Outcome
from tournaments.services.core.write import write
from tournaments.services.storage import printed
from tournaments.services.storage.hall import Hall


def ruler_for(actor: Actor) -> Actor:
    """A division follows its event's rules."""
    actor.require(Role.ORGANISER)
    if not actor.at_event.organises:
        raise Forbidden("The prizes are set for the whole event, with the event’s organiser link.")
    return actor.at_event


def change_rules(
    actor: Actor, changes: Mapping[str, Any], style_changes: Mapping[str, Any]
) -> Outcome:
    """Whatever is not given stays as it is."""
    ruler = ruler_for(actor)

    def decide(now: Locked) -> Edit:
        old = now.event.settings.prizes
        style = replace(old.certificates, **style_changes)
        rules = checked_rules(replace(old, certificates=style, **changes))
        record = now.event.with_settings(prizes=rules)
        if len(record.divisions) > record.most_divisions:
            raise Conflict(
                "A season of more than {limit} nights keeps its table.", limit=record.most_divisions
            )
        if lost := record.people.keys() - record.without_the_unentered().people.keys():
            raise Conflict(
                "Only a season keeps members who are in no night. Remove them first: {names}",
                names=Joined.few([record.people[id].name for id in sorted(lost)], 8),
            )
        return Edit(record, Action.PRIZES_CHANGED)

    return write(ruler, decide)


def note_as_printed(actor: Actor, sheets: Sequence[Certificate]) -> None:
    """Called once the sheets exist, so that a failed download uses up no numbers."""

    def new_among_them(hall: Hall) -> list[Certificate]:
        known = printed.in_the_hall(hall)
        taken = {each.position for each in known}
        same = {(each.division, each.award.bare, each.position) for each in known}
        for each in sheets:
            if (
                each.position in taken
                and (each.division, each.award.bare, each.position) not in same
            ):
                raise Conflict(
                    "Someone else printed certificates at the same moment, and took these numbers. "
                    "Ask for them again."
                )
        unchanged = set(known)
        return [each for each in sheets if each not in unchanged]

    _change(actor, Action.CERTIFICATES_PRINTED, new_among_them)


def take_back(actor: Actor, named: Collection[str]) -> Outcome:
    """`named` are the keys of wrong ones that the organiser was shown."""

    def taken_back(hall: Hall) -> list[Certificate]:
        wrong = printed.wrong_in(hall, actor.place)
        return [replace(each, is_taken_back=True) for each in wrong if each.key in named]

    return _change(actor, Action.CERTIFICATES_TAKEN_BACK, taken_back)


def _change(
    actor: Actor, action: Action, changed_in: Callable[[Hall], list[Certificate]]
) -> Outcome:
    actor.require(Role.ORGANISER)

    def decide(now: Locked) -> Edit | None:
        changed = changed_in(now.hall)
        for snapshot in now.hall.snapshots:
            if own := [each for each in changed if each.division == snapshot.division.public_id]:
                printed.keep(snapshot.division, own)
        details = {"count": len(changed)}
        return Edit(now.own_record, action, details, can_be_undone=False) if changed else None

    return write(actor, decide)
