"""The stages and qualifiers that format 2 stores, for a record as format 1 stored it."""

from collections.abc import Mapping

from tournaments.files.legacy.format_1 import Json
from tournaments.files.legacy.format_1.brackets import brackets_of
from tournaments.files.legacy.format_1.orders import DROP_MASKS, rounds_of
from tournaments.files.legacy.format_1.qualifiers import Qualifiers

_MOST_CYCLES, _LARGEST_GROUP, _MOST_ENTRANTS, _MOST_MATCHES = 16, 64, 1024, 10_000


def decisions_of(record: Json) -> Json:
    format, options = record["settings"]["format"], record["settings"]["options"]
    old_stages = record["stages"]
    stages = {key: upgraded_stage(old) for key, old in old_stages.items() if key != "exchanges"}
    groups = _groups_of(old_stages, options)
    for name, group in groups.items():
        stages[f"order-{name}"] = {"kind": "order_of_play", "rounds": rounds_of(group, options)}
    if format == "double_elimination":
        masks = DROP_MASKS.get(len(old_stages["main"]["slots"]), [])
        stages["drops"] = {"kind": "drop_order", "masks": masks}
    qualifiers = {}
    if format == "groups_knockout":
        brackets = brackets_of(groups, options, old_stages.get("exchanges", {}))
        for key, places in brackets.items():
            slots = [place.stored() if place else None for place in places]
            stages[key] = {"kind": "qualifier_slots", "slots": slots}
        qualifiers = Qualifiers(record, groups).holders(brackets)
    return {"stages": stages, "qualifiers": qualifiers}


def upgraded_stage(stage: Json) -> Json:
    return {name: value for name, value in stage.items() if name != "late"}


def _groups_of(stages: Mapping[str, Json], options: Json) -> dict[str, Json]:
    groups = {
        key.removeprefix("group-"): stages[key]
        for key in sorted(stages, key=lambda key: (len(key), key))
        if stages[key]["kind"] == "group"
    }
    sizes = [len(group["members"]) for group in groups.values()]
    # A backup can hold anything, and the work here grows with these numbers.
    if groups and not (
        0 < options["cycles"] <= _MOST_CYCLES
        and max(sizes) <= _LARGEST_GROUP
        and sum(sizes) <= _MOST_ENTRANTS
        and options["cycles"] * sum(size * (size - 1) // 2 for size in sizes) <= _MOST_MATCHES
        and all(0 <= group["late"] <= len(group["members"]) - 2 for group in groups.values())
        and options["best_of_next_place"] <= len(groups)
    ):
        raise ValueError("its groups are not possible")
    return groups
