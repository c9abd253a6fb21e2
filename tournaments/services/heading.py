"""A tournament's heading: its title, its details and its logo."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from tournaments import models
from tournaments.engine import setup
from tournaments.engine.details import facts
from tournaments.engine.errors import Conflict
from tournaments.engine.phrases import Phrase
from tournaments.exchange import stored
from tournaments.exchange.logo import Logo, read_logo
from tournaments.services import once
from tournaments.services.access import Actor
from tournaments.services.halls import zone_of
from tournaments.services.history import Action
from tournaments.services.store import Snapshot
from tournaments.services.write import Edit, Outcome, write


def facts_of(tournament: models.Tournament) -> list[Phrase]:
    """From the row alone, since every page shows them."""
    first_day = None
    if planned := (tournament.event or tournament).plan:
        plan = stored.PLAN.load(planned)
        first_day = plan.first_day(zone_of(tournament.time_zone, plan))
    return facts(stored.DETAILS.load(tournament.details), first_day)


def change_heading(actor: Actor, name: str | None, details: Mapping[str, Any]) -> Outcome:
    """Whatever is not given stays as it is."""
    actor.require(models.Role.ORGANISER)

    def decide(snapshot: Snapshot) -> Edit:
        record, old = snapshot.state.record, snapshot.state.record.settings
        wanted = replace(
            old, name=old.name if name is None else name, details=replace(old.details, **details)
        )
        return Edit(
            replace(record, settings=setup.checked_settings(wanted)), Action.HEADING_CHANGED
        )

    return write(actor, decide)


def logo_of(tournament: models.Tournament) -> Logo | None:
    if not tournament.logo_digest:
        return None
    png = models.Logo.objects.filter(tournament=tournament).values_list("png", flat=True).first()
    return Logo(bytes(png)) if png else None


def set_logo(actor: Actor, upload: bytes | None, *, in_place_of: str | None = None) -> Outcome:
    """None removes it. The old picture is not kept, so this has no Undo.

    `in_place_of` is the digest of the logo that the organiser was looking at.
    """
    actor.require(models.Role.ORGANISER)
    with once.paused():
        logo = None if upload is None else read_logo(upload)

    def decide(snapshot: Snapshot) -> Edit | None:
        if snapshot.tournament.logo_digest == (logo.digest if logo else ""):
            return None
        if in_place_of not in (None, snapshot.tournament.logo_digest):
            raise Conflict("Someone else has changed the logo meanwhile. Look at it first.")
        keep_logo(snapshot.tournament, logo)
        action = Action.LOGO_SET if logo else Action.LOGO_REMOVED
        return Edit(snapshot.state.record, action, can_be_undone=False)

    return write(actor, decide)


def keep_logo(tournament: models.Tournament, logo: Logo | None) -> None:
    models.Logo.objects.filter(tournament=tournament).delete()
    if logo:
        models.Logo.objects.create(tournament=tournament, png=logo.png)
    tournament.logo_digest = logo.digest if logo else ""
    tournament.save(update_fields=["logo_digest"])
