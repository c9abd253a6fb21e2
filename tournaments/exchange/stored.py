"""The engine's values as JSON. Databases and backups hold this shape, so only add to it."""

from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter

from tournaments.engine.courts.timing import Plan, Timing
from tournaments.engine.options import Options
from tournaments.engine.patch import Patch
from tournaments.engine.record import Entrant, Result, Stage

T = TypeVar("T")


class Shape(Generic[T]):
    def __init__(self, kind: Any) -> None:
        self._adapter: TypeAdapter[T] = TypeAdapter(kind)

    def dump(self, value: T) -> Any:
        return self._adapter.dump_python(value, mode="json")

    def load(self, data: Any) -> T:
        return self._adapter.validate_python(data)


ENTRANT = Shape[Entrant](Entrant)
OPTIONS = Shape[Options](Options)
STAGE = Shape[Stage](Stage)
RESULT = Shape[Result](Result)
PATCH = Shape[Patch](Patch)
TIMING = Shape[Timing](Timing)
PLAN = Shape[Plan](Plan)
