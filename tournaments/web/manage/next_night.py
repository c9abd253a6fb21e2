"""Starting the next tournament from this one's people."""

from collections import Counter
from dataclasses import dataclass, replace

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe

from tournaments.engine.core.people import club_key, name_key
from tournaments.engine.core.record import Entrant
from tournaments.engine.event import next_night as guesses
from tournaments.engine.formats.chains.stage_lists import for_sport
from tournaments.engine.language.errors import Conflict, Refused, about
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.settings.prize_rules import Season
from tournaments.engine.settings.stages import CHAIN
from tournaments.files.lists import entrant_list
from tournaments.files.lists.entrant_list import EntrantList
from tournaments.models import Role
from tournaments.runtime.language import say
from tournaments.services.core import creating
from tournaments.services.core.access import Actor
from tournaments.services.core.rate_limits import Allowance, spend
from tournaments.services.events import next_night
from tournaments.services.storage.hall import Hall
from tournaments.services.storage.halls import hall_at
from tournaments.web.frame.live import short_digest
from tournaments.web.frame.page import Context, page, role_required
from tournaments.web.links import grants
from tournaments.web.lists.checking import checking, refuse_unless_sure
from tournaments.web.lists.forms import corrections_in, purpose_of_newcomers
from tournaments.web.maker.format_offers import options_context
from tournaments.web.manage.forms import NextNightForm
from tournaments.web.options.forms import fields_of, read_settings


@dataclass(frozen=True)
class Regular:
    entrant: Entrant
    is_expected: bool
    rank: int | None = None


@require_safe
@role_required(Role.ORGANISER)
def form(request: HttpRequest, actor: Actor) -> HttpResponse:
    hall = hall_at(actor.division)
    places = hall.prizes.divisions[actor.division.public_id]
    settings = places.state.record.settings
    fields = fields_of(settings)
    fields["draw_code"] = creating.new_draw_code()
    today = timezone.now().astimezone(hall.zone).date()
    last_day = settings.details.starts_on or (hall.first_day if hall.plan else None)
    proposed = {
        "title": guesses.next_title(settings.name, say(Phrase("#{number}", number=2))),
        "day": guesses.next_day(last_day, today),
        "notice": settings.details.notice,
        "season": _is_a_season(hall),
    }
    own = NextNightForm(initial=proposed)
    if actor.division.shown_event:
        own.in_an_event()
    context = {
        **options_context(fields),
        "form": own,
        "regulars": _regulars(hall, actor),
        "has_places": bool(places.rows),
        "may_keep_a_season": actor.at_event.organises,
        "has_a_later_one": _is_a_season(hall) and hall.snapshots[-1].division != actor.division,
    }
    return page(request, actor, "manage/next_night.html", context)


@require_POST
@role_required(Role.ORGANISER)
def start(request: HttpRequest, actor: Actor) -> HttpResponse:
    spend(request, Allowance.CREATE)
    hall, typed = hall_at(actor.division), request.POST
    own = NextNightForm(typed).values()
    regulars, ticked = _regulars(hall, actor), set(typed.getlist("regular"))
    if not ticked <= regulars.keys():
        raise Conflict("The entrants have changed since this form was opened. Open it again.")
    coming = [regular for key, regular in regulars.items() if key in ticked]
    if own["by_places"]:
        coming.sort(key=lambda regular: (regular.rank is None, regular.rank))
    entrants = [replace(regular.entrant, withdrawn=False) for regular in coming]
    old = hall.prizes.divisions[actor.division.public_id].state.record.settings
    details = replace(
        old.details,
        starts_on=own["day"],
        ends_on=None,
        round_dates=(),
        notice=own["notice"],
    )
    settings = replace(read_settings(typed), time_zone=old.time_zone, details=details)
    if settings.format == CHAIN:
        stages = (stage.sharing(old.options) for stage in old.stages)
        settings = replace(settings, stages=for_sport(stages, settings.options.sport))
    entrants += _newcomers(typed, entrants)
    new = next_night.start_the_next(actor, settings, entrants, in_a_season=own["season"])
    if new.shown_event:
        grants.grant(request, new.event, Role.ORGANISER)
    return grants.enter_as_organiser(request, new)


@require_POST
@role_required(Role.ORGANISER)
def newcomers(request: HttpRequest, actor: Actor) -> HttpResponse:
    """How they are read. It stores nothing, and is a POST to keep phone numbers out of logs."""
    context: Context = {}
    try:
        if (listed := _read_newcomers(request.POST)).rows:
            context["checking"] = checking(listed, request.POST)
    except Refused as error:
        context["error"] = error.phrase
    return render(request, "manage/newcomers.html", context)


def _is_a_season(hall: Hall) -> bool:
    return not hall.event.is_lone and hall.prizes.rules.season is not Season.NONE


def _who(entrant: Entrant) -> tuple[str, str]:
    return name_key(entrant.name), club_key(entrant.club)


def _regulars(hall: Hall, actor: Actor) -> dict[str, Regular]:
    """This tournament's entrants and then, in a season, those who came only in other weeks.

    The key comes from the name, since a redraw while the form is open changes the ids.
    """
    divisions, own = hall.prizes.divisions, actor.division.public_id
    ranks = {row.entrant: row.rank for row in divisions[own].rows}
    has_the_others = _is_a_season(hall) and actor.at_event.organises
    regulars: dict[str, Regular] = {}
    for key in (own, *(reversed(list(divisions)) if has_the_others else ())):
        namesakes: Counter[tuple[str, str]] = Counter()
        for entrant in divisions[key].state.record.by_seed():
            namesakes[_who(entrant)] += 1
            regular = Regular(entrant, is_expected=False)
            if key == own:
                regular = Regular(entrant, not entrant.withdrawn, ranks.get(entrant.id))
            regulars.setdefault(short_digest((_who(entrant), namesakes[_who(entrant)])), regular)
    return regulars


def _read_newcomers(fields: QueryDict) -> EntrantList:
    typed = fields.get("newcomers", "")
    return entrant_list.read(typed, corrections_in(fields), purpose_of_newcomers(fields))


@about("newcomers")
def _newcomers(fields: QueryDict, ticked: list[Entrant]) -> list[Entrant]:
    listed = _read_newcomers(fields)
    listed.check()
    refuse_unless_sure(listed)
    for newcomer in listed.entrants:
        name, club = _who(newcomer)
        if any(name == other and club in ("", at) for other, at in map(_who, ticked)):
            raise Refused(
                "{name} is ticked already. If this is someone else, add their club in brackets.",
                name=newcomer.name,
            )
    return listed.entrants
