"""Which public ids are in use. Events and divisions draw on the same ones."""

from collections.abc import Collection

from django.db.models import Q

from tournaments.models import Division, Event

# What a backup's rows are stored under until all are in. No address can hold a hyphen.
UNFINISHED = "opening-"
FINISHED = ~Q(public_id__startswith=UNFINISHED)


def taken(ids: Collection[str]) -> set[str]:
    return {
        id
        for model in (Division, Event)
        for id in model.objects.filter(public_id__in=ids).values_list("public_id", flat=True)
    }
