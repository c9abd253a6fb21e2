"""The numbered match list, where a phone can tap winners without panning a bracket."""

from django.http import HttpRequest

from tournaments.services.core.access import Actor
from tournaments.services.storage.halls import hall_of
from tournaments.services.storage.store import Snapshot
from tournaments.web.board.controls import Controls
from tournaments.web.frame.live_views import live_view
from tournaments.web.frame.page import Context
from tournaments.web.matches.rows import rounds


@live_view("matches/list.html", shows_times=True)
def matches(snapshot: Snapshot, actor: Actor, request: HttpRequest) -> Context:
    state = snapshot.state
    return {
        "rounds": rounds(
            state,
            Controls.of(snapshot, actor),
            state.in_round_order,
            hall_of(snapshot).live_whens(snapshot.division, state.matches),
        )
    }
