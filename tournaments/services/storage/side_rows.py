"""Between results and the rows of their sides."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from operator import attrgetter
from typing import Any

from tournaments.engine.core.halves import plain
from tournaments.engine.core.partnerships import entrants_in, partnership
from tournaments.engine.core.record import Result
from tournaments.models import Division, Match, Side

_COLUMNS = (
    *("match_id", "match__division", "match__key", "match__in_play", "match__by_withdrawal"),
    *("position", "entry__number", "outcome", "score", "sets", "penalties"),
)


def read(divisions: Sequence[int]) -> dict[int, dict[str, Result]]:
    """By the division's row, and then by match key."""
    results: dict[int, dict[str, Result]] = defaultdict(dict)
    sides = Side.objects.filter(match__division__in=divisions).order_by("match_id", "pk")
    for _, group in groupby(sides.values_list(*_COLUMNS, named=True), attrgetter("match_id")):
        rows: list[Any] = list(group)
        results[rows[0].match__division][rows[0].match__key] = _result(rows)
    return results


def _result(rows: Sequence[Any]) -> Result:
    first, second = rows[0], rows[-1]
    sides = _side(rows, 1), _side(rows, 2)

    def those(outcome: Side.Outcome) -> tuple[int, ...]:
        return tuple(
            s for s, row in zip(sides, (first, second), strict=True) if row.outcome == outcome
        )

    return Result(
        sides,
        winner=next(iter(those(Side.Outcome.WON)), None),
        score=None if first.score is None else (plain(first.score), plain(second.score)),
        sets=tuple(zip(first.sets, second.sets, strict=True)) if first.sets else (),
        penalties=None if first.penalties is None else (first.penalties, second.penalties),
        absent=those(Side.Outcome.ABSENT),
        retired=next(iter(those(Side.Outcome.RETIRED)), None),
        by_withdrawal=first.match__by_withdrawal,
        penalised=those(Side.Outcome.PENALISED),
        in_play=first.match__in_play,
    )


def _side(rows: Sequence[Any], position: int) -> int:
    entrants: list[int] = [row.entry__number for row in rows if row.position == position]
    return entrants[0] if len(entrants) == 1 else partnership(*entrants)


def save(
    division: Division, matches: Sequence[Match], changed: Mapping[str, Result | None]
) -> None:
    """`matches` hold the rows of those whose results have changed."""
    ids = {match.key: match.pk for match in matches if match.key in changed}
    Side.objects.filter(match__in=ids.values()).delete()
    results = {key: result for key, result in changed.items() if result}
    named = {e for result in results.values() for side in result.sides for e in entrants_in(side)}
    entries = dict(division.entries.filter(number__in=named).values_list("number", "pk"))
    Side.objects.bulk_create(
        side for key, result in results.items() for side in _sides(ids[key], result, entries)
    )


def _sides(match: int, result: Result, entries: Mapping[int | None, int]) -> Iterator[Side]:
    outcomes: dict[int | None, str] = {
        result.winner: Side.Outcome.WON,
        result.retired: Side.Outcome.RETIRED,
        **dict.fromkeys(result.absent, Side.Outcome.ABSENT),
        **dict.fromkeys(result.penalised, Side.Outcome.PENALISED),
    }
    for index, side in enumerate(result.sides):
        for entrant in entrants_in(side):
            yield Side(
                match_id=match,
                position=index + 1,
                entry_id=entries[entrant],
                outcome=outcomes.get(side, ""),
                score=result.score[index] if result.score else None,
                sets=[pair[index] for pair in result.sets] or None,
                penalties=result.penalties[index] if result.penalties else None,
            )
