"""An option's form field, shown and read by the option's kind."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from django.http import QueryDict

from tournaments.engine.errors import Refused
from tournaments.engine.formats import FORMATS
from tournaments.engine.formats.base import Format
from tournaments.engine.option_kinds import Number, Option, Scoring, Switch, Tiebreaks
from tournaments.engine.options import OPTIONS, Options, Points
from tournaments.views.forms.fields import optional_number

_TIEBREAKS_OFFERED = 6


@dataclass(frozen=True)
class OptionField:
    name: str
    typed: QueryDict

    @property
    def option(self) -> Option:
        return OPTIONS[self.name]

    @property
    def template(self) -> str:
        return f"options/{self.option.kind}.html"

    @property
    def value(self) -> str:
        return self.typed.get(self.name, "")

    @property
    def points(self) -> list[str]:
        return self.typed.getlist(self.name)

    @property
    def orders(self) -> list[tuple[Format, list[str]]]:
        """Each format has tie-breaks of its own, and keeps its order while another is chosen."""
        orders = []
        for format in FORMATS.values():
            if format.tiebreaks:
                given = self.typed.getlist(f"{self.name}_{format.key}")[: len(format.tiebreaks)]
                orders.append((format, given + [""] * (_TIEBREAKS_OFFERED - len(given))))
        return orders


def rows_by_spot(typed: QueryDict) -> dict[str, list[list[OptionField]]]:
    rows: dict[str, list[list[OptionField]]] = defaultdict(list)
    for name, option in OPTIONS.items():
        if not option.shares_row:
            rows[option.spot].append([])
        rows[option.spot][-1].append(OptionField(name, typed))
    return dict(rows)


def read(typed: QueryDict, name: str, format: Format) -> Any:
    """A blank field leaves the option's default."""
    default = getattr(Options, name)
    match OPTIONS[name]:
        case Switch():
            return name in typed
        case Number():
            number = optional_number(typed, name)
            return default if number is None else number
        case Scoring():
            return _points(typed.getlist(name))
        case Tiebreaks():
            return tuple(filter(None, typed.getlist(f"{name}_{format.key}"))) or None
    return typed.get(name) or default


def _points(typed: list[str]) -> Points | None:
    if not "".join(typed).strip():
        return None
    try:
        win, tie, loss = (float(text.replace(",", ".").replace("½", ".5")) for text in typed)
    except ValueError:
        raise Refused("Give three numbers for the points: win, tie and loss.") from None
    return win, tie, loss
