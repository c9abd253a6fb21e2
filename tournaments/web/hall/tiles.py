"""A match as a large tile: one for each court or, without courts, for each that is ready."""

from tournaments.engine import wording
from tournaments.engine.core.matches import Match, Status
from tournaments.engine.language.phrases import Joined
from tournaments.engine.language.text import letters_wide
from tournaments.engine.scheduling.timetable import Fixture
from tournaments.engine.stages.rotation.stage import RotatingPartners
from tournaments.runtime.language import say
from tournaments.services.headings import heading
from tournaments.services.storage import logos
from tournaments.services.storage.hall import Hall
from tournaments.services.storage.store import Snapshot
from tournaments.web.frame.page import Context
from tournaments.web.timetable.times import coming_by_court, sides_of, time_and_day

MOST_A_SLIDE = 6
_SHORT_NAME = 16  # letters, which stay on one line


def of_the_courts(hall: Hall) -> list[Context]:
    def following(fixture: Fixture) -> Context:
        sides = sides_of(fixture.division.state, fixture.match)
        return {"time": _when(hall, fixture), "sides": sides}

    tiles = []
    for court, (first, *later) in coming_by_court(hall):
        called = wording.called(first.match, first.division.short_name)
        tiles.append(
            {
                "name": say(court),
                "time": _when(hall, first),
                "is_on_court": first.is_on_court,
                "sides": _sides(hall.snapshots[first.id[0]], first.match),
                "about": say(Joined([called, wording.round_of(first.match)], " · ")),
                "following": following(later[0]) if later else None,
            }
        )
    return tiles


def of_the_ready(snapshot: Snapshot) -> list[Context]:
    state = snapshot.state
    rotation = state.reached(RotatingPartners)
    courts = rotation.courts if rotation else {}
    ready = [match for match in state.in_number_order if match.status is Status.READY]
    return [
        {
            "name": say(wording.called(match)),
            "time": say(courts.get(match.key)),
            "sides": _sides(snapshot, match),
            "about": say(wording.round_of(match)),
        }
        for match in ready[:MOST_A_SLIDE]
    ]


def _when(hall: Hall, fixture: Fixture) -> str:
    return " ".join(reversed(time_and_day(hall, fixture)))


def _sides(snapshot: Snapshot, match: Match) -> list[Context]:
    """Two who are partners for one game have no badge."""
    division, state = snapshot.division, snapshot.state
    entrants = [state.entrants[id] for id in match.entrants]
    urls = logos.badge_urls(division, entrants, heading.details_of(division))
    return [
        {
            "name": name,
            "is_known": is_known,
            "is_short": letters_wide(name) <= _SHORT_NAME,
            "badge": urls.get(side) if isinstance(side, int) else None,
        }
        for side, (name, is_known) in zip(match.sides, sides_of(state, match), strict=True)
    ]
