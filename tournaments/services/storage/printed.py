"""The certificates that have been printed, and what a change does to them."""

from collections.abc import Iterable, Mapping, Sequence

from tournaments import models
from tournaments.engine.core.state import State
from tournaments.engine.event.record import EventSettings
from tournaments.engine.prizes import certificates
from tournaments.engine.prizes.certificates import Certificate
from tournaments.engine.prizes.places import Places
from tournaments.files.backup import stored
from tournaments.services.storage.hall import Hall


def certificates_of(divisions: Sequence[models.Division]) -> list[Certificate]:
    ids = {division.pk: division.public_id for division in divisions}
    return [
        Certificate(
            ids[row.division_id],
            stored.AWARD.load(row.award),
            row.position,
            row.serial,
            row.is_taken_back,
        )
        for row in models.Certificate.objects.filter(division__in=ids).order_by("position", "pk")
    ]


def in_the_hall(hall: Hall) -> list[Certificate]:
    return certificates_of([snapshot.division for snapshot in hall.snapshots])


def wrong_in(hall: Hall, only: models.Place) -> list[Certificate]:
    """`only` is the event, or the one tournament, that they are wanted for."""
    printed = certificates_of([only]) if isinstance(only, models.Division) else in_the_hall(hall)
    title = hall.event.settings.name
    return certificates.wrong(hall.prizes.divisions, printed, title) if printed else []


def keep(division: models.Division, changed: Iterable[Certificate]) -> None:
    """For a tournament that is locked."""
    by_position = {each.position or 0: each for each in changed}
    division.certificates.filter(position__in=by_position).delete()
    models.Certificate.objects.bulk_create(
        models.Certificate(
            division=division,
            position=position,
            serial=each.serial,
            award=stored.AWARD.dump(each.award),
            is_taken_back=each.is_taken_back,
        )
        for position, each in by_position.items()
    )


def newly_wrong(
    states: Mapping[models.Division, tuple[State, State]], old: EventSettings, new: EventSettings
) -> list[list[str]]:
    """The serial and the name of each that a change spoils. `states` are before and after it."""
    printed = certificates_of(list(states))

    def wrong(index: int, settings: EventSettings) -> list[Certificate]:
        places = {d.public_id: Places(both[index], settings.prizes) for d, both in states.items()}
        return certificates.wrong(places, printed, settings.name) if printed else []

    already = set(wrong(0, old))
    return [[each.serial, each.award.name] for each in wrong(1, new) if each not in already]
