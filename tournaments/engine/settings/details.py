"""How a tournament presents itself besides its title: its heading, its look and its pictures."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any

from tournaments.engine import limits
from tournaments.engine.language import dates
from tournaments.engine.language.checks import check_year
from tournaments.engine.language.errors import Refused, about
from tournaments.engine.language.phrases import Joined, Phrase
from tournaments.engine.language.text import clean, within
from tournaments.engine.settings.flags import check_picture_name
from tournaments.engine.settings.look import Look, checked_look


@dataclass(frozen=True)
class Details:
    starts_on: date | None = None
    ends_on: date | None = None
    venue: str = ""
    host: str = ""
    notice: str = ""  # a few lines
    look: Look = field(default_factory=Look)
    round_names: Mapping[int, str] = field(default_factory=dict)  # −1 is the last round
    play_by: Mapping[int, date] = field(default_factory=dict)  # by round, likewise
    club_badges: Mapping[str, str] = field(default_factory=dict)  # by club key: a picture's name
    sponsors: tuple[str, ...] = ()  # their logos' names
    # For a chess report.
    city: str = ""
    federation: str = ""
    arbiter: str = ""
    time_control: str = ""
    round_dates: tuple[date | None, ...] = ()


LABELS = {
    "starts_on": Phrase("Date"),
    "ends_on": Phrase("Last day"),
    "venue": Phrase("Venue"),
    "host": Phrase("Host"),
    "notice": Phrase("Notice"),
    "city": Phrase("City"),
    "federation": Phrase("Federation"),
    "arbiter": Phrase("Arbiter"),
    "time_control": Phrase("Time control"),
    "round_dates": Phrase("Dates of the rounds"),
}
_ONE_LINE = ("venue", "host", "city", "federation", "arbiter", "time_control")


def revised(details: Details, changes: Mapping[str, Any]) -> Details:
    """A look or a mapping can be given in part. In a mapping, a blank removes an item."""
    fields = dict(changes)
    if isinstance(look := fields.get("look"), Mapping):
        fields["look"] = replace(details.look, **look)
    for name in ("round_names", "play_by", "club_badges"):
        if fields.get(name):
            merged = {**getattr(details, name), **fields[name]}
            fields[name] = {key: value for key, value in merged.items() if value}
    return replace(details, **fields)


def checked_details(details: Details) -> Details:
    _check_days(details.starts_on, details.ends_on)
    texts = {}
    for name in _ONE_LINE:
        with about(name):
            texts[name] = within(getattr(details, name), limits.NAME_LENGTH, LABELS[name])
    notice, round_dates = _checked_notice(details.notice), _checked_round_dates(details.round_dates)
    _check_pictures(details)
    _check_deadlines(details.play_by)
    details = replace(details, round_names=_checked_round_names(details.round_names))
    look = checked_look(details.look)
    return replace(details, notice=notice, round_dates=round_dates, look=look, **texts)  # type: ignore[arg-type]


def _check_pictures(details: Details) -> None:
    if len(details.sponsors) > limits.SPONSORS:
        raise Refused("There is room for {limit} sponsors’ logos.", limit=limits.SPONSORS)
    for name in (*details.sponsors, *details.club_badges.values()):
        check_picture_name(name)


def _check_days(first: date | None, last: date | None) -> None:
    for name, day in (("starts_on", first), ("ends_on", last)):
        with about(name):
            check_year(day)
    with about("ends_on"):
        if first and last and last < first:
            raise Refused("The last day cannot be before the first.")


def _check_round(number: int) -> None:
    if not 1 <= abs(number) <= limits.NAMED_ROUNDS:
        raise Refused(
            "There is no round {number}. The first round is 1, and the last is -1.", number=number
        )


@about("play_by")
def _check_deadlines(days: Mapping[int, date]) -> None:
    for number, day in days.items():
        _check_round(number)
        check_year(day)


@about("round_names")
def _checked_round_names(names: Mapping[int, str]) -> dict[int, str]:
    """Without the blanks."""
    checked = {}
    for number, name in names.items():
        _check_round(number)
        if name := within(name, limits.ROUND_NAME_LENGTH, Phrase("The round’s name")):
            checked[number] = name
    return checked


@about("round_dates")
def _checked_round_dates(days: Sequence[date | None]) -> tuple[date | None, ...]:
    """Without the blanks at the end."""
    count = max((number for number, day in enumerate(days, 1) if day), default=0)
    if count > limits.ROUND_DATES:
        raise Refused("The limit is {limit} rounds.", limit=limits.ROUND_DATES)
    for day in days[:count]:
        check_year(day)
    return tuple(days[:count])


@about("notice")
def _checked_notice(notice: str) -> str:
    lines = [cleaned for line in notice.splitlines() if (cleaned := clean(line))]
    length = sum(map(len, lines))
    if len(lines) > limits.NOTICE_LINES or length > limits.NOTICE_LENGTH:
        raise Refused(
            "A notice can have {most_lines} lines and {most} characters; "
            "this one has {lines} and {length}.",
            most_lines=limits.NOTICE_LINES,
            most=limits.NOTICE_LENGTH,
            lines=len(lines),
            length=length,
        )
    return "\n".join(lines)


def with_blanks_from(own: Details, events: Details) -> Details:
    """A division's heading takes from its event whatever it does not say itself."""
    dated = own if own.starts_on or own.ends_on else events
    texts = {name: getattr(own, name) or getattr(events, name) for name in (*_ONE_LINE, "notice")}
    return replace(
        own,
        starts_on=dated.starts_on,
        ends_on=dated.ends_on,
        round_dates=own.round_dates or dated.round_dates,
        look=events.look if own.look == Look() else own.look,
        club_badges={**events.club_badges, **own.club_badges},
        sponsors=own.sponsors or events.sponsors,
        **texts,
    )


def days(details: Details, planned_days: Phrase | None = None) -> Phrase | None:
    """Without a date of its own, it takes the timetable's."""
    if details.starts_on:
        return dates.days(details.starts_on, details.ends_on)
    if details.ends_on:
        return Phrase("Until {day}", day=dates.days(details.ends_on))
    return planned_days


def facts(details: Details, planned_days: Phrase | None = None) -> list[Phrase]:
    """The line under the title."""
    said = []
    if when := days(details, planned_days):
        said.append(when)
    if details.venue:
        said.append(Joined([details.venue]))
    if details.host:
        said.append(Phrase("Hosted by {host}", host=details.host))
    return said
