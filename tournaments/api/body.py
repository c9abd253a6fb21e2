"""What every body of the API keeps to: no unknown field, and no list past its limit."""

from functools import partial
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, GetPydanticSchema, StrictInt, model_validator
from pydantic_core import PydanticCustomError, PydanticKnownError, core_schema

from tournaments.engine.language.text import clean

UNKNOWN_FIELD = "unknown_field"


def is_far_past(limit: int, count: int) -> bool:
    """A list that is only somewhat too long goes on to the rules, whose refusals say more."""
    return count > 2 * limit


def unless_huge(limit: int, items: Any) -> Any:
    if isinstance(items, list | dict) and is_far_past(limit, len(items)):
        sizes = {"field_type": "List", "max_length": limit, "actual_length": len(items)}
        raise PydanticKnownError("too_long", sizes)
    return items


def at_most(limit: int) -> GetPydanticSchema:
    """For a list or a mapping: a huge one is refused before any item is looked at.

    Any other stops at its first bad item, since an error for each could fill the memory.
    """

    return GetPydanticSchema(
        lambda kind, handler: core_schema.no_info_before_validator_function(
            partial(unless_huge, limit), {**handler(kind), "fail_fast": True}
        )
    )


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")  # for the OpenAPI schema

    @model_validator(mode="before")
    @classmethod
    def _refuse_an_unknown_field(cls, data: Any) -> Any:
        """Before any other error, because a misspelt field is the cause of a missing one."""
        if isinstance(data, dict):
            known = [field.alias or name for name, field in cls.model_fields.items()]
            for name in data:
                if name not in known:
                    raise PydanticCustomError(
                        UNKNOWN_FIELD, "Unknown field", {"name": clean(name[:40]), "known": known}
                    )
        return data


Revision = Annotated[StrictInt, Field(ge=0, lt=2**31)]
