"""The Arrange mode: a page of a tournament, and a dialog over the maker."""

from collections.abc import Collection
from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from tournaments.engine.arranging.moves import can_be_arranged, has_groups
from tournaments.engine.arranging.reshaping import has_a_free_shape
from tournaments.engine.core.record import Record
from tournaments.engine.core.state import State
from tournaments.engine.formats import state_of
from tournaments.engine.formats.round_names import number_to_store, renaming, round_keys
from tournaments.engine.language.errors import Conflict
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.language.titles import group_title
from tournaments.engine.settings.details import checked_details, revised
from tournaments.engine.stages.groups.pieces import members_of
from tournaments.models import Division, Role
from tournaments.services.core import history
from tournaments.services.core.access import Actor
from tournaments.services.core.edits import Outcome
from tournaments.services.play import arranging
from tournaments.services.storage.halls import hall_of
from tournaments.services.storage.store import Snapshot
from tournaments.web.arranging.draft import arrangement_of, can_be_arranged_as_a_draft
from tournaments.web.arranging.forms import MoveForm, RoundNameForm
from tournaments.web.board.bracket import BracketView
from tournaments.web.board.controls import Controls
from tournaments.web.forms.actions import action
from tournaments.web.forms.base import cleaned
from tournaments.web.forms.questions import consent
from tournaments.web.frame.live_views import live_view
from tournaments.web.frame.page import Context
from tournaments.web.maker.draft import Draft


@live_view("arranging/draw.html", around="arranging/page.html", needs=Role.ORGANISER)
def arrange(snapshot: Snapshot, actor: Actor, request: HttpRequest) -> Context:
    fixed = snapshot.state.record.have_played() | _on_court(snapshot)
    return _draw(snapshot.state, snapshot.division, fixed)


@action(Role.ORGANISER)
def move(request: HttpRequest, actor: Actor) -> Outcome:
    form = cleaned(MoveForm(request.POST))
    return arranging.make_move(actor, form["move"], form["first"], form["second"], consent(request))


@action(Role.ORGANISER)
def rename_round(request: HttpRequest, actor: Actor) -> Outcome:
    form = cleaned(RoundNameForm(request.POST))
    return arranging.rename_round(actor, form["round"], form["name"])


@require_POST
def arrange_draft(request: HttpRequest) -> HttpResponse:
    """Shows the maker's draft after any move or new name that comes with it. Stores nothing."""
    draft = Draft(request.POST)
    state, said = draft.state, None
    _check_arrangeable(state)
    if "arrange-move" in request.POST:
        form = cleaned(MoveForm(request.POST))
        edit = arranging.move_made(state, form["move"], form["first"], form["second"])
        if isinstance(edit.record, Record) and edit.record != state.record:
            state, said = state_of(edit.record), history.in_words(edit.action, edit.details)
    elif "arrange-round" in request.POST:
        form = cleaned(RoundNameForm(request.POST))
        state, said = _renamed(state, form["round"], form["name"]), Phrase("A round was renamed")
    context = {**_draw(state), "said": said, "arrangement": arrangement_of(state, draft.drawn)}
    return render(request, "arranging/draw.html", context)


def _renamed(state: State, key: str, name: str) -> State:
    settings = state.record.settings
    changes = {"round_names": renaming(state, {number_to_store(state, key): name})}
    details = checked_details(revised(settings.details, changes))
    return state_of(replace(state.record, settings=replace(settings, details=details)))


def _check_arrangeable(state: State) -> None:
    if not can_be_arranged_as_a_draft(state):
        raise Conflict("Only a bracket or groups can be arranged.")


def _draw(state: State, division: Division | None = None, fixed: Collection[int] = ()) -> Context:
    """`fixed` are the entrants who can no longer be moved."""
    if not can_be_arranged(state):
        return {"state": None}
    groups = [
        (group_title(name), [state.shown[member] for member in members])
        for name, members in members_of(state.record).items()
        if name
    ]
    beside = "play" if has_a_free_shape(state) else ""
    if has_groups(state) and not state.record.results:
        beside = "join"
    return {
        "state": state,
        "groups": groups,
        "figures": BracketView(state, Controls(), division).figures(),
        "beside": beside,
        "fixed": " ".join(map(str, sorted(fixed))),
        "rounds": " ".join(round_keys(state)),
    }


def _on_court(snapshot: Snapshot) -> set[int]:
    if not snapshot.state.record.calls:
        return set()
    hall = hall_of(snapshot)
    own, timetable = hall.positions[snapshot.division.public_id], hall.timetable
    matches = (
        [timetable.match(id) for id in timetable.on_court.values() if id[0] == own]
        if timetable
        else []
    )
    return {entrant for match in matches for entrant in match.entrants}
