"""The form of the options. It keeps what was typed, so that an error never loses any of it."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict
from functools import cached_property
from typing import Any

from django import forms
from django.http import QueryDict

from tournaments.engine.core.format import Format
from tournaments.engine.core.record import Settings
from tournaments.engine.formats import FORMATS, format_named
from tournaments.engine.language.errors import Refused, about
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.settings.options import OPTIONS, Options, usual_bye
from tournaments.engine.settings.rubber_orders import OTHER_ORDER, order_key
from tournaments.engine.settings.sports import SPORTS
from tournaments.services.core import creating
from tournaments.web.forms.fields import Invalid
from tournaments.web.options.fields import (
    NO_TIEBREAK,
    OWN_ORDER,
    RUBBER_CHOICES,
    field_for,
    input_of,
)
from tournaments.web.options.presets import as_typed, presets
from tournaments.web.options.showing import ShownOption

PLACINGS = {
    "seeded": (Phrase("All seeded"), Phrase("The strongest meet last")),
    "top": (Phrase("Top seeds fixed"), Phrase("The rest are drawn")),
    "drawn": (Phrase("All drawn"), Phrase("Everyone by lot")),
    "listed": (Phrase("As listed"), Phrase("From top to bottom, in the list’s order")),
}


class OptionsForm(forms.Form):
    """A field for each option in `names`. Only those that the chosen format takes are read."""

    bound_field_class = ShownOption
    data: QueryDict
    blanks: Mapping[str, Phrase] = {}  # by option, where a blank is not chosen automatically

    def __init__(
        self, data: QueryDict, format: Format | None = None, names: Iterable[str] = OPTIONS
    ) -> None:
        """With a `format`, the form offers no other."""
        super().__init__(data, auto_id=False)
        self.is_one_format = format is not None
        self.chosen = format or FORMATS.get(data.get("format", "")) or FORMATS["knockout"]
        self.sport = data.get("sport", "") if data.get("sport") in SPORTS else "other"
        self.fields = {name: field_for(name) for name in OPTIONS if name in names}

    def taken_by(self, format: Format) -> Sequence[str]:
        return format.options

    def add_prefix(self, field_name: str) -> str:
        """The name under which a field is posted."""
        if field_name == "tiebreaks":
            return f"tiebreaks_{self.chosen.tiebreak_list}"
        return input_of(field_name) if field_name in OPTIONS else field_name

    def read(self) -> Options:
        """Raises the refusal of the first field that is wrong."""
        errors = self.errors.as_data()
        values = {}
        for name in self.taken_by(self.chosen):
            with about(name):
                is_in_use = name != "fixed_seeds" or self.data.get("placing") == "top"
                if name in errors and is_in_use:
                    error = errors[name][0]
                    assert isinstance(error, Invalid)
                    raise error.refusal
                values[name] = self._value(name)
        if "bye_counts_as" in values and not self.data.get("bye_counts_as"):
            values["bye_counts_as"] = usual_bye(values)
        return Options(**values)

    def _value(self, name: str) -> Any:
        """The one control for the placing stands for several options."""
        value, placing = self.cleaned_data.get(name), self.data.get("placing")
        match name:
            case "as_listed":
                return placing == "listed"
            case "draw_code":
                # A code that is called out has no case.
                # An emptied field is never filled in, because someone may be about to type there.
                return str(value).strip().upper() or self.data.get("spare_code", "")
            case "fixed_seeds" if placing != "top":
                return 0 if placing == "drawn" else None
            case "fixed_seeds" if value is None:
                raise Refused("Say how many of the top seeds are fixed.")
        return value

    @cached_property
    def rows(self) -> dict[str, list[list[forms.BoundField]]]:
        """By spot."""
        rows: dict[str, list[list[forms.BoundField]]] = defaultdict(list)
        for name in self.fields:
            option = OPTIONS[name]
            if not (option.shares_row and rows[option.spot]):
                rows[option.spot].append([])
            rows[option.spot][-1].append(self[name])
        return dict(rows)

    @property
    def presets(self) -> str:
        return json.dumps(presets())

    def context(self) -> dict[str, Any]:
        """What the templates under options/ need."""
        return {"options": self, "fields": self.data, "chosen": self.chosen, "placings": PLACINGS}


def fields_of(settings: Settings) -> QueryDict:
    """The fields as they would be typed to get these settings."""
    options, fields = settings.options, QueryDict(mutable=True)
    for name, value in asdict(options).items():
        if texts := as_typed(value):
            input = f"{name}_{settings.format}" if name == "tiebreaks" else input_of(name)
            fields.setlist(input, texts)
    if options.tiebreaks == ():
        fields[f"tiebreaks_{settings.format}"] = NO_TIEBREAK
    if order := order_key(options.rubbers, has_boards=SPORTS[options.sport].has_boards):
        fields["rubbers"] = order if order in RUBBER_CHOICES else OTHER_ORDER
        fields[OWN_ORDER] = "" if order in RUBBER_CHOICES else " ".join(order)
    fields["preset_of"] = options.sport
    by_seeds = {None: "seeded", 0: "drawn"}.get(options.fixed_seeds, "top")
    fields["placing"] = "listed" if options.as_listed else by_seeds
    fields["fixed_seeds"] = str(options.fixed_seeds or 2)
    fields.update(
        {"title": settings.name, "format": settings.format, "time_zone": settings.time_zone}
    )
    return fields


def time_zone_of(fields: QueryDict) -> str:
    """The browser reports its own zone, and an unknown one is no reason to refuse."""
    zone = fields.get("time_zone", "")
    return zone if zone in creating.time_zones() else "UTC"


def read_options(fields: QueryDict, format: Format) -> Options:
    return OptionsForm(fields, format, format.options).read()


def read_settings(fields: QueryDict) -> Settings:
    format = format_named(fields.get("format", "knockout"))
    options = read_options(fields, format)
    return creating.completed(
        Settings(fields.get("title", ""), format.key, options, time_zone_of(fields))
    )
