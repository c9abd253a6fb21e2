"""Days and times in words, with the weekday that people plan by."""

from datetime import date, datetime

from tournaments.engine.language.phrases import Joined, Phrase

WEEKDAYS = (
    *(Phrase("Mon"), Phrase("Tue"), Phrase("Wed"), Phrase("Thu")),
    *(Phrase("Fri"), Phrase("Sat"), Phrase("Sun")),
)
_MONTHS = (
    *(Phrase("Jan"), Phrase("Feb"), Phrase("Mar"), Phrase("Apr"), Phrase("May"), Phrase("Jun")),
    *(Phrase("Jul"), Phrase("Aug"), Phrase("Sep"), Phrase("Oct"), Phrase("Nov"), Phrase("Dec")),
)


def day(of: date) -> Phrase:
    weekday, month = WEEKDAYS[of.weekday()], _MONTHS[of.month - 1]
    return Phrase("{weekday} {day} {month}", weekday=weekday, day=of.day, month=month)


def days(first: date, last: date | None = None) -> Phrase:
    """One day or a run of them, with the year."""
    if last is None or last == first:
        return Phrase("{day} {year}", day=day(first), year=first.year)
    if last.year != first.year:
        return Joined([days(first), days(last)], " – ")
    return Phrase("{first} – {last} {year}", first=day(first), last=day(last), year=first.year)


def clock(local: datetime, *, with_day: bool) -> Phrase:
    """In the hour that comes twice when the clocks go back, it also names the zone."""
    comes_twice = local.utcoffset() != local.replace(fold=1 - local.fold).utcoffset()
    time = local.strftime("%H:%M %Z" if comes_twice else "%H:%M")
    return Joined([day(local), time] if with_day else [time], " ")
