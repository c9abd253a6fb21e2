"""Reading a backup a piece at a time: it takes little memory, and damage stops it at once."""

import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import is_dataclass
from datetime import datetime
from functools import partial
from itertools import tee
from typing import Any

from pydantic import BaseModel, InstanceOf, ValidationError, field_validator
from pydantic_core import to_json

from tournaments.engine import limits
from tournaments.engine.core.record import Booking, Entrant, Pin, Result
from tournaments.engine.event.entrants import lone_event
from tournaments.engine.event.record import Entry, EventDivision, EventPerson
from tournaments.engine.history.patch import Patch
from tournaments.engine.language.errors import Refused, TooLarge
from tournaments.engine.language.phrases import Joined, Phrase
from tournaments.engine.language.text import clean
from tournaments.engine.scheduling.match_limits import Absence, Limit
from tournaments.engine.scheduling.periods import Period
from tournaments.engine.scheduling.times import FormerTime
from tournaments.files.backup import stored
from tournaments.files.backup.json_stream import (
    Each,
    Layout,
    Misshapen,
    NotJson,
    TextTooLong,
    events_in,
    read_json,
    too_many,
    top_fields,
)
from tournaments.files.backup.packed_history import PackedChange, PackedHistory
from tournaments.files.backup.writing import (
    FORMAT_VERSION,
    DivisionFields,
    EventFields,
    Logged,
    LoggedChange,
    PrintedCertificate,
    damaged,
)
from tournaments.files.legacy import format_3
from tournaments.files.legacy.format_1.upgrade import MISSHAPEN, upgraded, without_whole_timings

_VERSION = stored.Shape(int)
_Upgrade = Callable[[Any, Any], Any]  # of a patch in an earlier format, given the opposite one


class _Opened(BaseModel):
    changes: InstanceOf[PackedHistory]

    @field_validator("changes")
    @classmethod
    def _pack_the_rest(cls, changes: PackedHistory) -> PackedHistory:
        changes.pack()
        return changes


class OpenedDivision(_Opened, DivisionFields):
    pass


class OpenedBackup(_Opened, EventFields):
    divisions: stored.FailFastList[OpenedDivision]


def read_backup(chunks: Iterable[str]) -> OpenedBackup:
    """`chunks` are the file's text."""
    start, whole = tee(chunks)
    try:
        version, has_an_event = _kind_of(start)
        del start  # or every chunk would be kept for it
        if version == 1:
            return _in_its_own_event(_read_format_1(whole), version)
        events = events_in(_at_most(limits.BACKUP_BYTES, whole))
        if version == FORMAT_VERSION:
            return OpenedBackup.model_validate(read_json(events, _EVENT))
        if has_an_event:
            return OpenedBackup.model_validate(read_json(events, _EARLIER_EVENT))
        return _in_its_own_event(_earlier_division(read_json(events, _EARLIER_DIVISION)), version)
    except ValidationError as error:
        raise _damaged_at(Misshapen.of(error)) from None
    except Misshapen as error:
        raise _damaged_at(error) from None
    except NotJson:
        raise damaged(
            Phrase("It is cut short, or is not as Daejin wrote it. Download or copy it again.")
        ) from None
    except TextTooLong:
        raise TooLarge(
            "One text in this backup is over the limit of {limit} MB.",
            limit=limits.BACKUP_TEXT_BYTES // limits.MEGABYTE,
        ) from None


def too_large() -> TooLarge:
    return TooLarge(
        "The limit is {limit} MB for a backup, {old:,} MB for one of format 1, "
        "and {report} MB for a chess report.",
        limit=limits.BACKUP_BYTES // limits.MEGABYTE,
        old=limits.FORMAT_1_BYTES // limits.MEGABYTE,
        report=limits.UPLOAD_BYTES // limits.MEGABYTE,
    )


def _damaged_at(error: Misshapen) -> Refused:
    return damaged(Joined([error.where, error.problem], ": ") if error.where else error.problem)


def _at_most(limit: int, chunks: Iterable[str]) -> Iterator[str]:
    length = 0
    for chunk in chunks:
        length += len(chunk)
        if length > limit:
            raise too_large()
        yield chunk


def _kind_of(chunks: Iterable[str]) -> tuple[int, bool]:
    """Its format, and whether it holds an event. As Daejin writes one, its first lines tell."""
    fields = {}
    for name, value in top_fields(events_in(_at_most(limits.BACKUP_BYTES, chunks))):
        if name in ("format_version", "record", "event"):
            fields[name] = value
        if "format_version" in fields and len(fields) > 1:
            break
    try:
        version = _VERSION.load(fields.get("format_version"))
    except ValidationError:
        raise Refused("This JSON file is not a Daejin backup.") from None
    if not 1 <= version <= FORMAT_VERSION:
        raise Refused(
            "This backup has format version {version}, which needs a newer Daejin.", version=version
        )
    return version, "event" in fields


def _packed_change(data: Any, upgrade: _Upgrade | None) -> PackedChange:
    if upgrade:
        with suppress(*MISSHAPEN):  # it has no patches, or has damage that the next step names
            before, after = data["before"], data["after"]
            data |= {"before": upgrade(before, after), "after": upgrade(after, before)}
    change = LoggedChange.model_validate(data)
    return PackedChange(
        change.revision,
        change.position,
        change.at,
        change.role,
        change.action,
        change.undone,
        to_json(change.details),
        _patch_json(change.before),
        _patch_json(change.after),
    )


def _patch_json(patch: Patch | None) -> bytes | None:
    return to_json(stored.PATCH.dump(patch)) if patch else None


def _loading(kind: Any) -> Callable[[Any], Any]:
    """In a patch, None removes an item. A record that holds one is refused as a whole."""
    shape = stored.Shape(kind | None)
    return lambda data: _compact(shape.load(data))


def _compact(value: Any) -> Any:
    """Pydantic gives each instance a dict of its own, which takes three times the room."""
    if not is_dataclass(value) or isinstance(value, type):
        return value
    return type(value)(**{name: _compact(each) for name, each in vars(value).items()})


_ENTRANT = {
    "more_labels": Each(limits.LABELS),
    "members": Each(limits.PEOPLE),
    "adjustments": Each(limits.ADJUSTMENTS),
}
_RESULT = {"sets": Each(limits.SETS), "absent": Each(2), "penalised": Each(2)}
_PLAN = {
    "courts": Each(limits.COURTS),
    "breaks": Each(limits.BREAKS),
    "limits": Each(limits.MATCH_LIMITS, stored.Shape(Limit).load, {"courts": Each(limits.COURTS)}),
    "absences": Each(limits.ABSENCES, stored.Shape(Absence).load),
    "officials": Each(limits.OFFICIALS),
    "closed_courts": Each(limits.COURT_IDS),
    "court_ids": Each(limits.COURT_IDS),
    "periods": Each(limits.PERIODS, stored.Shape(Period).load, {"courts": Each(limits.COURTS)}),
}
# A name such as "a/b/c" is a person for each of its parts.
_ENTRY: Layout = {"entrant": _ENTRANT, "people": Each(limits.NAME_LENGTH)}


def _record(copies: int) -> dict[str, Layout]:
    """A patch can hold two `copies` of a limit: all that it removes, and all that it adds."""
    return {
        "entrants": Each(copies * limits.ENTRANTS, _loading(Entrant), _ENTRANT),
        "results": Each(convert=_loading(Result), inside=_RESULT),
        "ended": Each(convert=_loading(datetime)),
        "plan": _PLAN,  # up to format 3
        "pins": Each(convert=_loading(Pin)),
        "calls": Each(convert=_loading(Booking)),
        "reports": Each(inside=Each(2, inside={"result": _RESULT})),
    }


def _event_record(copies: int) -> dict[str, Layout]:
    return {
        "divisions": Each(copies * limits.NIGHTS, _loading(EventDivision)),
        "people": Each(copies * limits.EVENT_ENTRANTS * limits.PEOPLE, _loading(EventPerson)),
        "entries": Each(copies * limits.EVENT_ENTRANTS, _loading(Entry), _ENTRY),
        "plan": _PLAN,
    }


def _history(upgrade: _Upgrade | None = None) -> Each:
    times = Each(limits.NIGHTS, inside=Each(convert=_loading(FormerTime)))
    patch = {**_record(2), **_event_record(2), "times": times}
    convert = partial(_packed_change, upgrade=upgrade)
    return Each(limits.BACKUP_CHANGES, convert, {"before": patch, "after": patch}, PackedHistory)


def _earlier_division(data: Any) -> OpenedDivision:
    with suppress(*MISSHAPEN):
        old = data["record"]
        data |= {"record": format_3.record(old), "on_its_own": format_3.on_its_own(old)}
    return OpenedDivision.model_validate(data)


def _in_its_own_event(division: OpenedDivision, version: int) -> OpenedBackup:
    return OpenedBackup.model_construct(
        format_version=version,
        id=division.id,
        revision=0,
        created_at=division.created_at,
        changed_at=division.changed_at,
        event=lone_event(division.id, division.record, division.on_its_own),
        changes=PackedHistory(),
        divisions=[division],
    )


_DIVISION: dict[str, Layout] = {
    "record": _record(1),
    "on_its_own": {"plan": _PLAN},
    "logos": Each(limits.BACKUP_LOGOS),
    "certificates": Each(convert=PrintedCertificate.model_validate),
    "changes": _history(),
}
_EVENT: dict[str, Layout] = {
    "event": _event_record(1),
    "logos": Each(limits.BACKUP_LOGOS),
    "changes": _history(),
    "divisions": Each(limits.NIGHTS, OpenedDivision.model_validate, _DIVISION),
}
_EARLIER_DIVISION: dict[str, Layout] = {
    **_DIVISION,
    "changes": _history(format_3.divisions_patch),
}
_EARLIER_EVENT: dict[str, Layout] = {
    **_EVENT,
    "changes": _history(lambda patch, _: format_3.events_patch(patch)),
    "divisions": Each(limits.NIGHTS, _earlier_division, _EARLIER_DIVISION),
}


def _read_format_1(chunks: Iterable[str]) -> OpenedDivision:
    """Its history is upgraded as a whole, so each change is first cut down to what it changed."""
    characters = values = 0

    def shortened(change: Any) -> Any:
        nonlocal characters, values
        details = to_json(Logged.model_validate(change).details)
        change = without_whole_timings(change)
        text = to_json(change)
        characters += len(text)
        values += sum(map(text.count, b",[{"))
        if characters > limits.BACKUP_BYTES:
            raise too_large()
        if values > limits.FORMAT_1_VALUES:
            raise Misshapen(too_many(limits.FORMAT_1_VALUES), ["changes"])
        return {**change, "details": details}

    try:
        data = read_json(events_in(chunks), {"changes": Each(limits.BACKUP_CHANGES, shortened)})
        changes = data["changes"]
        data["record"] = upgraded(data["record"], changes, data["created_at"], limits.HISTORY_BYTES)
    except MISSHAPEN as error:
        raise damaged(clean(repr(error))[:100]) from None
    history = PackedHistory()
    for index, change in enumerate(changes):
        try:
            readable = change | {"details": json.loads(change["details"])}
            history.append(_packed_change(readable, format_3.divisions_patch))
        except ValidationError as error:
            raise Misshapen.of(error, ["changes", index]) from None
    return _earlier_division(data | {"changes": history})
