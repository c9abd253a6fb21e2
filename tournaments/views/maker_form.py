"""The maker's fields, kept as typed so that an error never loses any of them."""

from dataclasses import asdict
from typing import Any

from django.http import QueryDict

from tournaments.engine.errors import Refused
from tournaments.engine.formats import FORMATS, format_named
from tournaments.engine.options import Options
from tournaments.engine.phrases import Phrase
from tournaments.engine.record import Settings
from tournaments.services import creating
from tournaments.views.fields import optional_number

PLACINGS = {
    "seeded": (Phrase("All seeded"), Phrase("The strongest meet last")),
    "top": (Phrase("Top seeds fixed"), Phrase("The rest are drawn")),
    "drawn": (Phrase("All drawn"), Phrase("Everyone by lot")),
    "listed": (Phrase("As listed"), Phrase("Top to bottom; type BYE for a bye")),
}
_SWITCHES = ("third_place", "clubs_apart", "seed_two_at_bottom")


def fields_of(settings: Settings) -> QueryDict:
    """The fields as they would be typed to get these settings."""
    options, fields = settings.options, QueryDict(mutable=True)
    for name, value in asdict(options).items():
        if value is not False and value is not None:
            fields[name] = "on" if value is True else str(value)
    by_seeds = {None: "seeded", 0: "drawn"}.get(options.fixed_seeds, "top")
    fields["placing"] = "listed" if options.as_listed else by_seeds
    fields["fixed_seeds"] = str(options.fixed_seeds or 2)
    fields.update(
        {"title": settings.name, "format": settings.format, "time_zone": settings.time_zone}
    )
    return fields


def context(fields: QueryDict) -> dict[str, Any]:
    return {"fields": fields, "placings": PLACINGS, "formats": FORMATS.values()}


def read_settings(fields: QueryDict) -> Settings:
    format = format_named(fields.get("format", "knockout"))
    chosen: dict[str, Any] = {
        "draw_code": fields.get("draw_code", ""),
        "as_listed": fields.get("placing") == "listed",
        "fixed_seeds": _fixed_seeds(fields),
        **{name: name in fields for name in _SWITCHES},
    }
    options = Options(**{name: chosen[name] for name in format.options})
    # The browser reports its own zone, and an unknown one is no reason to refuse.
    zone = fields.get("time_zone", "")
    zone = zone if zone in creating.time_zones() else "UTC"
    return creating.completed(Settings(fields.get("title", ""), format.key, options, zone))


def _fixed_seeds(fields: QueryDict) -> int | None:
    placing = fields.get("placing")
    if placing != "top":
        return 0 if placing == "drawn" else None
    if (fixed := optional_number(fields, "fixed_seeds")) is None:
        raise Refused("Say how many of the top seeds are fixed.")
    return fixed
