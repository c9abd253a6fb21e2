from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("tournaments", "0012_every_tournament_is_a_division"),
    ]

    operations = [
        migrations.AddField(
            model_name="division",
            name="stages",
            field=models.JSONField(blank=True, default=list),
        ),
    ]
