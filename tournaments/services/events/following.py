"""What a division's own changes do to its event's entries and people."""

from tournaments.engine.event.following import in_step
from tournaments.engine.event.namesakes import guesses_between
from tournaments.engine.event.patch import EventPatch
from tournaments.engine.event.record import EventRecord
from tournaments.engine.patch import Patch
from tournaments.engine.record import Record
from tournaments.models import Event, Tournament
from tournaments.services.events import store


def entries_after(tournament: Tournament, record: Record, patch: Patch) -> EventRecord | None:
    """None if this change leaves them as they are."""
    if not (tournament.event and (patch.entrants or patch.settings)):
        return None
    before = store.record_of(tournament.event)
    after = in_step(before, {tournament.public_id: record})
    return None if after == before else after


def keep(event: Event, after: EventRecord | None) -> dict[str, list[str]]:
    """Says whom the changed names were taken for."""
    if after is None:
        return {}
    before = store.record_of(event)
    store.keep(event, after, EventPatch.between(before, after))
    return guesses_between(before, after)
