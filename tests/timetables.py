"""Reading a timetable as another program does."""

from datetime import UTC, datetime, timedelta

MIDNIGHT = datetime(2026, 5, 2, tzinfo=UTC)  # a Saturday, and where the `clock` fixture starts
DAY = 24 * 60
WEEK = 7 * DAY


def at(minutes):
    return (MIDNIGHT + timedelta(minutes=minutes)).isoformat()


def minute_of(match):
    start = match["starts_at"]
    return start and (datetime.fromisoformat(start) - MIDNIGHT) // timedelta(minutes=1)


def places(cup):
    """By number: the court's name and the minute."""
    matches = cup.call("get", "").json()["matches"]
    return {match["number"]: (match["court_name"], minute_of(match)) for match in matches}


def moved(before, after):
    return {number for number in before if before[number] != after[number]}


def plan(keyed, status=200, **body):
    response = keyed.call("put", "/schedule", body)
    assert response.status_code == status, response.content
    return response.json()


def move(cup, number, minute, **more):
    body = {"starts_at": None if minute is None else at(minute), **more}
    return cup.call("put", f"/matches/{cup.match(number)['id']}/time", body)


def saturdays(count, hours=3, first=0):
    """From 10:00."""
    starts = [week * WEEK + 600 for week in range(first, first + count)]
    return [{"from": at(start), "until": at(start + round(hours * 60))} for start in starts]
