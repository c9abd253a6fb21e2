"""The job that a request asks for, of a tournament or of the maker's draft."""

from django.http import HttpRequest

from tournaments.printing.jobs.job import Job, draft_job, tournament_job
from tournaments.services.core.access import Actor
from tournaments.services.storage import store
from tournaments.web.http.addresses import shared_address
from tournaments.web.maker.draft import Draft
from tournaments.web.printing.forms import choices_in


def of_a_tournament(request: HttpRequest, actor: Actor) -> tuple[Job, object]:
    """With something that differs whenever what the job shows does."""
    choices, snapshot = choices_in(request.GET), store.load(actor.division)
    division = snapshot.division
    job = tournament_job(snapshot, choices, public_address(request, actor))
    editions = division.edition, division.event.edition
    # Estimates move with the clock.
    table = job.hall.timetable if job.hall else None
    return job, (editions, table and table.calls and table.now)


def of_a_draft(request: HttpRequest) -> Job:
    choices = choices_in({**request.POST.dict(), **request.GET.dict()})
    draft = Draft(request.POST).checked()
    # A ladder leads to the draw as it was before any move by hand.
    return draft_job(draft.drawn if choices.document == "ladder" else draft.state, choices)


def public_address(request: HttpRequest, actor: Actor) -> str | None:
    return shared_address(request, actor.division.get_absolute_url())
