"""The tables of a stage that sends people on, with those who go through marked."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tournaments.engine.core.standing import StandingsTable
from tournaments.engine.language.phrases import Joined, Phrase
from tournaments.engine.qualifying.comparison import Comparison
from tournaments.engine.qualifying.playoff_seeds import seeded_by_results
from tournaments.engine.qualifying.qualifying import Qualifying


def all_tables(of: Qualifying) -> list[StandingsTable]:
    own = zip(of.groups, of.stage.standings_tables(), strict=True)
    across = filter(None, map(across_groups, of.comparisons))
    return [*(in_a_group(of, name, table) for name, table in own), *_for_seeding(of), *across]


def in_a_group(of: Qualifying, name: str | None, table: StandingsTable) -> StandingsTable:
    passed_over = of.passed_over(name)
    contenders = [row.entrant for row in table.rows if row.entrant not in passed_over]
    return _marked(of, table, contenders[: max(of.earned_places, default=0)])


def across_groups(comparison: Comparison) -> StandingsTable | None:
    if not (comparison.table and comparison.table.games):
        return None
    table = comparison.standings_of(comparison.table)
    leading = [row.entrant for row in table.rows[: comparison.going_through]]
    return _marked(comparison.of, table, leading)


def _for_seeding(of: Qualifying) -> Iterator[StandingsTable]:
    """How those of equal place compare for a play-off."""
    if not of.are_all_confirmed:
        return
    seeded = {taker.number for taker in seeded_by_results(of)}
    for share in of.shares:
        if share.to not in seeded or share.is_compared:
            continue
        comparison = Comparison(of, share.place)
        compared = comparison.among(e for e, p in of.seated.items() if p.place == share.place)
        table = comparison.standings_of(compared)
        if compared.open_ties:
            notes = table.note, Phrase("Those who are level are seeded by lot.")
            table = replace(table, note=Joined(filter(None, notes), " "))
        if table.rows:
            yield table


def _marked(of: Qualifying, table: StandingsTable, leading: Sequence[int]) -> StandingsTable:
    """Those who are through or, until anyone is, a line under those who would be."""
    rows = [
        replace(row, is_through=row.entrant in of.through, goes_to=of.destinations.get(row.entrant))
        for row in table.rows
    ]
    if not leading or any(row.is_through or row.goes_to for row in rows):
        return replace(table, rows=rows)
    return replace(table, last_through=leading[-1])
