"""Storing a new tournament, or a division's draw."""

from dataclasses import replace
from functools import cache
from zoneinfo import available_timezones

from django.db import transaction
from django.utils import timezone

from tournaments import models
from tournaments.engine.core.record import Record, Settings
from tournaments.engine.core.state import State
from tournaments.engine.event.entrants import lone_event
from tournaments.engine.event.record import OnItsOwn
from tournaments.engine.formats.changing import after_change
from tournaments.engine.history.patch import Patch
from tournaments.engine.language.errors import Refused
from tournaments.engine.language.text import clean
from tournaments.services.core.actions import Action
from tournaments.services.core.privacy import refuse_new_contacts
from tournaments.services.storage import division_rows, event_rows, planning
from tournaments.services.storage.store import Snapshot

time_zones = cache(available_timezones)


def new_draw_code() -> str:
    return models.plain_code(5).upper()


def check_time_zone(zone: str) -> None:
    if zone not in time_zones():
        raise Refused("“{zone}” is not a time zone such as Asia/Seoul.", zone=clean(zone)[:64])


def completed(settings: Settings) -> Settings:
    """Add what the engine cannot: chance, and knowledge of this machine's time zones."""
    check_time_zone(settings.time_zone)
    code = settings.options.draw_code.strip() or new_draw_code()
    return replace(settings, options=replace(settings.options, draw_code=code))


@transaction.atomic
def create(state: State, own: OnItsOwn | None = None) -> Snapshot:
    """A lone tournament."""
    refuse_new_contacts(_all_of(state.record))
    event = new_lone_event(state.record, own or OnItsOwn())
    snapshot = store_draw(models.Division(event=event, is_drawn=True), state)
    if event.plan:
        planning.plan_afresh(event)
    return snapshot


def new_lone_event(record: Record, own: OnItsOwn) -> models.Event:
    event = models.Event()
    event_rows.save(event, lone_event("", record, own), Patch())
    return event


def store_draw(division: models.Division, state: State) -> Snapshot:
    now = timezone.now()
    division.revision, division.created_at, division.changed_at = 1, now, now
    if state.record.results:
        # Results that come without a time, as in a chess report, are taken to have ended now.
        state = after_change(state, state.record, now)
    versions = dict.fromkeys(state.with_rubbers, 0)
    division_rows.save(division, state.record, _all_of(state.record), versions)
    division.changes.create(
        event=division.event,
        revision=1,
        position=division.event.revision,
        at=now,
        role=models.Role.ORGANISER,
        action=Action.CREATED,
    )
    return Snapshot(division, state, versions)


def _all_of(record: Record) -> Patch:
    return Patch.between(Record(record.settings, {}), record)
