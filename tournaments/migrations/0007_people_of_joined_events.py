"""Give each event that was only a label on some tournaments its divisions, entries and people."""

import secrets
from typing import Any

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from tournaments.migrations.frozen_0007 import stored
from tournaments.migrations.frozen_0007.matching import in_step
from tournaments.migrations.frozen_0007.record import (
    EventDivision,
    EventRecord,
    Record,
    Settings,
    plain_rating,
)

ENTRANT_FIELDS = ("key", "name", "club", "rating", "label", "seed", "more_labels", "members")


def match_people(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    for event in apps.get_model("tournaments", "Event").objects.all():
        tournaments = list(event.divisions.order_by("pk"))
        divisions = {
            each.public_id: EventDivision(each.name, each.short_name, position, is_drawn=True)
            for position, each in enumerate(tournaments, 1)
        }
        lists = {each.public_id: list_of(each) for each in tournaments}
        record = in_step(EventRecord(divisions=divisions), lists)
        save(apps, event, record)
        if tournaments:
            event.time_zone, event.created_at = tournaments[0].time_zone, tournaments[0].created_at
        event.last_person, event.last_entry = record.last_person, record.last_entry
        # Adding the column gave every event the same one.
        event.sign_up_key = secrets.token_hex(16)
        event.save()
    # PostgreSQL alters no table in a later migration while these checks are pending.
    editor.connection.check_constraints()


def list_of(tournament: Any) -> Record:
    entrants = {
        row["key"]: stored.ENTRANT.load(
            {**row, "id": row["key"], "rating": plain_rating(row["rating"])}
        )
        for row in tournament.entrants.values(*ENTRANT_FIELDS)
    }
    return Record(Settings(tournament.name, tournament.format), entrants)


def save(apps: Apps, event: Any, record: EventRecord) -> None:
    Division, Person, Entry = (
        apps.get_model("tournaments", name) for name in ("EventDivision", "Person", "Entry")
    )
    Division.objects.bulk_create(
        Division(
            event=event,
            key=key,
            name=division.name,
            short_name=division.short_name,
            position=division.position,
            is_drawn=True,
        )
        for key, division in record.divisions.items()
    )
    Person.objects.bulk_create(
        Person(event=event, key=key, name=person.name, club=person.club)
        for key, person in record.people.items()
    )
    Entry.objects.bulk_create(
        Entry(
            event=event,
            key=key,
            division=entry.division,
            entrant=stored.ENTRANT.dump(entry.entrant),
            people=list(entry.people),
            is_from_the_draw=True,
        )
        for key, entry in record.entries.items()
    )


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0006_events")]

    operations = [migrations.RunPython(match_people, migrations.RunPython.noop)]
