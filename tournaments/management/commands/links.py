from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandParser
from django.db import connection

from tournaments.management.started import last_port
from tournaments.models import Division, Event, Role
from tournaments.services.core.access import link_path
from tournaments.services.database.files import refuse_an_empty_file
from tournaments.services.storage.public_ids import FINISHED


class Command(BaseCommand):
    help = "List this machine's tournaments with their organiser links, for when one is lost."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--port", type=int, help="the port that you serve on")

    def handle(self, *args: Any, port: int | None, **options: Any) -> None:
        refuse_an_empty_file()
        has_served = Division._meta.db_table in connection.introspection.table_names()
        tournaments = (
            Division.objects.filter(FINISHED, is_drawn=True).order_by("created_at")
            if has_served
            else []
        )
        events = Event.objects.filter(FINISHED, is_lone=False).order_by("pk") if has_served else []
        if not (tournaments or events):
            self.stdout.write(f"There are no tournaments in {settings.DATA_DIR}.")
        site = settings.PUBLIC_URL or f"http://127.0.0.1:{port or last_port()}"
        for division in tournaments:
            restored = division.restored_at
            copy = f" (a copy, restored {restored:%Y-%m-%d %H:%M} UTC)" if restored else ""
            self.stdout.write(f"{division.created_at:%Y-%m-%d}  {division}{copy}")
            self.stdout.write(f"    {site}{link_path(division, Role.ORGANISER)}")
        for event in events:
            self.stdout.write(f"Event  {event}\n    {site}{link_path(event, Role.ORGANISER)}")
