"""The organiser's forms for groups: confirming qualifiers, settling ties and moving entrants."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from tournaments.engine import limits, wording
from tournaments.engine.errors import Refused
from tournaments.engine.formats import state_of
from tournaments.engine.graph import GroupPlace, Wildcard
from tournaments.engine.phrases import Joined
from tournaments.models import Role
from tournaments.services import groups, store
from tournaments.services.access import Actor
from tournaments.services.write import Outcome
from tournaments.views.forms.actions import action, consent
from tournaments.views.forms.fields import whole_number
from tournaments.views.frame.page import page, tournament_view


@require_safe
@tournament_view(Role.ORGANISER)
def qualifiers_form(request: HttpRequest, actor: Actor) -> HttpResponse:
    """Show who would go through, or why nobody can yet."""
    state, group = store.load(actor.tournament).state, request.GET.get("group") or None
    try:
        after = state_of(state.format.advance(state, group))
    except Refused as refusal:
        return page(request, actor, "groups/qualifiers.html", {"reason": refusal.phrase})
    placed = [
        (source, after.shown[side], match)
        for match in after.in_number_order
        for source, side, before in zip(
            match.sources, match.sides, state.matches[match.key].sides, strict=True
        )
        if isinstance(side, int) and side != before and isinstance(source, GroupPlace | Wildcard)
    ]
    placed.sort(key=lambda line: (line[0].place, getattr(line[0], "group", "")))
    lines = [(wording.origin(after, source), entrant, match) for source, entrant, match in placed]
    exchanges = [
        Joined([wording.origin(after, GroupPlace(name, 1)) for name in sorted(pair)], " ↔ ")
        for pair in after.record.exchanges
    ]
    context = {"placed": lines, "group": group or "", "exchanges": exchanges and Joined(exchanges)}
    return page(request, actor, "groups/qualifiers.html", context)


@action(Role.ORGANISER)
def confirm(request: HttpRequest, actor: Actor) -> Outcome:
    return groups.confirm_qualifiers(actor, request.POST.get("group") or None)


@require_safe
@tournament_view(Role.ORGANISER)
def tie_form(request: HttpRequest, actor: Actor) -> HttpResponse:
    record = store.load(actor.tournament).state.record
    ids = map(whole_number, request.GET.get("level", "").split(",")[: limits.ENTRANTS])
    level = [record.shown[record.entrant(id).id] for id in ids]
    return page(request, actor, "groups/tie.html", {"level": level})


@action(Role.ORGANISER)
def settle(request: HttpRequest, actor: Actor) -> Outcome:
    by_lots = "lots" in request.POST
    order = [whole_number(id) for id in request.POST.getlist("level" if by_lots else "order")]
    if len(set(order)) < len(order):
        raise Refused("Give each entrant a place of their own.")
    return groups.settle_tie(
        actor, order, request.POST.get("note", ""), by_lots=by_lots, consent=consent(request)
    )


@action(Role.ORGANISER)
def move(request: HttpRequest, actor: Actor, entrant_id: int) -> Outcome:
    return groups.move_to_group(actor, entrant_id, request.POST.get("group", ""))
