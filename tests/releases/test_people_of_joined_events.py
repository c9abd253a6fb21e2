"""Migration 0007 makes the guesses that docs/events.md gave when it was released."""

import pytest

from tournaments.migrations.frozen_0007 import stored
from tournaments.migrations.frozen_0007.matching import in_step
from tournaments.migrations.frozen_0007.record import EventRecord, Record, Settings


def entrant(seed, name, club=""):
    row = {"id": seed, "seed": seed, "name": name, "club": club, "rating": None, "label": ""}
    return stored.ENTRANT.load({**row, "more_labels": [], "members": []})


def joined(*divisions):
    lists = {
        str(number): Record(
            Settings("", "knockout"),
            {seed: entrant(seed, *line) for seed, line in enumerate(lines, 1)},
        )
        for number, lines in enumerate(divisions)
    }
    return in_step(EventRecord(divisions={}), lists)


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    ("divisions", "clubs_of_each_fox"),
    [
        ([[("Fox", "Hill")], [("F OX", "hill")]], ["hill"]),
        ([[("Fox", "Hill")], [("Fox",)]], ["hill"]),
        ([[("Fox", "Hill")], [("Fox", "Dale")]], ["dale", "hill"]),
        ([[("Fox", "Hill")], [("Fox", "Dale")], [("Fox",)]], ["", "dale", "hill"]),
        ([[("Fox", "Hill")], [("Fox / Lynx", "Dale")]], ["hill"]),
        ([[("Fox", "Hill")], [("Fox / Lynx", "Dale / Hill")]], ["dale", "hill"]),
        ([[("Fox",), ("Fox",)]], ["", ""]),
        ([[("Fox / Lynx",), ("Fox / Otter",)]], [""]),
    ],
)
def test_who_is_one_person(divisions, clubs_of_each_fox, order):
    people = joined(*divisions[::order]).people.values()
    foxes = [person for person in people if person.name in ("Fox", "F OX")]
    assert sorted(fox.club.lower() for fox in foxes) == clubs_of_each_fox


def test_people_are_numbered_in_the_order_of_the_lists():
    event = joined([("Lynx",), ("Fox", "Hill")], [("Otter / Fox", "Dale / Hill")])
    assert {id: person.name for id, person in event.people.items()} == {
        1: "Lynx",
        2: "Fox",
        3: "Otter",
    }
    assert [entry.people for entry in event.entries.values()] == [(1,), (2,), (3, 2)]
    assert (event.last_person, event.last_entry) == (3, 3)
