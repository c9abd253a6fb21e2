"""Links instead of accounts: who holds which key, and what that allows."""

from collections.abc import Callable
from dataclasses import dataclass
from hashlib import sha256

from django.utils.crypto import constant_time_compare

from tournaments.engine.errors import Refused
from tournaments.models import Event, Linked, Role, Tournament


class Forbidden(Refused):
    code = "forbidden"


class _Allowed:
    """What a role allows."""

    role: Role

    @property
    def organises(self) -> bool:
        return self.role is Role.ORGANISER

    @property
    def scores(self) -> bool:
        return self.role is not Role.PUBLIC

    def require(self, role: Role) -> None:
        if role is Role.ORGANISER and not self.organises:
            raise Forbidden("Only the organiser can do this. Open the organiser link first.")
        if role is Role.SCORER and not self.scores:
            raise Forbidden("Entering results needs the organiser link or the scorer link.")


@dataclass(frozen=True)
class EventActor(_Allowed):
    """Someone at an event, with the role that the event's own link gives them."""

    event: Event
    role: Role
    device: str = ""

    @property
    def place(self) -> Event:
        return self.event

    @property
    def at_event(self) -> "EventActor":
        return self

    def in_division(self, tournament: Tournament) -> "Actor":
        return Actor(tournament, self.role, self.device, event_role=self.role)


@dataclass(frozen=True)
class Actor(_Allowed):
    """Someone at a tournament, with the role that its link or its event's gives them."""

    tournament: Tournament
    role: Role
    device: str = ""
    event_role: Role = Role.PUBLIC

    @classmethod
    def holding(
        cls, tournament: Tournament, role_at: Callable[[Linked], Role], device: str = ""
    ) -> "Actor":
        event_role = role_at(tournament.event) if tournament.event else Role.PUBLIC
        role = max(role_at(tournament), event_role, key=list(Role).index)
        return cls(tournament, role, device, event_role)

    @property
    def place(self) -> Tournament:
        return self.tournament

    @property
    def at_event(self) -> EventActor | None:
        event = self.tournament.event
        return EventActor(event, self.event_role, self.device) if event else None


AnyActor = Actor | EventActor


def keys(place: Linked) -> dict[Role, str]:
    return {Role.ORGANISER: place.organiser_key, Role.SCORER: place.scorer_key}


def grant_for(key: str) -> str:
    """What a browser's session keeps instead of the key. It lapses when the key is replaced."""
    return sha256(key.encode(errors="replace")).hexdigest()[:32]


def role_of(place: Linked, grant: str) -> Role:
    held = (r for r, key in keys(place).items() if constant_time_compare(grant_for(key), grant))
    return next(held, Role.PUBLIC)


def link_path(place: Linked, role: Role) -> str:
    # In the query, because error logs record a request's path.
    return f"{place.get_absolute_url()}open?key={keys(place)[role]}"
