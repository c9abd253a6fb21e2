"""Joining tournaments into an event, as divisions that share its courts."""

from collections.abc import Collection, Sequence

from django.db import transaction

from tournaments.engine import limits
from tournaments.engine.checks import check_range
from tournaments.engine.errors import Conflict, NotFound, Refused
from tournaments.engine.phrases import Phrase
from tournaments.engine.text import within
from tournaments.exchange import stored
from tournaments.models import Event, Role, Tournament, new_key
from tournaments.services import planning, store
from tournaments.services.access import Actor


def find(public_id: str) -> Event:
    event = Event.objects.filter(public_id=public_id).first()
    if event is None:
        raise NotFound("There is no event at this address. It may have been deleted.")
    return event


@transaction.atomic
def arrange(event: Event, name: str, short_names: Sequence[tuple[Actor, str]]) -> Event:
    """Name an event, new or old, and make exactly these its divisions."""
    check_range(Phrase("The number of divisions"), len(short_names), 2, limits.DIVISIONS)
    if event.pk:
        event = lock(event)
    event.name = within(name, limits.NAME_LENGTH, Phrase("Name of the event"))
    event.save()
    former = set(event.divisions.values_list("pk", flat=True))
    event.divisions.update(event=None, short_name="")
    taken = {""}
    for actor, typed in sorted(short_names, key=lambda pair: pair[0].tournament.pk):
        actor.require(Role.ORGANISER)
        short_name = within(typed, limits.SHORT_NAME_LENGTH, Phrase("The short name"))
        if short_name.casefold() in taken:
            raise Refused("Give each division a short name of its own, such as MS or U12.")
        taken.add(short_name.casefold())
        if not Tournament.objects.filter(pk=actor.tournament.pk, event=None).update(
            event=event, short_name=short_name
        ):
            raise Conflict(
                "“{name}” is already a division of another event.", name=actor.tournament.name
            )
        plan = store.load(actor.tournament).state.record.plan
        if plan and not event.plan:
            event.plan = stored.PLAN.dump(plan)
    event.mark_changed()
    if set(event.divisions.values_list("pk", flat=True)) != former:
        planning.plan_afresh(event)
        _plan_those_on_their_own(former)
    return event


def _plan_those_on_their_own(divisions: Collection[int]) -> None:
    for tournament in Tournament.objects.filter(pk__in=divisions, event=None):
        planning.plan_afresh(tournament)


def lock(event: Event) -> Event:
    """Inside a transaction: as it is now, and held until that ends."""
    return Event.objects.select_for_update().get(pk=event.pk)


def replace_link(event: Event, role: Role) -> Event:
    Event.objects.filter(pk=event.pk).update(**{f"{role}_key": new_key()})
    return find(event.public_id)


@transaction.atomic
def dissolve(event: Event) -> None:
    """The divisions go on as the separate tournaments that they were."""
    former = list(event.divisions.values_list("pk", flat=True))
    event.divisions.update(event=None, short_name="")
    event.delete()
    _plan_those_on_their_own(former)
