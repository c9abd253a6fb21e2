"""What choosing a sport types into the other fields."""

from functools import cache

from django.http import QueryDict

from tournaments.engine.settings.options import Options
from tournaments.engine.settings.sports import SPORTS


def as_typed(value: object) -> list[str]:
    if isinstance(value, tuple):
        return [item if isinstance(item, str) else f"{item:g}" for item in value]
    if value is None or value is False:
        return []
    return ["on" if value is True else str(value)]


@cache
def presets() -> dict[str, dict[str, list[str]]]:
    """By sport, and then by field. "Other" takes it all back."""
    names = sorted({name for sport in SPORTS.values() for name in sport.preset})
    return {
        key: {name: as_typed(sport.preset.get(name, getattr(Options, name))) for name in names}
        for key, sport in SPORTS.items()
    }


def apply_preset(fields: QueryDict) -> None:
    """Once for each choice of a sport, and only to the fields that were left as they were."""
    sport = fields.get("sport", "other")
    before = presets().get(fields.get("preset_of", "other"), {})
    for name, texts in presets().get(sport, {}).items():
        typed = list(filter(None, fields.getlist(name)))
        if texts != before.get(name) and typed in ([], before.get(name)):
            fields.pop(name, None)
            if texts:
                fields.setlist(name, list(texts))
    fields["preset_of"] = sport
