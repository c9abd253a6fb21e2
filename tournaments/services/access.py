"""Links instead of accounts: who holds which key, and what that allows."""

from dataclasses import dataclass
from hashlib import sha256

from django.utils.crypto import constant_time_compare

from tournaments.engine.errors import Refused
from tournaments.models import Linked, Role, Tournament


class Forbidden(Refused):
    code = "forbidden"


@dataclass(frozen=True)
class Actor:
    """Someone at a tournament, with the role that their link gives them."""

    tournament: Tournament
    role: Role
    device: str = ""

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
