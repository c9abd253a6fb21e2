"""The tables. They hold decisions only: the engine derives everything else."""

from tournaments.models.codes import new_key, new_public_id, plain_code
from tournaments.models.entries import Entry, Member, Person, PlayerLink
from tournaments.models.history import Change, Deleted, Role
from tournaments.models.places import Division, Event, Logo, Place
from tournaments.models.play import Certificate, DrawPiece, Lineup, Match, Qualifier, Report, Side
from tournaments.models.requests import RateCounter, Receipt, ReplacedKey
from tournaments.models.timetable import Call, Pin, PlannedTimes

__all__ = [
    "Call",
    "Certificate",
    "Change",
    "Deleted",
    "Division",
    "DrawPiece",
    "Entry",
    "Event",
    "Lineup",
    "Logo",
    "Match",
    "Member",
    "Person",
    "Pin",
    "Place",
    "PlannedTimes",
    "PlayerLink",
    "Qualifier",
    "RateCounter",
    "Receipt",
    "ReplacedKey",
    "Report",
    "Role",
    "Side",
    "new_key",
    "new_public_id",
    "plain_code",
]
