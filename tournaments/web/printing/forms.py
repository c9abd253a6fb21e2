"""The print page's fields, which are also the query of every document's address."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from django import forms

from tournaments.engine.language.errors import Refused
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.language.typed_dates import read_day
from tournaments.engine.settings.details import Details
from tournaments.engine.settings.options import Options
from tournaments.printing.documents.poster import POSTER_SIZES
from tournaments.printing.jobs.choices import Choices
from tournaments.printing.jobs.job import Job, blank_job
from tournaments.printing.layout.booklet import PAPERS, Style
from tournaments.printing.layout.picture_shape import PictureShape
from tournaments.runtime.language import say
from tournaments.web.forms.numbers import whole_number
from tournaments.web.looks.forms import LookForm

_SHEETS = re.compile(r"(?P<first>[0-9]{1,6})(?P<onward>\s*[-–~]\s*(?P<last>[0-9]{1,6})?)?")
_ALL_SHEETS = ("", "all", "전체")
_PAST_THE_END = 1_000_000
_USUAL_ENTRANTS = 16


class _OneOf(forms.TypedChoiceField):
    """It can be left out. `refusal` gets the values that it takes as `{known}`."""

    def __init__(self, known: Iterable[Any], coerce: Callable[[str], Any], refusal: Phrase) -> None:
        values = [str(value) for value in known]
        choices = [(value, value) for value in values]
        super().__init__(choices=choices, coerce=coerce, empty_value=None, required=False)
        self.refusal = Phrase(refusal.text, known=", ".join(values), **refusal.values)

    def to_python(self, value: Any) -> str:
        return str(super().to_python(value)).lower()

    def validate(self, value: str) -> None:
        if value and not self.valid_value(value):
            raise forms.ValidationError(say(self.refusal))


class _Read(forms.Field):
    """Text that is read as the rest of Daejin reads it."""

    def __init__(self, read: Callable[[str], Any]) -> None:
        super().__init__(required=False)
        self.read = read

    def to_python(self, value: str | None) -> Any:
        try:
            return self.read(value) if value and value.strip() else None
        except Refused as error:
            raise forms.ValidationError(say(error.phrase)) from None


def _read_sheets(typed: str) -> range | None:
    # Korean keyboards can be left in full-width mode.
    text = unicodedata.normalize("NFKC", typed).strip().lower()
    if text in _ALL_SHEETS:
        return None
    numbers = None
    if found := _SHEETS.fullmatch(text):
        last = found["last"] or (_PAST_THE_END if found["onward"] else found["first"])
        numbers = range(int(found["first"]), int(last) + 1)
    if not numbers or numbers.start < 1:
        raise Refused("Give the sheets as one number or as a range, such as 1-20.")
    return numbers


class PrintForm(forms.Form):
    document = _Read(str)  # which there are depends on the tournament
    paper = _OneOf(PAPERS, str, Phrase("Choose one of these papers: {known}."))
    style = _OneOf(Style, Style, Phrase("Choose one of these styles: {known}."))
    boxed = forms.BooleanField(required=False)
    blank = forms.BooleanField(required=False)
    size = _OneOf(
        POSTER_SIZES,
        int,
        Phrase(
            "A poster’s size is from {least} to {most} sheets across.",
            least=POSTER_SIZES[0],
            most=POSTER_SIZES[-1],
        ),
    )
    sheets = _Read(_read_sheets)
    shape = _OneOf(PictureShape, PictureShape, Phrase("Choose one of these shapes: {known}."))
    official = _Read(str)

    def choices(self) -> Choices:
        """Refuses the first field that is wrong."""
        for problems in self.errors.values():
            raise Refused("{problem}", problem=problems[0])
        return self.good_choices()

    def good_choices(self) -> Choices:
        """With the default in place of whatever is wrong."""
        self.is_valid()
        chosen = self.cleaned_data
        return Choices(
            document=chosen.get("document") or "",
            paper=chosen.get("paper") or Choices.paper,
            without_results=chosen["blank"],
            style=chosen.get("style"),
            is_boxed=chosen["boxed"],
            poster_size=chosen.get("size"),
            sheets=chosen.get("sheets"),
            shape=chosen.get("shape") or Choices.shape,
            official=chosen.get("official") or "",
        )


class BlankForm(PrintForm):
    """The engine checks the heading, as it does a tournament's."""

    entrants = _Read(whole_number)
    third_place = forms.BooleanField(required=False)
    title = _Read(str)
    starts_on = _Read(read_day)
    ends_on = _Read(read_day)
    venue = _Read(str)
    host = _Read(str)
    notice = _Read(str)

    def job(self) -> Job:
        choices, typed = self.choices(), self.cleaned_data
        details = Details(
            starts_on=typed["starts_on"],
            ends_on=typed["ends_on"],
            venue=typed["venue"] or "",
            host=typed["host"] or "",
            notice=typed["notice"] or "",
            look=LookForm(self.data).look(),
        )
        entrants = _USUAL_ENTRANTS if typed["entrants"] is None else typed["entrants"]
        options = Options(third_place=typed["third_place"])
        return blank_job(typed["title"] or "", entrants, options, choices, details)


def choices_in(query: Mapping[str, Any]) -> Choices:
    return PrintForm(query).choices()
