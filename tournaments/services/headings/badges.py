"""Giving an entrant or a club a badge, and adding or removing a sponsor's logo."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from tournaments.engine.core.people import club_key
from tournaments.engine.language.errors import Conflict
from tournaments.engine.settings.flags import checked_flag
from tournaments.files.pictures.logo import BADGE, SPONSOR, Logo, read_logo
from tournaments.models import Role
from tournaments.services.core import once
from tournaments.services.core.access import Actor
from tournaments.services.core.actions import Action
from tournaments.services.core.edits import Edit, Locked, Outcome
from tournaments.services.core.write import write
from tournaments.services.headings.heading import with_heading
from tournaments.services.storage import logos


@dataclass(frozen=True)
class Choice:
    upload: bytes | None = None
    flag: str | None = None  # None leaves an entrant's as it is
    in_place_of: str | None = None  # the badge that the organiser was looking at
    keeps_picture: bool = False

    def read(self) -> Logo | None:
        if self.upload is None:
            return None
        with once.paused():
            return read_logo(self.upload, BADGE)

    def check_against(self, badge: str) -> None:
        if self.in_place_of not in (None, badge):
            raise Conflict("Someone else has changed this badge meanwhile. Look at it first.")


def set_badge(actor: Actor, entrant_id: int, choice: Choice) -> Outcome:
    actor.require(Role.ORGANISER)
    picture = choice.read()

    def decide(now: Locked) -> Edit:
        record = now.state.record
        entrant = record.entrant(entrant_id)
        choice.check_against(entrant.badge or entrant.flag)
        if choice.flag is not None:
            entrant = replace(entrant, flag=checked_flag(choice.flag))
        if picture:
            entrant = replace(entrant, badge=logos.add(now.snapshot.division, picture))
        elif not choice.keeps_picture:
            entrant = replace(entrant, badge="")
        return Edit(record.with_entrant(entrant), Action.BADGE_CHANGED, {"name": entrant.name})

    return write(actor, decide)


def set_clubs_badge(actor: Actor, club: str, choice: Choice) -> Outcome:
    actor.require(Role.ORGANISER)
    picture, key = choice.read(), club_key(club)

    def decide(now: Locked) -> Edit | None:
        choice.check_against(now.own_record.settings.details.club_badges.get(key, ""))
        if choice.keeps_picture and not picture:
            return None
        badge = logos.add(now.place, picture) if picture else choice.flag
        record = with_heading(now, None, {"club_badges": {key: badge}})
        return Edit(record, Action.BADGE_CHANGED, {"name": club})

    return write(actor, decide)


def add_sponsor(actor: Actor, upload: bytes) -> Outcome:
    actor.require(Role.ORGANISER)
    with once.paused():
        picture = read_logo(upload, SPONSOR)

    def decide(now: Locked) -> Edit:
        names = *now.own_record.settings.details.sponsors, logos.add(now.place, picture)
        return _with_sponsors(now, dict.fromkeys(names))

    return write(actor, decide)


def remove_sponsor(actor: Actor, name: str) -> Outcome:
    actor.require(Role.ORGANISER)

    def decide(now: Locked) -> Edit:
        names = now.own_record.settings.details.sponsors
        return _with_sponsors(now, (other for other in names if other != name))

    return write(actor, decide)


def _with_sponsors(now: Locked, names: Iterable[str]) -> Edit:
    return Edit(with_heading(now, None, {"sponsors": tuple(names)}), Action.SPONSORS_CHANGED)
