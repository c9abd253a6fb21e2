"""The look's fields, in the maker, a tournament and an event."""

from dataclasses import asdict
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy

from tournaments.engine.language.errors import Refused
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.settings.look import CARDS, LINES, Look, checked_look
from tournaments.printing.layout.themes import THEMES
from tournaments.runtime.language import say
from tournaments.web.forms.cleaning import cleaned
from tournaments.web.forms.merging import Field

_TITLES = {
    "theme": {key: theme.title for key, theme in THEMES.items()},
    "colour": {
        "": Phrase("The theme’s own"),
        "#c8102e": Phrase("Red"),
        "#f07c00": Phrase("Orange"),
        "#0b8a4f": Phrase("Green"),
        "#1560d4": Phrase("Blue"),
        "#7a3fc4": Phrase("Purple"),
    },
    "bracket": {
        "": Phrase("Cards, and lines on paper"),
        CARDS: Phrase("Cards"),
        LINES: Phrase("Lines"),
    },
}


class LookForm(forms.Form):
    """A field that is left out means the default."""

    prefix = "look"
    colours = _TITLES["colour"]

    theme = forms.ChoiceField(
        label=gettext_lazy("Theme"),
        choices=lambda: _choices("theme"),
        initial=Look.theme,
        required=False,
        widget=forms.RadioSelect,
    )
    colour = forms.CharField(label=gettext_lazy("Colour"), required=False, widget=forms.HiddenInput)
    bracket = forms.ChoiceField(
        label=gettext_lazy("Bracket"),
        choices=lambda: _choices("bracket"),
        initial="",
        required=False,
        widget=forms.RadioSelect,
    )

    @classmethod
    def showing(cls, look: Look) -> "LookForm":
        return cls(initial=asdict(look))

    def clean_colour(self) -> str:
        try:
            return checked_look(Look(colour=self.cleaned_data["colour"])).colour
        except Refused as refusal:
            raise forms.ValidationError(say(refusal.phrase)) from None

    def look(self) -> Look:
        """Refuses with the first error, if there is one."""
        fields: dict[str, Any] = cleaned(self)
        return Look(**{name: value for name, value in fields.items() if value})


def look_fields(look: Look) -> list[Field]:
    """For saving only what was changed."""
    labels = {"theme": Phrase("Theme"), "colour": Phrase("Colour"), "bracket": Phrase("Bracket")}
    return [
        Field(label, {f"{LookForm.prefix}-{name}": [getattr(look, name)]}, _TITLES[name])
        for name, label in labels.items()
    ]


def _choices(name: str) -> list[tuple[str, str]]:
    return [(value, say(title)) for value, title in _TITLES[name].items()]
