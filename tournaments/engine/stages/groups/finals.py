"""The brackets that follow the groups, and which place in the groups leads to each slot."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from tournaments.engine.core.graph import (
    GroupPlace,
    Node,
    Qualifier,
    Section,
    Source,
    Tree,
    Wildcard,
)
from tournaments.engine.core.record import NO_ONE, Record
from tournaments.engine.draw.seeding import slot_count
from tournaments.engine.language.checks import check_range
from tournaments.engine.language.errors import Refused, about
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.settings.options import Options
from tournaments.engine.stages.groups import membership, placement
from tournaments.engine.stages.groups.pieces import Members, QualifierSlots, groups_of, members_of
from tournaments.engine.stages.knockout.double import double_elimination_nodes, drop_order_for
from tournaments.engine.stages.knockout.nodes import knockout_nodes
from tournaments.engine.stages.knockout.pieces import DropOrder, slots_beside_byes
from tournaments.engine.stages.knockout.playoffs import PLAYOFFS, check_field

MAIN, LOWER = "main", "lower"  # the keys of their pieces
_MAIN_TREE = Tree(Phrase("Knockout stage"), Phrase("Champion"))

Tiers = list[tuple[Qualifier, ...]]  # the best places first


def main_slots(record: Record) -> list[Source]:
    return record.drawn(MAIN, QualifierSlots).sources


def lower_slots(record: Record) -> list[Source]:
    lower = record.piece(LOWER, QualifierSlots)
    return lower.sources if lower else []


def places_in(record: Record, *brackets: str) -> list[Qualifier]:
    """The places in the groups that have a slot in these brackets."""
    pieces = [record.piece(key, QualifierSlots) for key in brackets]
    return [slot for piece in pieces if piece for slot in piece.slots if slot]


def going_through(record: Record) -> int:
    return len(places_in(record, MAIN))


def main_nodes(record: Record) -> Iterator[Node]:
    options, slots = record.options, main_slots(record)
    if options.finals in PLAYOFFS:
        return PLAYOFFS[options.finals](slots, _MAIN_TREE)
    if options.finals == "double_elimination":
        drops = record.drawn(DropOrder.KEY, DropOrder)
        return double_elimination_nodes(slots, drops, reset=options.reset)
    return knockout_nodes(slots, _MAIN_TREE, third_place=options.third_place)


def is_by_rank(options: Options, bracket: str = MAIN) -> bool:
    """Whether its slots run from the best seed down, and not in halves with byes."""
    return bracket == MAIN and options.finals in PLAYOFFS


def compares_groups(record: Record) -> bool:
    """Whether it has a play-off whose seeding compares those of equal place in their groups."""
    has_finals = record.piece(MAIN, QualifierSlots) is not None
    return has_finals and is_by_rank(record.options) and len(groups_of(record)) > 1


def awaits_seeding(record: Record) -> bool:
    """Until the last group is confirmed. A play-off that has a result keeps its order."""
    if not compares_groups(record) or all(g.is_confirmed for g in groups_of(record).values()):
        return False
    keys = tuple(node.key for node in main_nodes(record))
    return not any(key.startswith(keys) for key in record.results)


def _brackets(record: Record) -> list[str]:
    return [MAIN, LOWER] if record.options.lower_bracket else [MAIN]


def piece_keys(record: Record) -> list[str]:
    has_drops = record.options.finals == "double_elimination"
    return [*_brackets(record), DropOrder.KEY] if has_drops else _brackets(record)


def in_groups_with_finals(record: Record, members: Members) -> Record:
    check_finals(record.options, members)
    record = membership.in_groups(record, members)
    record = record.with_pieces({key: _placed(record, key) for key in _brackets(record)})
    if DropOrder.KEY in piece_keys(record):
        return record.with_piece(DropOrder.KEY, drop_order_for(len(main_slots(record))))
    return record


def _placed(record: Record, bracket: str) -> QualifierSlots:
    tiers = tuple(_tiers(record, bracket))
    if is_by_rank(record.options, bracket):
        return QualifierSlots(tuple(place for tier in tiers for place in tier))
    return QualifierSlots(placement.place(tiers, record.options.seed_two_at_bottom))


def _tiers(record: Record, bracket: str) -> Tiers:
    members, options = members_of(record), record.options
    by_place: Tiers = [
        tuple(GroupPlace(name, place) for name in members if name and len(members[name]) >= place)
        for place in range(1, max(map(len, members.values())) + 1)
    ]
    through, left = by_place[: options.qualifiers], by_place[options.qualifiers :]
    next_place, best = options.qualifiers + 1, options.best_of_next_place
    if bracket == MAIN:
        return [*through, tuple(Wildcard(next_place, n, is_best=True) for n in range(best))]
    if best and left:
        left[0] = tuple(Wildcard(next_place, n, is_best=False) for n in range(len(left[0]) - best))
    return left


def check_finals(options: Options, members: Members) -> None:
    sizes = [len(entrants) for entrants in members.values()]
    if min(sizes) < 2:
        raise Refused("A group needs at least 2 entrants.")
    with about("qualifiers"):
        if not 1 <= options.qualifiers <= min(sizes):
            raise Refused(
                "{qualifiers} cannot go through from each group, "
                "because the smallest holds {size}.",
                qualifiers=options.qualifiers,
                size=min(sizes),
            )
    next_placed = sum(size > options.qualifiers for size in sizes)
    with about("best_of_next_place"):
        what = Phrase("The number of best next-placed")
        check_range(what, options.best_of_next_place, 0, next_placed)
    through = options.qualifiers * len(sizes) + options.best_of_next_place
    left = sum(sizes) - through
    with about("qualifiers"):
        if through < 2:
            raise Refused("The knockout needs at least 2 to go through.")
        check_field(options.finals, through)
    with about("lower_bracket"):
        if options.lower_bracket and left < 2:
            raise Refused("A lower bracket needs at least 2 who do not go through.")
    later_matches = through - 1
    if options.finals == "double_elimination":
        later_matches += through
    elif options.third_place and through >= 4:
        later_matches += 1
    if options.lower_bracket:
        later_matches += left - 1
    membership.check_groups(options, members, later_matches)


def with_room_in_the_lower_bracket(record: Record) -> Iterator[Record]:
    """The ways to give a slot to the place that a late entrant has added to a group."""
    lower = record.piece(LOWER, QualifierSlots)
    if lower is None:
        yield record
        return
    afresh = _placed(record, LOWER)
    if len(afresh.slots) > len(lower.slots):
        record = _a_round_later(record)
        lower = QualifierSlots(tuple(slot for old in lower.slots for slot in (old, None)))
    if not record.qualifiers:
        yield record.with_piece(LOWER, afresh)
        return
    # Some people know their slots already, so the new place can only take a bye.
    (new_place,) = set(afresh.slots) - {*lower.slots, None}
    by_seed = [place for tier in _tiers(record, LOWER) for place in tier]
    with_a_bye = {lower.slots[slot]: slot for slot in slots_beside_byes(lower.sources)}
    for place in reversed(by_seed):
        if place in with_a_bye:
            slots = list(lower.slots)
            slots[with_a_bye[place] ^ 1] = new_place
            yield record.with_piece(LOWER, QualifierSlots(tuple(slots)))


def _a_round_later(record: Record) -> Record:
    """The lower bracket gains a first round. Its other matches keep their numbers and pins."""

    def moved(key: str) -> str:
        found = re.fullmatch(rf"{Section.LOWER}-(\d+)-(\d+)", key)
        return f"{Section.LOWER}-{int(found[1]) + 1}-{found[2]}" if found else key

    return replace(
        record,
        numbers={moved(key): number for key, number in record.numbers.items()},
        pins={moved(key): pin for key, pin in record.pins.items()},
    )


def are_sound(record: Record) -> bool:
    # The options are not checked yet, and `_tiers` would make any number of wildcards.
    if not 0 <= record.options.best_of_next_place <= len(groups_of(record)):
        return False
    for key in _brackets(record):
        bracket = record.piece(key, QualifierSlots)
        places = [place for tier in _tiers(record, key) for place in tier]
        size = len(places) if is_by_rank(record.options, key) else slot_count(len(places))
        if bracket is None or len(bracket.slots) != size:
            return False
        if Counter(filter(None, bracket.slots)) != Counter(places):
            return False
    if DropOrder.KEY in piece_keys(record):
        drops = record.piece(DropOrder.KEY, DropOrder)
        if drops is None or not drops.fits(len(main_slots(record))):
            return False
    return _are_qualifiers_sound(record)


def _are_qualifiers_sound(record: Record) -> bool:
    """Each holds a place that exists, in their own confirmed group, and at most one slot."""
    in_brackets = places_in(record, MAIN, LOWER)
    may_hold: dict[str, Sequence[int]] = {}
    for name, group in groups_of(record).items():
        if name and group.is_confirmed:
            for place in range(1, len(group.members) + 1):
                may_hold[GroupPlace(name, place).key] = group.members
    for wildcard in in_brackets:
        if isinstance(wildcard, Wildcard):
            may_hold[wildcard.key] = list(record.entrants)
    for key, entrant in record.qualifiers.items():
        if key not in may_hold or entrant not in (NO_ONE, *may_hold[key]):
            return False
    seated = [holder for holder in map(record.holder_of, in_brackets) if isinstance(holder, int)]
    return len(set(seated)) == len(seated)
