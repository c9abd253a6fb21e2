"""Replacing a link's key, so that it stays replaced when an earlier backup is restored."""

from functools import partial

from django.db import transaction

from tournaments.models import Division, Event, PlayerLink, ReplacedKey, new_key
from tournaments.services.core.access import grant_for
from tournaments.services.database import automatic
from tournaments.services.database.copies import Reason


def replaced(key: str) -> str:
    """The key that takes its place. The caller stores it, in this transaction."""
    return ReplacedKey.objects.update_or_create(
        digest=grant_for(key), defaults={"successor": new_key()}
    )[0].successor


def back_up_once_saved() -> None:
    """If the database is damaged later, the newest copy still knows of the replacement."""
    transaction.on_commit(partial(automatic.back_up, Reason.LINK))


def in_force(key: str) -> str:
    while row := ReplacedKey.objects.filter(digest=grant_for(key)).first():
        key = row.successor
    return key


def replace_again() -> None:
    """In a database that has been restored, and told of the replacements since."""
    digests = set(ReplacedKey.objects.values_list("digest", flat=True))
    for model in (Division, Event):
        for name in model.KEYS:
            for pk, key in list(model.objects.values_list("pk", name)):
                if grant_for(key) in digests:
                    model.objects.filter(pk=pk).update(**{name: in_force(key)})
    for link in PlayerLink.objects.filter(digest__in=ReplacedKey.objects.values("digest")):
        link.key = in_force(link.key)
        link.digest = grant_for(link.key)
        link.save()
