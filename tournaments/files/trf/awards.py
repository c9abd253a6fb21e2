"""Line 299: points that an arbiter gave or took beyond those that the results are worth."""

from collections import defaultdict

from tournaments.engine.language.errors import Refused
from tournaments.engine.stages.swiss.cards import Mark, Scoring
from tournaments.files.trf.lines import Player, Report, at_line, decimal_in, number_in

_RATED = str.maketrans("WDL", "1=0")
_EVERY_ROUND = (0, 999)
_MOST_POINTS = 100


def awarded_in(report: Report, scoring: Scoring) -> dict[int, float]:
    """By id. A line without a kind of result adds its points. One with a kind sets its worth."""
    players = report.players_by_id
    columns = slice(7, 11) if report.is_of_teams else slice(13, 17)  # match points, or points
    awarded: dict[int, float] = defaultdict(float)
    for number, line in report.lines("299"):
        with at_line(number):
            kind, points = line[4].upper().translate(_RATED), decimal_in(line[columns])
            round, named = number_in(line[19:22]), report.listed(line[22:])
            if kind not in set(Mark):
                raise Refused("“{text}” is not a kind of result.", text=line[4])
            for id in named or players:
                if kind == " ":
                    awarded[id] += points
                else:
                    count = _results_of_the_kind(players[id], kind, round)
                    awarded[id] += count * (points - Mark(kind).worth(scoring))
                if abs(awarded[id]) > _MOST_POINTS:
                    raise Refused("This gives or takes over {limit} points.", limit=_MOST_POINTS)
    return {id: points for id, points in awarded.items() if points}


def _results_of_the_kind(player: Player, kind: str, round: int) -> int:
    cells = player.cells if round in _EVERY_ROUND else [player.cell(round)]
    return sum(cell.result.translate(_RATED) == kind for cell in cells)
