"""Who is in a match, as the desk tells people apart."""

from collections.abc import Hashable
from dataclasses import dataclass

from tournaments.engine.core.graph import Side
from tournaments.engine.core.matches import Match
from tournaments.engine.core.people import name_key
from tournaments.engine.scheduling.division import ScheduledDivision
from tournaments.engine.teams.lineups import seats
from tournaments.engine.teams.sealing import opened


@dataclass(frozen=True)
class InLineup:
    """Someone whom a team has named for a rubber, or the letter that stands for them."""

    position: int  # of the division
    team: Side
    key: str


def players_in(division: ScheduledDivision, position: int, match: Match) -> dict[Hashable, str]:
    """The people who are known, with their names. Outside an event, an entrant counts as one.

    Those of a hidden line-up go by their team's name.
    """
    players: dict[Hashable, str] = {}
    if match.rubber and match.is_playable:
        for (side, key), name in seats(match).items():
            team_id = match.entrants[side]
            shown = division.state.shown[team_id].name if _is_sealed(match, team_id) else name
            players[InLineup(position, team_id, key)] = shown
    for entrant in match.entrants:
        team = division.state.shown[entrant].name
        people = people_in(division, opened(match), entrant) if division.matched else {}
        players |= dict.fromkeys(people, team) if _is_sealed(match, entrant) else people
        if match.rubber or not people:
            players[position, entrant] = team
    return players


def _is_sealed(match: Match, team: int) -> bool:
    return match.rubber is not None and match.rubber.is_sealed(match.side_of(team))


def people_in(division: ScheduledDivision, match: Match, entrant: int) -> dict[Hashable, str]:
    """An entrant's people or, once a team has named some for a rubber, only those."""
    people = dict(division.people[entrant])
    named = match.rubber.players[match.side_of(entrant)] if match.rubber else ()
    if not named:
        return people
    keys = set(map(name_key, named))
    return {person: name for person, name in people.items() if name_key(name) in keys}
