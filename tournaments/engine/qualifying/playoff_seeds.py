"""Seeding a play-off or a Swiss from several groups: by place, and then by results."""

from dataclasses import replace

from tournaments.engine.core.graph import Qualifier
from tournaments.engine.core.groups import Seats
from tournaments.engine.core.lots import Lots
from tournaments.engine.core.record import Record
from tournaments.engine.core.stage import Stage
from tournaments.engine.core.stage_record import stored_key
from tournaments.engine.qualifying.comparison import Comparison
from tournaments.engine.qualifying.qualifying import Qualifying


def seeded_by_results(of: Qualifying) -> list[Stage]:
    return [taker for taker in of.takers if taker.outline.format.is_by_rank and len(of.groups) > 1]


def seats_key(stage: Stage) -> str:
    """Of a stage that has no groups."""
    return stored_key(stage.outline.settings, Seats.KEY)


def seeded(of: Qualifying, taker: Stage, record: Record) -> Seats:
    """Its seats from the best seed down, for the qualifiers that `record` has."""
    seats = record.drawn(seats_key(taker), Seats)
    own = [place for place in taker.outline.qualifiers if place in of.seats]
    places = sorted(own, key=lambda place: (len(place.key), place.key))
    order: list[Qualifier] = []
    for number in sorted({place.place for place in places}):
        equal = [place for place in places if place.place == number]
        held = {e: place for place in equal if isinstance(e := record.holder_of(place), int)}
        for tier in Comparison(of, number).among(held).tiers:
            order += Lots(record.options.draw_code).shuffled([held[e] for e in tier.entrants])
        # A place that nobody holds, or whose holder's results are void.
        order += [place for place in equal if place not in order]
    slots = tuple(order.pop(0) if slot in own else slot for slot in seats.slots)
    return replace(seats, slots=slots)
