"""Who is in a match, as the desk tells people apart."""

from collections.abc import Hashable
from dataclasses import dataclass

from tournaments.engine.courts.division import Division
from tournaments.engine.graph import Side
from tournaments.engine.matches import Match
from tournaments.engine.people import name_key
from tournaments.engine.teams.lineups import seats


@dataclass(frozen=True)
class InLineup:
    """Someone whom a team has named for a rubber, or the letter that stands for them."""

    position: int  # of the division
    team: Side
    key: str


def players_in(division: Division, position: int, match: Match) -> dict[Hashable, str]:
    """The people who are known, with their names. Outside an event, an entrant counts as one."""
    players: dict[Hashable, str] = {}
    if match.rubber and match.is_playable:
        for (side, key), name in seats(match).items():
            players[InLineup(position, match.sides[side], key)] = name
    for entrant in match.entrants:
        people = people_in(division, match, entrant) if division.matched else {}
        players |= people
        if match.rubber or not people:
            players[position, entrant] = division.state.shown[entrant].name
    return players


def people_in(division: Division, match: Match, entrant: int) -> dict[Hashable, str]:
    """An entrant's people or, once a team has named some for a rubber, only those."""
    people = dict(division.people[entrant])
    named = match.rubber.players[match.side_of(entrant)] if match.rubber else ()
    if not named:
        return people
    keys = set(map(name_key, named))
    return {person: name for person, name in people.items() if name_key(name) in keys}
