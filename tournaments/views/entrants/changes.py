"""The organiser's forms for entrants: late entry, editing, withdrawal and swapping."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from tournaments.engine import wording
from tournaments.engine.entrants import NoRoom
from tournaments.engine.league.part import Groups
from tournaments.engine.league.replacing import replaceable
from tournaments.engine.league.stages import groups_of
from tournaments.engine.rotation.part import RotatingPartners
from tournaments.engine.swiss.part import PairedRounds
from tournaments.exchange.lists.kinds import split_sex
from tournaments.models import Role
from tournaments.services import entrants, store
from tournaments.services.access import Actor
from tournaments.services.store import Snapshot
from tournaments.services.write import Outcome
from tournaments.views.entrants.entrant_form import (
    entrant_fields,
    typed_changes,
    typed_entrant,
    typed_roster,
)
from tournaments.views.forms.actions import action
from tournaments.views.forms.fields import whole_number
from tournaments.views.forms.merging import Field, merged_form, shown
from tournaments.views.forms.questions import ask, consent
from tournaments.views.frame.page import page, tournament_view


@require_safe
@tournament_view(Role.ORGANISER)
def late_entry_form(request: HttpRequest, actor: Actor) -> HttpResponse:
    state = store.load(actor.tournament).state
    paired = state.part(PairedRounds)
    published = paired.published if paired else []
    context = {
        "is_a_team": bool(state.record.options.rubbers),
        "has_missed": published,
        "has_bye": published and "pairing" in published[-1].byes.values(),
    }
    return page(request, actor, "entrants/add.html", context)


@require_safe
@tournament_view(Role.ORGANISER)
def edit_form(request: HttpRequest, actor: Actor, entrant_id: int) -> HttpResponse:
    state = store.load(actor.tournament).state
    record, league = state.record, state.part(Groups)
    entrant, played = record.entrant(entrant_id), record.have_played()
    is_a_team = bool(record.options.rubbers)
    others = [e for e in record.shown.values() if e.id != entrant.id and e.id not in played]
    groups = [
        (name, wording.group_title(name))
        for name, group in groups_of(record).items()
        if name and entrant.id not in group.members
    ]
    context = {
        "other_groups": [] if played else groups,
        "is_in_group": bool(league),
        "is_always_void": league and league.rules.unfinished == "void",
        "is_replaceable": entrant.id in replaceable(state),
        "entrant": entrant,
        "is_a_team": is_a_team,
        "roster": typed_roster(entrant),
        "leaves_early": bool(state.part(RotatingPartners)),
        "shown": shown(entrant_fields(entrant, is_a_team=is_a_team)),
        "swappable": [] if entrant.id in played else others,
    }
    return page(request, actor, "entrants/edit.html", context)


@action(Role.ORGANISER)
def add(request: HttpRequest, actor: Actor) -> Outcome | HttpResponse:
    entrant = typed_entrant(request.POST)
    name, sex = split_sex(entrant.name)
    if sex and store.load(actor.tournament).state.record.options.mixed:
        entrant = replace(entrant, name=name).with_labels([*entrant.labels, sex])
    if "redraw" in request.POST:
        return entrants.add_entrant_and_redraw(actor, entrant, consent(request))
    try:
        return entrants.add_entrant(
            actor,
            entrant,
            half_points="half_points" in request.POST,
            meets_bye="meets_bye" in request.POST,
        )
    except NoRoom as refusal:
        return ask(request, actor, "entrants/no_room.html", {"reason": refusal.phrase})


@action(Role.ORGANISER)
def edit(request: HttpRequest, actor: Actor, entrant_id: int) -> Outcome:
    def fields(snapshot: Snapshot) -> list[Field]:
        return entrant_fields(snapshot.state.record.entrant(entrant_id), is_a_team=is_a_team)

    is_a_team = "roster" in request.POST
    with merged_form(request, actor, fields) as form:
        entrant = store.load_latest(actor.tournament).state.record.entrant(entrant_id)
        changes = typed_changes(form, entrant if is_a_team else None)
        return entrants.change_entrant(actor, entrant_id, changes)


@action(Role.ORGANISER)
def withdraw(request: HttpRequest, actor: Actor, entrant_id: int) -> Outcome:
    changes = {"withdrawn": "back_in" not in request.POST}
    return entrants.change_entrant(
        actor, entrant_id, changes, consent(request), void="void" in request.POST
    )


@action(Role.ORGANISER)
def swap(request: HttpRequest, actor: Actor, entrant_id: int) -> Outcome:
    return entrants.swap_entrants(actor, entrant_id, whole_number(request.POST.get("other", "")))
