"""A tournament's main page: whatever its format has to show."""

from django.http import HttpRequest

from tournaments.services.access import Actor
from tournaments.services.store import Snapshot
from tournaments.views.board.content import present
from tournaments.views.frame.live_views import live_view
from tournaments.views.frame.page import Context


@live_view("board/board.html", around="board/page.html")
def board(snapshot: Snapshot, actor: Actor, request: HttpRequest) -> Context:
    return present(snapshot, actor)
