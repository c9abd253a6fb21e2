"""The print page, and the documents themselves, of a tournament, a draft or a blank bracket."""

from collections.abc import Callable, Mapping
from functools import wraps
from typing import Any, cast

from csp.constants import SELF
from csp.decorators import csp_replace
from django.http import FileResponse, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import cache_control
from django.views.decorators.clickjacking import xframe_options_sameorigin
from django.views.decorators.http import require_POST, require_safe

from tournaments.engine import limits
from tournaments.engine.language.errors import Refused
from tournaments.engine.settings.look import Look
from tournaments.models import Role
from tournaments.printing import editable
from tournaments.printing.documents.poster import POSTER_SIZES
from tournaments.printing.jobs import bundle_pdf
from tournaments.printing.jobs.catalogue import Document, documents_for
from tournaments.printing.jobs.choices import Choices
from tournaments.printing.jobs.pack import PackDocument
from tournaments.printing.layout.booklet import PAPERS
from tournaments.printing.pdf import font
from tournaments.services.core.access import Actor, Forbidden
from tournaments.services.headings import heading
from tournaments.services.storage import store
from tournaments.services.storage.halls import hall_of
from tournaments.web.forms.questions import carried_on
from tournaments.web.frame.page import Context, View, page, role_required
from tournaments.web.heading.forms import HeadingForm
from tournaments.web.looks.forms import LookForm
from tournaments.web.maker.draft import Draft
from tournaments.web.printing import sources
from tournaments.web.printing.delivery import deliver, deliver_draft, refused_preview
from tournaments.web.printing.forms import BlankForm, PrintForm
from tournaments.web.prizes import certificates

KINDS = ("pdf", "png", "html", *editable.KINDS)
_OF_A_BLANK = ("bracket", "bracket-only", "poster")


def previewed(view: Callable[..., HttpResponse]) -> View:
    """The print page shows it in a frame, where a refusal must show too."""

    @xframe_options_sameorigin
    @csp_replace({"frame-ancestors": [SELF]})
    @wraps(view)
    def framed(request: HttpRequest, **arguments: Any) -> HttpResponse:
        try:
            return view(request, **arguments)
        except Refused as error:
            if "preview" not in request.GET or isinstance(error, Forbidden):
                raise
            return refused_preview(request, error)

    return cast(View, framed)


@require_safe
@role_required(Role.PUBLIC)
def print_page(request: HttpRequest, actor: Actor) -> HttpResponse:
    division, snapshot = actor.division, store.load(actor.division)
    documents = documents_for(snapshot.state, hall_of(snapshot))
    context = {
        **choices_context(PrintForm(request.GET), documents, heading.details_of(division).look),
        "urls": {kind: reverse("document", args=[division.public_id, kind]) for kind in KINDS},
        "query": request.GET.urlencode(),
        "has_address": sources.public_address(request, actor) is not None,
    }
    return page(request, actor, "printing/choose.html", context)


@require_POST
def print_page_of_a_draft(request: HttpRequest) -> HttpResponse:
    state = Draft(request.POST).checked().state
    settings = state.record.settings
    context = {
        **choices_context(PrintForm({}), documents_for(state), settings.details.look),
        "urls": {kind: reverse("draft_document", args=[kind]) for kind in KINDS},
        "title": settings.name,
        "sent": carried_on(request.POST),
    }
    return render(request, "printing/choose_for_a_draft.html", context)


@require_safe
def print_page_of_a_blank(request: HttpRequest) -> HttpResponse:
    offered = documents_for(BlankForm({}).job().state)
    documents = {key: offered[key] for key in _OF_A_BLANK}
    look_form = LookForm({"look-theme": Look.theme, **request.GET.dict()})
    context = {
        **choices_context(BlankForm(request.GET), documents, Look()),
        "urls": {kind: reverse("blank", args=[kind]) for kind in KINDS},
        "query": request.GET.urlencode(),
        "fields": request.GET,
        "heading": HeadingForm(request.GET),
        "look_form": look_form,
        "most_entrants": limits.ENTRANTS,
    }
    return render(request, "printing/choose_for_a_blank.html", context)


def choices_context(
    form: PrintForm, documents: Mapping[str, Document | PackDocument], look: Look
) -> Context:
    """What is wrong in the form is left to the preview to say."""
    choices = form.good_choices()
    usual_style = Choices().style_for(look)
    return {
        "choices": choices,
        "document": choices.document or next(iter(documents)),
        "documents": documents,
        "usual_style": usual_style,
        "style": choices.style or ("" if choices.document == "poster" else usual_style),
        "has_styles": any(each.has_styles for each in documents.values()),
        "papers": PAPERS,
        "poster_sizes": POSTER_SIZES,
        "sheets": form["sheets"].value() or "",
    }


@require_safe
@previewed
@role_required(Role.PUBLIC)
def document(request: HttpRequest, actor: Actor, kind: str) -> HttpResponse:
    if request.GET.get("document") == "certificates":
        return certificates.document(request, actor, kind)
    job, content = sources.of_a_tournament(request, actor)
    return deliver(request, job, kind, content)


@require_safe
@role_required(Role.PUBLIC)
def progress(request: HttpRequest, actor: Actor) -> HttpResponse:
    """Of the long document that was asked for with the same `ticket`."""
    done, total = bundle_pdf.progress_of(request.GET.get("ticket", ""))
    return JsonResponse({"done": done, "total": total})


@require_safe
@previewed
def blank_bracket(request: HttpRequest, kind: str) -> HttpResponse:
    job = BlankForm(request.GET).job()
    return deliver(request, job, kind, (len(job.state.entrants), job.state.record.options))


@require_POST
@previewed
def draft(request: HttpRequest, kind: str) -> HttpResponse:
    """The maker's draw on paper, with nothing stored."""
    return deliver_draft(request, sources.of_a_draft(request), kind)


@require_safe
@cache_control(max_age=30 * 24 * 60 * 60)
def print_font(request: HttpRequest) -> FileResponse:
    return FileResponse(font.font_file().open("rb"), content_type="font/otf")
