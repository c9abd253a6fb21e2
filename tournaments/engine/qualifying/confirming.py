"""The organiser's word that a group's qualifiers go on."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

from tournaments.engine.core.graph import Source, Vacancy
from tournaments.engine.core.groups import Seats, in_group
from tournaments.engine.core.outline import Share
from tournaments.engine.core.record import NO_ONE, Record
from tournaments.engine.core.stage import Stage
from tournaments.engine.core.stage_record import stored_key
from tournaments.engine.core.state import State
from tournaments.engine.draw import placement
from tournaments.engine.draw.seeding import slot_count
from tournaments.engine.language.errors import Conflict, NotFound
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.language.text import clean
from tournaments.engine.qualifying import exchanges, playoff_seeds
from tournaments.engine.qualifying.chain_state import qualifying_in
from tournaments.engine.qualifying.comparison import Comparison
from tournaments.engine.qualifying.qualifying import Qualifying
from tournaments.engine.qualifying.seating import Seating


def to_confirm(state: State, group: str | None = None, number: int | None = None) -> Qualifying:
    """The stage with this group or this number. Without either, the one whose turn it is."""
    stages = qualifying_in(state)
    if not stages:
        raise Conflict("This format goes on by itself, and has no next stage to start.")
    if group is not None:
        if found := [each for each in stages if group in each.groups]:
            return found[0]
        raise NotFound("This tournament has no group “{name}”.", name=clean(group)[:20])
    stages = [each for each in stages if each.stage.number == number] or stages
    due = (each for each in stages if why_not_confirm(each, None) is None)
    unconfirmed = (each for each in stages if not each.are_all_confirmed)
    return next(chain(due, unconfirmed), stages[-1])


def why_not_confirm(of: Qualifying, name: str | None) -> Phrase | None:
    """Of one group or, without a name, of all."""
    wanted = _wanted(of, name)
    for obstacle in filter(None, map(of.obstacle, wanted)):
        return obstacle
    if _completes(of, wanted) and (ties := of.ties_across_groups()):
        return Phrase(
            "{names} are level for the last place in the next stage. Settle that first.",
            names=of.record.names(ties[0]),
        )
    if all(of.groups[each].is_confirmed for each in wanted):
        return Phrase("The qualifiers are already placed.")
    return None


def _wanted(of: Qualifying, name: str | None) -> list[str | None]:
    return [name] if name else list(of.groups)


def _completes(of: Qualifying, wanted: Sequence[str | None]) -> bool:
    return all(name in wanted or group.is_confirmed for name, group in of.groups.items())


def confirm(of: Qualifying, name: str | None) -> Record:
    """Store who holds each place of one group or, without a name, of all."""
    if reason := why_not_confirm(of, name):
        raise Conflict("{reason}", reason=reason)
    record, wanted = of.record, _wanted(of, name)
    for each in wanted:
        group = of.groups[each]
        if not group.is_confirmed:
            confirmed = replace(group, is_confirmed=True, passed_over=of.passed_over(each))
            record = of.stage.with_group(record, each, confirmed)
            record = replace(record, qualifiers={**record.qualifiers, **places_by_table(of, each)})
    return compared_and_seeded(of, record) if _completes(of, wanted) else record


def compared_and_seeded(of: Qualifying, record: Record) -> Record:
    """With all that had to wait for the last group."""
    for comparison in of.comparisons:
        record = _with_winners_exchanged(comparison, record)
        seating = Seating(of, record)
        seating.fill_wildcards(comparison.place, wildcards_to_fill(comparison, record))
        record = seating.record()
    for taker in playoff_seeds.seeded_by_results(of):
        if not taker.has_begun:
            seats = playoff_seeds.seeded(of, taker, record)
            record = record.with_piece(playoff_seeds.seats_key(taker), seats)
    return record


def places_by_table(of: Qualifying, name: str | None) -> dict[str, int]:
    order, passed_over = of.order(name), of.passed_over(name)
    places = {of.place(name, n).key: NO_ONE for n in range(1, of.stage.sizes[name] + 1)}
    for place, entrant in enumerate(order, 1):
        if not (place in of.earned_places and entrant in passed_over):
            places[of.place(name, place).key] = entrant
    return places


def wildcards_to_fill(comparison: Comparison, record: Record) -> dict[str, int]:
    """Those that have no holder yet, if it is known whose they are."""
    if (shared := comparison.shared_out) is None:
        return {}
    held = {share: list(map(record.holder_of, comparison.wildcards(share))) for share in shared}
    empty = [share for share in shared if Vacancy.UNKNOWN in held[share] or share.to is None]
    seated = {holder for share in shared if share not in empty for holder in held[share]}
    # A replacement may have seated someone else than the table says.
    waiting = [entrant for own in shared.values() for entrant in own if entrant not in seated]
    holders: dict[str, int] = {}
    for share in empty:
        own, waiting = waiting[: len(shared[share])], waiting[len(shared[share]) :]
        if share.to:
            holders |= _in_their_slots(comparison, share, own, record)
    return holders


def _in_their_slots(
    comparison: Comparison, share: Share, entrants: Sequence[int], record: Record
) -> dict[str, int]:
    """Withdrawals can leave too few for the slots. The last ones then stay empty."""
    assert share.to
    wildcards, taker = comparison.wildcards(share), comparison.of.stages[share.to - 1]
    keys = [wildcard.key for wildcard in wildcards]
    if not (taker.outline.format.is_by_rank or taker.outline.came_from):
        slots = _side_by_side(taker, record)
        of_group = {name or "": e for e, name in comparison.placed.items() if e in entrants}
        free = [slot for slot, source in slots.items() if source in wildcards][: len(of_group)]
        entrants = [of_group[name] for name in placement.apart(list(of_group), free, slots)]
    return dict.fromkeys(keys, NO_ONE) | dict(zip(keys, entrants, strict=False))


def _side_by_side(stage: Stage, record: Record) -> dict[int, Source]:
    """Its slots as one bracket, in which each of its groups is a section."""
    keys = [stored_key(stage.outline.settings, in_group(Seats.KEY, name)) for name in stage.groups]
    groups = [record.drawn(key, Seats).sources for key in keys]
    room = slot_count(max(map(len, groups)))
    return {
        slot: source
        for index, sources in enumerate(groups)
        for slot, source in enumerate(sources, index * room)
    }


def _with_winners_exchanged(comparison: Comparison, record: Record) -> Record:
    """Only in a bracket that takes the winners of one stage's groups and their best seconds."""
    of, best = comparison.of, comparison.shares[0]
    if comparison.place != 2 or comparison.shared_out is None or of.shares[0].to != best.to:
        return record
    if best.to is None or of.shares[0].is_compared:
        return record
    taker = of.stages[best.to - 1]
    outline = taker.outline
    is_plain = outline.format.is_a_bracket and not outline.format.is_by_rank
    is_plain = is_plain and not outline.format.needs_seats(outline.settings.options)
    is_filled = comparison.wildcards(best)[0].key in record.qualifiers
    if not is_plain or len(outline.settings.feeds) > 1 or is_filled:
        return record
    begun = {side for m in taker.with_rubbers.values() if m.stored for side in m.stored.sides}
    settled = [name or "" for name, group in of.groups.items() if begun & set(group.members)]
    seconds = [comparison.placed[entrant] or "" for entrant in comparison.shared_out[best]]
    key = playoff_seeds.seats_key(taker)
    seats = record.drawn(key, Seats)
    pairs = exchanges.needed(seats.sources, seconds, settled)
    return record.with_piece(key, exchanges.made(seats, pairs, of.stage.outline.settings.key))
