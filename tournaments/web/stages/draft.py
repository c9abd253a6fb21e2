"""Setting up stages in the maker. A hidden field holds their list, and a dialog changes one."""

from collections.abc import Sequence
from dataclasses import replace

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.views.decorators.http import require_POST
from pydantic import ValidationError

from tournaments.engine import limits
from tournaments.engine.core.match_length import with_game_points
from tournaments.engine.core.record import Entrant, Record, Settings
from tournaments.engine.formats import format_named, stage_list
from tournaments.engine.formats.chains.checks import check_takers, checked_stages
from tournaments.engine.formats.chains.groups_knockout import GroupsKnockout
from tournaments.engine.formats.chains.stage_lists import for_sport
from tournaments.engine.formats.chains.titles import titles_of
from tournaments.engine.formats.restaging import without_stage
from tournaments.engine.language.checks import check_choice, check_range
from tournaments.engine.language.errors import Refused
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.settings.options import Options
from tournaments.engine.settings.sports import SPORTS
from tournaments.engine.settings.stages import CHAIN, StageSettings
from tournaments.files.backup import stored
from tournaments.runtime.language import say
from tournaments.web.forms.numbers import optional_number, whole_number
from tournaments.web.maker.forms import MakerForm
from tournaments.web.options.forms import read_options
from tournaments.web.stages.diagram import sentence
from tournaments.web.stages.forms import StageForm, next_stage, typed_for

_WITHOUT_A_LIST = 32  # entrants, for a preset to go by


def stages_typed(typed: QueryDict) -> tuple[StageSettings, ...]:
    try:
        stages = stored.STAGES.load_json(typed.get("stages") or "[]")
    except ValidationError:
        raise Refused("The server could not read this request.") from None
    plain = [replace(stage, key="", section="") for stage in stages]
    sport = typed.get("sport", "other")
    check_choice("sport", sport, SPORTS)
    return for_sport(checked_stages(plain), sport) if plain else ()


def stages_in_words(typed: QueryDict) -> list[Phrase]:
    """Even if they do not fit the list, so that they can be changed."""
    try:
        stages = stages_typed(typed) if typed.get("format") == CHAIN else ()
    except Refused:
        return []
    return [sentence(number, stages) for number in range(1, len(stages) + 1)]


def _as_they_stand(typed: QueryDict, entrants: int) -> list[StageSettings]:
    """Those of the chosen format, which become the draft's own once one is saved."""
    format = format_named(typed.get("format", "knockout"))
    listed = {id: Entrant("", id=id, seed=id) for id in range(1, entrants + 1)}
    options = with_game_points(read_options(typed, format))
    record = Record(Settings("", format.key, options, stages=stages_typed(typed)), listed)
    if isinstance(format, GroupsKnockout):
        record = format.with_group_count(record)
    return [replace(stage, key="", section="") for stage in stage_list(record)]


@require_POST
def stage_form(request: HttpRequest) -> HttpResponse:
    """For the stage with this number, or else for a new one. It takes the maker's fields."""
    count = len(MakerForm(request.POST).read_list().entries)
    entrants = count if count > 1 else _WITHOUT_A_LIST
    stages = _as_they_stand(request.POST, entrants)
    number = optional_number(request.POST, "stage")
    if number is None or not 1 <= number <= len(stages):
        number, stage = len(stages) + 1, next_stage(checked_stages(stages), entrants)
    else:
        stage = stages[number - 1]
    context = {
        **StageForm(typed_for(stage), _earlier(stages, number)).context(),
        "stages": _as_text(stages),
        "number": number,
        "is_new": number > len(stages),
        "can_be_removed": len(stages) > 1 and number <= len(stages),
    }
    return render(request, "stages/draft_form.html", context)


@require_POST
def save(request: HttpRequest) -> HttpResponse:
    """Stores nothing, and answers with the hidden field's next value."""
    stages = list(stages_typed(request.POST))
    number = whole_number(request.POST.get("stage", ""))
    check_range(Phrase("The stage"), number, 1, len(stages) + 1)
    if "remove" in request.POST:
        stages = without_stage(stages, number)
    else:
        form = StageForm(request.POST, _earlier(stages, number))
        stages[number - 1 : number] = [form.stage(Options(sport=form.sport))]
    checked_stages(stages)
    # Ranks that overlap do so however long the list is.
    for source in range(1, len(stages)):
        check_takers(source, limits.ENTRANTS, stages)
    return render(request, "stages/draft_saved.html", {"stages": _as_text(stages)})


def _earlier(stages: Sequence[StageSettings], number: int) -> list[str]:
    return [say(title) for title in titles_of(stages)[: number - 1]]


def _as_text(stages: Sequence[StageSettings]) -> str:
    """Of what the maker's own fields give them all, each keeps the sport that it was set up for."""
    own = tuple(stage.sharing(Options(sport=stage.options.sport)) for stage in stages)
    return stored.STAGES.dump_json(own).decode()
