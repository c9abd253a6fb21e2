"""A group's table, from its matches."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from tournaments.engine.dossier import dossier_of
from tournaments.engine.league.awards import awarded
from tournaments.engine.league.ranking import Ranking
from tournaments.engine.league.rules import RuleSet, rules_of
from tournaments.engine.league.stages import Group
from tournaments.engine.league.tiebreaks import TIEBREAKS, Game, Games, total
from tournaments.engine.matches import Match
from tournaments.engine.phrases import Counted, Joined, Phrase
from tournaments.engine.record import Pair, Record, Result
from tournaments.engine.rulings import rulings_of
from tournaments.engine.standing import Standing
from tournaments.engine.tiers import Level, Tier, parting, ranked, ties


@dataclass(frozen=True)
class GroupTable:
    record: Record
    rules: RuleSet
    games: Mapping[int, Games]
    is_finished: bool
    group: str | None = None
    voided: Sequence[int] = ()

    @cached_property
    def ranking(self) -> Ranking:
        record = self.record
        return Ranking(self.games, self.rules, rulings_of(record), dossier_of(record).awarded)

    @cached_property
    def tiers(self) -> list[Tier]:
        return self.ranking.tiers() + [Tier((entrant,)) for entrant in self.voided]

    @property
    def open_ties(self) -> list[Level]:
        return ties(self.tiers) if self.is_finished else []

    def tier_at(self, place: int) -> Tier:
        return next(tier for rank, tier in ranked(self.tiers) if rank + len(tier.entrants) > place)

    def tier_of(self, entrant: int) -> Tier:
        return next(tier for tier in self.tiers if entrant in tier.entrants)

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
            for index, (rank, tier) in enumerate(ranked(self.tiers))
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
        if entrant in self.voided and self.record.entrants[entrant].withdrawn:
            return Phrase("withdrew; none of their results count")
        if entrant in self.voided:
            return Phrase("did not finish every match; none of their results count")
        if len(tier.entrants) > 1 and (self.is_finished or tier.unscored):
            others = self.record.names(e for e in tier.entrants if e != entrant)
            if not tier.unscored:
                return Phrase("level with {others} on every tie-break", others=others)
            return Counted(
                "level with {others}: the tie-break needs the score of match {numbers}",
                "level with {others}: the tie-break needs the scores of matches {numbers}",
                len(tier.unscored),
                others=others,
                numbers=Joined.few(tier.unscored, 8),
            )
        return parting(self.record, self.tiers, index)


def table_of(
    record: Record, name: str | None, group: Group, matches: Sequence[Match]
) -> GroupTable:
    rules = rules_of(record.options)
    results = {match.number: match.result for match in matches if match.result}
    voided = list(group.voided)
    if rules.unfinished == "void":
        gave_up = {side for result in results.values() for side in result.gave_up}
        voided += [e for e in group.members if e in gave_up and e not in group.voided]
    games: dict[int, list[Game]] = {e: [] for e in group.members if e not in voided}
    for number, result in results.items():
        if all(side in games for side in result.sides):
            counted = awarded(result, rules) if result.gave_up else result
            for index, side in enumerate(result.sides):
                games[side].append(_game(number, counted, index, rules))
    return GroupTable(record, rules, games, len(results) == len(matches), name, voided)


def _game(number: int, result: Result, index: int, rules: RuleSet) -> Game:
    def own_first(pair: Pair | None) -> Pair | None:
        return pair and (pair[index], pair[1 - index])

    side = result.sides[index]
    outcome = result.outcome(side)
    points = min(0, rules.points[2]) if side in result.gave_up else rules.points[1 - outcome]
    # Nobody could still enter the sets of a match for which someone was absent.
    rallies = own_first(total(result.sets)) if result.sets or result.absent else None
    return Game(number, result.sides[1 - index], points, outcome, own_first(result.score), rallies)
