"""The forms of a timetable's plan, and of a pin."""

from datetime import UTC, tzinfo
from itertools import zip_longest
from typing import Any, cast

from django import forms
from django.http import QueryDict

from tournaments.engine.core.record import Booking
from tournaments.engine.language.errors import about
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.scheduling.timing import Plan, checked_plan
from tournaments.web.forms import fields
from tournaments.web.forms.base import Form
from tournaments.web.forms.numbers import whole_number
from tournaments.web.timetable import period_fields
from tournaments.web.timetable.court_names import courts_as_typed, read_courts
from tournaments.web.timetable.moments import local_text, next_quarter_hour, read_moment

_USUAL_MINUTES = 20
_MOMENT = forms.TextInput({"type": "datetime-local"})


class PlanForm(Form):
    courts = fields.Text(Phrase("Courts"), placeholder=Phrase("4, or A, B, C"), autocomplete="off")
    match_minutes = fields.Number(
        Phrase("Minutes a match"), forms.NumberInput, placeholder=_USUAL_MINUTES, min=1
    )
    rest_minutes = fields.Number(Phrase("Minutes of rest"), forms.NumberInput, min=0)
    starts_at = fields.Text(Phrase("Start"), _MOMENT)
    breaks = fields.Text(Phrase("Breaks"), fields.NamedInputs("break_from", "break_to"))
    periods = fields.Text(Phrase("Playing periods"), fields.NamedInputs(*period_fields.INPUTS))
    scorers_call = fields.Switch(Phrase("Scorers may call matches"))

    def __init__(
        self, data: QueryDict | None = None, old: Plan | None = None, zone: tzinfo = UTC
    ) -> None:
        super().__init__(data)
        self.old, self.zone = old, zone
        if old:
            self.initial = {
                **vars(old),
                "courts": courts_as_typed(old.courts),
                "starts_at": local_text(old.starts_at, zone),
                "breaks": {
                    "break_from": [local_text(start, zone) for start, _ in old.breaks],
                    "break_to": [local_text(end, zone) for _, end in old.breaks],
                },
                "periods": period_fields.texts_of(old, zone),
            }
        else:
            # These are only suggestions, which nobody has decided.
            self.fields["match_minutes"].initial = _USUAL_MINUTES
            self.fields["rest_minutes"].initial = 0
            self.fields["starts_at"].initial = next_quarter_hour(zone)

    def break_rows(self) -> list[tuple[str, str]]:
        return [*zip(*self.initial.get("breaks", {}).values(), strict=True), ("", "")]

    def when(self) -> dict[str, Any]:
        return period_fields.context(self.old, self.zone)

    @about("courts")
    def plan(self) -> Plan:
        typed, zone = self.values(), self.zone
        courts = read_courts(typed["courts"])
        periods, weekly = period_fields.read(cast(QueryDict, self.data), courts, zone)
        starts_at = typed["starts_at"] or next_quarter_hour(zone)
        spans = zip_longest(*typed["breaks"].values(), fillvalue="")
        plan = Plan(
            courts,
            _USUAL_MINUTES if typed["match_minutes"] is None else typed["match_minutes"],
            typed["rest_minutes"] or 0,
            periods[0].starts_at if periods else read_moment(starts_at, zone),
            tuple((read_moment(a, zone), read_moment(b, zone)) for a, b in spans if a or b),
            periods,
            weekly,
            scorers_call=typed["scorers_call"],
        )
        return checked_plan(plan)


class PinForm(Form):
    """Its court and its time are one decision."""

    pin = fields.Text(Phrase("Pinned"), fields.NamedInputs("court", "at"))

    def __init__(self, old: Booking | None, zone: tzinfo, data: QueryDict | None = None) -> None:
        super().__init__(data)
        self.zone = zone
        if old:
            self.initial["pin"] = {"court": [str(old.court)], "at": [local_text(old.at, zone)]}

    def booking(self) -> Booking:
        typed = {name: "".join(texts[-1:]) for name, texts in self.values()["pin"].items()}
        return Booking(whole_number(typed["court"]), read_moment(typed["at"], self.zone))
