"""Who goes through from the groups, and to which slot."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from tournaments.engine.graph import GroupPlace, Section, Source, Wildcard
from tournaments.engine.league import exchanges, placement
from tournaments.engine.league.placement import Qualifier
from tournaments.engine.league.rules import Repeat
from tournaments.engine.league.table import GroupTable
from tournaments.engine.lots import Lots
from tournaments.engine.record import Record
from tournaments.engine.tiers import Level, ranked


def main_bracket(record: Record) -> Sequence[Source]:
    options = record.options
    wildcards = [
        Wildcard(options.qualifiers + 1, n, True) for n in range(options.best_of_next_place)
    ]
    tiers = [*(_tier(record, place + 1) for place in range(options.qualifiers)), wildcards]
    return exchanges.made(_bracket(record, tiers), record.exchanges)


def lower_bracket(record: Record) -> Sequence[Source]:
    options = record.options
    if not options.lower_bracket:
        return ()
    largest = max(len(group.members) for group in record.groups.values())
    tiers = [_tier(record, place + 1) for place in range(options.qualifiers, largest)]
    if options.best_of_next_place:
        left = len(tiers[0]) - options.best_of_next_place
        tiers[0] = [Wildcard(options.qualifiers + 1, n, False) for n in range(left)]
    return _bracket(record, tiers)


def _tier(record: Record, place: int) -> Sequence[Qualifier]:
    return [
        GroupPlace(name, place)
        for name, g in record.groups.items()
        if name and len(g.members) >= place
    ]


def _bracket(record: Record, tiers: Sequence[Sequence[Qualifier]]) -> Sequence[Source]:
    return placement.place(tuple(map(tuple, tiers)), record.options.seed_two_at_bottom)


class Qualifying:
    def __init__(self, record: Record, tables: Mapping[str | None, GroupTable]) -> None:
        self.record = record
        self.tables = {name: table for name, table in tables.items() if name}
        self.best = record.options.best_of_next_place
        self.next_place = record.options.qualifiers + 1
        self.lots = record.options.draw_code

    def open_ties(self, name: str) -> list[Level]:
        """The ties in a finished group that decide who goes through, or from which place."""
        table, last = self.tables[name], self.next_place - (not self.best)
        return [
            tier.entrants
            for rank, tier in ranked(table.tiers)
            # Which of them is last also decides whose results are left out across the groups.
            if len(tier.entrants) > 1
            and (
                rank <= last
                or (self.best and rank <= self._common_size < rank + len(tier.entrants) - 1)
            )
        ]

    @cached_property
    def _common_size(self) -> int:
        sizes = [len(table.games) for table in self.tables.values()]
        return min((size for size in sizes if size >= self.next_place), default=self.next_place)

    @cached_property
    def _holders(self) -> dict[int, str]:
        """Whoever is in the next place of each group, and that group."""
        return {
            self._in_order(table)[self.next_place - 1]: name
            for name, table in self.tables.items()
            if len(table.games) + len(table.voided) >= self.next_place
        }

    @cached_property
    def across_groups(self) -> GroupTable | None:
        """The next-placed compared, without their results against the larger groups' last."""
        if not self.best or not all(
            t.is_finished and not self.open_ties(n) for n, t in self.tables.items()
        ):
            return None
        games, voided = {}, []
        for entrant, name in self._holders.items():
            table = self.tables[name]
            left_out = self._in_order(table)[self._common_size :]
            if entrant in table.voided:
                voided.append(entrant)
            else:
                games[entrant] = [
                    game for game in table.games[entrant] if game.opponent not in left_out
                ]
        rules = replace(
            table.rules, tiebreaks=("difference", "scored"), repeat=Repeat.NEVER, has_colours=False
        )
        return GroupTable(self.record, rules, games, True, voided=voided)

    def tie_across_groups(self) -> Level | None:
        table = self.across_groups
        if (
            table
            and self.best < len(self._holders)
            and table.tier_at(self.best) is table.tier_at(self.best + 1)
        ):
            return table.tier_at(self.best).entrants
        return None

    def winners_to_exchange(self) -> tuple[tuple[str, str], ...]:
        if self.next_place != 2 or not self.across_groups:
            return ()
        seconds = [self._holders[e] for e in self._in_order(self.across_groups)[: self.best]]
        results = self.record.results
        begun = {e for key in results if key.startswith(Section.MAIN) for e in results[key].sides}
        settled = [name for name, table in self.tables.items() if begun & table.games.keys()]
        return exchanges.needed(main_bracket(self.record), seconds, settled)

    def _in_order(self, table: GroupTable) -> list[int]:
        """A tie that only seeds the lower bracket is drawn by lot, with the draw code."""
        return [e for tier in table.tiers for e in Lots(self.lots).shuffled(sorted(tier.entrants))]

    def qualifiers(self) -> Iterator[tuple[Source, int]]:
        """The places that are confirmed and beyond doubt, and who holds each."""
        confirmed = [
            n
            for n, t in self.tables.items()
            if t.is_finished and self.record.groups[n].is_confirmed
        ]
        for name in confirmed:
            in_doubt = {entrant for tie in self.open_ties(name) for entrant in tie}
            for place, entrant in enumerate(self._in_order(self.tables[name]), 1):
                if entrant not in in_doubt:
                    yield GroupPlace(name, place), entrant
        if (
            len(confirmed) == len(self.tables)
            and self.across_groups
            and not self.tie_across_groups()
        ):
            order = self._in_order(self.across_groups)
            yield from self._wildcards(order[: self.best], main_bracket(self.record))
            yield from self._wildcards(order[self.best :], lower_bracket(self.record))

    def _wildcards(
        self, entrants: Sequence[int], bracket: Sequence[Source]
    ) -> Iterator[tuple[Source, int]]:
        """Taken by group, not by rank, so that a corrected score moves nobody who stays in."""
        slots = [slot for slot, source in enumerate(bracket) if isinstance(source, Wildcard)]
        of_group = {name: entrant for entrant, name in self._holders.items() if entrant in entrants}
        for slot, name in zip(
            slots, placement.apart(list(of_group), slots, dict(enumerate(bracket))), strict=True
        ):
            yield bracket[slot], of_group[name]
