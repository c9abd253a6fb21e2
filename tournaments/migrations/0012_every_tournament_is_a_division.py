"""Every tournament becomes a division of an event, with one row for each entry and each side."""

import json
import secrets
from collections.abc import Iterator
from itertools import islice
from typing import Any

from django.core.management.base import CommandError
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from tournaments.files.legacy import format_3

ENTRANT_FIELDS = (
    *("name", "club", "rating", "label", "more_labels", "members", "particulars", "flag", "badge"),
)
ABOVE_ANY_ENTRANT = 1_000_000  # the id of two partners is made of theirs
KEYED = ("drawpiece", "match", "qualifier", "lineup", "pin", "call")


def move_the_rows(apps: Any, editor: BaseDatabaseSchemaEditor) -> None:
    Event, Tournament = (apps.get_model("tournaments", name) for name in ("Event", "Tournament"))
    # Backups that were being opened when a server stopped.
    for model in (Tournament, Event):
        model.objects.filter(public_id__startswith="opening-").delete()

    for event in Event.objects.order_by("pk"):
        merge_entries(apps, event, merge_divisions(apps, event))
    for tournament in Tournament.objects.filter(event=None):
        tournament.event = Event.objects.create(
            public_id=new_public_id(),
            is_lone=True,
            plan=tournament.plan,
            prizes=tournament.prizes,
            time_zone=tournament.time_zone,
            created_at=tournament.created_at,
            changed_at=tournament.changed_at,
        )
        tournament.save(update_fields=["event"])
    convert_histories(apps)
    add_sides(apps)
    # PostgreSQL alters no table while these checks are pending.
    editor.connection.check_constraints()


def new_public_id() -> str:
    return "".join(secrets.choice("abcdefghjkmnpqrstuvwxyz23456789") for _ in range(14))


def merge_divisions(apps: Any, event: Any) -> dict[str, Any]:
    """Gives each division's row, by the key that its entries know it by."""
    Event, Tournament = (apps.get_model("tournaments", name) for name in ("Event", "Tournament"))
    drawn, rows = {each.public_id: each for each in event.divisions.all()}, {}
    for old in apps.get_model("tournaments", "EventDivision").objects.filter(event=event):
        if row := drawn.get(old.key):
            row.on_its_own = {"plan": row.plan, "prizes": row.prizes}
        else:
            row = Tournament(event=event, public_id=old.key, is_drawn=False)
            row.name, row.format, row.options = old.name, old.format, old.options
            if any(each.objects.filter(public_id=old.key).exists() for each in (Event, Tournament)):
                row.public_id = new_public_id()
                rename_in_history(event, old.key, row.public_id)
        row.short_name, row.position = old.short_name, old.position
        row.is_for_pairs, row.capacity = old.is_for_pairs, old.capacity
        row.save()
        rows[old.key] = row
    return rows


def rename_in_history(event: Any, old: str, new: str) -> None:
    for change in event.changes.all():
        text = json.dumps([change.before, change.after]).replace(f'"{old}"', f'"{new}"')
        change.before, change.after = json.loads(text)
        change.save(update_fields=["before", "after"])


def merge_entries(apps: Any, event: Any, divisions: dict[str, Any]) -> None:
    Entry, Entrant, Member, Person = (
        apps.get_model("tournaments", name) for name in ("Entry", "Entrant", "Member", "Person")
    )
    people = dict(Person.objects.filter(event=event).values_list("key", "pk"))
    in_a_draw = {
        (row.tournament_id, row.number): row
        for row in Entrant.objects.filter(tournament__event=event)
    }
    members: list[Any] = []
    for old in Entry.objects.filter(event=event).order_by("key"):
        division = divisions[old.division]
        row = in_a_draw.get((division.pk, old.entrant.get("id")))
        if row is None:
            details = {name: old.entrant[name] for name in ENTRANT_FIELDS if name in old.entrant}
            row = Entrant(tournament=division, **details)
        row.key, row.is_accepted = old.key, old.is_accepted
        row.is_from_the_draw = old.is_from_the_draw
        row.save()
        members += (
            Member(entry=row, person_id=people[key], position=position)
            for position, key in enumerate(old.people, 1)
        )
    Member.objects.bulk_create(members)


def convert_histories(apps: Any) -> None:
    Change = apps.get_model("tournaments", "Change")
    for tournament in apps.get_model("tournaments", "Tournament").objects.all():
        tournament.changes.update(event=tournament.event_id)
    for changes in in_batches(Change.objects.exclude(before__isnull=True)):
        for change in changes:
            before, after = change.before, change.after
            change.before = converted(change, before, after)
            change.after = converted(change, after, before)
            if (change.before, change.after) != (before, after):
                change.save(update_fields=["before", "after"])


def converted(change: Any, patch: dict[str, Any], opposite: dict[str, Any]) -> dict[str, Any]:
    if change.tournament_id is None:
        return format_3.events_patch(patch)
    return format_3.divisions_patch(patch, opposite)


def in_batches(rows: Any) -> Iterator[list[Any]]:
    ids = iter(list(rows.order_by("pk").values_list("pk", flat=True)))
    while batch := list(islice(ids, 100)):
        yield list(rows.filter(pk__in=batch))


def add_sides(apps: Any) -> None:
    Side = apps.get_model("tournaments", "Side")
    for tournament in apps.get_model("tournaments", "Tournament").objects.all():
        entries = dict(tournament.entrants.values_list("number", "pk"))
        results = {pk: each for pk, each in tournament.matches.values_list("pk", "result") if each}
        Side.objects.bulk_create(
            Side(match_id=pk, position=index + 1, entry_id=entries[number], **own(result, index))
            for pk, result in results.items()
            for index, side in enumerate(result["sides"])
            for number in ((side,) if side < ABOVE_ANY_ENTRANT else divmod(side, ABOVE_ANY_ENTRANT))
        )
        for flag in ("in_play", "by_withdrawal"):
            flagged = [pk for pk, result in results.items() if result.get(flag)]
            tournament.matches.filter(pk__in=flagged).update(**{flag: True})


def own(result: dict[str, Any], index: int) -> dict[str, Any]:
    """What a result says of one side."""
    outcomes = {
        "won": [result.get("winner")],
        "absent": result.get("absent", []),
        "retired": [result.get("retired")],
        "penalised": result.get("penalised", []),
    }
    side = result["sides"][index]
    return {
        "outcome": next((name for name, sides in outcomes.items() if side in sides), ""),
        "score": result["score"][index] if result.get("score") else None,
        "sets": [pair[index] for pair in result.get("sets", [])] or None,
        "penalties": result["penalties"][index] if result.get("penalties") else None,
    }


def refuse_to_go_back(apps: Any, _editor: BaseDatabaseSchemaEditor) -> None:
    if apps.get_model("tournaments", "Event").objects.exists():
        raise CommandError(
            "An earlier release cannot read these tournaments. To go back, use the backup that "
            "was made before the upgrade, in the data folder's backups/."
        )


def row_id() -> tuple[str, Any]:
    field = models.BigAutoField(
        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
    )
    return "id", field


def link(to: str, related_name: str, on_delete: Any = models.CASCADE) -> Any:
    return models.ForeignKey(f"tournaments.{to}", on_delete, related_name=related_name)


def unique(model: str, field: str, name: str) -> migrations.AddConstraint:
    constraint = models.UniqueConstraint(fields=("division", field), name=name)
    return migrations.AddConstraint(model, constraint)


def optional_number() -> Any:
    return models.PositiveIntegerField(blank=True, null=True)


OUTCOMES = [(name, name.title()) for name in ("won", "absent", "retired", "penalised")]

MAKE_ROOM = [
    migrations.RemoveConstraint("stage", "one_stage_a_key"),
    migrations.RemoveConstraint("entrant", "one_entrant_a_key"),
    *(migrations.RemoveConstraint(model, f"one_{model}_a_key") for model in KEYED[1:]),
    migrations.RemoveConstraint("certificate", "one_certificate_a_position"),
    migrations.RemoveConstraint("change", "one_change_a_revision"),
    migrations.RemoveIndex("change", "own_changes"),
    migrations.RemoveIndex("change", "own_changes_in_an_event"),
    migrations.AddField("event", "is_lone", models.BooleanField(default=False)),
    migrations.AddField("tournament", "position", models.PositiveIntegerField(default=0)),
    migrations.AddField("tournament", "is_for_pairs", models.BooleanField(default=False)),
    migrations.AddField("tournament", "capacity", optional_number()),
    migrations.AddField("tournament", "is_drawn", models.BooleanField(default=True)),
    migrations.AddField("tournament", "on_its_own", models.JSONField(blank=True, default=dict)),
    migrations.RenameField("entrant", "key", "number"),
    migrations.AlterField("entrant", "number", optional_number()),
    migrations.AlterField("entrant", "seed", models.PositiveIntegerField(default=0)),
    migrations.AddField("entrant", "key", optional_number()),
    migrations.AddField("entrant", "is_accepted", models.BooleanField(default=True)),
    migrations.AddField("entrant", "is_from_the_draw", models.BooleanField(default=False)),
    migrations.AddField("change", "position", models.PositiveIntegerField(default=0)),
    migrations.AddField("match", "in_play", models.BooleanField(default=False)),
    migrations.AddField("match", "by_withdrawal", models.BooleanField(default=False)),
    migrations.CreateModel(
        "Member",
        [
            row_id(),
            ("position", models.PositiveSmallIntegerField()),
            ("entry", link("entrant", "+")),
            ("person", link("person", "+")),
        ],
    ),
    migrations.CreateModel(
        "Side",
        [
            row_id(),
            ("position", models.PositiveSmallIntegerField()),
            ("outcome", models.CharField(blank=True, choices=OUTCOMES, max_length=16)),
            ("score", optional_number()),
            ("sets", models.JSONField(blank=True, null=True)),
            ("penalties", optional_number()),
            ("match", link("match", "sides")),
            ("entry", link("entrant", "sides", models.RESTRICT)),
        ],
    ),
]

TIDY_UP = [
    migrations.DeleteModel("Entry"),
    migrations.DeleteModel("EventDivision"),
    migrations.RemoveField("match", "result"),
    migrations.RemoveField("tournament", "plan"),
    migrations.RemoveField("tournament", "prizes"),
    migrations.RenameModel("Tournament", "Division"),
    migrations.RenameModel("Entrant", "Entry"),
    migrations.RenameModel("Stage", "DrawPiece"),
    migrations.RenameField("drawpiece", "plan", "content"),
    migrations.RenameField("entry", "particulars", "fide_details"),
    *(
        migrations.RenameField(model, "tournament", "division")
        for model in (*KEYED, "entry", "certificate", "change", "logo", "plannedtimes")
    ),
    migrations.AlterField("division", "event", link("event", "divisions")),
    migrations.AlterField("division", "format", models.CharField(blank=True, max_length=32)),
    migrations.AlterField("division", "is_drawn", models.BooleanField(default=False)),
    migrations.AlterField("change", "event", link("event", "changes")),
    migrations.AlterField("person", "event", link("event", "people")),
    migrations.AlterField("entry", "division", link("division", "entries")),
    migrations.AlterField("drawpiece", "division", link("division", "draw")),
    migrations.AlterField("drawpiece", "key", models.CharField(max_length=48)),
    migrations.AlterField("qualifier", "key", models.CharField(max_length=48)),
    migrations.AddField(
        "entry",
        "people",
        models.ManyToManyField(
            "tournaments.person", through="tournaments.Member", related_name="entries"
        ),
    ),
    *(unique(model, "key", f"one_{model}_a_key") for model in KEYED),
    unique("entry", "number", "one_entry_a_number"),
    unique("certificate", "position", "one_certificate_a_position"),
    unique("change", "revision", "one_change_a_revision"),
    migrations.AddIndex(
        "change", models.Index(fields=["event", "device", "id"], name="own_changes")
    ),
]


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0011_flags_and_badges")]
    operations = [
        *MAKE_ROOM,
        migrations.RunPython(move_the_rows, migrations.RunPython.noop),
        *TIDY_UP,
        migrations.RunPython(migrations.RunPython.noop, refuse_to_go_back),
    ]
