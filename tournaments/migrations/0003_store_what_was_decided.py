"""Store the orders of play, qualifiers, end times, pins and calls that were worked out before."""

from typing import Any

import django.db.models.deletion
import django.utils.timezone
from django.apps.registry import Apps
from django.core.management.base import CommandError
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from tournaments.files.legacy.format_1.upgrade import upgraded, without_whole_timings


def upgrade_everything(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    for tournament in apps.get_model("tournaments", "Tournament").objects.all():
        _upgrade(tournament, apps)
    # PostgreSQL alters no table while it has checks waiting.
    schema_editor.connection.check_constraints()


def _upgrade(tournament: Any, apps: Apps) -> None:
    # One at a time, because each of these could hold every call so far.
    logged = tournament.changes.order_by("revision").values("pk", "at", "before", "after", "undone")
    changes = [
        without_whole_timings({**change, "at": change["at"].isoformat()})
        for change in logged.iterator(chunk_size=20)
    ]
    old = {
        "settings": {"format": tournament.format, "options": tournament.options},
        "entrants": {},
        "numbers": {},
        "stages": dict(tournament.stages.order_by("pk").values_list("key", "plan")),
        "results": {match.key: match.result for match in tournament.matches.all() if match.result},
        "timing": tournament.timing,
    }
    new = upgraded(old, changes, tournament.created_at.isoformat())

    tournament.plan = new["plan"]
    tournament.save(update_fields=["plan"])
    tournament.stages.all().delete()
    rows = {
        "Stage": {key: {"plan": stage} for key, stage in new["stages"].items()},
        "Qualifier": {key: {"entrant": holder} for key, holder in new["qualifiers"].items()},
        "Pin": new["pins"],
        "Call": new["calls"],
    }
    for name, by_key in rows.items():
        model = apps.get_model("tournaments", name)
        model.objects.bulk_create(
            model(tournament=tournament, key=key, **row) for key, row in by_key.items()
        )
    for key, moment in new["ended"].items():
        tournament.matches.filter(key=key).update(ended_at=moment)
    for change in changes:
        if change["before"] is not None:
            row = tournament.changes.filter(pk=change["pk"])
            row.update(before=change["before"], after=change["after"])


def refuse_to_go_back(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    if apps.get_model("tournaments", "Tournament").objects.exists():
        raise CommandError(
            "An earlier release cannot read these tournaments. To go back, use the backup that "
            "was made before the upgrade, in the data folder's backups/."
        )


class Migration(migrations.Migration):
    dependencies = [
        ("tournaments", "0002_people_labels_and_decimal_ratings"),
    ]

    operations = [
        migrations.CreateModel(
            name="Call",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=48)),
                ("court", models.PositiveIntegerField()),
                ("at", models.DateTimeField()),
                ("sides", models.JSONField(blank=True, null=True)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Pin",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=48)),
                ("court", models.PositiveIntegerField()),
                ("at", models.DateTimeField()),
                ("sides", models.JSONField(blank=True, null=True)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="PlannedTimes",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("starts", models.JSONField()),
                ("length", models.PositiveIntegerField()),
            ],
        ),
        migrations.CreateModel(
            name="Qualifier",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=32)),
                ("entrant", models.PositiveIntegerField()),
            ],
        ),
        migrations.AddField(
            model_name="event",
            name="changed_at",
            field=models.DateTimeField(default=django.utils.timezone.now),
        ),
        migrations.AddField(
            model_name="match",
            name="ended_at",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="tournament",
            name="plan",
            field=models.JSONField(blank=True, null=True),
        ),
        migrations.AddIndex(
            model_name="change",
            index=models.Index(fields=["tournament", "device", "revision"], name="own_changes"),
        ),
        migrations.AddField(
            model_name="call",
            name="tournament",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="%(class)ss",
                to="tournaments.tournament",
            ),
        ),
        migrations.AddField(
            model_name="pin",
            name="tournament",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="%(class)ss",
                to="tournaments.tournament",
            ),
        ),
        migrations.AddField(
            model_name="plannedtimes",
            name="tournament",
            field=models.OneToOneField(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="planned_times",
                to="tournaments.tournament",
            ),
        ),
        migrations.AddField(
            model_name="qualifier",
            name="tournament",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="qualifiers",
                to="tournaments.tournament",
            ),
        ),
        migrations.AddConstraint(
            model_name="call",
            constraint=models.UniqueConstraint(fields=("tournament", "key"), name="one_call_a_key"),
        ),
        migrations.AddConstraint(
            model_name="pin",
            constraint=models.UniqueConstraint(fields=("tournament", "key"), name="one_pin_a_key"),
        ),
        migrations.AddConstraint(
            model_name="qualifier",
            constraint=models.UniqueConstraint(
                fields=("tournament", "key"), name="one_qualifier_a_key"
            ),
        ),
        migrations.RunPython(upgrade_everything, refuse_to_go_back),
        migrations.RemoveField(
            model_name="tournament",
            name="timing",
        ),
    ]
