"""A write that takes fields in its query refuses others there, as a body does."""

from collections.abc import Callable
from functools import wraps
from inspect import signature
from typing import Any

from django.http import HttpRequest

from tournaments.api.errors import unknown_field
from tournaments.engine.language.text import clean


def refusing_unknown_queries(route: Callable[..., Any]) -> Callable[..., Any]:
    # Those of the path have no default.
    known = [
        name
        for name, parameter in signature(route).parameters.items()
        if parameter.default is not parameter.empty and name != "body"
    ]

    @wraps(route)
    def checked(request: HttpRequest, **arguments: Any) -> Any:
        for name in request.GET:
            if name not in known and request.method != "GET":
                raise unknown_field(clean(name[:40]), known)
        return route(request, **arguments)

    return checked if known else route
