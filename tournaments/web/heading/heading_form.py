"""The heading's fields, in the maker, a tournament and an event."""

from collections.abc import Mapping
from typing import Any

from tournaments.engine.settings.details import LABELS, Details
from tournaments.web.forms.fields import optional_day
from tournaments.web.forms.merging import Field, text_field

_DATES = ("starts_on", "ends_on")
_TEXTS = ("venue", "host", "notice")


def texts_of(details: Details) -> dict[str, str]:
    return {name: str(getattr(details, name) or "") for name in (*_DATES, *_TEXTS)}


def heading_fields(details: Details) -> list[Field]:
    return [text_field(name, LABELS[name], text) for name, text in texts_of(details).items()]


def read_heading(form: Mapping[str, Any]) -> dict[str, Any]:
    return {
        **{name: optional_day(form, name) for name in _DATES},
        **{name: form.get(name, "") for name in _TEXTS},
    }
