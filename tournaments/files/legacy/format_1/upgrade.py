"""A record and its history, from format 1 to format 2."""

from collections.abc import Mapping, Sequence
from math import inf
from typing import Any

from tournaments.files.legacy.format_1 import Json
from tournaments.files.legacy.format_1.decisions import decisions_of, upgraded_stage

# Nothing here checks its input first, so this is how damage shows.
MISSHAPEN = (ArithmeticError, AttributeError, LookupError, StopIteration, TypeError, ValueError)


def without_whole_timings(change: Json) -> Json:
    """Format 1 logged every pin and call so far, twice, with each new one. Keep what changed.

    This needs only the one change, so a history can be read without ever holding all of it.
    """
    if change["before"] is None or change["after"] is None:
        return change
    before, after = dict(change["before"]), dict(change["after"])
    old, new = before.pop("timing", None), after.pop("timing", None)
    if old and new:
        before |= _timing_patch(new, old)
        after |= _timing_patch(old, new)
    return {**change, "before": before, "after": after}


def _timing_patch(old: Json, new: Json) -> Json:
    patch: Json = {name: _differing(old[name], new[name]) for name in ("pins", "calls")}
    if old["plan"] != new["plan"]:
        patch |= {"plan": new["plan"], "removes_plan": new["plan"] is None}
    return patch


def upgraded(
    record: Json, changes: Sequence[Json], created_at: str, most_work: float = inf
) -> Json:
    """The new record. The changes come from `without_whole_timings`, and are upgraded in place.

    `most_work` is in characters of decisions worked out. A short history can ask for any amount.
    """
    logged = [change for change in changes if change["before"] is not None]
    standing = [change for change in logged if not change["undone"]]
    decisions = decisions_of(record)
    _add_decisions(record, decisions, standing, most_work)
    for change in logged:
        if change["undone"]:
            _keep_readable(change)
    ended = _add_end_times(standing, created_at)
    timing = record.get("timing") or {}
    return {
        **{name: record[name] for name in ("settings", "entrants", "numbers", "results")},
        **decisions,
        "ended": {
            key: ended.get(key, created_at)
            for key, result in record["results"].items()
            if _was_entered(result)
        },
        "plan": timing.get("plan"),
        "pins": timing.get("pins", {}),
        "calls": timing.get("calls", {}),
    }


def _add_decisions(
    record: Json, decisions: Json, standing: Sequence[Json], most_work: float
) -> None:
    """Undo the changes one by one, and add to each what it altered of the decisions."""
    then = {name: dict(record[name]) for name in ("settings", "stages", "results")}
    work = 0
    for change in reversed(standing):
        before, after = change["before"], change["after"]
        then["settings"] = before["settings"] or then["settings"]
        _apply(before["stages"], then["stages"])
        _apply(before["results"], then["results"])
        if before["settings"] or before["stages"] or _corrects_a_confirmed_group(before, then):
            earlier = decisions_of(then)
            work += len(str(earlier))
            if work > most_work:
                raise ValueError("its history reshapes the draw too often")
            for name in decisions:
                before[name] = _differing(decisions[name], earlier[name])
                after[name] = _differing(earlier[name], decisions[name])
            decisions = earlier


def _corrects_a_confirmed_group(patch: Json, record: Json) -> bool:
    groups = {key.rsplit("-", 3)[0] for key in patch["results"] if key.startswith("group-")}
    return any(record["stages"].get(group, {}).get("is_confirmed") for group in groups)


def _keep_readable(undone: Json) -> None:
    """Its patches are never applied again, so they only need to be of known shapes."""
    for patch in (undone["before"], undone["after"]):
        patch["stages"] = {
            key: stage and upgraded_stage(stage)
            for key, stage in patch["stages"].items()
            if key != "exchanges"
        }


def _add_end_times(standing: Sequence[Json], created_at: str) -> dict[str, str]:
    """A match ended with the change that first gave it a result. Returns those that still have."""
    ended: dict[str, str] = {}
    for change in standing:
        before, after = change["before"], change["after"]
        old: Json = {}
        new: Json = {}
        for key, result in after["results"].items():
            if _was_entered(before["results"].get(key)):
                old[key] = ended.get(key, created_at)
            if _was_entered(result):
                new[key] = ended.setdefault(key, change["at"])
            else:
                ended.pop(key, None)
        before["ended"], after["ended"] = _differing(new, old), _differing(old, new)
    return ended


def _was_entered(result: Json | None) -> bool:
    return result is not None and not result["by_withdrawal"]


def _apply(patch: Mapping[str, Any], items: Json) -> None:
    for key, value in patch.items():
        if value is None:
            items.pop(key, None)
        else:
            items[key] = value


def _differing(old: Mapping[str, Any], new: Mapping[str, Any]) -> Json:
    return {key: new.get(key) for key in {**old, **new} if old.get(key) != new.get(key)}
