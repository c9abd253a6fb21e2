"""A team Swiss as its pairing sees it: each team as one player, who has the team's results.

That needs no rosters or boards, and gacrux's time to read a file grows with the square of its
games. The board points, which only decide colours, are put right in lines 299.
"""

from collections.abc import Iterator, Mapping

from tournaments.engine.core.record import Entrant
from tournaments.engine.core.state import State
from tournaments.engine.stages.swiss.cards import Card, Mark, points_of, score
from tournaments.files.trf.player_line import PlayerLine, cells_of
from tournaments.files.trf.rule_lines import game_points_line, match_points_line
from tournaments.files.trf.system import team_system
from tournaments.files.trf.teams.boards import board_scoring


def team_position(state: State, played: Mapping[int, Card]) -> Iterator[str]:
    points, on_a_board = points_of(state), board_scoring(state)
    yield from (f"192 {team_system(state)}", "352 W", game_points_line(on_a_board))
    yield from (match_points_line(points), f"320 {points.bye:4.1f} {on_a_board.bye:4.1f}")
    for team in state.record.by_seed():
        card, number = played[team.id], team.seed
        stand_in = Entrant("x", seed=number)
        yield str(PlayerLine(stand_in, score(card, on_a_board), number, cells_of(state, card)))
        # Unlike line 310, this has room for more than 999 teams.
        yield f"013 {'x':32}{number:4}"
        for round, entry in enumerate(card, 1):
            if more := entry.made - entry.mark.worth(on_a_board):
                yield f"299     0.0  {more:4g}  {round:3} {number:4}"
            # gacrux would take an arbiter's ½–0 for a win.
            opposite = played[entry.opponent][round - 1].mark if entry.opponent else None
            if (entry.mark, opposite) == (Mark.TIE, Mark.LOSS):
                yield f"299 D  {points.tie:4.1f}   0.5  {round:3} {number:4}"
