"""Django's fields, reading what people type. The engine says what is missing or too long."""

from collections.abc import Callable, Mapping
from typing import Any

from django import forms
from django.utils.functional import lazy

from tournaments.engine.language.errors import Refused
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.language.typed_dates import read_day
from tournaments.runtime.language import say
from tournaments.web.forms.numbers import decimal, whole_number

said_later = lazy(say, str)


class Invalid(forms.ValidationError):
    """Keeps the refusal, so that a page can report it as it reports the engine's."""

    def __init__(self, refusal: Refused) -> None:
        super().__init__(say(refusal.phrase), code=refusal.code)
        self.refusal = refusal


class Text(forms.Field):
    """Text as it was typed. `attrs` are for its input."""

    blank: Any = ""

    def __init__(
        self,
        label: Phrase | None = None,
        widget: forms.Widget | type[forms.Widget] | None = None,
        *,
        hint: Phrase | None = None,
        read: Callable[[Any], Any] | None = None,
        **attrs: object,
    ) -> None:
        self.attrs = {k: said_later(v) if isinstance(v, Phrase) else v for k, v in attrs.items()}
        self.reader = read
        label_text, help_text = (said_later(each) if each else "" for each in (label, hint))
        super().__init__(required=False, label=label_text, help_text=help_text, widget=widget)

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        return self.attrs

    def to_python(self, value: Any) -> Any:
        try:
            if self.reader:
                return self.reader(value or "")
            return self.read(value) if value else self.blank
        except Refused as refusal:
            raise Invalid(refusal) from None

    def read(self, typed: str) -> Any:
        return typed


class Number(Text):
    widget = forms.TextInput({"inputmode": "numeric"})
    blank = None

    def read(self, typed: str) -> int | None:
        return whole_number(typed) if typed.strip() else None


class Decimal(Text):
    widget = forms.TextInput({"inputmode": "decimal"})
    blank = None

    def read(self, typed: str) -> float | None:
        return decimal(typed) if typed.strip() else None


class Day(Text):
    widget = forms.DateInput({"type": "date"}, "%Y-%m-%d")
    blank = None

    def read(self, typed: str) -> Any:
        return read_day(typed.strip()) if typed.strip() else None


class Switch(forms.BooleanField):
    def __init__(self, label: Phrase) -> None:
        super().__init__(label=said_later(label), required=False, template_name="forms/switch.html")


class Choice(forms.ChoiceField):
    def __init__(self, label: Phrase, titles: Mapping[str, Phrase], **more: Any) -> None:
        choices = [(value, said_later(title)) for value, title in titles.items()]
        super().__init__(label=said_later(label), choices=choices, required=False, **more)


class SeveralInputs(forms.Widget):
    """Inputs that share a name. Their template lays them out."""

    def value_from_datadict(self, data: Any, files: Any, name: str) -> list[str]:
        return list(data.getlist(name))


class NamedInputs(forms.Widget):
    """Inputs with names of their own that make one value, such as the rows of a list of breaks."""

    def __init__(self, *names: str) -> None:
        super().__init__()
        self.names = names

    def value_from_datadict(self, data: Any, files: Any, name: str) -> dict[str, list[str]]:
        return {name: data.getlist(name) for name in self.names}


def lines(rows: int) -> forms.Textarea:
    return forms.Textarea({"rows": rows, "cols": False})
