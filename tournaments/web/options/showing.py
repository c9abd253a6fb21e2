"""An option's field as its template shows it: only where it matters, with its sport's choices."""

import json
import re
from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, NamedTuple

from django import forms
from django.forms.utils import flatatt
from django.utils.safestring import SafeString

from tournaments.engine.core.format import Format
from tournaments.engine.core.match_length import best_of_in_words
from tournaments.engine.formats import FORMATS
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.settings import sports
from tournaments.engine.settings.option_kinds import Choice, Length, Number, Option
from tournaments.engine.settings.options import Options, round_name
from tournaments.engine.standings.columns import MEANINGS
from tournaments.web.options.fields import NO_TIEBREAK, RUBBER_CHOICES, OptionField
from tournaments.web.options.presets import presets

if TYPE_CHECKING:
    from tournaments.web.options.forms import OptionsForm

_TIEBREAKS_OFFERED = 8
_BY_SPORT = {"rules": sports.sports_with_rules, "system": sports.sports_with_system}
_ROUNDS_OFFERED = (-1, -2, -3, -4, 1)


class Item(NamedTuple):
    """One choice of a select."""

    value: str
    title: Phrase
    sports: str  # those that it is offered for, if not all
    is_offered: bool


def _for_all(value: str) -> list[str]:
    return list(sports.SPORTS)


def _sports_with_length(length: str) -> list[str]:
    is_usual = int(length) in Length.usual
    return [key for key, sport in sports.SPORTS.items() if is_usual or sport.has_long_matches]


def _unless_all(keys: list[str]) -> str:
    return " ".join(keys) if len(keys) < len(sports.SPORTS) else ""


class ShownOption(forms.BoundField):
    form: "OptionsForm"
    field: OptionField

    @property
    def option(self) -> Option:
        return self.field.option

    @property
    def template(self) -> str:
        return f"options/{self.option.kind}.html"

    @property
    def blank(self) -> Phrase:
        """What a number that is left empty comes to."""
        own = self.option.blank if isinstance(self.option, Number) else None
        return self.form.blanks.get(self.field.name) or own or Phrase("Automatic")

    @property
    def marks(self) -> SafeString:
        """The attributes that hide it, and by which options.js shows and hides it again."""
        name, needs = self.field.name, self.option.needs
        own = sports.sports_with_option(name)
        is_foreign = self.form.sport not in own and self._is_as_the_sport_leaves_it
        return flatatt(
            {
                "data-option": name,
                "data-needs": json.dumps(needs) if needs else None,
                "hidden": not self._matters,
                "data-sports": _unless_all(own) or None,
                "data-foreign": is_foreign,
            }
        )

    @property
    def _matters(self) -> bool:
        taken = self.form.taken_by(self.form.chosen)
        return self.field.name in taken and all(
            (self.form.data.get(other) or getattr(Options, other)) in values
            for other, values in self.option.needs.items()
            if other in taken
        )

    @property
    def _is_as_the_sport_leaves_it(self) -> bool:
        typed = list(filter(None, self.form.data.getlist(self.html_name)))
        return typed in ([], presets()[self.form.sport].get(self.html_name))

    def _items(
        self, titles: Mapping[str, Phrase], sports_of: Callable[[str], list[str]] = _for_all
    ) -> list[Item]:
        by_value = {value: sports_of(value) for value in titles}
        return [
            Item(value, titles[value], _unless_all(own), self.form.sport in own)
            for value, own in by_value.items()
        ]

    @property
    def choices(self) -> list[Item]:
        assert isinstance(self.option, Choice)
        if self.field.name == "bye_counts_as" and not self.data:
            return self._items({"": Phrase("As the rules say"), **self.option.choices})
        return self._items(self.option.choices, _BY_SPORT.get(self.field.name, _for_all))

    @property
    def orders_of_rubbers(self) -> list[Item]:
        return self._items(RUBBER_CHOICES, sports.sports_with_order)

    @property
    def lengths(self) -> list[Item]:
        titles = {str(length): best_of_in_words(length) for length in Length.choices}
        return self._items(titles, _sports_with_length)

    @property
    def rounds(self) -> list[Item]:
        """Where another length can begin. The API can have chosen any other round."""
        chosen = [int(text) for text in self.data[:1] if re.fullmatch(r"-?[0-9]{1,2}", text)]
        offered = [*_ROUNDS_OFFERED, *filter(None, chosen)]
        return self._items({str(round): round_name(round) for round in offered})

    @property
    def orders(self) -> Iterable[tuple[Format, list[Item], list[str], int]]:
        """Each format has tie-breaks of its own, and keeps its order while another is chosen."""
        for format in FORMATS.values():
            is_offered = format is self.form.chosen or not self.form.is_one_format
            if format.tiebreaks and is_offered and not format.tiebreaks_of:
                typed = self.form.data.getlist(f"tiebreaks_{format.key}")
                given = list(filter(None, typed))[: len(format.tiebreaks)]
                titles = {key: MEANINGS.get(key, title) for key, title in format.tiebreaks.items()}
                items = self._items(titles, sports.sports_with_tiebreak)
                if NO_TIEBREAK in given:
                    items += self._items({NO_TIEBREAK: Phrase("Nothing more")})
                yield format, items, given + [""] * (_TIEBREAKS_OFFERED - len(given)), len(given)
