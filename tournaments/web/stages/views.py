"""The organiser's forms for the stages of a tournament that is drawn."""

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from tournaments.engine.core.state import State
from tournaments.engine.formats import stage_list
from tournaments.engine.language.errors import Conflict
from tournaments.engine.settings.stages import StageSettings
from tournaments.models import Division, Role
from tournaments.runtime.language import say
from tournaments.services.core.access import Actor
from tournaments.services.core.edits import Outcome, locked
from tournaments.services.play import stages
from tournaments.services.storage import store
from tournaments.web.forms.actions import action
from tournaments.web.forms.questions import consent
from tournaments.web.frame.live import short_digest
from tournaments.web.frame.page import page, role_required
from tournaments.web.stages.forms import StageForm, next_stage, typed_for


@require_safe
@role_required(Role.ORGANISER)
def stage_form(request: HttpRequest, actor: Actor, number: int | None = None) -> HttpResponse:
    """Without a number, for a new one."""
    state = store.load(actor.division).state
    listed = stage_list(state.record)
    if number is None:
        stage = next_stage(listed, len(state.entrants))
    else:
        stage = listed[stages.existing(number, listed) - 1]
    has_begun = number and state.stages[number - 1].has_begun
    is_needed = number and state.stages[number - 1].outline.shares
    context = {
        **StageForm(typed_for(stage), _earlier(state, number)).context(),
        "number": number,
        "address": _address(actor.division, number),
        "can_be_removed": number and len(listed) > 1 and not (has_begun or is_needed),
        "has_begun": has_begun,
        "seen": _digest(state),
    }
    return page(request, actor, "stages/form.html", context)


def _address(division: Division, number: int | None) -> str:
    if number is None:
        return reverse("add_stage", args=[division.public_id])
    return reverse("change_stage", args=[division.public_id, number])


@action(Role.ORGANISER)
def add(request: HttpRequest, actor: Actor) -> Outcome:
    with locked(actor.place) as now:
        return stages.add_stage(actor, _typed(request, now.state, None), consent(request))


@action(Role.ORGANISER)
def change(request: HttpRequest, actor: Actor, number: int) -> Outcome:
    with locked(actor.place) as now:
        stage = _typed(request, now.state, number)
        return stages.change_stage(actor, number, stage, consent(request))


@action(Role.ORGANISER)
def remove(request: HttpRequest, actor: Actor, number: int) -> Outcome:
    with locked(actor.place) as now:
        _require_as_seen(request, now.state)
        return stages.remove_stage(actor, number, consent(request))


def _earlier(state: State, number: int | None) -> list[str]:
    before = state.stages if number is None else state.stages[: number - 1]
    return [say(stage.outline.title or stage.outline.format.title) for stage in before]


def _typed(request: HttpRequest, state: State, number: int | None) -> StageSettings:
    _require_as_seen(request, state)
    return StageForm(request.POST, _earlier(state, number)).stage(state.record.options)


def _digest(state: State) -> str:
    return short_digest(stage_list(state.record))


def _require_as_seen(request: HttpRequest, state: State) -> None:
    """The form names stages by their numbers, which may be others' by now."""
    if request.POST.get("stages_seen") != _digest(state):
        raise Conflict("The stages have changed since this form was opened. Open it again.")
