"""The heading of an event or a division: its title, its details and its logo."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from tournaments import models
from tournaments.engine.core.badges import pictures_shown
from tournaments.engine.core.record import Record
from tournaments.engine.event.integrity import checked_settings
from tournaments.engine.event.record import EventRecord
from tournaments.engine.formats import setup
from tournaments.engine.formats.round_names import renaming
from tournaments.engine.language import dates
from tournaments.engine.language.errors import Conflict
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.reporting.deadlines import new_deadlines
from tournaments.engine.settings.details import Details, days, facts, revised, with_blanks_from
from tournaments.engine.settings.flags import FLAGS
from tournaments.files.backup import stored
from tournaments.files.pictures.logo import Logo, read_logo
from tournaments.files.trf.heading import CODES, unpacked
from tournaments.services.core import once
from tournaments.services.core.access import Actor
from tournaments.services.core.actions import Action
from tournaments.services.core.edits import Edit, Locked, Outcome
from tournaments.services.core.write import write
from tournaments.services.storage import logos
from tournaments.services.storage.hall import zone_of
from tournaments.services.storage.store import Snapshot


def details_of(place: models.Place) -> Details:
    """From the rows alone, since every page shows them."""
    own, events = stored.DETAILS.load(place.details), events_details(place)
    return with_blanks_from(own, events) if events else own


def events_details(place: models.Place) -> Details | None:
    event = place.shown_event
    return stored.DETAILS.load(event.details) if event and event is not place else None


def facts_of(place: models.Place) -> list[Phrase]:
    return facts(details_of(place), _planned_days(place))


def days_of(place: models.Place) -> Phrase | None:
    return days(details_of(place), _planned_days(place))


def _planned_days(place: models.Place) -> Phrase | None:
    planner = place.event
    if not planner.plan:
        return None
    plan = stored.PLAN.load(planner.plan)
    zone = zone_of(planner.time_zone, plan)
    first = dates.days(plan.first_day(zone))
    return Phrase("From {day}", day=first) if plan.has_several_days(zone) else first


def logo_holder(place: models.Place) -> models.Place:
    """A division without a logo has its event's."""
    return place if place.logo_digest else place.shown_event or place


def change_heading(actor: Actor, name: str | None, details: Mapping[str, Any]) -> Outcome:
    """Whatever is not given stays as it is."""
    actor.require(models.Role.ORGANISER)
    return write(actor, lambda now: Edit(with_heading(now, name, details), _action(name, details)))


def with_heading(now: Locked, name: str | None, details: Mapping[str, Any]) -> Record | EventRecord:
    record, changes = now.own_record, dict(details)
    if isinstance(record, Record):
        if details.keys() & set(CODES.values()):
            record = unpacked(record)
        if names := changes.get("round_names"):
            changes["round_names"] = renaming(now.state, names)
        if play_by := changes.get("play_by"):
            changes["play_by"] = new_deadlines(now.state, play_by)
    old = record.settings
    wanted: dict[str, Any] = {
        "name": old.name if name is None else name,
        "details": revised(old.details, changes),
    }
    if isinstance(record, Record):
        return replace(record, settings=setup.checked_settings(replace(record.settings, **wanted)))
    return replace(record, settings=checked_settings(replace(record.settings, **wanted)))


def _action(name: str | None, details: Mapping[str, Any]) -> Action:
    if name is None and details.keys() == {"look"}:
        return Action.LOOK_CHANGED
    if name is None and details.keys() == {"round_names"}:
        return Action.ROUNDS_RENAMED
    if name is None and details.keys() == {"play_by"}:
        return Action.DEADLINES_CHANGED
    return Action.HEADING_CHANGED


def logo_of(place: models.Place) -> Logo | None:
    """Its own logo, never its event's."""
    return logos.named(place, [place.logo_digest]).get(place.logo_digest)


def set_logo(actor: Actor, upload: bytes | None, *, in_place_of: str | None = None) -> Outcome:
    """None removes it. The old picture is not kept, so this has no Undo.

    `in_place_of` is the digest of the logo that the organiser was looking at.
    """
    actor.require(models.Role.ORGANISER)
    with once.paused():
        logo = None if upload is None else read_logo(upload)

    def decide(now: Locked) -> Edit | None:
        if now.place.logo_digest == (logo.digest if logo else ""):
            return None
        if in_place_of not in (None, now.place.logo_digest):
            raise Conflict("Someone else has changed the logo meanwhile. Look at it first.")
        keep_logo(now.place, logo)
        action = Action.LOGO_SET if logo else Action.LOGO_REMOVED
        return Edit(now.own_record, action, can_be_undone=False)

    return write(actor, decide)


def copy_logos(source: models.Division, to: Snapshot) -> None:
    """Those that the copy shows. The logo in its heading may be the event's of `source`."""
    record = to.state.record
    shown = pictures_shown(record.entrants.values(), record.settings.details)
    logos.keep(to.division, logos.named(source, shown - FLAGS))
    holder = logo_holder(source)
    if holder.logo_digest != to.division.event.logo_digest:
        keep_logo(to.division, logo_of(holder))


def share_logos(division: models.Division, details: Details) -> None:
    """Give its event its logo, and the pictures that these details show."""
    logos.keep(division.event, logos.named(division, pictures_shown((), details) - FLAGS))
    keep_logo(division.event, logo_of(division))


def keep_logo(place: models.Place, logo: Logo | None) -> None:
    if place.logo_digest not in ("", *stored.DETAILS.load(place.details).sponsors):
        logos.delete(place, place.logo_digest)
    if logo:
        logos.keep(place, {logo.digest: logo})
    place.logo_digest = logo.digest if logo else ""
    place.save(update_fields=["logo_digest"])
