import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import tournaments.models


class Migration(migrations.Migration):
    dependencies = [
        ("tournaments", "0005_heading"),
    ]

    operations = [
        migrations.CreateModel(
            name="Entry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.PositiveIntegerField()),
                ("division", models.CharField(max_length=32)),
                ("entrant", models.JSONField()),
                ("people", models.JSONField(default=list)),
                ("is_accepted", models.BooleanField(default=True)),
                ("is_from_the_draw", models.BooleanField(default=False)),
            ],
        ),
        migrations.CreateModel(
            name="EventDivision",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=32)),
                ("name", models.CharField(blank=True, max_length=100)),
                ("short_name", models.CharField(max_length=8)),
                ("position", models.PositiveIntegerField()),
                ("format", models.CharField(blank=True, max_length=32)),
                ("options", models.JSONField(default=dict)),
                ("is_for_pairs", models.BooleanField(default=False)),
                ("capacity", models.PositiveIntegerField(blank=True, null=True)),
                ("is_drawn", models.BooleanField(default=False)),
            ],
        ),
        migrations.CreateModel(
            name="Person",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.PositiveIntegerField()),
                ("name", models.CharField(max_length=100)),
                ("club", models.CharField(blank=True, max_length=100)),
                ("is_present", models.BooleanField(default=False)),
                ("is_settled", models.BooleanField(default=False)),
            ],
        ),
        migrations.AddField(
            model_name="change",
            name="event",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="changes",
                to="tournaments.event",
            ),
        ),
        migrations.AddField(
            model_name="event",
            name="created_at",
            field=models.DateTimeField(default=django.utils.timezone.now),
        ),
        migrations.AddField(
            model_name="event",
            name="details",
            field=models.JSONField(blank=True, default=dict),
        ),
        migrations.AddField(
            model_name="event",
            name="is_sign_up_open",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="event",
            name="last_entry",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="event",
            name="last_person",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="event",
            name="logo_digest",
            field=models.CharField(blank=True, max_length=16),
        ),
        migrations.AddField(
            model_name="event",
            name="planned_at",
            field=models.DateTimeField(default=django.utils.timezone.now),
        ),
        migrations.AddField(
            model_name="event",
            name="recorded_at",
            field=models.DateTimeField(default=django.utils.timezone.now),
        ),
        migrations.AddField(
            model_name="event",
            name="restored_at",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="event",
            name="sign_up_key",
            field=models.CharField(default=tournaments.models.new_key, max_length=32),
        ),
        migrations.AddField(
            model_name="event",
            name="time_zone",
            field=models.CharField(default="UTC", max_length=64),
        ),
        migrations.AddField(
            model_name="logo",
            name="event",
            field=models.OneToOneField(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="logo",
                to="tournaments.event",
            ),
        ),
        migrations.AddField(
            model_name="plannedtimes",
            name="left_over",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AlterField(
            model_name="change",
            name="tournament",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="changes",
                to="tournaments.tournament",
            ),
        ),
        migrations.AlterField(
            model_name="logo",
            name="tournament",
            field=models.OneToOneField(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="logo",
                to="tournaments.tournament",
            ),
        ),
        migrations.AddIndex(
            model_name="change",
            index=models.Index(fields=["device", "id"], name="own_changes_in_an_event"),
        ),
        migrations.AddField(
            model_name="entry",
            name="event",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="tournaments.event",
            ),
        ),
        migrations.AddField(
            model_name="eventdivision",
            name="event",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="tournaments.event",
            ),
        ),
        migrations.AddField(
            model_name="person",
            name="event",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="tournaments.event",
            ),
        ),
        migrations.AddConstraint(
            model_name="entry",
            constraint=models.UniqueConstraint(fields=("event", "key"), name="one_entry_a_key"),
        ),
        migrations.AddConstraint(
            model_name="eventdivision",
            constraint=models.UniqueConstraint(fields=("event", "key"), name="one_division_a_key"),
        ),
        migrations.AddConstraint(
            model_name="person",
            constraint=models.UniqueConstraint(fields=("event", "key"), name="one_person_a_key"),
        ),
    ]
