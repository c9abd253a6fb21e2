"""Tournaments, a club night and an event in mid-play, made through the usual services."""

from collections.abc import Iterable, Sequence
from random import Random

from django.utils import timezone
from django.utils.translation import gettext

from tournaments.engine.core.matches import Status
from tournaments.engine.core.people import Person, clubs_of, names_of
from tournaments.engine.core.record import Entrant, Settings
from tournaments.engine.core.results import Report
from tournaments.engine.event.record import EventDivision, EventSettings
from tournaments.engine.formats.setup import start
from tournaments.engine.scheduling.timing import Plan, numbered_courts
from tournaments.engine.settings.options import Options
from tournaments.models import Role
from tournaments.services.core import creating
from tournaments.services.core.access import Actor
from tournaments.services.events import founding
from tournaments.services.play import advancing, results, timetable
from tournaments.services.storage import finding, store


def example_names() -> list[str]:
    """Mascots, so that no example is mistaken for a real person."""
    return gettext(
        "Falcon, Otter, Lynx, Heron, Badger, Fox, Orca, Raven, Wolf, Hare, Bison, Swift, "
        "Tiger, Crane, Panda, Eagle, Moose, Seal, Puma, Owl, Gecko, Koala, Zebra, Finch, "
        "Beaver, Camel, Dolphin, Egret, Gazelle, Hedgehog, Ibis, Jaguar, Kestrel, Lemur, "
        "Marten, Narwhal, Oriole, Penguin, Quail, Reindeer, Salmon, Turtle, Walrus, Yak, "
        "Alpaca, Bear, Cheetah, Deer"
    ).split(", ")


def example_clubs() -> list[str]:
    return gettext("North, South, East, West, Central").split(", ")


def create_demos() -> None:
    random, names, clubs = Random(2026), example_names(), example_clubs()

    def entrants(count: int) -> list[Entrant]:
        return [
            Entrant(name, clubs[index % len(clubs)]) for index, name in enumerate(names[:count])
        ]

    nine = timezone.now().replace(hour=9, minute=0, second=0, microsecond=0)
    options = Options(fixed_seeds=4, third_place=True, draw_code="DEMO")
    school = _create(gettext("School Badminton Cup"), "knockout", options, entrants(37))
    timetable.set_plan(school, Plan(numbered_courts(4), 15, 0, nine))
    _play(school, 17, random)

    options = Options(groups=6, best_of_next_place=4, fixed_seeds=6, draw_code="DEMO")
    futsal = _create(gettext("Futsal Festival"), "groups_knockout", options, entrants(22))
    timetable.set_plan(futsal, Plan(numbered_courts(3), 20, 20, nine))
    _play(futsal, 24, random)

    _play(
        _create(gettext("Table Tennis Open"), "double_elimination", Options(), entrants(48)),
        40,
        random,
    )

    rated = [Entrant(name, rating=2050 - 85 * index) for index, name in enumerate(names[:9])]
    chess = _create(
        gettext("Chess Evening"), "swiss", Options(rounds=4, first_colour="white"), rated
    )
    for games in (4, 4, 2):
        advancing.advance(chess)
        _play(chess, games, random)

    members = [Entrant(name) for name in names[:9]]
    options = Options(draw_code="DEMO")
    _play(_create(gettext("Wednesday Doubles"), "rotating_doubles", options, members), 4, random)

    _hold_an_event(entrants(20), Plan(numbered_courts(4), 15, 10, nine), random)


def _hold_an_event(people: Sequence[Entrant], plan: Plan, random: Random) -> None:
    """The juniors have finished, so there are prizes. Some play both singles and doubles."""
    partners = [Person(entrant.name, entrant.club) for entrant in people[:16]]
    pairs = [
        Entrant(names_of(pair), clubs_of(pair), members=pair)
        for pair in zip(partners[:8], partners[8:], strict=True)
    ]
    listed = [
        (EventDivision(gettext("Juniors"), "", format="round_robin"), people[16:]),
        (EventDivision(gettext("Singles"), "", format="groups_knockout"), people[:12]),
        (EventDivision(gettext("Doubles"), "", format="knockout"), pairs),
    ]
    record = founding.drafted(EventSettings(gettext("Club Championships")), listed, plan)
    organiser = Actor(founding.create(record, draws=True), Role.ORGANISER)
    for key, played in zip(record.in_order, (6, 8, 2), strict=True):
        _play(organiser.in_division(finding.find_division(key)), played, random)


def _create(name: str, format: str, options: Options, entrants: Iterable[Entrant]) -> Actor:
    state = start(Settings(name, format, options), list(entrants))
    return Actor(creating.create(state).division, Role.ORGANISER)


def _play(actor: Actor, count: int, random: Random) -> None:
    for _ in range(count):
        state = store.load_latest(actor.division).state
        match = next(m for m in state.in_number_order if m.status is Status.READY)
        first, second = random.sample(range(4), 2)
        report = Report(score=(first, second))
        if match.board:
            winner = match.sides[first < second]
            assert isinstance(winner, int)
            report = Report(winner=winner)
        results.enter_result(actor, match.key, report)
