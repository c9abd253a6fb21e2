"""Who may report, and the date of each round."""

from datetime import date
from typing import cast

from django import forms
from django.http import QueryDict

from tournaments.engine.core.state import State
from tournaments.engine.formats.round_names import by_round_key, number_to_store, round_keys
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.settings.option_kinds import Choice
from tournaments.engine.settings.options import OPTIONS
from tournaments.web.forms import fields
from tournaments.web.forms.base import Form

_OPTION = cast(Choice, OPTIONS["players_report"])


class ReportingForm(Form):
    players_report = fields.Choice(_OPTION.label, _OPTION.choices, widget=forms.RadioSelect)


class DeadlinesForm(Form):
    def __init__(self, state: State, data: QueryDict | None = None) -> None:
        super().__init__(data)
        self.state = state
        days = by_round_key(state, state.record.settings.details.play_by)
        rounds = (match.round for match in state.matches.values())
        titles = {round.key: round.heading if round.group else round.title for round in rounds}
        for key in round_keys(state):
            unpaired = Phrase("Round {number}", number=int(key.rpartition("-")[2]))
            self.fields[key] = fields.Day(titles.get(key) or unpaired)
            self.initial[key] = days.get(key)

    def changes(self) -> dict[int, date | None]:
        return {number_to_store(self.state, key): day for key, day in self.values().items()}
