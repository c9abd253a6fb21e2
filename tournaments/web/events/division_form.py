"""A division as typed into a form."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from django.http import QueryDict

from tournaments.engine.event.divisions import options_for
from tournaments.engine.event.record import EventDivision
from tournaments.engine.formats import FORMATS
from tournaments.engine.language.errors import Refused
from tournaments.engine.language.phrases import Joined, Phrase
from tournaments.engine.language.text import clean
from tournaments.engine.settings.option_kinds import Choice
from tournaments.engine.settings.options import OPTIONS
from tournaments.engine.settings.rubber_orders import (
    OTHER_ORDER,
    initials,
    order_in_words,
    read_order,
)
from tournaments.engine.settings.sports import SPORT_TITLES
from tournaments.web.forms.fields import optional_number
from tournaments.web.forms.merging import Field, switch_field, text_field
from tournaments.web.options.fields import RUBBER_CHOICES
from tournaments.web.options.forms import OptionsForm

FORMAT_TITLES = {"": Phrase("As suits its size")} | {
    key: each.title for key, each in FORMATS.items()
}
PLACINGS = {
    "drawn": Phrase("By lot, with club-mates apart"),
    "seeded": Phrase("Seeded in the order of the list"),
}

# What a division's form offers under "More options". Redraw has all the rest.
_MORE_CHOICES = ("consolation", "finals", "rank_by")

LENGTH = ("best_of", "game_points")

_BULLET = re.compile(r"^(?:[-*•·]|[0-9]+[.)])\s+")


def typed_divisions(text: str) -> list[str]:
    """One a line, or on a single line with commas between them."""
    lines = [line for line in map(clean, text.splitlines()) if line]
    if len(lines) == 1:
        lines = [part for part in map(clean, re.split("[,，、]", lines[0])) if part]
    if not lines:
        raise Refused("Name at least one division.")
    return [_BULLET.sub("", line) for line in lines]


def placing_of(division: EventDivision) -> str:
    return "seeded" if division.options.fixed_seeds is None else "drawn"


def length_fields(typed: QueryDict) -> dict[str, OptionsForm]:
    """Every format takes them."""
    return {"length": OptionsForm(typed, FORMATS["knockout"], LENGTH)}


def more_choices(division: EventDivision) -> list[Field]:
    """Each has one text, and a title for every text that it can have."""
    options, order = division.options, initials(division.options.rubbers)
    orders = {key: title for key, title in RUBBER_CHOICES.items() if key != OTHER_ORDER}
    if own := order_in_words(options.rubbers):
        orders.setdefault(order, own)
    fields = [Field(OPTIONS["rubbers"].label, {"rubbers": [order]}, orders)]
    for name in _MORE_CHOICES:
        option = OPTIONS[name]
        assert isinstance(option, Choice)
        takers = Joined(format.title for format in FORMATS.values() if name in format.options)
        label = Joined([takers, option.label], ": ")
        fields.append(Field(label, {name: [getattr(options, name)]}, option.choices))
    return fields


def division_fields(division: EventDivision) -> list[Field]:
    return [
        text_field("name", Phrase("Name"), division.name),
        text_field("short_name", Phrase("Short name"), division.short_name),
        text_field("capacity", Phrase("Capacity"), division.capacity),
        Field(Phrase("Format"), {"format": [division.format]}, FORMAT_TITLES),
        Field(Phrase("Sport"), {"sport": [division.options.sport]}, SPORT_TITLES),
        Field(Phrase("Placing"), {"placing": [placing_of(division)]}, PLACINGS),
        switch_field("is_for_pairs", Phrase("For pairs"), division.is_for_pairs),
        switch_field("third_place", Phrase("Third-place match"), division.options.third_place),
        *(
            text_field(name, OPTIONS[name].label, getattr(division.options, name))
            for name in LENGTH
        ),
        *more_choices(division),
    ]


def typed_division(form: Mapping[str, Any], old: EventDivision) -> EventDivision:
    """The options that the form does not show stay as they were."""
    options = options_for(old.options, form.get("sport", old.options.sport))
    if form.get("placing", placing_of(old)) != placing_of(old):
        options = replace(
            options, fixed_seeds=None if form["placing"] == "seeded" else 0, as_listed=False
        )
    for name in LENGTH:
        # One that was left alone follows the sport.
        if name in form and optional_number(form, name) != getattr(old.options, name):
            options = replace(options, **{name: optional_number(form, name)})  # type: ignore[arg-type]
    options = replace(options, **{name: form[name] for name in _MORE_CHOICES if name in form})
    if "rubbers" in form:
        options = replace(options, rubbers=read_order(form["rubbers"]) if form["rubbers"] else ())
    return replace(
        old,
        name=form.get("name", ""),
        short_name=form.get("short_name", ""),
        capacity=optional_number(form, "capacity"),
        format=form.get("format", ""),
        options=replace(options, third_place="third_place" in form),
        is_for_pairs="is_for_pairs" in form,
    )
