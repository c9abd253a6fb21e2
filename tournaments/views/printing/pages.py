"""The print page, and the documents themselves as PDF or HTML."""

from csp.constants import SELF
from csp.decorators import csp_replace
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import get_language
from django.views.decorators.cache import cache_control
from django.views.decorators.clickjacking import xframe_options_sameorigin
from django.views.decorators.http import require_POST, require_safe

from tournaments.engine.options import Options
from tournaments.layout.booklet import PAPERS
from tournaments.printing import font, pdf
from tournaments.printing.catalogue import documents_for
from tournaments.printing.jobs import Choices, Job, blank_job, draft_job, tournament_job
from tournaments.services import store
from tournaments.services.access import Actor
from tournaments.services.halls import hall_of
from tournaments.services.rate_limits import Allowance, spend
from tournaments.views.forms.fields import whole_number
from tournaments.views.frame.page import page, tournament_view
from tournaments.views.maker.draft import Draft
from tournaments.web.addresses import shared_address
from tournaments.web.downloads import file_response


@require_safe
@tournament_view()
def print_page(request: HttpRequest, actor: Actor) -> HttpResponse:
    choices = Choices.from_query(request.GET)
    snapshot = store.load(actor.tournament)
    documents = documents_for(snapshot.state, hall_of(snapshot))
    context = {
        "choices": choices,
        "document": choices.document or next(iter(documents)),
        "documents": documents,
        "papers": PAPERS,
        "query": request.GET.urlencode(),
        "has_address": _address(request, actor) is not None,
    }
    return page(request, actor, "printing/choose.html", context)


@require_safe
@tournament_view()
def missing_glyphs(request: HttpRequest, actor: Actor) -> HttpResponse:
    record = store.load(actor.tournament).state.record
    texts = [
        record.settings.name,
        *(text for e in record.by_seed() for text in (e.name, e.club, *e.labels)),
    ]
    try:
        names = pdf.unprintable(dict.fromkeys(texts))
    except pdf.NoPango:
        names = []
    return render(request, "printing/missing_glyphs.html", {"names": names})


@require_safe
@xframe_options_sameorigin
@csp_replace({"frame-ancestors": [SELF]})  # the print page shows it as its preview
@tournament_view()
def document(request: HttpRequest, actor: Actor, kind: str) -> HttpResponse:
    choices, address = Choices.from_query(request.GET), _address(request, actor)
    job = tournament_job(store.load(actor.tournament), choices, address)
    tournament = actor.tournament
    editions = tournament.edition, tournament.event and tournament.event.edition
    return _deliver(request, job, kind, editions)


@require_safe
def blank_bracket(request: HttpRequest, kind: str) -> HttpResponse:
    query = request.GET
    entrants = whole_number(query.get("entrants", "16"))
    options = Options(third_place="third_place" in query)
    job = blank_job(query.get("title", ""), entrants, options, Choices.from_query(query))
    return _deliver(request, job, kind, (entrants, options))


@require_POST
def draft(request: HttpRequest) -> HttpResponse:
    """The maker's draw on paper, with nothing stored."""
    state = Draft(request.POST).state
    job = draft_job(state, Choices.from_query(request.GET))
    try:
        return _pdf(request, job, "pdf", state.record)
    except pdf.NoPango:
        return HttpResponse(job.html(in_browser=True, lacks_pango=True))


@require_safe
@cache_control(max_age=30 * 24 * 60 * 60)
def print_font(request: HttpRequest) -> FileResponse:
    return FileResponse(font.font_file().open("rb"), content_type="font/otf")


def _address(request: HttpRequest, actor: Actor) -> str | None:
    return shared_address(request, actor.tournament.get_absolute_url())


def _deliver(request: HttpRequest, job: Job, kind: str, content: object) -> HttpResponse:
    if kind == "html":
        return HttpResponse(job.html(in_browser=True, lacks_pango="no-pango" in request.GET))
    try:
        return _pdf(request, job, kind, content)
    except pdf.NoPango:
        query = request.GET.copy()
        query["no-pango"] = "1"
        return redirect(f"{request.path.removesuffix(kind)}html?{query.urlencode()}")


def _pdf(request: HttpRequest, job: Job, kind: str, content: object) -> HttpResponse:
    def make_html() -> str:
        spend(request, Allowance.PDF)
        return job.html()

    rendered = pdf.cached_pdf((content, job.choices, job.masthead, get_language()), make_html, kind)
    return file_response(rendered.data, job.masthead.title, kind, as_attachment=False)
