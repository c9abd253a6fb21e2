"""The list of entrants, each entrant's own page, and finding a name."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from tournaments.engine.text import searchable
from tournaments.services import store
from tournaments.services.access import Actor
from tournaments.services.halls import hall_of
from tournaments.services.store import Snapshot
from tournaments.views.board.controls import Controls
from tournaments.views.entrants.outlook import outlook
from tournaments.views.frame.page import Context, live_view, page, tournament_view
from tournaments.views.frame.problems import is_htmx
from tournaments.views.matches.rows import rounds
from tournaments.views.swiss.rounds import card

_MOST_HITS = 6


@live_view("entrants/list.html")
def entrant_list(snapshot: Snapshot, actor: Actor, request: HttpRequest) -> Context:
    entrants = snapshot.state.record.by_seed()
    return {"entrants": entrants, "has_ratings": any(e.rating for e in entrants)}


@live_view("entrants/entrant.html", shows_times=True)
def entrant_page(
    snapshot: Snapshot, actor: Actor, request: HttpRequest, entrant_id: int
) -> Context:
    state = snapshot.state
    entrant, own = state.record.entrant(entrant_id), state.matches_of(entrant_id)
    whens = hall_of(snapshot).whens(snapshot.tournament, [match.key for match in own])
    return {
        "entrant": entrant,
        "outlook": outlook(state, entrant, whens),
        "card": card(state, entrant.id),
        "rounds": rounds(state, Controls.of(snapshot, actor), own, whens),
    }


@require_safe
@tournament_view()
def find(request: HttpRequest, actor: Actor) -> HttpResponse:
    snapshot, query = store.load(actor.tournament), searchable(request.GET.get("name", ""))
    state = snapshot.state
    whens = hall_of(snapshot).whens(snapshot.tournament, state.matches)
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
