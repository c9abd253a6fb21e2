"""The best player on each board of a team tournament."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tournaments.engine.core.matches import Play
from tournaments.engine.core.record import Entrant
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.standings.columns import COLUMNS
from tournaments.engine.standings.ranking import Metric, Ranking
from tournaments.engine.standings.tables import Line, RankedTable

_LAST_PLACE_SHOWN = 3


class Game(NamedTuple):
    board: int
    points: float


Games = Mapping[tuple[int, str], Sequence[Game]]  # by the team and the player's name


def board_tables(play: Play) -> list[RankedTable]:
    """A player's games all count on the board where they played most, or the higher of two."""
    by_board: dict[int, dict[tuple[int, str], Sequence[Game]]] = defaultdict(dict)
    for player, games in _games(play).items():
        boards = sorted(game.board for game in games)
        by_board[max(boards, key=boards.count)][player] = games
    tables = [_table(play, board, by_board[board]) for board in sorted(by_board)]
    return [table for table in tables if table.lines]


def how_boards_are_ranked() -> Phrase:
    return Phrase(
        "Players rank by points and then by fewer games, under the number that they played at "
        "most. Forfeits do not count."
    )


def _games(play: Play) -> Games:
    games = defaultdict(list)
    for match in play.on_courts.values() if play.record.options.rubbers else ():
        if match.rubber and match.has_colours and match.result and match.was_played:
            for team, names in zip(match.result.sides, match.rubber.players, strict=True):
                game = Game(match.rubber.number, match.result.board_points(team))
                for name in names:
                    games[team, name].append(game)
    return games


def _table(play: Play, board: int, games: Games) -> RankedTable:
    """A player stands in it with the id of their team, whose name is their club."""
    players = dict(enumerate(games))
    points = {n: sum(game.points for game in games[player]) for n, player in players.items()}
    fewer = {n: -len(games[player]) for n, player in players.items()}
    lines = []
    for n, rank in Ranking([Metric.of(points), Metric.of(fewer)]).ranks(players).items():
        team, name = players[n]
        if rank <= _LAST_PLACE_SHOWN and points[n]:
            who = Entrant(name, play.shown[team].name, id=team)
            lines.append(Line(rank, who, {"points": points[n], "played": -fewer[n]}))
    columns = {key: COLUMNS[key] for key in ("points", "played")}
    return RankedTable(lines, columns, "points", Phrase("Rubber {number}", number=board))


def board_winners(play: Play) -> list[tuple[Phrase, Entrant]]:
    tables = board_tables(play) if play.is_finished else []
    return [
        (Phrase("Best player: {seat}", seat=table.title), line.who)
        for table in tables
        for line in table.lines
        if line.rank == 1
    ]
