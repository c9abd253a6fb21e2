"""The fields of a timetable's plan."""

from datetime import tzinfo
from itertools import zip_longest
from typing import Any

from django.http import QueryDict

from tournaments.engine.core.record import Booking
from tournaments.engine.language.errors import about
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.scheduling.timing import Plan, checked_plan
from tournaments.web.forms.fields import optional_number
from tournaments.web.forms.merging import Field, switch_field, text_field
from tournaments.web.timetable import period_fields
from tournaments.web.timetable.court_names import courts_as_typed, read_courts
from tournaments.web.timetable.moments import local_text, next_quarter_hour, read_moment

_USUAL_MINUTES = 20


@about("courts")
def read_plan(fields: QueryDict, zone: tzinfo) -> Plan:
    courts = read_courts(fields.get("courts", ""))
    minutes = optional_number(fields, "match_minutes")
    spans = zip_longest(fields.getlist("break_from"), fields.getlist("break_to"), fillvalue="")
    periods, weekly = period_fields.read(fields, courts, zone)
    starts_at = fields.get("starts_at") or next_quarter_hour(zone)
    return checked_plan(
        Plan(
            courts,
            _USUAL_MINUTES if minutes is None else minutes,
            optional_number(fields, "rest_minutes") or 0,
            periods[0].starts_at if periods else read_moment(starts_at, zone),
            tuple(
                (read_moment(start, zone), read_moment(end, zone))
                for start, end in spans
                if start or end
            ),
            periods,
            weekly,
            scorers_call="scorers_call" in fields,
        )
    )


def fields_of(plan: Plan | None, zone: tzinfo) -> dict[str, Any]:
    if plan is None:
        return {
            "match_minutes": _USUAL_MINUTES,
            "rest_minutes": 0,
            "starts_at": next_quarter_hour(zone),
            "breaks": [("", "")],
            **period_fields.context(None, zone),
        }
    return {
        "courts": courts_as_typed(plan.courts),
        "match_minutes": plan.match_minutes,
        "rest_minutes": plan.rest_minutes,
        "starts_at": local_text(plan.starts_at, zone),
        "breaks": [
            *((local_text(start, zone), local_text(end, zone)) for start, end in plan.breaks),
            ("", ""),
        ],
        "scorers_call": plan.scorers_call,
        **period_fields.context(plan, zone),
    }


def plan_fields(plan: Plan | None, zone: tzinfo) -> list[Field]:
    """Without a plan the form shows only suggestions, which nobody has decided."""
    if plan is None:
        return []
    texts = fields_of(plan, zone)
    breaks = {
        "break_from": [local_text(start, zone) for start, _ in plan.breaks],
        "break_to": [local_text(end, zone) for _, end in plan.breaks],
    }
    labels = {
        "courts": Phrase("Courts"),
        "match_minutes": Phrase("Minutes a match"),
        "rest_minutes": Phrase("Minutes of rest"),
        "starts_at": Phrase("Start"),
    }
    return [
        *(text_field(name, label, texts[name]) for name, label in labels.items()),
        Field(Phrase("Breaks"), breaks),
        Field(Phrase("Playing periods"), period_fields.texts_of(plan, zone)),
        switch_field("scorers_call", Phrase("Scorers may call matches"), plan.scorers_call),
    ]


def pin_fields(pin: Booking | None, zone: tzinfo) -> list[Field]:
    if pin is None:
        return []
    return [Field(Phrase("Pinned"), {"court": [str(pin.court)], "at": [local_text(pin.at, zone)]})]
