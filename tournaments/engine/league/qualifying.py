"""Groups that send people on: who would go through as the tables stand, and who has."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from tournaments.engine.graph import GroupPlace, Qualifier, Side, Wildcard
from tournaments.engine.league import finals
from tournaments.engine.league.part import Groups
from tournaments.engine.league.rules import Repeat, RuleSet
from tournaments.engine.league.stages import groups_of
from tournaments.engine.league.table import GroupTable, unscored_behind
from tournaments.engine.league.tiebreaks import Games
from tournaments.engine.lots import Lots
from tournaments.engine.phrases import Phrase
from tournaments.engine.record import Record
from tournaments.engine.standing import StandingsTable
from tournaments.engine.tiers import Level
from tournaments.engine.wording import group_title, ordinal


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
        """The first tie in the group that decides who goes through, or from which place."""
        last_that_counts = self.next_place if self.best else self.next_place - 1
        first = 1
        for level in self.levels(name):
            last = first + len(level) - 1
            # Who is last in a larger group decides whose results are left out across the groups.
            decides_left_out = self.best and first <= self.common_size < last
            if len(level) > 1 and (first <= last_that_counts or decides_left_out):
                return self.tables[name].tier_of(level[0]).entrants
            first = last + 1
        return None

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

    @cached_property
    def common_size(self) -> int:
        """The size of the smallest group that has someone in the next place."""
        sizes = [len(table.games) for table in self.tables.values()]
        return min((size for size in sizes if size >= self.next_place), default=self.next_place)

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
        """The next-placed compared, without their results against the larger groups' last."""
        if not self.best or any(self.obstacle(name) for name in self.names):
            return None
        games: dict[int, Games] = {}
        for entrant, name in self.next_placed.items():
            if self._can_be_among_the_best(entrant, name):
                left_out = self.order(name)[self.common_size :]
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
        return super().standings_tables() + ([across] if across else [])

    def standings_of(self, name: str | None) -> StandingsTable:
        table = super().standings_of(name)
        contenders = [
            row.entrant for row in table.rows if row.entrant not in self.passed_over(name)
        ]
        return self._marked(table, contenders[: self.next_place - 1])

    def standings_across_groups(self) -> StandingsTable | None:
        rows = self.across_groups.standings() if self.across_groups else []
        if not rows:
            return None
        note = None
        if any(len(table.games) > self.common_size for table in self.tables.values()):
            note = Phrase(
                "The groups differ in size, so results against those placed {place} or lower "
                "are left out here.",
                place=ordinal(self.common_size + 1),
            )
        title = Phrase("Best of those placed {place}", place=ordinal(self.next_place))
        best = [row.entrant for row in rows[: self.best]]
        return self._marked(StandingsTable(rows, title, note), best)

    def _marked(self, table: StandingsTable, leading: Sequence[int]) -> StandingsTable:
        """Those who are through or, until anyone is, a line under those who would be."""
        rows = [replace(row, is_through=row.entrant in self.through) for row in table.rows]
        if not leading or any(row.is_through for row in rows):
            return replace(table, rows=rows)
        return replace(table, last_through=leading[-1])


def _across_groups(rules: RuleSet) -> RuleSet:
    """They have not met, so only figures over all their matches can part them."""
    tiebreaks: tuple[str, ...] = ("difference", "scored")
    if rules.is_in_sets:
        tiebreaks = ("game_difference", "games_won")
    elif rules.has_colours:
        tiebreaks = ("wins",)
    if rules.rubbers:
        tiebreaks = ("rubber_difference", "game_difference", "point_difference")
    return replace(rules, tiebreaks=tiebreaks, repeat=Repeat.NEVER, has_colours=False)
