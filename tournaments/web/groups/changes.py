"""The organiser's forms for groups: confirming qualifiers, settling ties and moving entrants."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from tournaments.engine import limits, wording
from tournaments.engine.core.graph import GroupPlace
from tournaments.engine.core.state import State
from tournaments.engine.formats import state_of
from tournaments.engine.language.errors import Refused
from tournaments.engine.language.phrases import Joined, Phrase
from tournaments.engine.stages.groups import confirming, finals, replacing
from tournaments.engine.stages.groups.seating import arrivals
from tournaments.models import Role
from tournaments.services.core.access import Actor
from tournaments.services.core.consent import digest
from tournaments.services.core.edits import Outcome
from tournaments.services.play import groups
from tournaments.services.storage import store
from tournaments.web.forms.actions import action
from tournaments.web.forms.numbers import whole_number
from tournaments.web.forms.questions import ask, consent
from tournaments.web.frame.page import Context, page, role_required


@require_safe
@role_required(Role.ORGANISER)
def qualifiers_form(request: HttpRequest, actor: Actor) -> HttpResponse:
    """Show who would go through, or why nobody can yet."""
    state, group = store.load(actor.division).state, request.GET.get("group") or None
    return page(request, actor, "groups/qualifiers.html", _who_goes_through(state, group))


def _who_goes_through(state: State, group: str | None) -> Context:
    try:
        before = confirming.qualifying_groups(state)
        after = state_of(confirming.confirm(before, group))
    except Refused as refusal:
        return {"reason": refusal.phrase}
    arriving = arrivals(state.record, after.record)
    placed = [
        (
            wording.qualified_as(after, move.place, move.newcomer),
            after.shown[move.newcomer],
            after.onward[move.place],
        )
        for move in arriving
        if isinstance(move.newcomer, int)
    ]
    names = [group] if group else before.names
    return {
        "placed": placed,
        "listed": digest(arriving),
        "group": group or "",
        "exchanged": _exchanged_winners(state, after),
        "passed_over": [
            after.shown[entrant].name for name in names for entrant in before.passed_over(name)
        ],
    }


def _exchanged_winners(before: State, after: State) -> Phrase | None:
    if finals.is_by_rank(before.record.options):
        return None
    old, new = finals.main_slots(before.record), finals.main_slots(after.record)
    pairs = [
        Joined([wording.origin(after, was), wording.origin(after, now)], " ↔ ")
        for was, now in zip(old, new, strict=True)
        if isinstance(was, GroupPlace) and isinstance(now, GroupPlace) and was.key < now.key
    ]
    return Joined(pairs) if pairs else None


@action(Role.ORGANISER)
def confirm(request: HttpRequest, actor: Actor) -> Outcome | HttpResponse:
    group = request.POST.get("group") or None
    try:
        return groups.confirm_qualifiers(
            actor, group, request.POST.get("listed", ""), consent(request)
        )
    except groups.ListChanged as refusal:
        context = _who_goes_through(store.load_latest(actor.division).state, group)
        return ask(request, actor, "groups/qualifiers.html", {**context, "changed": refusal.phrase})


@require_safe
@role_required(Role.ORGANISER)
def replacement_form(request: HttpRequest, actor: Actor, entrant_id: int) -> HttpResponse:
    state = store.load(actor.division).state
    context: Context = {"leaver": state.shown[state.record.entrant(entrant_id).id]}
    try:
        waiting = replacing.candidates_for(state, entrant_id)
    except Refused as refusal:
        context["reason"] = refusal.phrase
    else:
        context["candidates"] = [state.shown[entrant] for entrant in waiting]
    return page(request, actor, "groups/replacement.html", context)


@action(Role.ORGANISER)
def put_the_next_in(request: HttpRequest, actor: Actor, entrant_id: int) -> Outcome:
    newcomer = whole_number(request.POST.get("newcomer", ""))
    # The form has named who goes out and who comes in, so only lost results are asked about.
    given = replace(consent(request), moves=None)
    return groups.put_the_next_in(actor, entrant_id, newcomer, given)


@require_safe
@role_required(Role.ORGANISER)
def tie_form(request: HttpRequest, actor: Actor) -> HttpResponse:
    state = store.load(actor.division).state
    ids = tuple(map(whole_number, request.GET.get("level", "").split(",")[: limits.ENTRANTS]))
    context = {
        "level": [state.shown[state.record.entrant(id).id] for id in ids],
        "unscored": [(m, wording.meeting(state, m)) for m in state.scores_lacking(ids)],
    }
    return page(request, actor, "groups/tie.html", context)


@action(Role.ORGANISER)
def settle(request: HttpRequest, actor: Actor) -> Outcome:
    by_lots = "lots" in request.POST
    order = [whole_number(id) for id in request.POST.getlist("level" if by_lots else "order")]
    if len(set(order)) < len(order):
        raise Refused("Give each entrant a place of their own.")
    return groups.settle_tie(
        actor, order, request.POST.get("note", ""), by_lots=by_lots, consent=consent(request)
    )
