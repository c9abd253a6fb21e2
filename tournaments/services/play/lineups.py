"""Naming the players of a team match."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import combinations

from tournaments.engine.core.record import Record
from tournaments.engine.formats import state_of
from tournaments.engine.language.errors import Conflict
from tournaments.engine.teams.lineups import with_lineup
from tournaments.models import Role
from tournaments.services.core.access import Actor
from tournaments.services.core.actions import Action
from tournaments.services.core.consent import NOT_GIVEN, Consent
from tournaments.services.core.edits import Edit, Locked, Outcome
from tournaments.services.core.history import naming
from tournaments.services.core.write import write
from tournaments.services.storage.halls import hall_of
from tournaments.services.storage.store import Snapshot


def set_lineups(
    actor: Actor,
    key: str,
    typed: Mapping[int, Sequence[Sequence[str]]],
    consent: Consent = NOT_GIVEN,
) -> Outcome:
    """By team, the names for each rubber."""
    actor.require(Role.SCORER)

    def decide(now: Locked) -> Edit:
        record, match = now.state.record, now.state.match(key)
        for team, names in typed.items():
            record = with_lineup(record, match, team, names)
        _refuse_two_courts(now.snapshot, record)
        return Edit(record, Action.LINED_UP, naming(match))

    return write(actor, decide, consent)


def _refuse_two_courts(snapshot: Snapshot, record: Record) -> None:
    hall = hall_of(snapshot)
    if not (hall.timetable and hall.timetable.on_court):
        return
    after = hall.with_changes([replace(snapshot, state=state_of(record))]).timetable
    assert after
    for first, second in combinations(hall.timetable.on_court.values(), 2):
        if names := after.in_both(first, second):
            raise Conflict(
                "{name} cannot play in {first} and {second}, which are on court at once.",
                name=names[0],
                first=after.number(first),
                second=after.number(second),
            )
