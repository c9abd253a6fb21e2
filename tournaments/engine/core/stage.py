"""A stage: a stretch of a division that is played in one way, such as in trees or in groups."""

from abc import ABC, abstractmethod
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from tournaments.engine.core.graph import Node, Side, Source, Vacancy
from tournaments.engine.core.groups import Group, group_key
from tournaments.engine.core.matches import Match, Play
from tournaments.engine.core.outline import Outline
from tournaments.engine.core.record import Record, Result
from tournaments.engine.core.stage_record import stored_key
from tournaments.engine.core.standing import ClubScore, Level, Standing, StandingsTable
from tournaments.engine.language.phrases import Counted, Phrase


@dataclass(frozen=True)
class Cost:
    matches: int
    rounds: int
    fewest: int  # the matches that everyone is sure to play

    def counts(self) -> list[Phrase]:
        return [
            Counted("{count} match", "{count} matches", self.matches),
            Counted("{count} round", "{count} rounds", self.rounds),
        ]


@dataclass(frozen=True)
class Stage(Play, ABC):
    """A format makes it without matches. `derive` walks its nodes, and then fills them in."""

    outline: Outline = field(kw_only=True)
    graph: Sequence[Node] = field(default=(), kw_only=True)  # its nodes, once they are known
    earlier: Sequence["Stage"] = field(default=(), kw_only=True)  # the division's, once walked

    @abstractmethod
    def nodes(self) -> Iterable[Node]:
        """In an order that can be played. Match numbers follow it."""

    @abstractmethod
    def standings(self) -> list[Standing]: ...

    @abstractmethod
    def cost(self) -> Cost: ...

    @abstractmethod
    def levels(self, group: str | None) -> list[Level]:
        """Its members from the top, as they stand."""

    @property
    def number(self) -> int:
        return self.outline.number

    def is_unchanged_from(self, before: "Stage") -> bool:
        """Whether only results of later stages lie between the two. It may miss that they do."""
        pairs = zip((*self.earlier, self), (*before.earlier, before), strict=False)
        return all(now.matches is then.matches for now, then in pairs)

    @cached_property
    def groups(self) -> dict[str | None, Group]:
        if not self.outline.seats:
            return {None: self._group(None, [entrant.id for entrant in self.record.by_seed()])}
        return {
            name: self._group(name, [self.outline.holder(seat, self.record) for seat in seats])
            for name, seats in self.outline.seats.items()
        }

    def _group(self, name: str | None, holders: Sequence[Side]) -> Group:
        """What is stored may name someone whom a correction has since taken out of the stage."""
        members = tuple(holder for holder in holders if isinstance(holder, int))
        stored = self.record.piece(group_key(name), Group)
        if stored is None:
            return Group(members)
        voided, passed_over, stand_ins = (
            tuple(entrant for entrant in named if entrant in members)
            for named in (stored.voided, stored.passed_over, stored.stand_ins)
        )
        return Group(members, voided, stored.is_confirmed, passed_over, stand_ins)

    def with_group(self, record: Record, name: str | None, group: Group) -> Record:
        """`record` is the division's."""
        key = stored_key(self.outline.settings, group_key(name))
        stored = record.piece(key, Group)
        return record.with_piece(key, replace(group, members=stored.members if stored else ()))

    @cached_property
    def sizes(self) -> dict[str | None, int]:
        """Of its groups, whether or not their members are known."""
        if seats := self.outline.seats:
            return {name: len(own) for name, own in seats.items()}
        return {name: len(group.members) for name, group in self.groups.items()}

    @cached_property
    def levels_by_group(self) -> dict[str | None, list[Level]]:
        return {name: self.levels(name) for name in self.groups}

    @property
    def size(self) -> int:
        return sum(self.sizes.values())

    @cached_property
    def matches_by_group(self) -> dict[str | None, list[Match]]:
        """Each group's matches, in the order of their numbers."""
        by_group = defaultdict(list)
        for match in self.in_number_order:
            by_group[match.round.group].append(match)
        return by_group

    def has_ended(self, group: str | None) -> bool:
        if group is None:
            return self.is_finished
        return all(match.is_over for match in self.matches_by_group[group])

    @property
    def has_begun(self) -> bool:
        """A forfeit that follows from a withdrawal is not play."""
        entered = (match.entered for match in self.with_rubbers.values())
        return any(result and not (result.by_withdrawal and result.absent) for result in entered)

    @cached_property
    def places(self) -> dict[int, int]:
        """By entrant, as far as they are settled."""
        return self.places_among(self.entrants) if self.has_champion() else {}

    def places_among(self, entrants: Container[int]) -> dict[int, int]:
        """From 1. Those of one place in their groups share it."""
        in_groups: dict[int, int] = {}
        for levels in self.levels_by_group.values():
            place = 1
            for level in levels:
                in_groups |= {entrant: place for entrant in level if entrant in entrants}
                place += len(level)
        taken = sorted(in_groups.values())
        return {entrant: bisect_left(taken, place) + 1 for entrant, place in in_groups.items()}

    @property
    def voided(self) -> set[int]:
        """Those whose results do not count."""
        return set()

    def match_count(self) -> int:
        """The most that it can have. It need not have been walked."""
        return sum(1 for _ in self.nodes())

    def overrides(self, as_drawn: Callable[[], Play]) -> Mapping[Source, Side]:
        """Who stands in for the sources that do not decide a side by themselves.

        `as_drawn` walks its nodes without any of these.
        """
        waiting = self.outline.qualifiers if self.outline.is_waiting else ()
        return dict.fromkeys(waiting, Vacancy.UNKNOWN)

    def rounds_to_come(self) -> list[tuple[str, int]]:
        """The section and number of each round that has no nodes until it is paired."""
        return []

    def standings_tables(self) -> list[StandingsTable]:
        return [StandingsTable(self.standings(), self.outline.title)]

    def counted_results(self) -> list[Result]:
        return [match.result for match in self.matches.values() if match.result]

    def ranked_by(self) -> Phrase | None:
        """The points and tie-breaks in force."""
        return None

    def side_prizes(self) -> dict[int, Phrase]:
        """By entrant: what they have won apart from their place, such as a consolation."""
        return {}

    def club_scores(self) -> list[ClubScore]:
        """Where clubs play against each other, and not only their people."""
        return []

    def open_ties(self) -> list[Level]:
        """The sets of level entrants that the organiser may settle."""
        return []

    def scores_lacking(self, level: Level) -> tuple[int, ...]:
        """The numbers of the matches whose scores might part an open tie."""
        return ()

    def has_moved_on_from(self, match: Match) -> bool:
        """Whether later play rests on this match in a way that no source shows."""
        return bool(self.outline.shares) and self.groups[match.round.group].is_confirmed

    def has_champion(self) -> bool:
        return self.is_finished
