"""The JSON backup: a whole tournament or event with its history, and none of its keys."""

from datetime import UTC, datetime
from typing import Annotated, Any, Literal

from pydantic import (
    AwareDatetime,
    Base64Bytes,
    BaseModel,
    Field,
    JsonValue,
    PlainSerializer,
    PlainValidator,
    ValidationError,
)
from pydantic_core import from_json

from tournaments.engine import limits
from tournaments.engine.courts.timetable import Times
from tournaments.engine.errors import Refused
from tournaments.engine.event.integrity import PUBLIC_ID
from tournaments.engine.event.patch import EventPatch
from tournaments.engine.event.record import EventRecord
from tournaments.engine.patch import Patch
from tournaments.engine.phrases import Phrase
from tournaments.engine.prizes.certificates import Award
from tournaments.engine.record import Record
from tournaments.engine.text import clean
from tournaments.exchange import stored
from tournaments.exchange.format_1.upgrade import MISSHAPEN, upgraded, without_whole_timings

FORMAT_VERSION = 2

Revision = Annotated[int, Field(ge=0, lt=2**30)]
_EARLIEST, _LATEST = (
    datetime(year, 1, 1, tzinfo=UTC) for year in (limits.FIRST_YEAR, limits.LAST_YEAR)
)
Moment = Annotated[AwareDatetime, Field(gt=_EARLIEST, lt=_LATEST)]
StoredRecord = Annotated[
    Record, PlainValidator(stored.RECORD.load), PlainSerializer(stored.RECORD.dump)
]
StoredPatch = Annotated[
    Patch, PlainValidator(stored.PATCH.load), PlainSerializer(stored.PATCH.dump)
]


class _Logged(BaseModel):
    revision: Revision
    at: Moment
    action: str
    details: dict[str, JsonValue]
    undone: bool


class LoggedChange(_Logged):
    role: Literal["organiser", "scorer"]
    before: StoredPatch | None
    after: StoredPatch | None


class LoggedEventChange(_Logged):
    role: Literal["organiser", "scorer", "public"]  # the public signs up
    before: EventPatch | None
    after: EventPatch | None


class PrintedCertificate(BaseModel):
    position: Revision
    serial: Annotated[str, Field(max_length=32)]
    award: Award
    is_taken_back: bool


class _Place(BaseModel):
    format_version: int
    id: Annotated[str, Field(pattern=f"^{PUBLIC_ID.pattern}$")]
    revision: Revision
    created_at: Moment
    changed_at: Moment


class Backup(_Place):
    record: StoredRecord
    # The results that did not fit when it was written. Any other that does not fit is damage.
    misfits: list[str] = []
    times: Times | None = None  # as planned, unless it is a division without its event
    logo: Base64Bytes | None = None  # a PNG
    certificates: list[PrintedCertificate] = []
    versions: dict[str, Revision]
    changes: list[LoggedChange]


class EventBackup(_Place):
    event: EventRecord
    logo: Base64Bytes | None = None
    changes: list[LoggedEventChange]
    divisions: Annotated[list[Backup], Field(max_length=limits.DIVISIONS)]  # those that are drawn


class _Envelope(BaseModel):
    format_version: int


def write_backup(backup: Backup | EventBackup) -> bytes:
    """Past the limit of a history, the oldest changes lose their undo, so that it still opens."""
    data = backup.model_dump_json().encode()
    excess = len(data) - limits.HISTORY_BYTES
    if excess <= 0:
        return data
    backup = backup.model_copy(deep=True)
    changes: list[LoggedChange | LoggedEventChange] = [*backup.changes]
    if isinstance(backup, EventBackup):
        changes += [change for division in backup.divisions for change in division.changes]
        changes.sort(key=lambda change: change.at)
    for change in changes:
        if excess > 0:
            whole = len(change.model_dump_json())
            change.before = change.after = None
            excess -= whole - len(change.model_dump_json())
    return backup.model_dump_json().encode()


def damaged(problem: object) -> Refused:
    return Refused("The backup is damaged: {problem}", problem=problem)


def cut_short() -> Refused:
    return damaged(
        Phrase("It is cut short, or is not as Daejin wrote it. Download or copy it again.")
    )


def read_backup(text: str) -> Backup | EventBackup:
    try:
        data = from_json(text, allow_inf_nan=False)
    except ValueError:
        raise cut_short() from None
    return backup_of(data)


def backup_of(data: Any) -> Backup | EventBackup:
    try:
        version = _Envelope.model_validate(data).format_version
    except ValidationError:
        raise Refused("This JSON file is not a Daejin backup.") from None
    if version == 1:
        data = _from_format_1(data)
    elif version != FORMAT_VERSION:
        raise Refused(
            "This backup has format version {version}, which needs a newer Daejin.", version=version
        )
    try:
        return (EventBackup if "event" in data else Backup).model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(clean(str(part))[:40] for part in first["loc"])
        raise damaged(f"{where}: {first['msg']}") from None


def _from_format_1(data: dict[str, Any]) -> dict[str, Any]:
    try:
        changes = [without_whole_timings(change) for change in data["changes"]]
        record = upgraded(data["record"], changes, data["created_at"], limits.HISTORY_BYTES)
    except MISSHAPEN as error:
        raise damaged(clean(repr(error))[:100]) from None
    return {**data, "record": record, "changes": changes}
