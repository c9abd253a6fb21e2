"""The engine's values as JSON. Databases and backups hold this shape, so only add to it."""

from dataclasses import replace
from functools import cache
from typing import Annotated, Any, Generic, TypeVar

from pydantic import FailFast, TypeAdapter
from pydantic_core import SchemaValidator

import tournaments.engine.formats  # noqa: F401  (defines every kind of piece)
from tournaments.engine.core.record import DrawPiece, Entrant, PlayerReport, Record, Result
from tournaments.engine.event.record import EventDivision, EventRecord, OnItsOwn
from tournaments.engine.history.patch import Patch
from tournaments.engine.prizes.certificates import Award
from tournaments.engine.scheduling.times import Times
from tournaments.engine.scheduling.timing import Plan
from tournaments.engine.settings.details import Details
from tournaments.engine.settings.options import Options
from tournaments.engine.settings.prize_rules import PrizeRules
from tournaments.engine.settings.stages import StageSettings

T = TypeVar("T")
WithDraw = TypeVar("WithDraw", Record, Patch)
FailFastList = Annotated[list[T], FailFast()]


# What fields were called in JSON that is still stored.
_FORMER_NAMES = {"fide_details": "particulars"}


def _for_reading(schema: Any) -> Any:
    """It stops at the first bad item, since each error takes a kilobyte, and knows former names."""
    if isinstance(schema, list):
        return list(map(_for_reading, schema))
    if not isinstance(schema, dict):
        return schema
    inner = {key: each if key == "default" else _for_reading(each) for key, each in schema.items()}
    if schema.get("type") == "dataclass-field" and schema["name"] in _FORMER_NAMES:
        inner["validation_alias"] = [[schema["name"]], [_FORMER_NAMES[schema["name"]]]]
    return inner | {"fail_fast": True} if schema.get("type") in ("list", "tuple", "dict") else inner


class Shape(Generic[T]):
    def __init__(self, kind: type[T]) -> None:
        self._adapter = TypeAdapter(kind)
        self._validator = SchemaValidator(_for_reading(self._adapter.core_schema))

    def dump(self, value: T) -> Any:
        return self._adapter.dump_python(value, mode="json")

    def dump_json(self, value: T) -> bytes:
        return self._adapter.dump_json(value)

    def load(self, data: Any) -> T:
        value: T = self._validator.validate_python(data)
        return value

    def load_json(self, text: str) -> T:
        value: T = self._validator.validate_json(text)
        return value


@cache
def _shape_of(kind: str) -> Shape[DrawPiece]:
    for piece in DrawPiece.__subclasses__():
        if piece.kind == kind:
            return Shape(piece)
    raise ValueError(f"there is no kind of piece called {kind[:40]!r}")


def dump_piece(piece: DrawPiece) -> dict[str, Any]:
    return {"kind": piece.kind, **_shape_of(piece.kind).dump(piece)}


def load_piece(data: dict[str, Any]) -> DrawPiece:
    return _shape_of(str(data.get("kind"))).load(data)


class ShapeWithDraw(Generic[WithDraw]):
    """Each piece of the draw has the shape of its own kind. Empty fields are left out."""

    def __init__(self, kind: type[WithDraw]) -> None:
        self._shape: Shape[WithDraw] = Shape(kind)

    def dump(self, value: WithDraw) -> dict[str, Any]:
        data = self._shape.dump(replace(value, draw={}))
        data["draw"] = {key: piece and dump_piece(piece) for key, piece in value.draw.items()}
        return {name: field for name, field in data.items() if field}

    def load(self, data: Any) -> WithDraw:
        value = self._shape.load(data)
        if not value.draw:
            return value
        pieces = {key: load_piece(data["draw"][key]) for key, piece in value.draw.items() if piece}
        return replace(value, draw={**value.draw, **pieces})


DETAILS = Shape(Details)
EVENT_RECORD = Shape(EventRecord)
ON_ITS_OWN = Shape(OnItsOwn)
EVENT_DIVISION = Shape(EventDivision)
ENTRANT = Shape(Entrant)
OPTIONS = Shape(Options)
STAGES = Shape(tuple[StageSettings, ...])
PRIZE_RULES = Shape(PrizeRules)
AWARD = Shape(Award)
LINEUP = Shape(dict[int, tuple[str, ...]])
RESULT = Shape(Result)
REPORTS = Shape(tuple[PlayerReport, ...])
PLAN = Shape(Plan)
TIMES = Shape(Times)
RECORD = ShapeWithDraw(Record)
PATCH = ShapeWithDraw(Patch)
