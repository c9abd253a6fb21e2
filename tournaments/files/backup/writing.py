"""The JSON backup: a whole event with its history, and none of its keys."""

from datetime import UTC, datetime
from typing import Annotated, Any, Literal

from pydantic import (
    AwareDatetime,
    Base64Bytes,
    BaseModel,
    Field,
    GetPydanticSchema,
    JsonValue,
)
from pydantic_core import core_schema

from tournaments.engine import limits
from tournaments.engine.core.record import Record
from tournaments.engine.event.integrity import PUBLIC_ID
from tournaments.engine.event.record import EventRecord, OnItsOwn
from tournaments.engine.history.patch import Patch
from tournaments.engine.language.errors import Refused
from tournaments.engine.prizes.certificates import Award
from tournaments.engine.scheduling.times import Times
from tournaments.files.backup import stored

FORMAT_VERSION = 4

Revision = Annotated[int, Field(ge=0, lt=2**30)]
LogoName = Annotated[str, Field(pattern="^[0-9a-f]{16}$")]
_EARLIEST, _LATEST = (
    datetime(year, 1, 1, tzinfo=UTC) for year in (limits.FIRST_YEAR, limits.LAST_YEAR)
)
Moment = Annotated[AwareDatetime, Field(gt=_EARLIEST, lt=_LATEST)]


def _stored_as(shape: stored.Shape[Any] | stored.ShapeWithDraw[Any]) -> GetPydanticSchema:
    return GetPydanticSchema(
        lambda _kind, _handler: core_schema.no_info_plain_validator_function(
            shape.load, serialization=core_schema.plain_serializer_function_ser_schema(shape.dump)
        )
    )


StoredRecord = Annotated[Record, _stored_as(stored.RECORD)]
StoredPatch = Annotated[Patch, _stored_as(stored.PATCH)]
StoredEventRecord = Annotated[EventRecord, _stored_as(stored.EVENT_RECORD)]
StoredOnItsOwn = Annotated[OnItsOwn, _stored_as(stored.ON_ITS_OWN)]
StoredTimes = Annotated[Times, _stored_as(stored.TIMES)]


class Logged(BaseModel):
    revision: Revision
    position: Revision = 0
    at: Moment
    action: str
    details: dict[str, JsonValue]
    undone: bool


class LoggedChange(Logged):
    role: Literal["organiser", "scorer", "player", "public"]  # the public signs up
    before: StoredPatch | None
    after: StoredPatch | None


class PrintedCertificate(BaseModel):
    position: Revision
    serial: Annotated[str, Field(max_length=32)]
    award: Award
    is_taken_back: bool


class _Place(BaseModel):
    id: Annotated[str, Field(pattern=f"^{PUBLIC_ID.pattern}$")]
    revision: Revision
    created_at: Moment
    changed_at: Moment
    logo: Base64Bytes | None = None  # the PNG in its heading
    logos: Annotated[dict[LogoName, Base64Bytes], Field(fail_fast=True)] = {}  # badges and sponsors


class DivisionFields(_Place):
    record: StoredRecord
    # The results that did not fit when it was written. Any other that does not fit is damage.
    misfits: stored.FailFastList[str] = []
    times: StoredTimes | None = None  # as planned, unless it was taken out of its event
    on_its_own: StoredOnItsOwn = OnItsOwn()
    certificates: list[PrintedCertificate] = []
    versions: Annotated[dict[str, Revision], Field(fail_fast=True)]


class DivisionBackup(DivisionFields):
    changes: list[LoggedChange]


class _Versioned(BaseModel):
    format_version: int


class EventFields(_Place, _Versioned):
    """A lone tournament's event has no address, so here it takes its tournament's id."""

    event: StoredEventRecord


class Backup(EventFields):
    changes: list[LoggedChange]
    divisions: list[DivisionBackup]  # those that are drawn


def write_backup(backup: Backup) -> bytes:
    """Past the limit of a history, the oldest changes lose their undo, so that it still opens."""
    data = backup.model_dump_json().encode()
    excess = len(data) - limits.HISTORY_BYTES
    if excess <= 0:
        return data
    backup = backup.model_copy(deep=True)
    changes = [*backup.changes, *(change for own in backup.divisions for change in own.changes)]
    for change in sorted(changes, key=lambda change: change.at):
        if excess > 0:
            whole = len(change.model_dump_json())
            change.before = change.after = None
            excess -= whole - len(change.model_dump_json())
    return backup.model_dump_json().encode()


def damaged(problem: object) -> Refused:
    return Refused("The backup is damaged: {problem}", problem=problem)
