"""A self-refreshing page that shows the whole hall, at a tournament's address or an event's."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest

from tournaments.services.core.access import Actor
from tournaments.services.storage.hall import Hall
from tournaments.services.storage.halls import hall_of
from tournaments.services.storage.store import Snapshot
from tournaments.web.frame.live_views import Present, live_view
from tournaments.web.frame.page import Context, View


def hall_view(template: str, around: str = "frame/live_page.html") -> Callable[[Present], View]:
    def decorate(present: Present) -> View:
        @live_view(template, around=around, shows_times=True)
        @wraps(present)
        def view(
            subject: Snapshot | Hall, actor: Actor, request: HttpRequest, **more: Any
        ) -> Context:
            hall = hall_of(subject) if isinstance(subject, Snapshot) else subject
            return present(hall, actor, request, **more)

        return view

    return decorate
