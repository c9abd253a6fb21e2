"""Teams of chess or go: the roster is the board order, with the reserves at its end."""

from collections import defaultdict
from dataclasses import dataclass, replace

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


@dataclass(frozen=True)
class BoardScore:
    name: str
    team: int
    points: float
    games: int


def board_scores(play: Play) -> dict[int, list[BoardScore]]:
    """By board. A player's games all count on the board where they played most.

    A forfeit is no game, so nobody wins a prize for an empty chair.
    """
    games: dict[tuple[int, str], list[tuple[int, float]]] = defaultdict(list)
    for match in play.on_courts.values():
        if match.rubber and match.has_colours and match.result and match.was_played:
            for team, names in zip(match.result.sides, match.rubber.players, strict=True):
                for name in names:
                    points = (match.result.outcome(team) + 1) / 2
                    games[team, name].append((match.rubber.number, points))
    by_board = defaultdict(list)
    for (team, name), own in games.items():
        boards = sorted(board for board, _ in own)
        score = BoardScore(name, team, sum(points for _, points in own), len(own))
        by_board[max(boards, key=boards.count)].append(score)
    return dict(sorted(by_board.items()))
