"""A team match's rubbers, and the result that they add up to."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime

from tournaments.engine.core.graph import Side, Vacancy
from tournaments.engine.core.halves import plain
from tournaments.engine.core.match_length import sport_of
from tournaments.engine.core.matches import Match, Rubber, Status
from tournaments.engine.core.record import Lineup, Pair, Record, Result
from tournaments.engine.settings.options import Options
from tournaments.engine.settings.rubber_orders import DOUBLES, letters_of
from tournaments.engine.standings.rule_sets import RULE_SETS
from tournaments.engine.teams.sealing import sealed

_LAST = datetime.max.replace(tzinfo=UTC)


def rubber_key(match: str, number: int) -> str:
    return f"{match}_{number}"


def is_rubber_key(key: str) -> bool:
    return key.rpartition("_")[2].isdecimal()


def is_on_boards(options: Options, has_colours: bool) -> bool:
    """Whether team matches are played as in chess. `has_colours` is their round's."""
    if not options.rubbers or DOUBLES in options.rubbers:
        return False
    return has_colours or sport_of(options).has_boards


def rubber_results(record: Record, match: str, sides: tuple[Side, Side]) -> list[Result | None]:
    """For each rubber, what these two teams have entered, as far as it counts."""
    results = _entered(record, match, sides)
    if record.options.play_all or not any(results):
        return results
    # After a correction, the match may have been won before its last rubbers were played.
    teams = next(result.sides for result in results if result)
    keys = [rubber_key(match, number) for number in range(1, len(results) + 1)]
    ended = [index for index, result in enumerate(results) if result and not result.in_play]
    counted = [result if result and result.in_play else None for result in results]
    for index in sorted(ended, key=lambda index: record.ended.get(keys[index], _LAST)):
        counted[index] = results[index]
        so_far = added_up(teams, counted, allows_ties=False)
        if so_far and so_far.winner:
            break
    return counted


def _entered(record: Record, match: str, sides: tuple[Side, Side]) -> list[Result | None]:
    numbers = range(1, len(record.options.rubbers) + 1)
    stored = (record.results.get(rubber_key(match, number)) for number in numbers)
    return [result if result and result.sides == sides else None for result in stored]


def added_up(
    sides: Pair, results: Sequence[Result | None], *, allows_ties: bool, in_halves: bool = False
) -> Result | None:
    """A team has won once the other cannot catch up. Until then the match is in play."""
    if not any(results):
        return None
    ended = [result for result in results if result and not result.in_play]
    scoring = [each for each in ended if in_halves or each.winner]
    first, second = (plain(sum(each.board_points(side) for each in scoring)) for side in sides)
    left = len(results) - len(ended)
    away = tuple(side for side in sides if all(side in each.absent for each in ended))
    if in_halves and away and not left:
        # For FIDE, a team that forfeits every board has not played the match.
        winner = next((side for side in sides if side not in away), None)
        return Result(sides, winner, (first, second), absent=away)
    if abs(first - second) > left:
        return Result(sides, sides[0] if first > second else sides[1], (first, second))
    return Result(sides, None, (first, second), in_play=left > 0 or not allows_ties)


def with_rubbers(record: Record, match: Match) -> Match:
    """The match's length becomes that of each rubber."""
    kinds = record.options.rubbers
    counted = rubber_results(record, match.key, match.sides)
    entered = _entered(record, match.key, match.sides)
    # A sport that is played in sets has a winner, unless a rubber is one set that time can end.
    allows_ties = match.best_of == 1 or not RULE_SETS[record.options.rules].is_in_sets
    has_boards = is_on_boards(record.options, match.round.has_colours)
    # Each board says for itself who has White.
    round = replace(match.round, allows_ties=allows_ties, has_colours=False, wants_score=False)
    unplayed = Match(
        match.node, "", match.number, round, match.sources, match.sides, _status(record, match)
    )
    rubbers = []
    for index, (kind, letters) in enumerate(zip(kinds, letters_of(kinds), strict=True)):
        key = rubber_key(match.key, index + 1)
        named = _players(record.lineups.get(key, {}), match.sides)
        about = Rubber(match.key, index + 1, kind, letters, players=named, named=named)
        if has_boards:
            about = replace(about, letters=("", ""), white=index % 2)
        rubber = replace(
            unplayed, key=key, best_of=match.best_of, is_timed=match.is_timed, rubber=about
        )
        if result := counted[index]:
            rubber = _with_result(rubber, result)
        elif entered[index]:
            rubber = replace(rubber, uncounted=entered[index])
        rubbers.append(rubber)
    return replace(match, rubbers=sealed(record, match, rubbers), best_of=None)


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
