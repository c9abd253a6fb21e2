"""Reading what was stored up to backup format 3 and migration 0011, as plain JSON.

A lone tournament had no event then, and held its own plan and prize rules. A migration runs this
code, so it must not change.
"""

from typing import Any

Json = dict[str, Any]


def record(old: Json) -> Json:
    return _renamed(old, "stages", "draw")


def on_its_own(old_record: Json) -> Json:
    return {"plan": old_record.get("plan"), "prizes": old_record["settings"].get("prizes", {})}


def events_patch(old: Json) -> Json:
    return _renamed(old, "settings", "event_settings")


def divisions_patch(old: Json, opposite: Json) -> Json:
    """`opposite` is the same change's patch in the other direction."""
    settings, others = old.get("settings") or {}, opposite.get("settings") or {}
    if settings.get("prizes") == others.get("prizes"):
        return record(old)
    shared = {name: settings[name] for name in ("time_zone", "prizes")}
    return {**record(old), "event_settings": {**shared, "is_lone": True}}


def _renamed(old: Json, name: str, new_name: str) -> Json:
    return {new_name if each == name else each: item for each, item in old.items()}
