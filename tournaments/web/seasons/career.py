"""A member's page: their rating over time, their results, and whom they have met."""

from collections.abc import Iterable, Mapping

from django.http import HttpRequest
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from tournaments.engine import wording
from tournaments.engine.language import dates
from tournaments.engine.language.phrases import Counted, Joined, Phrase
from tournaments.engine.language.text import PAIR, alphabetical
from tournaments.engine.language.titles import ordinal
from tournaments.engine.scheduling.appointments import next_of
from tournaments.engine.season.careers import Career, OwnGame, Tally
from tournaments.engine.season.season import Season
from tournaments.runtime.language import say
from tournaments.services.core.access import Actor
from tournaments.services.storage.halls import event_hall
from tournaments.web.entrants.appointments import AppointmentView
from tournaments.web.frame.live_views import live_view
from tournaments.web.frame.markup import element, joined, optional
from tournaments.web.frame.page import Context
from tournaments.web.seasons.chart import chart
from tournaments.web.seasons.views import season_at, title_of_night

_LATEST_NIGHTS = 3


@live_view("seasons/member.html", of=season_at)
def member_page(season: Season, actor: Actor, request: HttpRequest, id: int) -> Context:
    member, career = season.record.person(id), Career(season, id)
    in_all, against, beside = career.tallies()
    row = next((row for row in season.table.rows if row.person == id), None)
    nights, base_url = list(career.nights), actor.event.get_absolute_url()
    has_ties = in_all.tied > 0
    return {
        "id": id,
        "member": member,
        "rating": round(season.ratings[id]),
        "member_place": ordinal(row.rank) if row else None,
        "nights": len(nights),
        "in_all": in_all,
        **_rating_over_time(career),
        **(_on_the_timetable(actor, id) if actor.event.plan else {}),
        "results": _results(career, nights[-_LATEST_NIGHTS:]),
        "has_more": len(nights) > _LATEST_NIGHTS,
        "has_ties": has_ties,
        "records": [
            (title, _records(season, tallies, base_url, has_ties=has_ties))
            for title, tallies in (
                (Phrase("Against each opponent"), against),
                (Phrase("With each partner"), beside),
            )
            if tallies
        ],
    }


@live_view("seasons/results.html", of=season_at)
def all_results(season: Season, actor: Actor, request: HttpRequest, id: int) -> Context:
    member, career = season.record.person(id), Career(season, id)
    return {"id": id, "member": member, "results": _results(career, list(career.nights))}


def _on_the_timetable(actor: Actor, id: int) -> Context:
    hall = event_hall(actor.event)
    coming = next_of(hall.appointments_of(id))
    return {"coming": AppointmentView(hall, coming).headline() if coming else "", "has_times": True}


def _rating_over_time(career: Career) -> Context:
    if not career.ratings:
        return {}
    ratings, days = (
        [career.season.start[career.member], *career.ratings.values()],
        career.season.days,
    )
    nights = list(career.ratings)
    first, last = nights[0], nights[-1]
    return {
        "chart": chart(ratings),
        "first_day": dates.days(days[first]),
        "last_day": dates.days(days[last]) if last != first else None,
        "in_words": Counted(
            "From {start} to {now} in {count} night. The highest was {best}.",
            "From {start} to {now} in {count} nights. The highest was {best}.",
            len(career.ratings),
            start=round(ratings[0]),
            now=round(ratings[-1]),
            best=round(max(ratings)),
        ),
    }


def _results(career: Career, nights: list[str]) -> SafeString:
    """The latest night first, and its games in their order."""
    season = career.season
    outcomes = {1: gettext("Won"), 0: gettext("Tied"), -1: gettext("Lost")}

    def names(members: Iterable[int]) -> str:
        return PAIR.join(season.record.people[member].name for member in members)

    def line(game: OwnGame) -> SafeString:
        retiree = names(game.opponents if game.outcome > 0 else (career.member, *game.partners))
        score = wording.score_line(game.result, retiree, flipped=bool(game.side))
        partners = Phrase("with {names}", names=names(game.partners)) if game.partners else None
        return element(
            "li",
            {"class": "won" if game.outcome > 0 else ""},
            element("b", {}, outcomes[game.outcome]),
            element("span", {}, names(game.opponents), optional("small", say(partners))),
            element("span", {"class": "score"}, say(score)),
            element("small", {}, f"{game.gain:+.1f}".replace("-", "−")),
        )

    def night(key: str) -> SafeString:
        own, entrant = season.nights[key].night, career.entrants[key]
        place = ordinal(own.ranks[entrant]) if entrant in own.ranks else None
        facts = filter(None, [dates.days(season.days[key]), place])
        link = element("a", {"href": f"/t/{key}/entrants/{entrant}/"}, title_of_night(season, key))
        heading = element(
            "h4", {"class": "spread"}, link, element("small", {}, say(Joined(facts, " · ")))
        )
        return element("section", {}, heading, element("ol", {}, *map(line, career.nights[key])))

    return joined(map(night, reversed(nights)))


def _records(
    season: Season, tallies: Mapping[int, Tally], base_url: str, *, has_ties: bool
) -> SafeString:
    """Those whom they have met most come first."""
    people = season.record.people

    def row(id: int) -> SafeString:
        own = tallies[id]
        counts = (own.won, own.tied, own.lost) if has_ties else (own.won, own.lost)
        link = element("a", {"href": f"{base_url}people/{id}/"}, people[id].name)
        cells = (element("td", {"class": "figures"}, str(count)) for count in counts)
        return element("tr", {}, element("th", {"scope": "row"}, link), *cells)

    in_order = sorted(tallies, key=lambda id: (-tallies[id].played, alphabetical(people[id].name)))
    return joined(map(row, in_order))
