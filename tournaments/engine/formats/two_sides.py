"""A friendly between two clubs: everyone of one meets everyone of the other."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

from tournaments.engine import limits
from tournaments.engine.core.format import StageFormat
from tournaments.engine.core.groups import Group, group_key
from tournaments.engine.core.outline import Outline
from tournaments.engine.core.people import club_key
from tournaments.engine.core.record import Entrant, Record
from tournaments.engine.core.stage import Stage
from tournaments.engine.core.state import State
from tournaments.engine.language.checks import check_match_count
from tournaments.engine.language.errors import Refused
from tournaments.engine.language.phrases import Joined, Phrase
from tournaments.engine.settings.options import LEAGUE, MATCH, TEAMS
from tournaments.engine.stages.groups import membership, two_sides
from tournaments.engine.stages.groups.fixtures import across_sides, with_late_entrant
from tournaments.engine.stages.groups.pieces import OrderOfPlay, order_key
from tournaments.engine.standings.rulings import Rulings
from tournaments.engine.standings.tiebreaks import TIEBREAK_TITLES

_GROUP, _ORDER = group_key(None), order_key(None)


class TwoSides(StageFormat):
    key = "two_sides"
    title = Phrase("Two sides")
    description = Phrase("Two clubs meet, and everyone plays the other club’s players.")
    picture = "M4 3h8M4 12h8M4 21h8M36 3h8M36 12h8M36 21h8M15 3l18 9-18 9M33 3l-18 9 18 9"
    board_title = Phrase("Cross-table")
    options = (*(name for name in LEAGUE if name != "order"), *MATCH, *TEAMS)
    tiebreaks = TIEBREAK_TITLES
    goes_by_club = True

    def draw(self, record: Record, lines: Sequence[int | None]) -> Record:
        first, second = two_sides.by_club(record.by_seed())
        _check_size(len(first), len(second), record.options.cycles)
        positions = range(1, len(record.entrants) + 1)
        order = across_sides(
            positions[: len(first)], positions[len(first) :], record.options.cycles
        )
        group = Group(tuple(entrant.id for entrant in (*first, *second)))
        return record.with_pieces({_GROUP: group, _ORDER: order})

    def stage(self, record: Record, outline: Outline) -> Stage:
        return two_sides.TwoSidedGroup(record, outline=outline)

    def check(self, record: Record) -> None:
        first, second = two_sides.positions_in(record.drawn(_ORDER, OrderOfPlay))
        _check_size(len(first), len(second), record.options.cycles)

    def is_sound(self, record: Record) -> bool:
        group, order = record.piece(_GROUP, Group), record.piece(_ORDER, OrderOfPlay)
        if not (group and order and all(order.rounds) and membership.is_sound(group)):
            return False
        first, second = two_sides.positions_in(order)
        cycles = range(1, record.options.cycles + 1)
        met = [(cycle, *sorted(pair)) for meetings in order.rounds for cycle, *pair in meetings]
        return (
            record.draw.keys() - {Rulings.KEY} == {_GROUP, _ORDER}
            and sorted(group.members) == sorted(record.entrants)
            and sorted([*first, *second]) == list(range(1, len(group.members) + 1))
            and len(met) == len(cycles) * len(first) * len(second)
            and set(met) == {(c, *sorted(pair)) for c, *pair in product(cycles, first, second)}
        )

    def openings(self, state: State, entrant: Entrant) -> Iterator[Record]:
        """On the side of their club."""
        record, clubs = state.record, [score.club for score in state.club_scores()]
        keys = list(map(club_key, clubs))
        if club_key(entrant.club) not in keys:
            raise Refused(
                "{name} needs the club of one of the two sides: {clubs}.",
                name=entrant.name,
                clubs=Joined(clubs),
            )
        group, order = record.drawn(_GROUP, Group), record.drawn(_ORDER, OrderOfPlay)
        opponents = two_sides.positions_in(order)[1 - keys.index(club_key(entrant.club))]
        members = (*group.members, entrant.id)
        order = with_late_entrant(order, len(members), opponents, record.options.cycles)
        pieces = {_GROUP: replace(group, members=members), _ORDER: order}
        yield record.with_entrant(entrant).with_pieces(pieces)

    def restarted(self, record: Record) -> Record:
        group = Group(record.drawn(_GROUP, Group).members)
        return replace(super().restarted(record), draw={_GROUP: group, _ORDER: record.draw[_ORDER]})

    def shape(self, state: State) -> list[Phrase]:
        first, second = (f"{each.club} {len(each.entrants)}" for each in state.club_scores())
        return [Phrase("{first} v {second}", first=first, second=second)]


def _check_size(first: int, second: int, cycles: int) -> None:
    if max(first, second) > limits.GROUP:
        raise Refused(
            "A side takes at most {limit} entrants, and this one would have {count}.",
            limit=limits.GROUP,
            count=max(first, second),
        )
    check_match_count(cycles * first * second)
