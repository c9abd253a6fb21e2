"""The look's fields, in the maker, a tournament and an event."""

from dataclasses import replace

from django import forms

from tournaments.engine.language.phrases import Phrase
from tournaments.engine.settings.look import CARDS, LINES, Look, checked_look
from tournaments.printing.layout.themes import THEMES
from tournaments.web.forms import fields
from tournaments.web.forms.base import Form
from tournaments.web.forms.merging import Stored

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


class LookForm(Form):
    """A field that is left out means the default."""

    prefix = "look"
    colours = _TITLES["colour"]

    theme = fields.Choice(
        Phrase("Theme"), _TITLES["theme"], initial=Look.theme, widget=forms.RadioSelect
    )
    colour = fields.Text(
        Phrase("Colour"),
        forms.HiddenInput,
        read=lambda typed: checked_look(Look(colour=typed)).colour,
    )
    bracket = fields.Choice(
        Phrase("Bracket"), _TITLES["bracket"], initial="", widget=forms.RadioSelect
    )

    def stored(self) -> list[Stored]:
        """A colour is a code, which a question names where it can."""
        return [replace(each, titles={**self.colours, **each.titles}) for each in super().stored()]

    def look(self) -> Look:
        return Look(**{name: value for name, value in self.values().items() if value})
