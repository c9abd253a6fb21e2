from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def mark_the_times_of_release_1(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    apps.get_model("tournaments", "PlannedTimes").objects.update(is_from_release_1=True)


class Migration(migrations.Migration):
    dependencies = [
        ("tournaments", "0013_stages"),
    ]

    operations = [
        migrations.RemoveField(model_name="pin", name="sides"),
        migrations.AlterField(
            model_name="pin",
            name="court",
            field=models.PositiveIntegerField(blank=True, null=True),
        ),
        migrations.AlterField(
            model_name="pin", name="at", field=models.DateTimeField(blank=True, null=True)
        ),
        migrations.AddField(
            model_name="pin", name="is_postponed", field=models.BooleanField(default=False)
        ),
        migrations.AddField(
            model_name="pin", name="official", field=models.JSONField(blank=True, null=True)
        ),
        migrations.AlterField(
            model_name="pin",
            name="division",
            field=models.ForeignKey(
                on_delete=models.CASCADE, related_name="pins", to="tournaments.division"
            ),
        ),
        migrations.AlterField(
            model_name="call",
            name="division",
            field=models.ForeignKey(
                on_delete=models.CASCADE, related_name="calls", to="tournaments.division"
            ),
        ),
        migrations.AddField(
            model_name="entry", name="adjustments", field=models.JSONField(blank=True, default=list)
        ),
        migrations.AddField(
            model_name="plannedtimes",
            name="officials",
            field=models.JSONField(blank=True, default=dict),
        ),
        migrations.AddField(
            model_name="plannedtimes",
            name="is_from_release_1",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="plannedtimes",
            name="uncalled",
            field=models.JSONField(blank=True, default=list),
        ),
        migrations.AddField(
            model_name="plannedtimes",
            name="rounds",
            field=models.JSONField(blank=True, default=dict),
        ),
        migrations.RunPython(mark_the_times_of_release_1, migrations.RunPython.noop),
    ]
