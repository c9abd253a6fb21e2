from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from tournaments.management.upgrading import refuse_another_releases_database
from tournaments.services.backups import trash


class Command(BaseCommand):
    help = "List what was deleted in the last 30 days or, given an id, bring that back."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("id", nargs="?", help="as in its address")

    def handle(self, *args: Any, id: str | None, **options: Any) -> None:
        refuse_another_releases_database()
        if id is None:
            lines = [f"{r.deleted_at:%Y-%m-%d}  {r.public_id}  {r}" for r in trash.everything()]
            self.stdout.write("\n".join(lines) or "Nothing has been deleted lately.")
        elif row := trash.everything().filter(public_id=id).first():
            self.stdout.write(f"{trash.bring_back(row)} is back. “daejin links” has its link.")
        else:
            raise CommandError(f"Nothing with the id {id} can be brought back.")
