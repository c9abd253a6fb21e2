"""The home page: a list of names on one side, and its bracket on the other."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_http_methods

from tournaments.engine import limits
from tournaments.engine.courts.timing import Plan, Timing
from tournaments.engine.errors import Refused
from tournaments.engine.phrases import Phrase
from tournaments.engine.record import Settings
from tournaments.engine.setup import is_bye, start
from tournaments.engine.state import State
from tournaments.exchange import entrant_list
from tournaments.exchange.columns import ROLE_TITLES, Role
from tournaments.exchange.entrant_list import EntrantList
from tournaments.exchange.list_sheet import Sheet, sheet_of_text
from tournaments.http_status import status_of
from tournaments.services import creating
from tournaments.services.demo import example_names
from tournaments.services.rate_limits import Allowance, spend
from tournaments.services.uploads import read_upload
from tournaments.views import grants, maker_form
from tournaments.views.board import clash_warning, draws
from tournaments.views.controls import Controls
from tournaments.views.format_offers import offers
from tournaments.views.pages import Context
from tournaments.views.problems import is_htmx


@require_http_methods(["GET", "HEAD", "POST"])
@cache_control(private=True, no_cache=True)
def maker(request: HttpRequest) -> HttpResponse:
    is_new = request.method != "POST"
    fields = maker_form.fields_of(Settings("", "knockout")) if is_new else request.POST.copy()
    pressed = fields.get("do", "")
    context = maker_form.context(fields)
    if pressed == "redraw" or not fields.get("draw_code", "").strip():
        fields["draw_code"], context["has_new_code"] = creating.new_draw_code(), True
    status = 200
    try:
        if names := _new_names(request):
            fields["names"], context["has_new_names"] = names, True
            fields.pop("column", None)
        # A file chosen without JavaScript arrives now, and must be seen before it is used.
        is_creating = pressed == "create" and not names
        if is_creating or fields.get("names", "").strip():
            listed, plan = entrant_list.read(_sheet(fields, context)), maker_form.read_plan(fields)
            if is_creating:
                return _create(request, _draw(fields, listed), plan)
            context["offers"] = offers(fields, len(listed.entrants), plan)
            context |= _preview(_draw(fields, listed), listed)
    except Refused as error:
        context["error"], status = error.phrase, status_of(error)
    if is_htmx(request):
        return render(
            request, "maker/update.html", {**context, "oob": True, "had_file": request.FILES}
        )
    context["own"] = grants.own_tournaments(request)
    return render(request, "maker/maker.html", context, status=status)


def _new_names(request: HttpRequest) -> str:
    """An upload or the example takes the place of what was typed, and can be edited there."""
    if upload := request.FILES.get("file"):
        spend(request, Allowance.READ_LIST)
        return read_upload(upload.read(limits.UPLOAD_BYTES + 1), upload.name or "").as_text()
    return "\n".join(example_names()[:12]) if request.POST.get("do") == "example" else ""


def _sheet(fields: QueryDict, context: Context) -> Sheet:
    """The list, with the organiser's choice of columns for as long as it keeps its shape."""
    sheet = sheet_of_text(fields.get("names", ""))
    shape, chosen = " ".join(column.role for column in sheet.columns), fields.getlist("column")
    if (
        fields.get("shape") == shape
        and len(chosen) == len(sheet.columns)
        and set(chosen) <= set(Role)
    ):
        sheet = sheet.with_roles(list(map(Role, chosen)))
    context |= {
        "columns": sheet.columns,
        "shape": shape,
        "roles": ROLE_TITLES,
        "has_ratings": any(column.role is Role.RATING for column in sheet.columns),
    }
    return sheet


def _draw(fields: QueryDict, listed: EntrantList) -> State:
    entrants = listed.entrants
    if "by_rating" in fields:
        entrants = sorted(entrants, key=lambda entrant: -(entrant.rating or 0))
    return start(maker_form.read_settings(fields), entrants)


def _preview(state: State, listed: EntrantList) -> Context:
    warnings = [*listed.warnings, clash_warning(state)]
    if any(is_bye(entrant.name) for entrant in state.entrants.values()):
        warnings.append(Phrase("A line “BYE” is only a bye with the placing “As listed”."))
    return {
        "summary": state.format.summary(state),
        "warnings": list(filter(None, warnings)),
        "advice": state.format.advice(state),
        **draws(state, Controls()),
    }


def _create(request: HttpRequest, state: State, plan: Plan | None) -> HttpResponse:
    spend(request, Allowance.CREATE)
    planned = replace(state, record=replace(state.record, timing=Timing(plan)))
    return grants.enter_as_organiser(request, creating.create(planned).tournament)
