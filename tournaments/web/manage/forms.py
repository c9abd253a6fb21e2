"""The forms of Manage: its settings, Redraw and a second division."""

from collections.abc import Iterable, Mapping

from django.http import QueryDict

from tournaments.engine.core.format import Format
from tournaments.engine.formats import FORMATS
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.settings.option_kinds import (
    Choice,
    LaterLength,
    Rubbers,
    Spot,
    Switch,
    Tiebreaks,
)
from tournaments.engine.settings.options import OPTIONS, round_name
from tournaments.services.storage.store import Snapshot
from tournaments.web.forms import fields
from tournaments.web.forms.base import Form
from tournaments.web.forms.merging import ON_OR_OFF, Stored
from tournaments.web.options.fields import OWN_ORDER, RUBBER_CHOICES, input_of
from tournaments.web.options.forms import PLACINGS, fields_of

_FORMATS = {key: format.title for key, format in FORMATS.items()}
_PLACINGS = {key: title for key, (title, _) in PLACINGS.items()}


def settings_fields(snapshot: Snapshot) -> list[Stored]:
    settings, format = snapshot.state.record.settings, snapshot.state.format
    return [
        Stored(Phrase("Title"), {"title": [settings.name]}),
        Stored(Phrase("Time zone"), {"time_zone": [settings.time_zone]}),
        Stored(Phrase("Format"), {"format": [format.key]}, _FORMATS),
        *_option_fields(fields_of(settings), format.adjustable, format),
    ]


def redraw_fields(snapshot: Snapshot) -> list[Stored]:
    """Without the draw code, which is new each time."""
    format, texts = snapshot.state.format, fields_of(snapshot.state.record.settings)
    options = [
        name for name, option in OPTIONS.items() if option.spot not in (Spot.PLACING, Spot.SHARE)
    ]
    return [
        Stored(Phrase("Format"), {"format": [format.key]}, _FORMATS),
        Stored(Phrase("Placing"), {"placing": texts.getlist("placing")}, _PLACINGS),
        *_option_fields(texts, ["fixed_seeds", *options], format),
    ]


def _option_fields(texts: QueryDict, names: Iterable[str], format: Format) -> list[Stored]:
    stored = []
    for name in names:
        option, input = OPTIONS[name], input_of(name)
        titles: Mapping[str, Phrase] = {}
        match option:
            case Choice():
                titles = option.choices
            case Switch():
                titles = ON_OR_OFF
            case LaterLength():
                titles = {str(round): round_name(round) for round in range(-4, 0)}
            case Rubbers():
                titles = RUBBER_CHOICES
                stored.append(Stored(option.label, {OWN_ORDER: texts.getlist(OWN_ORDER)}))
            case Tiebreaks():
                input, titles = f"{name}_{format.key}", format.tiebreaks
        stored.append(Stored(option.label, {input: texts.getlist(input)}, titles))
    return stored


class SecondDivisionForm(Form):
    second = fields.Text(Phrase("The new division"), required=True, autofocus=True)
    first = fields.Text(Phrase("This tournament, as a division"), required=True)
    title = fields.Text(Phrase("Name of the event"))
