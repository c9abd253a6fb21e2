"""The fields of a timetable's plan."""

from datetime import datetime, tzinfo

from django.http import QueryDict
from django.utils import timezone

from tournaments.engine.courts.timing import (
    MINUTE,
    Booking,
    Plan,
    check_moment,
    checked_plan,
    numbered_courts,
)
from tournaments.engine.errors import Refused, about
from tournaments.engine.phrases import Phrase
from tournaments.views.forms.fields import optional_number, whole_number
from tournaments.views.forms.merging import Field, text_field

_USUAL_MINUTES = 20


def local_text(moment: datetime, zone: tzinfo) -> str:
    return moment.astimezone(zone).strftime("%Y-%m-%dT%H:%M")


def read_moment(text: str, zone: tzinfo) -> datetime:
    if not text.strip():
        raise Refused("A date and time is missing. A break needs both its beginning and its end.")
    try:
        moment = datetime.fromisoformat(text.strip()).replace(tzinfo=zone)
    except ValueError:
        raise Refused("“{text}” is not a date and time.", text=text[:20]) from None
    check_moment(moment)
    # With a fixed offset, adding minutes stays true across a change of the clocks.
    return datetime.fromisoformat(moment.isoformat())


def next_quarter_hour(zone: tzinfo) -> str:
    now = timezone.now()
    return local_text(now + (15 - now.minute % 15) * MINUTE, zone)


@about("courts")
def read_plan(fields: QueryDict, zone: tzinfo) -> Plan:
    """The courts are a number, or names with commas between them."""
    typed = fields.get("courts", "").strip() or "0"
    is_count = typed.lstrip("-").isdigit()
    courts = (
        numbered_courts(whole_number(typed))
        if is_count
        else tuple(filter(str.strip, typed.split(",")))
    )
    minutes = optional_number(fields, "match_minutes")
    spans = zip(fields.getlist("break_from"), fields.getlist("break_to"), strict=False)
    return checked_plan(
        Plan(
            courts,
            _USUAL_MINUTES if minutes is None else minutes,
            optional_number(fields, "rest_minutes") or 0,
            read_moment(fields.get("starts_at") or next_quarter_hour(zone), zone),
            tuple(
                (read_moment(start, zone), read_moment(end, zone))
                for start, end in spans
                if start or end
            ),
        )
    )


def fields_of(plan: Plan | None, zone: tzinfo) -> dict[str, object]:
    if plan is None:
        return {
            "match_minutes": _USUAL_MINUTES,
            "rest_minutes": 0,
            "starts_at": next_quarter_hour(zone),
            "breaks": [("", "")],
        }
    return {
        "courts": ", ".join(plan.courts) if any(plan.courts) else len(plan.courts),
        "match_minutes": plan.match_minutes,
        "rest_minutes": plan.rest_minutes,
        "starts_at": local_text(plan.starts_at, zone),
        "breaks": [
            *((local_text(start, zone), local_text(end, zone)) for start, end in plan.breaks),
            ("", ""),
        ],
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
    fields = [text_field(name, label, texts[name]) for name, label in labels.items()]
    return [*fields, Field(Phrase("Breaks"), breaks)]


def pin_fields(pin: Booking | None, zone: tzinfo) -> list[Field]:
    if pin is None:
        return []
    return [Field(Phrase("Pinned"), {"court": [str(pin.court)], "at": [local_text(pin.at, zone)]})]
