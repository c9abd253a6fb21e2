"""The HTTP status of each kind of refusal, for pages and the API alike."""

from typing import TypeVar

from django.conf import settings
from django.http import HttpResponse

from tournaments.engine import limits
from tournaments.engine.language.errors import Conflict, Refused, TooLarge

Response = TypeVar("Response", bound=HttpResponse)

_RETRY_SECONDS = 5
_BY_CODE = {
    "unauthorised": 401,
    "forbidden": 403,
    "not_found": 404,
    "too_large": 413,
    "too_often": 429,
    "unavailable": 503,
}


def status_of(error: Refused) -> int:
    return 409 if isinstance(error, Conflict) else _BY_CODE.get(error.code, 422)


def with_retry_after(response: Response) -> Response:
    if response.status_code == 503:
        response["Retry-After"] = _RETRY_SECONDS
    return response


def too_much_data() -> TooLarge:
    limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE // limits.MEGABYTE
    return TooLarge("The request is over the limit of {limit} MB.", limit=limit)


def too_many_fields() -> TooLarge:
    limit = settings.DATA_UPLOAD_MAX_NUMBER_FIELDS
    return TooLarge("The form is over the limit of {limit:,} fields.", limit=limit)
