"""Storing a name that is corrected in nights other than the one that is being written."""

from collections.abc import Mapping

from tournaments.engine.core.record import Entrant
from tournaments.engine.event.members import with_names_from
from tournaments.engine.history.patch import Patch
from tournaments.models import Event
from tournaments.services.storage import division_rows, event_rows, store


def in_other_nights(event: Event, renamed: Mapping[str, Mapping[int, Entrant]]) -> None:
    """Call it before the event's entries are saved, which are these nights' entrants too."""
    rows = event.divisions.filter(public_id__in=renamed)
    for snapshot in store.load_all(list(rows.filter(lineups__isnull=False).distinct())):
        old = snapshot.state.record
        new = with_names_from(old, renamed[snapshot.division.public_id])
        lineups = Patch(lineups=Patch.between(old, new).lineups)
        division_rows.save(snapshot.division, new, lineups, {})
    rows.update(changed_at=event_rows.stamp_after(event.changed_at))
