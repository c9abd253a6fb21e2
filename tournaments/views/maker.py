"""The home page: a list of names on one side, and its bracket on the other."""

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_http_methods

from tournaments.engine.errors import Refused
from tournaments.engine.formats import FORMATS
from tournaments.engine.phrases import Phrase
from tournaments.engine.setup import is_bye, start
from tournaments.engine.state import State
from tournaments.exchange import entrant_list
from tournaments.http_status import status_of
from tournaments.models import Role
from tournaments.services import creating
from tournaments.services.rate_limits import Allowance, spend
from tournaments.views import grants
from tournaments.views.board import clash_warning
from tournaments.views.bracket import BracketView
from tournaments.views.controls import Controls
from tournaments.views.maker_form import PLACINGS, fresh_fields, read_settings
from tournaments.views.pages import Context
from tournaments.views.problems import is_htmx


@require_http_methods(["GET", "HEAD", "POST"])
@cache_control(private=True, no_cache=True)
def maker(request: HttpRequest) -> HttpResponse:
    fields = request.POST.copy() if request.method == "POST" else fresh_fields()
    pressed = fields.get("do", "")
    if pressed == "example":
        fields["names"] = example_names()
    has_new_code = pressed == "redraw" or not fields.get("draw_code", "").strip()
    if has_new_code:
        fields["draw_code"] = creating.new_draw_code()

    context: Context = {
        "fields": fields,
        "pressed": pressed,
        "has_new_code": has_new_code,
        "placings": PLACINGS,
        "formats": FORMATS.values(),
    }
    status = 200
    try:
        if pressed == "create":
            return _create(request, fields)
        if fields.get("names", "").strip():
            context |= _preview(*_draft(fields))
    except Refused as error:
        context["error"], status = error.phrase, status_of(error)
    if is_htmx(request):
        return render(request, "maker/update.html", {**context, "oob": True})
    context["own"] = grants.own_tournaments(request)
    return render(request, "maker/maker.html", context, status=status)


def _draft(fields: QueryDict) -> tuple[State, list[Phrase]]:
    listed = entrant_list.read_text(fields.get("names", ""))
    state = start(read_settings(fields), listed.entrants)
    warnings = [*listed.warnings, clash_warning(state)]
    if any(is_bye(entrant.name) for entrant in state.entrants.values()):
        warnings.append(Phrase("A line “BYE” is only a bye with the placing “As listed”."))
    return state, [warning for warning in warnings if warning]


def _preview(state: State, warnings: list[Phrase]) -> Context:
    return {
        "summary": state.format.summary(state),
        "warnings": warnings,
        "figures": BracketView(state, Controls()).figures(),
    }


def _create(request: HttpRequest, fields: QueryDict) -> HttpResponse:
    state, _ = _draft(fields)
    spend(request, Allowance.CREATE)
    tournament = creating.create(state).tournament
    grants.grant(request, tournament, Role.ORGANISER)
    return redirect(tournament)


def example_names() -> str:
    return gettext(
        "Falcons\nOtters\nLynxes\nHerons\nBadgers\nFoxes\nOrcas\nRavens\nWolves\nHares\nBison\nSwifts"
    )
