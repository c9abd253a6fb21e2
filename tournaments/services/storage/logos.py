"""Badges, flags and logos by name. An upload's name is its digest, and a flag's is its code."""

from collections.abc import Iterable, Mapping

from django.db.models import Q, Sum
from django.db.models.functions import Length

from tournaments import models
from tournaments.engine import limits
from tournaments.engine.core.badges import badge_of
from tournaments.engine.core.record import Entrant
from tournaments.engine.language.errors import TooLarge
from tournaments.engine.settings.details import Details
from tournaments.engine.settings.flags import FLAGS
from tournaments.files.pictures.flags import flag_picture
from tournaments.files.pictures.logo import Logo


def url(place: models.Place | None, name: str) -> str:
    """A draft has no place, and only flags."""
    if place is None or name in FLAGS:
        return f"/flags/{name}.png"
    return f"{place.get_absolute_url()}logos/{name}.png"


def badge_urls(
    place: models.Place | None, entrants: Iterable[Entrant], details: Details
) -> dict[int, str]:
    """By id, for the entrants who have one."""
    names = {entrant.id: badge_of(entrant, details) for entrant in entrants}
    urls = {name: url(place, name) for name in set(names.values()) if name}
    return {id: urls[name] for id, name in names.items() if name}


def named(place: models.Place | None, names: Iterable[str]) -> dict[str, Logo]:
    """A division can also show its event's. A blank or unknown name is left out."""
    wanted = set(filter(None, names))
    flags = {name: flag_picture(name) for name in wanted & FLAGS}
    if place is None or wanted <= FLAGS:
        return flags
    owned = Q(**_owner(place)) | Q(event=place.event)
    rows = models.Logo.objects.filter(owned, digest__in=wanted).values_list("digest", "png")
    return flags | {digest: Logo(bytes(png)) for digest, png in rows}


def own(place: models.Place) -> dict[str, bytes]:
    """With those that only an Undo would show again."""
    rows = models.Logo.objects.filter(**_owner(place)).order_by("pk").values_list("digest", "png")
    return {digest: bytes(png) for digest, png in rows}


def keep(place: models.Place, by_name: Mapping[str, Logo]) -> None:
    owner = _owner(place)
    there = set(models.Logo.objects.filter(**owner).values_list("digest", flat=True))
    models.Logo.objects.bulk_create(
        (
            models.Logo(digest=name, png=logo.png, **owner)
            for name, logo in by_name.items()
            if name not in there
        ),
        batch_size=50,
    )


def add(place: models.Place, logo: Logo) -> str:
    """Gives its name. The limit is for a whole event, whose backup holds them all."""
    owned = Q(event=place.event) | Q(division__event=place.event)
    others = models.Logo.objects.filter(owned).exclude(digest=logo.digest)
    stored = others.aggregate(bytes=Sum(Length("png"), default=0))["bytes"]
    if stored + len(logo.png) > limits.ALL_LOGOS_BYTES:
        raise too_many()
    keep(place, {logo.digest: logo})
    return logo.digest


def too_many() -> TooLarge:
    return TooLarge(
        "The badges and logos here have reached their limit of {limit} MB in all.",
        limit=limits.ALL_LOGOS_BYTES // limits.MEGABYTE,
    )


def delete(place: models.Place, name: str) -> None:
    models.Logo.objects.filter(digest=name, **_owner(place)).delete()


def _owner(place: models.Place) -> dict[str, models.Place]:
    return {"event" if isinstance(place, models.Event) else "division": place}
