"""The keys of the players' links."""

from collections.abc import Collection, Mapping

from tournaments.models import Division, PlayerLink, new_key
from tournaments.services.core.access import grant_for
from tournaments.services.database import replaced_keys


def issued(division: Division) -> dict[int, str]:
    """By entrant."""
    links = PlayerLink.objects.filter(entry__division=division)
    return {id: key for id, key in links.values_list("entry__number", "key") if id}


def of_entrants(division: Division, entrants: Collection[int]) -> dict[int, str]:
    """Whoever has none yet is given one."""
    keys = issued(division)
    if missing := {id: new_key() for id in entrants if id not in keys}:
        # If two ask at once, the first key stays.
        PlayerLink.objects.bulk_create(_links(division, missing), ignore_conflicts=True)
        keys = issued(division)
    return {id: keys[id] for id in entrants if id in keys}


def replace(division: Division, entrant: int) -> None:
    keep(division, {entrant: replaced_keys.replaced(of_entrants(division, [entrant])[entrant])})
    replaced_keys.back_up_once_saved()


def keep(division: Division, keys: Mapping[int, str]) -> None:
    PlayerLink.objects.bulk_create(
        _links(division, keys),
        update_conflicts=True,
        unique_fields=["entry"],
        update_fields=["key", "digest"],
    )


def _links(division: Division, keys: Mapping[int, str]) -> list[PlayerLink]:
    rows = division.entries.filter(number__in=keys).values_list("pk", "number")
    return [
        PlayerLink(entry_id=pk, key=keys[id], digest=grant_for(keys[id])) for pk, id in rows if id
    ]
