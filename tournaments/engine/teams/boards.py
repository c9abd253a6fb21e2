"""Teams of chess or go: the roster is the board order, with the reserves at its end."""

from dataclasses import replace

from tournaments.engine.core.matches import Match, Play
from tournaments.engine.core.record import Record
from tournaments.engine.teams.lineups import roster_of


def seated_in_order(record: Record, team: int, keys: list[str]) -> Record:
    """With the top of its roster in the rubbers that have these keys."""
    lineups = dict(record.lineups)
    for key, name in zip(keys, roster_of(record.entrants[team]), strict=False):
        lineups[key] = dict(sorted({**lineups.get(key, {}), team: (name,)}.items()))
    return replace(record, lineups=lineups)


def out_of_order(play: Play, match: Match) -> list[int]:
    """The teams in which someone sits above a player who is before them on the roster."""

    def is_in_order(side: int, team: int) -> bool:
        roster = roster_of(play.entrants[team])
        seated = [
            name for each in match.rubbers if each.rubber for name in each.rubber.players[side]
        ]
        places = [roster.index(name) for name in seated if name in roster]
        return places == sorted(places)

    teams = enumerate(match.sides) if match.has_boards else ()
    return [team for side, team in teams if isinstance(team, int) and not is_in_order(side, team)]
