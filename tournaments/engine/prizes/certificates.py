"""Which certificates are due, their serial numbers, and which printed ones have become wrong."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count

from tournaments.engine.people import Person
from tournaments.engine.phrases import Counted, Joined, Phrase
from tournaments.engine.prizes.places import PlaceList, Places, Placing
from tournaments.engine.prizes.rules import CertificateStyle
from tournaments.engine.record import Entrant


@dataclass(frozen=True)
class Award:
    """What one certificate says. It is stored once printed, so only add to it."""

    entrant: int
    name: str
    club: str
    category: str
    rank: int
    is_joint: bool
    is_for_several: bool = False
    member: int = 0  # tells apart partners who have one name


@dataclass(frozen=True)
class Certificate:
    division: str
    award: Award
    position: int | None = None  # in the order of first printing, from 0
    serial: str = ""  # as it was last printed
    is_taken_back: bool = False  # its number is then never used again

    @property
    def key(self) -> str:
        return f"{self.division}-{self.position}"


def due(divisions: Mapping[str, Places], printed: Sequence[Certificate]) -> list[Certificate]:
    """One that was printed before keeps its position. The others have none yet."""
    standing = {(each.division, each.award): each for each in printed if not each.is_taken_back}
    return [
        standing.get((key, award)) or Certificate(key, award)
        for key, places in divisions.items()
        for place_list in places.lists
        for placing in place_list.winners
        for award in _awards(places, place_list, placing, places.rules.certificates.for_each_person)
    ]


def next_position(printed: Iterable[Certificate]) -> int:
    return max((each.position + 1 for each in printed if each.position is not None), default=0)


def numbered(
    chosen: Iterable[Certificate], printed: Iterable[Certificate], style: CertificateStyle
) -> list[Certificate]:
    free = count(next_position(printed))

    def with_serial(certificate: Certificate) -> Certificate:
        position = next(free) if certificate.position is None else certificate.position
        return replace(certificate, position=position, serial=style.serial_at(position))

    return list(map(with_serial, chosen))


def wrong(divisions: Mapping[str, Places], printed: Sequence[Certificate]) -> list[Certificate]:
    """Those that say something untrue. Giving fewer prizes than before makes none wrong."""
    true = {key: _all_true(divisions[key]) for key in {c.division for c in printed} & {*divisions}}
    return [
        each
        for each in printed
        if each.division in true
        and not each.is_taken_back
        and each.award not in true[each.division]
    ]


def _all_true(places: Places) -> set[Award]:
    return {
        award
        for place_list in places.lists
        for placing in place_list.placings
        for for_each_person in (True, False)
        if placing.is_settled
        for award in _awards(places, place_list, placing, for_each_person)
    }


def _awards(
    places: Places, place_list: PlaceList, placing: Placing, for_each_person: bool
) -> Iterator[Award]:
    entrant = places.state.entrants[placing.entrant]
    receivers = _receivers(entrant, for_each_person)
    for member, person in enumerate(receivers):
        yield Award(
            entrant.id,
            person.name,
            person.club,
            place_list.category,
            placing.rank,
            placing.is_joint,
            is_for_several=len(receivers) < len(entrant.people),
            member=member,
        )


def _receivers(entrant: Entrant, for_each_person: bool) -> Sequence[Person]:
    if for_each_person and len(entrant.people) > 1:
        return entrant.people
    return [Person(entrant.name, entrant.club)]


def now_wrong(spoiled: Iterable[Certificate]) -> Phrase:
    return named_as_wrong([(each.serial, each.award.name) for each in spoiled])


def named_as_wrong(serials_and_names: Sequence[Sequence[str]]) -> Phrase:
    named = [
        Phrase("{name} (No. {serial})", serial=no, name=name) for no, name in serials_and_names
    ]
    return Counted(
        "{count} printed certificate is now wrong: {names}",
        "{count} printed certificates are now wrong: {names}",
        len(named),
        names=Joined.few(named, 6),
    )
