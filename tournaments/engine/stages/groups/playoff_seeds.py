"""Seeding a stepladder or Page play-off from several groups: by place, and then by results."""

from tournaments.engine.core.graph import Qualifier
from tournaments.engine.core.lots import Lots
from tournaments.engine.core.record import Record
from tournaments.engine.stages.groups import finals
from tournaments.engine.stages.groups.pieces import QualifierSlots
from tournaments.engine.stages.groups.qualifying import QualifyingGroups


def seeded(groups: QualifyingGroups, record: Record) -> QualifierSlots:
    """The play-off's slots from the best seed down, for the qualifiers that `record` has."""
    places = sorted(finals.places_in(record, finals.MAIN), key=lambda p: (len(p.key), p.key))
    slots: list[Qualifier] = []
    for number in sorted({place.place for place in places}):
        equal = [place for place in places if place.place == number]
        held = {e: place for place in equal if isinstance(e := record.holder_of(place), int)}
        for tier in groups.compared(held, number).tiers:
            slots += Lots(record.options.draw_code).shuffled([held[e] for e in tier.entrants])
        # A place that nobody holds, or whose holder's results are void.
        slots += [place for place in equal if place not in slots]
    return QualifierSlots(tuple(slots))
