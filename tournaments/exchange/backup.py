"""The JSON backup: a whole tournament with its history, and none of its keys."""

from datetime import UTC, datetime
from typing import Annotated, Literal

from pydantic import AwareDatetime, BaseModel, Field, JsonValue, ValidationError

from tournaments.engine.errors import Refused
from tournaments.engine.patch import Patch
from tournaments.engine.record import Record
from tournaments.engine.text import clean

FORMAT_VERSION = 1

Revision = Annotated[int, Field(ge=0, lt=2**30)]
Moment = Annotated[
    AwareDatetime, Field(gt=datetime(2000, 1, 1, tzinfo=UTC), lt=datetime(3000, 1, 1, tzinfo=UTC))
]


class LoggedChange(BaseModel):
    revision: Revision
    at: Moment
    role: Literal["organiser", "scorer"]
    action: str
    details: dict[str, JsonValue]
    before: Patch | None
    after: Patch | None
    undone: bool


class Backup(BaseModel):
    format_version: int
    id: Annotated[str, Field(pattern=r"^[a-z0-9]{12,32}$")]
    revision: Revision
    created_at: Moment
    changed_at: Moment
    record: Record
    versions: dict[str, Revision]
    changes: list[LoggedChange]


class _Envelope(BaseModel):
    format_version: int


def write_backup(backup: Backup) -> bytes:
    return backup.model_dump_json().encode()


def read_backup(text: str) -> Backup:
    try:
        version = _Envelope.model_validate_json(text).format_version
    except ValidationError as error:
        if (first := error.errors()[0])["type"] == "json_invalid":
            raise Refused("The backup is damaged: {problem}", problem=first["msg"]) from None
        raise Refused("This JSON file is not a Daejin backup.") from None
    if version != FORMAT_VERSION:
        raise Refused(
            "This backup has format version {version}, which needs a newer Daejin.", version=version
        )
    try:
        return Backup.model_validate_json(text)
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(clean(str(part))[:40] for part in first["loc"])
        problem = f"{where}: {first['msg']}"
        raise Refused("The backup is damaged: {problem}", problem=problem) from None
