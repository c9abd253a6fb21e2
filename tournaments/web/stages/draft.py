"""Stages that are added in the maker. A hidden field holds them, and a dialog sets one up."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.views.decorators.http import require_POST
from pydantic import ValidationError

from tournaments.engine import limits
from tournaments.engine.core.record import Entrant, Record, Settings
from tournaments.engine.formats import format_named, stage_list
from tournaments.engine.formats.chains.titles import titles_of
from tournaments.engine.formats.restaging import without_stage
from tournaments.engine.formats.stage_formats import STAGE_FORMATS
from tournaments.engine.language.checks import check_choice, check_range
from tournaments.engine.language.errors import Refused
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.settings.options import Options
from tournaments.engine.settings.stages import StageSettings
from tournaments.files.backup import stored
from tournaments.runtime.language import say
from tournaments.web.forms.numbers import optional_number, whole_number
from tournaments.web.options.forms import read_options
from tournaments.web.stages.diagram import sentence
from tournaments.web.stages.forms import StageForm, next_stage, typed_for

_WITHOUT_A_LIST = 32  # entrants, to tell what stages a preset has


def added_in(typed: QueryDict) -> tuple[StageSettings, ...]:
    try:
        added = stored.STAGES.load_json(typed.get("stages") or "[]")
    except ValidationError:
        raise Refused("The server could not read this request.") from None
    check_range(Phrase("The number of stages"), len(added), 0, limits.STAGES)
    for stage in added:
        check_choice("format", stage.format, STAGE_FORMATS)
        if not stage.feeds:
            raise Refused("A stage takes from the list or from stages before it.")
    return tuple(replace(stage, key="", section="") for stage in added)


def _all_stages(typed: QueryDict) -> list[StageSettings]:
    """The format's own come first. How many those are does not hang on the list."""
    format = format_named(typed.get("format", "knockout"))
    try:
        options = replace(read_options(typed, format), groups=None)
    except Refused:
        options = Options()
    entrants = {id: Entrant("", id=id, seed=id) for id in range(1, _WITHOUT_A_LIST + 1)}
    settings = Settings("", format.key, options, stages=added_in(typed))
    return stage_list(Record(settings, entrants))


def added_in_words(typed: QueryDict) -> list[Phrase]:
    """Even if they do not fit the list, so that they can be changed."""
    try:
        count = len(added_in(typed))
        stages = _all_stages(typed) if count else []
    except Refused:
        return []
    return [sentence(len(stages) - count + n + 1, stages) for n in range(count)]


@require_POST
def stage_form(request: HttpRequest) -> HttpResponse:
    """For the added stage with this index, or else for a new one. It takes the maker's fields."""
    stages, added = _all_stages(request.POST), added_in(request.POST)
    index = optional_number(request.POST, "added")
    if index is None or not 0 <= index < len(added):
        lines = len(request.POST.get("names", "").strip().splitlines()) or _WITHOUT_A_LIST
        size = max((feed.last or lines) - feed.first + 1 for feed in stages[-1].feeds)
        index, number, stage = len(added), len(stages) + 1, next_stage(stages, size)
    else:
        number = len(stages) - len(added) + index + 1
        stage = stages[number - 1]
    earlier = [say(title) for title in titles_of([*stages[: number - 1], stage])[:-1]]
    context = {
        **StageForm(typed_for(stage), earlier).context(),
        "earlier": earlier,
        "stages": request.POST.get("stages", ""),
        "index": index,
        "is_new": index == len(added),
    }
    return render(request, "stages/draft_form.html", context)


@require_POST
def save(request: HttpRequest) -> HttpResponse:
    """Stores nothing, and answers with the hidden field's next value."""
    typed, added = request.POST, list(added_in(request.POST))
    index, earlier = whole_number(typed.get("added", "")), typed.getlist("earlier")[: limits.STAGES]
    if "remove" in typed:
        own = [StageSettings("")] * max(0, len(earlier) - index)
        added = without_stage([*own, *added], len(earlier) + 1)[len(own) :]
    else:
        added[index : index + 1] = [StageForm(typed, earlier).stage(Options())]
    value = stored.STAGES.dump_json(tuple(added)).decode() if added else ""
    return render(request, "stages/draft_saved.html", {"stages": value})
