"""Replacing a link. Every browser that came in by the old one is out."""

from tournaments.models import Place, Role
from tournaments.services.core.access import Actor
from tournaments.services.core.actions import Action
from tournaments.services.core.edits import Edit, Locked, Outcome
from tournaments.services.core.write import write
from tournaments.services.database import replaced_keys

_ACTIONS = {
    "organiser": Action.ORGANISER_LINK_REPLACED,
    "scorer": Action.SCORER_LINK_REPLACED,
    "sign_up": Action.SIGN_UP_LINK_REPLACED,
}


def replace_link(actor: Actor, kind: str, *, in_divisions: bool = False) -> Outcome:
    """With `in_divisions`, each division's own link of that kind is replaced too."""
    actor.require(Role.ORGANISER)
    column = f"{kind}_key"

    def decide(now: Locked) -> Edit:
        event, key = now.place.event, getattr(now.place, column)
        places: list[Place] = [now.place, event]
        places += event.divisions.exclude(public_id=now.place.public_id)
        # An event that grew from one tournament shares that tournament's keys.
        old = {place: getattr(place, column, None) for place in places}
        due = set(filter(None, old.values())) if in_divisions and not now.is_a_division else {key}
        new = {each: replaced_keys.replaced(each) for each in due}
        for place, own in old.items():
            if own in new:
                setattr(place, column, new[own])
                place.save(update_fields=[column])
        replaced_keys.back_up_once_saved()
        return Edit(now.own_record, _ACTIONS[kind], can_be_undone=False)

    return write(actor, decide)
