"""A season: what each person has collected over the tournaments of an event."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from fractions import Fraction

from tournaments.engine.core.partnerships import entrants_in
from tournaments.engine.event.record import EventRecord
from tournaments.engine.prizes.places import Places
from tournaments.engine.prizes.tally import exactly
from tournaments.engine.settings.prize_rules import Season
from tournaments.engine.standings.ranking import Metric, Ranking


@dataclass(frozen=True)
class SeasonRow:
    rank: int
    person: int
    name: str
    club: str
    total: Fraction
    scores: Mapping[str, Fraction]  # by division, for those that they took part in
    dropped: Collection[str]  # the divisions that are not among their best


def season_table(event: EventRecord, divisions: Mapping[str, Places]) -> list[SeasonRow]:
    """Each person of a pair gets all that the pair gets."""
    rules = event.settings.prizes
    if rules.season is Season.NONE:
        return []
    scores: dict[int, dict[str, Fraction]] = defaultdict(dict)
    for key, places in divisions.items():
        won = _wins(places) if rules.season is Season.WINS else _points_by_place(places)
        entries = event.entries_in(key).values()
        people = {entry.entrant.id: entry.people for entry in entries if entry.is_drawn}
        for entrant, score in won.items():
            for person in people.get(entrant, ()):
                scores[person][key] = scores[person].get(key, 0) + score
    counted = {
        person: sorted(own, key=own.__getitem__, reverse=True)[: rules.season_best]
        for person, own in scores.items()
    }
    totals = {
        person: sum((scores[person][key] for key in counted[person]), Fraction())
        for person in event.in_the_alphabet
        if person in scores
    }
    return [
        SeasonRow(
            rank,
            person,
            event.people[person].name,
            event.people[person].club,
            totals[person],
            scores[person],
            dropped=scores[person].keys() - counted[person],
        )
        for person, rank in Ranking([Metric.of(totals)]).ranks(totals).items()
    ]


def _points_by_place(places: Places) -> dict[int, Fraction]:
    return {
        placing.entrant: exactly(worth)
        for placing in places.overall.placings
        # A tie below the places that have points need not be settled.
        if not (worth := places.rules.points_for(placing.rank)) or placing.is_settled
    }


def _wins(places: Places) -> dict[int, Fraction]:
    """They count as they come in. A forfeit is a win, and a bye or a voided result is not."""
    results = [result for stage in places.state.stages for result in stage.counted_results()]
    wins = Counter(entrant for result in results for entrant in entrants_in(result.winner))
    sides = [side for result in results for side in result.sides]
    return {entrant: Fraction(wins[entrant]) for side in sides for entrant in entrants_in(side)}
