"""A job as a response: a PDF, a picture, or a page that the browser prints."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import get_language

from tournaments.engine.errors import Refused
from tournaments.printing import pdf
from tournaments.printing.jobs import Job, TooLong
from tournaments.printing.order import Order
from tournaments.runtime.language import say
from tournaments.services.rate_limits import Allowance, spend
from tournaments.views.forms.questions import carried_on
from tournaments.web.downloads import file_response

_IN_A_PREVIEW = 8  # sheets


def deliver(
    request: HttpRequest, job: Job, kind: str, content: object, logo_url: str = ""
) -> HttpResponse:
    """`content` must differ whenever what the job shows does."""
    try:
        return _as_asked(request, job, kind, content, logo_url)
    except pdf.NoPango:
        query = request.GET.copy()
        query["no-pango"] = "1"
        return redirect(f"{request.path.removesuffix(kind)}html?{query.urlencode()}")


def deliver_draft(request: HttpRequest, job: Job, kind: str) -> HttpResponse:
    """A draft has no address to be sent on to."""
    try:
        return _as_asked(request, job, kind, job.state.record, "")
    except pdf.NoPango:
        return HttpResponse(job.html(lacks_pango=True))


def refused_preview(request: HttpRequest, error: Refused) -> HttpResponse:
    return render(request, "printing/document.html", {"in_browser": True, "refusal": error.phrase})


def _as_asked(
    request: HttpRequest, job: Job, kind: str, content: object, logo_url: str
) -> HttpResponse:
    if kind == "html" and "preview" in request.GET:
        count = len(job.numbers)
        shown = {
            "count": count,
            "shown": min(count, _IN_A_PREVIEW),
            "limit": job.document.most_sheets,
        }
        return HttpResponse(job.html(logo_url, _IN_A_PREVIEW, preview=shown))
    try:
        if kind == "html":
            return HttpResponse(job.html(logo_url, lacks_pango="no-pango" in request.GET))
        return _rendered(request, replace(job, is_for_a_chat=kind == "png"), kind, content)
    except TooLong as refusal:
        return _offer_parts(request, refusal)


def _rendered(request: HttpRequest, job: Job, kind: str, content: object) -> HttpResponse:
    def make_order() -> Order:
        spend(request, Allowance.PDF)
        return job.order()

    identity = content, job.choices, job.masthead, get_language()
    rendered = pdf.cached_pdf(identity, make_order, kind)
    response = file_response(rendered.data, job.masthead.title, kind, as_attachment=False)
    # Safari applies a response's policy to its own PDF viewer, which then shows nothing.
    response._csp_exempt = True  # type: ignore[attr-defined]
    return response


def _offer_parts(request: HttpRequest, refusal: TooLong) -> HttpResponse:
    sent = [*carried_on(request.POST), *carried_on(request.GET)]
    context = {
        "message": say(refusal.phrase),
        "parts": [(part[0], part[-1]) for part in refusal.ranges],
        "sent": [(name, value) for name, value in sent if name != "sheets"],
    }
    return render(request, "printing/too_long.html", context, status=422)
