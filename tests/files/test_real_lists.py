"""Lists as people type and save them, each with the entrants that a person reads from it."""

import json
from pathlib import Path

import pytest

from tournaments.files.lists import uploads
from tournaments.files.lists.entrant_list import read_text

LISTS = Path(__file__).parent.parent / "data" / "entrants"
EXPECTED = json.loads((LISTS / "typed" / "expected.json").read_text(encoding="utf-8"))


def uploaded(path):
    return read_text(*uploads.list_text(path.read_bytes(), path.name))


@pytest.mark.parametrize("name", EXPECTED)
def test_typed_lists(name):
    assert [
        {
            "name": row.entrant.name,
            "club": row.entrant.club,
            "rating": row.entrant.rating,
            "labels": list(row.entrant.labels),
            "division": row.division,
        }
        for row in uploaded(LISTS / "typed" / name).entries
    ] == EXPECTED[name]


@pytest.mark.parametrize("name", [name for name in EXPECTED if name.endswith(".txt")])
def test_every_line_is_an_entrant_or_is_shown_with_its_reason(name):
    path = LISTS / "typed" / name
    lines = path.read_text(encoding="utf-8").splitlines()
    worded = {number for number, line in enumerate(lines, 1) if any(map(str.isalpha, line))}
    rows = uploaded(path).rows
    assert worded <= {row.line.number for row in rows if row.entrant or row.line.reason}


def test_given_names_that_could_be_clubs_are_pointed_out():
    warnings = [str(warning) for warning in uploaded(LISTS / "unsure/given-names.csv").warnings]
    assert "“Anna” was taken for: Club." in warnings


def test_a_private_note_is_no_club_and_a_running_number_no_rating():
    listed = uploaded(LISTS / "unsure/private-note.csv")
    assert [(e.club, e.rating) for e in listed.entrants] == [("", None)] * 5
    assert "“needs table by the door” was not read" in str(listed.warnings[0])
    assert [line.number for line in listed.skipped] == [6]


def test_a_club_days_sign_up_sheet():
    listed = uploaded(LISTS / "sign-up.csv")
    people = [person for entrant in listed.entrants for person in entrant.people]
    assert (len(listed.entrants), len(listed.divisions), len(set(people))) == (76, 9, 108)
    assert sum(people.count(person) == 2 for person in set(people)) == 44
    assert listed.entries[0].division == "남복 A조"
    assert listed.warnings == []
