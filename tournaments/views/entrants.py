"""The list of entrants, each entrant's own page, and finding a name."""

from collections.abc import Mapping

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from tournaments.engine import wording
from tournaments.engine.phrases import Joined, Phrase
from tournaments.engine.record import Entrant
from tournaments.engine.state import Match, State, Status
from tournaments.engine.text import searchable
from tournaments.services import store
from tournaments.services.access import Actor
from tournaments.services.halls import hall_of
from tournaments.services.store import Snapshot
from tournaments.views import swiss
from tournaments.views.controls import Controls
from tournaments.views.matches import rounds
from tournaments.views.pages import Context, live_view, page, tournament_view
from tournaments.views.problems import is_htmx

_MOST_HITS = 6


@live_view("entrants/list.html")
def entrant_list(snapshot: Snapshot, actor: Actor, request: HttpRequest) -> Context:
    entrants = snapshot.state.record.by_seed()
    return {"entrants": entrants, "has_ratings": any(e.rating for e in entrants)}


@live_view("entrants/entrant.html")
def entrant_page(
    snapshot: Snapshot, actor: Actor, request: HttpRequest, entrant_id: int
) -> Context:
    state = snapshot.state
    entrant, whens = state.record.entrant(entrant_id), hall_of(snapshot).whens(snapshot.tournament)
    return {
        "entrant": entrant,
        "outlook": outlook(state, entrant, whens),
        "card": swiss.card(state, entrant.id),
        "rounds": rounds(state, Controls.of(snapshot, actor), state.matches_of(entrant.id), whens),
    }


@require_safe
@tournament_view()
def find(request: HttpRequest, actor: Actor) -> HttpResponse:
    snapshot, query = store.load(actor.tournament), searchable(request.GET.get("name", ""))
    state, whens = snapshot.state, hall_of(snapshot).whens(snapshot.tournament)
    hits = [
        e for e in state.record.by_seed() if query and query in searchable(f"{e.name} {e.club}")
    ]
    hits.sort(key=lambda entrant: searchable(entrant.name) != query)
    context = {
        "tournament": actor.tournament,
        "query": query,
        "hits": [(entrant, outlook(state, entrant, whens)) for entrant in hits[:_MOST_HITS]],
        "more": max(0, len(hits) - _MOST_HITS),
    }
    if is_htmx(request):
        return render(request, "entrants/hits.html", context)
    return page(request, actor, "entrants/find.html", context)


def outlook(state: State, entrant: Entrant, whens: Mapping[str, Phrase]) -> Phrase:
    """What comes next for an entrant, in one line."""
    if entrant.withdrawn:
        return Phrase("Withdrawn")
    coming = {
        m.key: m for m in state.matches_of(entrant.id) if m.status in (Status.READY, Status.WAITING)
    }
    # The timetable lists its matches by time, which need not be by number.
    if match := next((coming[key] for key in (*whens, *coming) if key in coming), None):
        return Joined(
            filter(None, [_next_match(state, match, entrant), whens.get(match.key)]), " · "
        )
    own = next(row for row in reversed(state.standings) if row.entrant == entrant.id)
    if not own.rank:
        return Phrase("No match yet")
    is_shared = sum((row.rank, row.group) == (own.rank, own.group) for row in state.standings) > 1
    place = wording.place(own.rank, shared=True) if is_shared else wording.ordinal(own.rank)
    return Phrase("Place: {place}", place=place)


def _next_match(state: State, match: Match, entrant: Entrant) -> Phrase:
    side = match.sides.index(entrant.id)
    opponent = wording.side_name(state, match, 1 - side)
    if not match.board:
        return Phrase(
            "Next: match {number}, against {opponent}", number=match.number, opponent=opponent
        )
    colour = [Phrase("Black") if side else Phrase("White")] * match.round.has_colours
    seat = Joined([match.round.title, wording.called(match), *colour], " · ")
    return Phrase("{seat}, against {opponent}", seat=seat, opponent=opponent)
