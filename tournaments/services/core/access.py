"""Links instead of accounts: who holds which key, and what that allows."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from hashlib import sha256

from tournaments.engine.core.matches import Match
from tournaments.engine.language.errors import Refused
from tournaments.engine.scheduling.timing import Plan
from tournaments.models import Division, Event, Place, PlayerLink, Role


class Forbidden(Refused):
    code = "forbidden"


@dataclass(frozen=True)
class Actor:
    """Someone at an event or in a division, with the role that their links give them there."""

    place: Place
    role: Role
    device: str = ""
    event_role: Role = Role.PUBLIC  # in a division: what its event's own link gives them
    plays: frozenset[int] = frozenset()  # the entrants whose links they hold, if they are a player

    @classmethod
    def holding(cls, place: Place, grants: Collection[str], device: str = "") -> "Actor":
        """An event's links also open its divisions."""
        event = place.shown_event
        event_role = role_of(event, grants) if event else Role.PUBLIC
        role = max(role_of(place, grants), event_role, key=list(Role).index)
        return cls(place, role, device, event_role)

    def or_a_player(self, grants: Collection[str]) -> "Actor":
        """Whoever has no other link may hold an entrant's, or several, as a parent does."""
        if self.scores or not isinstance(self.place, Division):
            return self
        links = PlayerLink.objects.filter(entry__division=self.place, digest__in=grants)
        entrants = frozenset(filter(None, links.values_list("entry__number", flat=True)))
        return replace(self, role=Role.PLAYER, plays=entrants) if entrants else self

    @property
    def division(self) -> Division:
        """For what can be done only in one."""
        assert isinstance(self.place, Division)
        return self.place

    @property
    def event(self) -> Event:
        return self.place.event

    @property
    def at_event(self) -> "Actor":
        """Where they change what divisions share. In a lone tournament, that is where they are."""
        if self.place is self.event or self.event.is_lone:
            return self
        return Actor(self.event, self.event_role, self.device)

    def in_division(self, division: Division) -> "Actor":
        return Actor(division, self.role, self.device, event_role=self.role)

    @property
    def organises(self) -> bool:
        return self.role is Role.ORGANISER

    @property
    def scores(self) -> bool:
        return self.role in (Role.SCORER, Role.ORGANISER)

    def may_see_reports_of(self, match: Match) -> bool:
        return self.scores or not self.plays.isdisjoint(match.entrants)

    def may_call(self, plan: Plan | None) -> bool:
        return self.organises or (self.scores and plan is not None and plan.scorers_call)

    def require_a_caller(self, plan: Plan | None) -> None:
        if not self.may_call(plan):
            self.require(Role.ORGANISER)

    def require(self, role: Role) -> None:
        if role is Role.ORGANISER and not self.organises:
            raise Forbidden("Only the organiser can do this. Open the organiser link first.")
        if role is Role.SCORER and self.plays:
            raise Forbidden("A player’s link can only report their own matches.")
        if role in (Role.SCORER, Role.PLAYER) and not (self.scores or self.plays):
            raise Forbidden("Entering results needs the organiser link or the scorer link.")


def keys(place: Place) -> dict[Role, str]:
    return {Role.ORGANISER: place.organiser_key, Role.SCORER: place.scorer_key}


def grant_for(key: str) -> str:
    """What a browser's session keeps instead of the key. It lapses when the key is replaced."""
    return sha256(key.encode(errors="replace")).hexdigest()[:32]


def role_of(place: Place, grants: Collection[str]) -> Role:
    """Only hashes are compared, so the time that it takes tells nothing of a key."""
    held = (role for role, key in keys(place).items() if grant_for(key) in grants)
    return next(held, Role.PUBLIC)


def link_path(place: Place, role: Role) -> str:
    return path_with_key(place, keys(place)[role])


def path_with_key(place: Place, key: str) -> str:
    # In the query, because error logs record a request's path.
    return f"{place.get_absolute_url()}open?key={key}"
