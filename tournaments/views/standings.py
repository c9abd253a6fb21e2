"""The standings."""

from django.http import HttpRequest

from tournaments.engine.state import State
from tournaments.services.access import Actor
from tournaments.services.store import Snapshot
from tournaments.views.pages import Context, live_view


@live_view("standings/standings.html")
def standings(snapshot: Snapshot, actor: Actor, request: HttpRequest) -> Context:
    return {"tables": tables(snapshot.state)}


def tables(state: State) -> list[Context]:
    rows = [{"standing": row, "entrant": state.entrants[row.entrant]} for row in state.standings]
    return [{"rows": rows}]
