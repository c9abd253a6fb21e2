"""What a change would do to the matches that are on court."""

from collections.abc import Sequence
from dataclasses import dataclass

from tournaments.engine import wording
from tournaments.engine.core.matches import Match
from tournaments.engine.core.state import State
from tournaments.engine.history.patch import Patch
from tournaments.engine.language.phrases import Phrase
from tournaments.services.storage.hall import Hall


@dataclass(frozen=True)
class CourtChange:
    """A match that would leave its court, or stay there with other players."""

    division: str  # its public id
    match: Match  # as it stands now
    number: str  # with its division's short name
    court: int
    court_name: Phrase
    meeting: Phrase
    stays: bool
    afterwards: Phrase | None  # its result, or its new sides

    @property
    def token(self) -> str:
        """It differs once the match is on another court, or others play it."""
        first, second = self.match.sides
        return f"{self.division}:{self.match.key}:{self.court}:{first}:{second}"


def court_changes(before: Hall, after: Hall) -> list[CourtChange]:
    """In the order of the courts."""
    if not before.timetable:
        return []
    still_on = set(after.timetable.on_court.values()) if after.timetable else set()
    found = []
    for court, (position, key) in sorted(before.timetable.on_court.items()):
        public_id = before.snapshots[position].division.public_id
        if not (snapshot := after.snapshot_of(public_id)):
            continue
        old, new = before.divisions[position].state, snapshot.state
        match = old.on_courts[key]
        stays = (after.positions[public_id], key) in still_on
        if stays and not _loses_a_player(match, new.on_courts[key]):
            continue
        found.append(
            CourtChange(
                public_id,
                match,
                before.timetable.number((position, key)),
                court,
                before.timetable.plan.court_name(court),
                wording.meeting(old, match),
                stays,
                _afterwards(match, new),
            )
        )
    return found


def on_court(hall: Hall) -> dict[tuple[str, str], int]:
    """The court of each match in play, by its division and its key."""
    playing = hall.timetable.on_court if hall.timetable else {}
    keys = list(hall.positions)
    return {(keys[position], key): court for court, (position, key) in playing.items()}


def lost_courts(before: Sequence[Hall], after: Hall, *, with_all: bool) -> list[str]:
    """The matches whose calls have lapsed or, `with_all`, that left court in any way."""
    if with_all:
        lost = [id for hall in before for id in on_court(hall) if id not in on_court(after)]
    else:
        lost = sorted(_lapsed(after).difference(*map(_lapsed, before)))
    return [
        after.divisions[after.positions[division]].number(own.state.match(key))
        for division, key in lost
        if (own := after.snapshot_of(division))
    ]


def _lapsed(hall: Hall) -> set[tuple[str, str]]:
    keys, lapsed = list(hall.positions), hall.timetable.lapsed if hall.timetable else ()
    return {(keys[position], key) for position, key in lapsed}


def is_meant(change: CourtChange, new: State, patch: Patch) -> bool:
    """Whether the change is about this very match: its call, or the result that ends it."""
    key = change.match.key
    if patch == Patch(calls=patch.calls):
        return key in patch.calls
    # The rubber that wins a team match also ends those that are no longer needed.
    whole = new.matches.get(change.match.rubber.of if change.match.rubber else key)
    if whole is None or whole.sides != change.match.sides:
        return False
    entered = [patch.results.get(each.key) for each in (whole, *whole.rubbers)]
    return any(result and not result.by_withdrawal for result in entered)


def _loses_a_player(old: Match, new: Match) -> bool:
    """Naming the players of a rubber for the first time takes nobody out of it."""
    if not (old.rubber and new.rubber):
        return False
    sides = zip(old.rubber.players, new.rubber.players, strict=True)
    return any(set(before) - set(after) for before, after in sides)


def _afterwards(old: Match, state: State) -> Phrase | None:
    new = state.on_courts.get(old.key)
    if new is None:
        return None
    if new.sides != old.sides or _loses_a_player(old, new):
        return wording.meeting(state, new)
    return wording.outcome(state, new) if new.is_over else None
