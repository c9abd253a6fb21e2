"""The players' links, and replacing a link. Every browser that came in by the old one is out."""

from collections.abc import Collection

from tournaments.models import Division, Event, Role
from tournaments.services.core.access import Actor
from tournaments.services.core.actions import Action
from tournaments.services.core.edits import Edit, Locked, Outcome
from tournaments.services.core.write import write
from tournaments.services.database import player_keys, replaced_keys
from tournaments.services.storage import store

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
        due = {getattr(now.place, column)}
        if in_divisions and kind != "sign_up" and not now.is_a_division:
            due |= set(now.place.event.divisions.values_list(column, flat=True))
        for key in due:
            successor = replaced_keys.replaced(key)
            # An event that grew from one tournament shares that tournament's keys.
            for model in (Event, Division):
                if column in model.KEYS:
                    model.objects.filter(**{column: key}).update(**{column: successor})
        for place in {now.place, now.place.event}:
            if column in place.KEYS:
                place.refresh_from_db(fields=[column])
        replaced_keys.back_up_once_saved()
        return Edit(now.own_record, _ACTIONS[kind], can_be_undone=False)

    return write(actor, decide)


def players_keys(actor: Actor, entrants: Collection[int]) -> dict[int, str]:
    actor.require(Role.ORGANISER)
    record = store.load(actor.division).state.record
    return player_keys.of_entrants(actor.division, [record.entrant(id).id for id in entrants])


def replace_a_players(actor: Actor, entrant: int) -> Outcome:
    actor.require(Role.ORGANISER)

    def decide(now: Locked) -> Edit:
        record, division = now.state.record, now.snapshot.division
        details = {"name": record.entrant(entrant).name}
        player_keys.replace(division, entrant)
        return Edit(record, Action.PLAYER_LINK_REPLACED, details, can_be_undone=False)

    return write(actor, decide)
