"""A team match's rubbers, and the result that they add up to."""

from collections.abc import Sequence
from dataclasses import replace

from tournaments.engine.graph import Side, Vacancy
from tournaments.engine.matches import Match, Rubber, Status
from tournaments.engine.record import Lineup, Pair, Record, Result
from tournaments.engine.teams.orders import letters_of


def rubber_key(match: str, number: int) -> str:
    return f"{match}_{number}"


def is_rubber_key(key: str) -> bool:
    return key.rpartition("_")[2].isdecimal()


def rubber_results(record: Record, match: str, sides: tuple[Side, Side]) -> list[Result | None]:
    """For each rubber, what these two teams have entered."""
    numbers = range(1, len(record.options.rubbers) + 1)
    stored = (record.results.get(rubber_key(match, number)) for number in numbers)
    return [result if result and result.sides == sides else None for result in stored]


def added_up(sides: Pair, results: Sequence[Result | None], *, allows_ties: bool) -> Result | None:
    """A team has won once the other cannot catch up. Until then the match is in play."""
    if not any(results):
        return None
    ended = [result for result in results if result and not result.in_play]
    first, second = (sum(result.winner == side for result in ended) for side in sides)
    left = len(results) - len(ended)
    if abs(first - second) > left:
        return Result(sides, sides[0] if first > second else sides[1], (first, second))
    return Result(sides, None, (first, second), in_play=left > 0 or not allows_ties)


def with_rubbers(record: Record, match: Match) -> Match:
    """The match's length becomes that of each rubber."""
    kinds = record.options.rubbers
    results = rubber_results(record, match.key, match.sides)
    # Only a game of chess can be drawn, and the boards' colours are the teams' own affair.
    round = replace(match.round, allows_ties=match.round.has_colours, has_colours=False)
    unplayed = Match(
        match.node, "", match.number, round, match.sources, match.sides, _status(record, match)
    )
    rubbers = []
    for number, kind, letters, result in zip(
        range(1, len(kinds) + 1), kinds, letters_of(kinds), results, strict=True
    ):
        key = rubber_key(match.key, number)
        players = _players(record.lineups.get(key, {}), match.sides)
        about = Rubber(match.key, number, kind, letters, players)
        rubber = replace(unplayed, key=key, best_of=match.best_of, rubber=about)
        rubbers.append(_with_result(rubber, result) if result else rubber)
    return replace(match, rubbers=tuple(rubbers), best_of=None)


def _status(record: Record, match: Match) -> Status:
    """Of a rubber that has no result."""
    if match.status in (Status.WAITING, Status.READY):
        return match.status
    are_both_here = not any(record.entrants[team].withdrawn for team in match.entrants)
    if record.options.play_all and match.is_from_rubbers and are_both_here:
        return Status.READY
    return Status.NOT_NEEDED


def _players(lineup: Lineup, sides: tuple[Side, Side]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    first, second = (lineup.get(side, ()) if isinstance(side, int) else () for side in sides)
    return first, second


def _with_result(rubber: Match, result: Result) -> Match:
    if result.in_play:
        return replace(rubber, so_far=result)
    winner = result.winner or Vacancy.NOBODY
    return replace(rubber, status=Status.DONE, result=result, winner=winner)
