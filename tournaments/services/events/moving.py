"""Moving a drawn division's rows from one event to another."""

from dataclasses import replace

from tournaments.engine.history.patch import outside_its_event
from tournaments.engine.settings.details import Details
from tournaments.files.backup import stored
from tournaments.models import Change, Division, Event
from tournaments.services.core import creating
from tournaments.services.headings import heading
from tournaments.services.storage import event_rows, planning, store


def share_with_its_event(lone: Division, details: Details) -> None:
    """As that comes into view, it takes these details with their pictures, and the same links."""
    lone.on_its_own = stored.ON_ITS_OWN.dump(replace(store.on_its_own(lone), details=details))
    lone.event.organiser_key, lone.event.scorer_key = lone.organiser_key, lone.scorer_key
    heading.share_logos(lone, details)


def take_in(division: Division, event: Event) -> None:
    """For a lone tournament, whose own event then goes."""
    former = division.event
    division.on_its_own = stored.ON_ITS_OWN.dump(store.on_its_own(division))
    _move(division, event)
    former.delete()


def let_go(division: Division) -> None:
    """It goes on by itself, with any timetable that it had before."""
    record, own = store.load(division).state.record, store.on_its_own(division)
    event_rows.unlist(division.entries.all())
    division.short_name, division.on_its_own = "", {}
    division.details = stored.DETAILS.dump(own.of(record).settings.details)
    _move(division, creating.new_lone_event(record, own))
    planning.plan_afresh(division.event)


def _move(division: Division, event: Event) -> None:
    division.event, division.changed_at = event, event_rows.stamp_after(division.changed_at)
    division.save()
    division.changes.update(event=event)
    event.changes.update(position=0)  # two histories can be merged only by time
    the_events = ["people", "entries", "divisions", "times"]
    changes = list(division.changes.filter(before__has_any_keys=the_events))
    for change in changes:
        change.before, change.after = map(outside_its_event, (change.before, change.after))
    Change.objects.bulk_update(changes, ["before", "after"], batch_size=100)
