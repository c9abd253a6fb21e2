"""The standings."""

from django.http import HttpRequest

from tournaments.services.access import Actor
from tournaments.services.store import Snapshot
from tournaments.views.pages import Context, live_view


@live_view("tournament/standings.html")
def standings(snapshot: Snapshot, actor: Actor, request: HttpRequest) -> Context:
    state = snapshot.state
    return {"rows": [(row, state.entrants[row.entrant]) for row in state.standings]}
