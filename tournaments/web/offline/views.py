"""The snapshot as a download."""

from functools import partial

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from tournaments.models import Role
from tournaments.runtime.language import say
from tournaments.services.core.access import Actor
from tournaments.services.core.rate_limits import Allowance, spend
from tournaments.services.storage.halls import local_now
from tournaments.web.frame.page import role_required, title_of
from tournaments.web.http.downloads import file_response
from tournaments.web.offline.document import document


@require_safe
@role_required(Role.PUBLIC)
def snapshot(request: HttpRequest, actor: Actor) -> HttpResponse:
    place, taken_at = actor.place, local_now(actor.place)
    # A new one costs about as much as a PDF. A copy is free, since a hall shares one address.
    html = document(place, taken_at, before_the_work=partial(spend, request, Allowance.PDF))
    titles = [say(title_of(each)) for each in dict.fromkeys([place.shown_event, place]) if each]
    name = " ".join([*titles, f"{taken_at:%Y-%m-%d %H.%M}"])
    return file_response(html.encode(), name, "html", as_attachment=True)
