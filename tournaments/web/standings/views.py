"""The standings."""

from django.http import HttpRequest

from tournaments.engine.teams.board_prizes import board_tables, how_boards_are_ranked
from tournaments.files.trf import review
from tournaments.services.core.access import Actor
from tournaments.services.storage.store import Snapshot
from tournaments.web.frame.live_views import live_view
from tournaments.web.frame.page import Context
from tournaments.web.standings.tables import drawn, tables, to_settle
from tournaments.web.swiss.rounds import cross_table

_MOST_TIES = 8  # the highest, where the prizes are


@live_view("standings/standings.html")
def standings(snapshot: Snapshot, actor: Actor, request: HttpRequest) -> Context:
    state = snapshot.state
    return {
        "tables": tables(state),
        "club_scores": state.club_scores(),
        "ties": to_settle(state, state.open_ties()[:_MOST_TIES]) if actor.organises else [],
        "about_the_import": review.about_the_import(state) if actor.organises else [],
        "awarded": review.awarded_points(state),
        "ranked_by": state.ranked_by(),
        "cross_table": cross_table(state),
        "board_tables": list(map(drawn, board_tables(state))),
        "boards_ranked_by": how_boards_are_ranked(),
        "labels": sorted({label for e in state.entrants.values() for label in e.labels}),
    }
