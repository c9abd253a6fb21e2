"""A group's table, from its matches."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from tournaments.engine.league.ranking import Ranking, Tier
from tournaments.engine.league.rules import RuleSet, rules_of
from tournaments.engine.league.tiebreaks import TIEBREAKS, Game, Games, total
from tournaments.engine.phrases import Counted, Joined, Phrase
from tournaments.engine.record import Group, Pair, Record, Result
from tournaments.engine.standing import Standing
from tournaments.engine.state import Match


@dataclass(frozen=True)
class Table:
    record: Record
    rules: RuleSet
    games: Mapping[int, Games]
    is_finished: bool
    group: str | None = None
    voided: Sequence[int] = ()

    @cached_property
    def ranking(self) -> Ranking:
        return Ranking(self.games, self.rules, self.record.rulings)

    @cached_property
    def tiers(self) -> list[Tier]:
        return self.ranking.tiers() + [Tier((entrant,)) for entrant in self.voided]

    def ranked(self) -> Iterator[tuple[int, Tier]]:
        rank = 1
        for tier in self.tiers:
            yield rank, tier
            rank += len(tier.entrants)

    def tier_at(self, place: int) -> Tier:
        return next(tier for rank, tier in self.ranked() if rank + len(tier.entrants) > place)

    def standings(self) -> list[Standing]:
        return [
            Standing(
                e,
                rank,
                self.ranking.points.get(e, 0),
                self._figures(e),
                self._reason(index, e),
                self.group,
            )
            for index, (rank, tier) in enumerate(self.ranked())
            for e in tier.entrants
        ]

    def _figures(self, entrant: int) -> dict[str, float]:
        games = self.games.get(entrant, ())
        outcomes = [game.outcome for game in games]
        figures: dict[str, float] = {"played": len(games), "won": outcomes.count(1)}
        if not self.rules.is_in_sets:
            figures["tied"] = outcomes.count(0)
        figures["lost"] = outcomes.count(-1)
        if self.rules.has_colours:
            return {
                **figures,
                "SB": TIEBREAKS["sonneborn_berger"].measure(games, self.ranking.points),
            }
        scored, conceded = total([game.score for game in games])
        return {**figures, "scored": scored, "conceded": conceded, "difference": scored - conceded}

    def _reason(self, index: int, entrant: int) -> Phrase | None:
        tier = self.tiers[index]
        if entrant in self.voided:
            return Phrase("withdrew; none of their results count")
        if len(tier.entrants) > 1 and (self.is_finished or tier.unscored):
            others = self.names(e for e in tier.entrants if e != entrant)
            if not tier.unscored:
                return Phrase("level with {others} on every tie-break", others=others)
            return Counted(
                "level with {others}: the tie-break needs the score of match {numbers}",
                "level with {others}: the tie-break needs the scores of matches {numbers}",
                len(tier.unscored),
                others=others,
                numbers=Joined.few(tier.unscored, 8),
            )
        if tier.ahead_on:
            below = self.names(self.tiers[index + 1].entrants)
            return Phrase("ahead of {others} on {tiebreak}", others=below, tiebreak=tier.ahead_on)
        if index and (above := self.tiers[index - 1]).ahead_on:
            return Phrase(
                "behind {others} on {tiebreak}",
                others=self.names(above.entrants),
                tiebreak=above.ahead_on,
            )
        return None

    def names(self, entrants: Iterable[int]) -> Phrase:
        return Joined.few([self.record.entrants[entrant].name for entrant in entrants], 4)


def table_of(record: Record, name: str | None, group: Group, matches: Iterable[Match]) -> Table:
    rules = rules_of(record.options)
    games: dict[int, list[Game]] = {e: [] for e in group.members if e not in group.voided}
    is_finished = True
    for match in matches:
        if match.result is None:
            is_finished = False
        elif all(side in games for side in match.result.sides):
            for index, side in enumerate(match.result.sides):
                games[side].append(_game(match.number, match.result, index, rules))
    return Table(record, rules, games, is_finished, name, group.voided)


def _game(number: int, result: Result, index: int, rules: RuleSet) -> Game:
    def own_first(pair: Pair | None) -> Pair | None:
        return pair and (pair[index], pair[1 - index])

    side = result.sides[index]
    outcome = 1 if result.winner == side else 0 if result.is_tie else -1
    points = min(0, rules.points[2]) if side in result.absent else rules.points[1 - outcome]
    # A match that was not played out has no score that anyone could still enter.
    nothing = (0, 0) if result.absent or result.retired else None
    rallies = own_first(total(result.sets)) if result.sets else nothing
    return Game(
        number,
        result.sides[1 - index],
        points,
        outcome,
        own_first(result.score) or nothing,
        rallies,
    )
