"""What the organiser is told about a file that they have opened, on its first page."""

from django.http import HttpRequest

from tournaments.runtime.language import say
from tournaments.services.backups.importing import Imported
from tournaments.services.core.access import Actor

_KEY = "import_notes"


def keep(request: HttpRequest, imported: Imported) -> None:
    request.session[_KEY] = {imported.place.public_id: [say(note) for note in imported.notes]}


def take(request: HttpRequest, actor: Actor) -> list[str]:
    if not (actor.organises and actor.place.public_id in request.session.get(_KEY, {})):
        return []
    notes: list[str] = request.session.pop(_KEY)[actor.place.public_id]
    return notes
