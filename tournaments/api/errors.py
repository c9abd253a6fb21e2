"""Every failure leaves the API as `{"error": code, "message": sentence}`."""

from collections.abc import Sequence
from typing import Any

from django.core.exceptions import RequestDataTooBig
from django.http import HttpRequest, JsonResponse
from ninja import NinjaAPI
from ninja.errors import AuthenticationError, HttpError, ValidationError

from tournaments.api.answers import moves_out
from tournaments.api.body import UNKNOWN_FIELD
from tournaments.engine.language.errors import Refused
from tournaments.runtime.language import say
from tournaments.services.core.consent import WouldClear
from tournaments.web.http.http_status import status_of, too_much_data, with_retry_after


class Unauthorised(Refused):
    code = "unauthorised"


def handle_errors(api: NinjaAPI) -> None:
    for kind in (Refused, AuthenticationError, HttpError, ValidationError, RequestDataTooBig):
        api.add_exception_handler(kind, _answer)


def _answer(request: HttpRequest, problem: Exception | type[Exception]) -> JsonResponse:
    error = _as_refusal(problem)
    body: dict[str, object] = {"error": error.code, "message": say(error.phrase)}
    if isinstance(error, WouldClear):
        body["would_clear"] = [match.key for match in error.matches]
        if error.moves:
            body["qualifiers_changed"] = moves_out(error.moves)
        if error.on_court:
            body["on_court"] = [
                {"tournament": change.division, "match": change.match.key, "court": change.court}
                for change in error.on_court
            ]
        if error.retimed:
            body["retimed"] = [each.number for each in error.retimed]
            body["would_move"] = [
                {"tournament": each.division, "match": each.key} for each in error.retimed
            ]
        if error.snapshot:
            body["revision"] = error.snapshot.division.revision
    headers = {"WWW-Authenticate": "Bearer"} if isinstance(error, Unauthorised) else {}
    return with_retry_after(JsonResponse(body, status=status_of(error), headers=headers))


def _as_refusal(problem: Exception | type[Exception]) -> Refused:
    if isinstance(problem, Refused):
        return problem
    if isinstance(problem, AuthenticationError):
        return Unauthorised("This needs a key, sent as “Authorization: Bearer KEY”.")
    if isinstance(problem, RequestDataTooBig):
        return too_much_data()
    if isinstance(problem, ValidationError):
        # Where a number or a list will do, the first error only says that it is no number.
        too_long = [error for error in problem.errors if error["type"] == "too_long"]
        return _about_a_field((too_long or problem.errors)[0])
    return Refused("The body is not valid JSON.")


def _about_a_field(error: dict[str, Any]) -> Refused:
    # Pydantic adds the type that it tried, such as "list[str]".
    path = [str(part)[:40] for part in error["loc"] if part != "body" and "[" not in str(part)]
    field, about = ".".join(path) or "body", error.get("ctx", {})
    if error["type"] == UNKNOWN_FIELD:
        return unknown_field(".".join([*path, about["name"]]), about["known"])
    if error["type"] == "too_long":
        return Refused(
            "{field}: The limit is {limit:,}; this list has {count:,}.",
            field=field,
            limit=about["max_length"],
            count=about["actual_length"],
        )
    return Refused("{field}: {problem}.", field=field, problem=error["msg"])


def unknown_field(name: str, known: Sequence[str]) -> Refused:
    return Refused(
        "{name}: There is no such field. The fields here are: {known}.",
        name=name,
        known=", ".join(known),
    )
