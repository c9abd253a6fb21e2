"""The organiser's own page: settings, redrawing, files, copying and deleting."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from tournaments.engine.errors import Refused
from tournaments.exchange.trf.writing import is_chess
from tournaments.models import Role
from tournaments.services import backups, creating, settings, store
from tournaments.services.access import Actor
from tournaments.services.rate_limits import Allowance, spend
from tournaments.services.write import Outcome
from tournaments.views.forms.actions import action, consent
from tournaments.views.frame.page import page, tournament_view
from tournaments.views.links import grants
from tournaments.views.maker import maker_form
from tournaments.views.maker.option_fields import OptionField
from tournaments.web import downloads


@require_safe
@tournament_view(Role.ORGANISER)
def manage(request: HttpRequest, actor: Actor) -> HttpResponse:
    state = store.load(actor.tournament).state
    fields = maker_form.fields_of(state.record.settings)
    context = {
        "is_chess": is_chess(state),
        "adjustable": [OptionField(name, fields) for name in state.format.adjustable],
        "ranked_by": state.ranked_by(),
        **maker_form.context(fields),
        "time_zones": sorted(creating.time_zones()),
    }
    return page(request, actor, "manage/manage.html", context)


@action(Role.ORGANISER)
def save_settings(request: HttpRequest, actor: Actor) -> Outcome:
    return settings.change_settings(actor, maker_form.read_settings(request.POST), consent(request))


@require_safe
@tournament_view(Role.ORGANISER)
def redraw_form(request: HttpRequest, actor: Actor) -> HttpResponse:
    fields = maker_form.fields_of(store.load(actor.tournament).state.record.settings)
    fields["draw_code"] = creating.new_draw_code()
    return page(request, actor, "manage/redraw.html", maker_form.context(fields))


@action(Role.ORGANISER)
def redraw(request: HttpRequest, actor: Actor) -> Outcome:
    wanted = maker_form.read_settings(request.POST)
    return settings.redraw(actor, wanted.format, wanted.options, consent(request))


@require_safe
@tournament_view()
def export(request: HttpRequest, actor: Actor, kind: str) -> HttpResponse:
    return downloads.export(actor, kind)


@require_POST
@tournament_view(Role.ORGANISER)
def duplicate(request: HttpRequest, actor: Actor) -> HttpResponse:
    spend(request, Allowance.CREATE)
    copy = backups.duplicate(actor, with_results="with_results" in request.POST)
    return grants.enter_as_organiser(request, copy.tournament)


@require_http_methods(["GET", "HEAD", "POST"])
@tournament_view(Role.ORGANISER)
def delete(request: HttpRequest, actor: Actor) -> HttpResponse:
    if request.method == "POST" and "sure" in request.POST:
        backups.delete(actor)
        return redirect("maker")
    return page(request, actor, "manage/delete.html", {})


@require_POST
def import_file(request: HttpRequest) -> HttpResponse:
    spend(request, Allowance.IMPORT)
    upload = request.FILES.get("file")
    if upload is None:
        raise Refused("Choose a file first.")
    snapshot = backups.import_file(upload.read, upload.name or "")
    return grants.enter_as_organiser(request, snapshot.tournament)
