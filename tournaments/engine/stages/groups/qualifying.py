"""Groups that send people on: who would go through as the tables stand, and who has."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from tournaments.engine.core.graph import GroupPlace, Qualifier, Side, Wildcard
from tournaments.engine.core.lots import Lots
from tournaments.engine.core.record import Record
from tournaments.engine.core.standing import Level, StandingsTable
from tournaments.engine.language.phrases import Joined, Phrase
from tournaments.engine.language.titles import group_title, ordinal
from tournaments.engine.stages.groups import finals
from tournaments.engine.stages.groups.pieces import groups_of
from tournaments.engine.stages.groups.stage import Groups
from tournaments.engine.stages.groups.table import GroupTable, unscored_behind
from tournaments.engine.standings.ranking import Repeat
from tournaments.engine.standings.rule_sets import RuleSet
from tournaments.engine.standings.tiebreaks import Games


def left_behind(record: Record) -> list[int]:
    """Those whose group is confirmed, and who have no slot and no hope of one."""
    if not record.qualifiers:
        return []
    in_brackets = finals.places_in(record, finals.MAIN, finals.LOWER)
    has_open_wildcards = any(
        isinstance(place, Wildcard) and place.key not in record.qualifiers for place in in_brackets
    )
    still_in: set[Side] = set(map(record.holder_of, in_brackets))
    placed = set(record.qualifiers.values())
    confirmed = []
    for name, group in groups_of(record).items():
        if name and has_open_wildcards:
            still_in.add(record.holder_of(GroupPlace(name, record.options.qualifiers + 1)))
        confirmed += [e for e in group.members if e in placed or e in group.passed_over]
    return [entrant for entrant in confirmed if entrant not in still_in]


@dataclass(frozen=True)
class QualifyingGroups(Groups):
    """Only `through` says what was confirmed. The rest says what the tables would give."""

    @cached_property
    def names(self) -> list[str]:
        return [name for name in self.groups if name]

    @cached_property
    def through(self) -> dict[int, Qualifier]:
        """Each entrant who has been confirmed into the knockout, and their place."""
        places = finals.places_in(self.record, finals.MAIN)
        holders = {place: self.record.holder_of(place) for place in places}
        return {holder: place for place, holder in holders.items() if isinstance(holder, int)}

    @property
    def next_place(self) -> int:
        return self.record.options.qualifiers + 1

    @property
    def best(self) -> int:
        """How many of the next-placed go through too."""
        return self.record.options.best_of_next_place

    @property
    def are_all_confirmed(self) -> bool:
        return all(group.is_confirmed for group in self.groups.values())

    def passed_over(self, name: str | None) -> tuple[int, ...]:
        """Whoever withdrew before the confirmation. Coming back later does not undo that."""
        group = self.groups[name]
        if group.is_confirmed:
            return group.passed_over
        return tuple(member for member in group.members if self.entrants[member].withdrawn)

    def levels(self, name: str) -> list[Level]:
        """The group in rank order, but with its stand-ins first and those passed over last."""
        tiers, passed_over = self.tables[name].tiers, self.passed_over(name)
        stand_ins = self.groups[name].stand_ins
        set_apart = {*stand_ins, *passed_over}
        contenders = [tuple(e for e in tier.entrants if e not in set_apart) for tier in tiers]
        return [
            *((entrant,) for entrant in stand_ins),
            *filter(None, contenders),
            *((e,) for tier in tiers for e in tier.entrants if e in passed_over),
        ]

    def order(self, name: str) -> list[int]:
        return self._by_lot(self.levels(name))

    def _by_lot(self, levels: list[Level]) -> list[int]:
        """A tie that only seeds the lower bracket is drawn by lot, with the draw code."""
        code = self.record.options.draw_code
        return [entrant for level in levels for entrant in Lots(code).shuffled(sorted(level))]

    def deciding_tie(self, name: str) -> Level | None:
        return next(self.deciding_ties(name), None)

    def deciding_ties(self, name: str) -> Iterator[Level]:
        """The ties in the group that decide who goes through, or from which place."""
        for places, tie in self._ties(name):
            if places[0] < self.next_place or self._decides_the_best(places):
                yield tie

    def _ties(self, name: str) -> Iterator[tuple[range, Level]]:
        """Each with the places that it covers."""
        first = 1
        for level in self.levels(name):
            if len(level) > 1:
                yield range(first, first + len(level)), self.tables[name].tier_of(level[0]).entrants
            first += len(level)

    def _decides_the_best(self, places: range) -> bool:
        # Who is last in a larger group decides whose results are left out across the groups.
        decides_left_out = self.common_size(self.next_place) in places[:-1]
        return self.best > 0 and (self.next_place in places or decides_left_out)

    def _has_its_next_placed(self, name: str) -> bool:
        """Once it is confirmed, a tie above them does not hold up the other groups' next-placed."""
        if not self.obstacle(name):
            return True
        held = self.record.holder_of(GroupPlace(name, self.next_place))
        return (
            self.tables[name].is_finished
            and not any(self._decides_the_best(places) for places, _ in self._ties(name))
            and self.groups[name].is_confirmed
            and all(entrant == held for entrant, own in self.next_placed.items() if own == name)
        )

    def obstacle(self, name: str) -> Phrase | None:
        """Why this group's qualifiers are not known."""
        if not self.tables[name].is_finished:
            return Phrase("{group} still has matches to play.", group=group_title(name))
        if tie := self.deciding_tie(name):
            return Phrase(
                "In {group}, {names} are level on a place that counts. Settle that first.",
                group=group_title(name),
                names=self.record.names(tie),
            )
        return None

    def common_size(self, place: int) -> int:
        """The size of the smallest group that has someone in this place."""
        return min((size for size in self._sizes if size >= place), default=place)

    @cached_property
    def _sizes(self) -> set[int]:
        return {len(table.games) for table in self.tables.values()}

    @cached_property
    def next_placed(self) -> dict[int, str]:
        """Whoever is in the next place of each group, and that group."""
        return {
            self.order(name)[self.next_place - 1]: name
            for name in self.names
            if len(self.groups[name].members) >= self.next_place
        }

    @cached_property
    def across_groups(self) -> GroupTable | None:
        """The next-placed compared, once they are known."""
        if not self.best or not all(map(self._has_its_next_placed, self.names)):
            return None
        placed = self.next_placed.items()
        return self.compared(
            [entrant for entrant, name in placed if self._can_be_among_the_best(entrant, name)],
            self.next_place,
        )

    def compared(self, entrants: Iterable[int], place: int) -> GroupTable:
        """Those of one place in their groups, without their results against larger groups' last."""
        group_of = {entrant: name for name in self.names for entrant in self.tables[name].games}
        games: dict[int, Games] = {}
        for entrant in entrants:
            if name := group_of.get(entrant):
                left_out = self.order(name)[self.common_size(place) :]
                played = self.tables[name].games[entrant]
                games[entrant] = [game for game in played if game.opponent not in left_out]
        return GroupTable(self.record, _across_groups(self.rules), games, is_finished=True)

    def _can_be_among_the_best(self, entrant: int, name: str) -> bool:
        if entrant in self.tables[name].voided or entrant in self.passed_over(name):
            return False
        return entrant in self.through or not self.entrants[entrant].withdrawn

    def tie_across_groups(self) -> Level | None:
        """The tie, if there is one, for the last place in the knockout."""
        table = self.across_groups
        if table is None or self.best >= len(table.games):
            return None
        last_through = table.tier_at(self.best)
        return last_through.entrants if last_through is table.tier_at(self.best + 1) else None

    def best_next_placed(self) -> list[int] | None:
        """Those who would go through from the next place, or None while that is in doubt."""
        if self.across_groups is None or self.tie_across_groups():
            return None
        return self._by_lot([tier.entrants for tier in self.across_groups.tiers])[: self.best]

    def open_ties(self) -> list[Level]:
        across = self.tie_across_groups()
        return super().open_ties() + ([across] if across else [])

    def scores_lacking(self, level: Level) -> tuple[int, ...]:
        return unscored_behind(level, filter(None, [*self.tables.values(), self.across_groups]))

    def standings_tables(self) -> list[StandingsTable]:
        across = self.standings_across_groups()
        return [*super().standings_tables(), *self._seeding_tables(), *filter(None, [across])]

    def _seeding_tables(self) -> Iterator[StandingsTable]:
        """How those of equal place compare for a play-off."""
        if not (finals.compares_groups(self.record) and self.are_all_confirmed):
            return
        for place in range(1, self.next_place):
            compared = self.compared(
                [e for e, p in self.through.items() if p.place == place], place
            )
            table = self._comparison(compared, place)
            if compared.open_ties:
                notes = table.note, Phrase("Those who are level are seeded by lot.")
                table = replace(table, note=Joined(filter(None, notes), " "))
            if table.rows:
                yield table

    def standings_of(self, name: str | None) -> StandingsTable:
        table = super().standings_of(name)
        contenders = [
            row.entrant for row in table.rows if row.entrant not in self.passed_over(name)
        ]
        return self._marked(table, contenders[: self.next_place - 1])

    def standings_across_groups(self) -> StandingsTable | None:
        if not (self.across_groups and self.across_groups.games):
            return None
        table = self._comparison(self.across_groups, self.next_place)
        return self._marked(table, [row.entrant for row in table.rows[: self.best]])

    def _comparison(self, compared: GroupTable, place: int) -> StandingsTable:
        note = None
        if max(self._sizes) > self.common_size(place):
            note = Phrase(
                "The groups differ in size, so results against those placed {place} or lower "
                "are left out here.",
                place=ordinal(self.common_size(place) + 1),
            )
        title = Phrase("Best of those placed {place}", place=ordinal(place))
        return StandingsTable(compared.standings(), title, note)

    def _marked(self, table: StandingsTable, leading: Sequence[int]) -> StandingsTable:
        """Those who are through or, until anyone is, a line under those who would be."""
        rows = [replace(row, is_through=row.entrant in self.through) for row in table.rows]
        if not leading or any(row.is_through for row in rows):
            return replace(table, rows=rows)
        return replace(table, last_through=leading[-1])


def _across_groups(rules: RuleSet) -> RuleSet:
    """They have not met, so only figures over all their matches can part them."""
    tiebreaks: tuple[str, ...] = ("difference", "scored")
    if rules.across_groups:
        tiebreaks = rules.across_groups
    elif rules.is_in_sets:
        tiebreaks = ("game_difference", "games_won")
    elif rules.has_colours:
        tiebreaks = ("wins",)
    if rules.rubbers:
        tiebreaks = ("rubber_difference", "game_difference", "point_difference")
    return replace(rules, tiebreaks=tiebreaks, repeat=Repeat.NEVER, has_colours=False)
