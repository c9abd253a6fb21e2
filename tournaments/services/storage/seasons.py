"""Reading a season. Each night is summed up once for each of its own changes."""

from zoneinfo import ZoneInfo

from django.db.models import OuterRef, Subquery

from tournaments.engine.event.record import EventRecord
from tournaments.engine.prizes.season import members_in
from tournaments.engine.season.nights import Night, night_of
from tournaments.engine.season.season import Season, season_of
from tournaments.models import Change, Event
from tournaments.runtime.cache import Cache
from tournaments.services.storage import store

_AT_A_TIME = 25  # nights that are loaded whole


def _size(night: Night) -> int:
    return 1 + len(night.games) + len(night.members)


# In games and entrants, which take about half a kilobyte each.
nights = Cache[Night](400_000, _size)
cache = Cache[Season](400_000, lambda season: sum(_size(n.night) for n in season.nights.values()))


def read(event: Event) -> Season:
    return cache.fetch(event.public_id, event.edition, lambda previous: _read(event, previous))


def _read(event: Event, previous: Season | None) -> Season:
    record, zone = store.record_of(event), ZoneInfo(event.time_zone)
    # A night's own `changed_at` also moves with the season's heading and its members' names.
    last_change = Change.objects.filter(division=OuterRef("pk"), revision=OuterRef("revision"))
    listed = event.divisions.filter(is_drawn=True, public_id__in=record.drawn).values_list(
        "public_id", "created_at", "pk", "revision", Subquery(last_change.values("at"))
    )
    editions = {row[0]: (row, record.settings.prizes) for row in listed}
    is_same_record = previous is not None and previous.record is record
    found = {
        key: night
        for key, edition in editions.items()
        if (night := nights.get(key, edition))
        if (is_same_record and _was_in(previous, key, night))
        or night.members == members_in(record, key)
    }
    missing = [key for key in editions if key not in found]
    for start in range(0, len(missing), _AT_A_TIME):
        for key, night in _summed_up(event, record, missing[start : start + _AT_A_TIME]).items():
            nights.put(key, editions[key], night)
            found[key] = night
    created = {key: row[1].astimezone(zone).date() for key, (row, _) in editions.items()}
    return season_of(record, found, created, previous)


def _was_in(season: Season | None, key: str, night: Night) -> bool:
    return season is not None and key in season.nights and season.nights[key].night is night


def _summed_up(event: Event, record: EventRecord, keys: list[str]) -> dict[str, Night]:
    snapshots = store.load_all(list(event.divisions.filter(public_id__in=keys)))
    states = {snapshot.division.public_id: snapshot.state for snapshot in snapshots}
    rules = record.settings.prizes
    return {key: night_of(state, rules, members_in(record, key)) for key, state in states.items()}
