"""The form field for each kind of option, which turns what was typed into the option's value."""

from collections.abc import Mapping
from typing import Any

from django import forms

from tournaments.engine.language.errors import Refused
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.settings import option_kinds as kinds
from tournaments.engine.settings.declarations import Points
from tournaments.engine.settings.options import OPTIONS, Options
from tournaments.engine.settings.rubber_orders import BOARD_COUNTS, OTHER_ORDER, PRESETS, read_order
from tournaments.web.forms.fields import Invalid, SeveralInputs, said_later
from tournaments.web.forms.numbers import whole_number

RUBBER_CHOICES = {
    "": Phrase("None: one match decides"),
    **{key: preset.title for key, preset in PRESETS.items()},
    **{
        count: Phrase("Teams of {count}, in order of strength", count=count)
        for count in BOARD_COUNTS
    },
    OTHER_ORDER: Phrase("Another order"),
}
NO_TIEBREAK = "none"  # an empty order, where a blank leaves it to the rules
OWN_ORDER = "rubbers_order"  # the input that goes with "Another order"


def input_of(name: str) -> str:
    return OPTIONS[name].input or name


class OrderInputs(forms.Widget):
    def value_from_datadict(self, data: Mapping[str, Any], files: Any, name: str) -> list[str]:
        return [data.get(name, ""), data.get(OWN_ORDER, "")]


class OptionField(forms.Field):
    """A blank leaves the option's default. Its limits are the engine's to check, as for the API."""

    def __init__(self, name: str) -> None:
        self.name, self.option = name, OPTIONS[name]
        super().__init__(required=False, label=said_later(self.option.label))

    def to_python(self, value: Any) -> Any:
        try:
            read = self.read(value)
        except Refused as refusal:
            raise Invalid(refusal) from None
        return getattr(Options, self.name) if read is None else read

    def read(self, typed: Any) -> Any:
        return typed or None


class SwitchField(OptionField):
    widget = forms.CheckboxInput

    def read(self, typed: bool) -> bool:
        return typed


class NumberField(OptionField):
    def read(self, typed: str | None) -> int | None:
        return whole_number(typed) if typed and typed.strip() else None


class TwoNumbersField(OptionField):
    widget = SeveralInputs

    def read(self, typed: list[str]) -> tuple[int, int] | None:
        given = [whole_number(text) for text in typed if text.strip()]
        if not given:
            return None
        if len(given) != 2:
            raise Refused("{what}: fill in both, or neither.", what=self.option.label)
        return given[0], given[1]


class PointsField(OptionField):
    widget = SeveralInputs

    def read(self, typed: list[str]) -> Points | None:
        if not "".join(typed).strip():
            return None
        try:
            win, tie, loss = (float(text.replace(",", ".").replace("½", ".5")) for text in typed)
        except ValueError:
            raise Refused("Give three numbers for the points: win, tie and loss.") from None
        return win, tie, loss


class RubbersField(OptionField):
    widget = OrderInputs

    def read(self, typed: list[str]) -> tuple[str, ...] | None:
        chosen, own = typed
        return read_order(own if chosen == OTHER_ORDER else chosen) if chosen else None


class TiebreaksField(OptionField):
    widget = SeveralInputs

    def read(self, typed: list[str]) -> tuple[str, ...] | None:
        chosen = tuple(filter(None, typed))
        return tuple(key for key in chosen if key != NO_TIEBREAK) if chosen else None


_BY_KIND: dict[type[kinds.Option], type[OptionField]] = {
    kinds.Text: OptionField,
    kinds.Grade: OptionField,
    kinds.Choice: OptionField,
    kinds.Switch: SwitchField,
    kinds.Number: NumberField,
    kinds.Length: NumberField,
    kinds.LaterLength: TwoNumbersField,
    kinds.TwoNumbers: TwoNumbersField,
    kinds.Scoring: PointsField,
    kinds.Rubbers: RubbersField,
    kinds.Tiebreaks: TiebreaksField,
}


def field_for(name: str) -> OptionField:
    return _BY_KIND[type(OPTIONS[name])](name)
