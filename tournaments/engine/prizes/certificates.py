"""Which certificates are due, their serial numbers, and which printed ones have become wrong."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count

from tournaments.engine.core.people import Person, names_of
from tournaments.engine.core.record import Entrant
from tournaments.engine.language.phrases import Counted, Joined, Phrase
from tournaments.engine.prizes.places import PlaceList, Places, Placing
from tournaments.engine.settings.prize_rules import CertificateStyle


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
    # These are None where there is none to name, and on those printed before they were kept.
    team: str | None = None  # of a member who gets a sheet of their own
    tournament: str | None = None  # its title, which in an event is the division's
    event: str | None = None

    @property
    def bare(self) -> "Award":
        return replace(self, team=None, tournament=None, event=None)

    def agrees_with(self, now: "Award") -> bool:
        """Leaving something out is not wrong, and nor is naming an event that it has since left."""
        return (
            self.bare == now.bare
            and self.team in (None, now.team)
            and self.tournament in (None, now.tournament)
            and (now.event is None or self.event in (None, now.event))
        )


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


def due(
    divisions: Mapping[str, Places], printed: Sequence[Certificate], event: str = ""
) -> list[Certificate]:
    """One that was printed before keeps its position. The others have none yet."""
    standing = defaultdict(list)
    for each in printed:
        if not each.is_taken_back:
            standing[each.division, each.award.bare].append(each)

    def certificate(key: str, award: Award) -> Certificate:
        same = [each for each in standing[key, award.bare] if each.award.agrees_with(award)]
        return replace(same[-1], award=award) if same else Certificate(key, award)

    return [
        certificate(key, award)
        for key, places in divisions.items()
        for place_list in places.on_certificates
        for placing in place_list.winners
        for award in _awards(
            places, place_list, placing, places.rules.certificates.for_each_person, event
        )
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


def wrong(
    divisions: Mapping[str, Places], printed: Sequence[Certificate], event: str = ""
) -> list[Certificate]:
    """Those that say something untrue. Giving fewer prizes than before makes none wrong."""
    keys = {each.division for each in printed} & {*divisions}
    true = {key: _all_true(divisions[key], event) for key in keys}

    def is_true(each: Certificate) -> bool:
        now = true[each.division].get(each.award.bare)
        return now is not None and each.award.agrees_with(now)

    return [
        each
        for each in printed
        if each.division in true and not (each.is_taken_back or is_true(each))
    ]


def _all_true(places: Places, event: str) -> dict[Award, Award]:
    """By their bare form."""
    return {
        award.bare: award
        for place_list in places.on_certificates
        for placing in place_list.placings
        for for_each_person in (True, False)
        if placing.is_settled
        for award in _awards(places, place_list, placing, for_each_person, event)
    }


def _awards(
    places: Places, place_list: PlaceList, placing: Placing, for_each_person: bool, event: str
) -> Iterator[Award]:
    entrant = places.state.entrants[placing.entrant]
    receivers = _receivers(entrant, for_each_person)
    is_of_a_team = len(receivers) > 1 and entrant.name != names_of(receivers)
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
            team=entrant.name if is_of_a_team and entrant.members else None,
            tournament=places.state.record.settings.name or None,
            event=event or None,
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
