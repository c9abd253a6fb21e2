"""The maker's own fields: the list, how to read it, and the title. OptionsForm has the rest."""

from typing import Any, cast
from zoneinfo import ZoneInfo

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy

from tournaments.engine.scheduling.timing import Plan
from tournaments.files.lists import entrant_list
from tournaments.files.lists.entrant_list import EntrantList
from tournaments.web.forms.cleaning import cleaned
from tournaments.web.lists.forms import corrections_in, purpose_in
from tournaments.web.options.forms import time_zone_of
from tournaments.web.timetable import timetable_form

# What the organiser said about one list, and not about the next.
ABOUT_THE_LIST = ("corrections", "by_rating", "division", "sheet")

_ADD_A_TITLE = gettext_lazy("Add a title")


class TypedText(forms.CharField):
    """Text as it was typed. The engine drops control characters, and holds the limits."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(required=False, strip=False, **kwargs)
        self.validators = []


class MakerForm(forms.Form):
    title = TypedText(
        widget=forms.TextInput(
            {
                "class": "title",
                "aria-label": gettext_lazy("Title"),
                "placeholder": _ADD_A_TITLE,
                "data-prompt": _ADD_A_TITLE,
            }
        )
    )
    names = TypedText(
        widget=forms.Textarea(
            {
                "wrap": "off",
                "spellcheck": "false",
                "autocapitalize": "off",
                "aria-describedby": "counted verdict",
                "placeholder": gettext_lazy(
                    "Type one name on each line, or paste a list from a chat or a spreadsheet."
                ),
            }
        )
    )
    corrections = TypedText(widget=forms.HiddenInput)
    remembered = TypedText(widget=forms.HiddenInput)
    encoding = TypedText(widget=forms.HiddenInput)  # of the uploaded file, if it was guessed
    by_rating = forms.BooleanField(required=False)
    division = TypedText(widget=forms.HiddenInput)
    arrangement = TypedText(widget=forms.HiddenInput)  # what was moved or renamed by hand
    time_zone = TypedText(widget=forms.HiddenInput)
    # The draw's code while that field is empty, where someone may be about to type.
    spare_code = TypedText(widget=forms.HiddenInput)

    def __init__(self, data: QueryDict) -> None:
        super().__init__(data, auto_id="%s")

    def read_list(self) -> EntrantList:
        data, fields = cleaned(self), cast(QueryDict, self.data)
        corrections, purpose = corrections_in(fields), purpose_in(fields)
        return entrant_list.read(data["names"], corrections, purpose, encoding=data["encoding"])


def read_plan(fields: QueryDict) -> Plan | None:
    has_courts = fields.get("courts", "").strip()
    return timetable_form.read_plan(fields, ZoneInfo(time_zone_of(fields))) if has_courts else None
