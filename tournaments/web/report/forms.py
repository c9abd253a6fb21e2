"""The report's two forms: the tournament's details, and the players'."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.http import QueryDict

from tournaments.engine import limits
from tournaments.engine.core import fide_details
from tournaments.engine.core.record import Entrant
from tournaments.engine.core.state import State
from tournaments.engine.language.phrases import Joined, Phrase
from tournaments.engine.settings import details
from tournaments.files.trf.heading import unpacked
from tournaments.web.forms import fields
from tournaments.web.forms.base import Form
from tournaments.web.heading.forms import DaysForm


class ReportForm(DaysForm):
    city = fields.Text(details.LABELS["city"])
    federation = fields.Text(
        details.LABELS["federation"], placeholder=Phrase("Three letters, such as KOR")
    )
    arbiter = fields.Text(
        details.LABELS["arbiter"], placeholder=Phrase("Their name, and their FIDE id")
    )
    time_control = fields.Text(
        details.LABELS["time_control"], placeholder=Phrase("Such as 15 min + 10 s a move")
    )

    def __init__(self, state: State, data: QueryDict | None = None) -> None:
        own = unpacked(state.record).settings.details
        super().__init__(data, vars(own))
        self.rounds = range(1, min(state.cost().rounds, limits.ROUND_DATES) + 1)
        given = dict(enumerate(own.round_dates, 1))
        for number in self.rounds:
            self.fields[f"round-{number}"] = fields.Day(Phrase("Round {number}", number=number))
            self.initial[f"round-{number}"] = given.get(number)

    def lasts_several_days(self) -> bool:
        first, last = self["starts_on"].value(), self["ends_on"].value()
        return bool(last) and last != first

    def round_dates(self) -> list[forms.BoundField]:
        return [self[f"round-{number}"] for number in self.rounds]

    def changes(self) -> dict[str, Any]:
        typed = self.values()
        if len(typed["federation"].strip()) == 3:
            typed["federation"] = typed["federation"].upper()
        days = tuple(typed.pop(f"round-{number}") for number in self.rounds)
        return typed | {"round_dates": days}


def labels_for(state: State) -> dict[str, Phrase]:
    """A roster holds no ratings, so those of a team's players are typed here."""
    rating = {"rating": Phrase("Rating")} if state.record.options.rubbers else {}
    return fide_details.LABELS | rating


class PlayersForm(Form):
    def __init__(
        self, state: State, players: Sequence[Entrant], data: QueryDict | None = None
    ) -> None:
        super().__init__(data)
        self.players, self.labels = players, labels_for(state)
        for player in players:
            stored = vars(player.fide_details) | {"rating": str(player.rating or "")}
            for name, label in self.labels.items():
                attrs: dict[str, Any] = {"placeholder": label, "aria-label": label}
                field = fields.Text(
                    Joined([player.name, label], " · "), autocomplete="off", **attrs
                )
                self.fields[f"{name}-{player.id}"] = field
                self.initial[f"{name}-{player.id}"] = stored[name]

    def rows(self) -> list[tuple[Entrant, list[forms.BoundField]]]:
        return [(e, [self[f"{name}-{e.id}"] for name in self.labels]) for e in self.players]

    def by_player(self) -> dict[int, dict[str, str]]:
        typed = self.values()
        return {e.id: {n: typed[f"{n}-{e.id}"] for n in self.labels} for e in self.players}
