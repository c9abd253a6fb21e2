from datetime import timedelta
from typing import Any

from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.utils import timezone

from tournaments.management.upgrading import refuse_another_releases_database
from tournaments.models import Division, Event, Place, Role
from tournaments.services.backups import staging, trash
from tournaments.services.core import once
from tournaments.services.core.access import Actor
from tournaments.services.storage.public_ids import FINISHED


class Command(BaseCommand):
    help = "List the tournaments unchanged for some days or, with --delete, remove them."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--days", type=int, required=True)
        parser.add_argument("--delete", action="store_true", help="remove them for good")

    def handle(self, *args: Any, days: int, delete: bool, **options: Any) -> None:
        if not 1 <= days <= 36500:
            raise CommandError("--days must be from 1 to 36500.")
        refuse_another_releases_database()
        since = timezone.now() - timedelta(days=days)
        # An event goes with its last division. One that has drawn none is listed itself.
        drawn = Division.objects.filter(FINISHED, is_drawn=True)
        old: list[Place] = [
            *drawn.filter(changed_at__lt=since),
            *Event.objects.filter(FINISHED, changed_at__lt=since).exclude(divisions__in=drawn),
        ]
        if old and delete:
            trash.back_up_first()
        for place in old:
            self.stdout.write(f"{place.changed_at:%Y-%m-%d}  {place.public_id}  {place}")
            if delete:
                trash.delete(Actor(place, Role.ORGANISER), for_good=True)
        if delete:
            call_command("clearsessions")
            once.forget_old_receipts()
            staging.delete_abandoned()
        self.stdout.write(
            f"{len(old)} removed." if delete else f"{len(old)} found. Add --delete to remove them."
        )
