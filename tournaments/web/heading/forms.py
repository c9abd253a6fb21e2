"""The heading's fields, in the maker, a tournament and an event."""

from tournaments.engine.language.phrases import Phrase
from tournaments.engine.settings.details import LABELS
from tournaments.web.forms import fields
from tournaments.web.forms.base import Form


class DaysForm(Form):
    starts_on = fields.Day(LABELS["starts_on"])
    ends_on = fields.Day(Phrase("Last day, if it takes several"))


class HeadingForm(DaysForm):
    venue = fields.Text(LABELS["venue"])
    host = fields.Text(LABELS["host"])
    notice = fields.Text(
        LABELS["notice"],
        fields.lines(3),
        placeholder=Phrase("Be at your court ten minutes before your match."),
    )
