"""A request's body: how long it may be, and receiving all of it before anything is locked."""

import shutil
import weakref
from tempfile import SpooledTemporaryFile
from typing import IO

from django.conf import settings
from django.http import HttpRequest
from django.urls import Resolver404, resolve

from tournaments.engine import limits
from tournaments.engine.language.errors import Refused, TooLarge
from tournaments.files.backup import reading
from tournaments.files.lists import uploads
from tournaments.files.pictures import logo
from tournaments.web.http.http_status import too_much_data

_IN_MEMORY = 128 * 1024  # bytes. A longer file waits on disk
# By the name of each route that takes a file: the most that is received, and the refusal of more.
# A file that is only somewhat too large is received, so that its form can show the refusal.
_LOGO = limits.RECEIVED_BYTES, logo.too_large
_LIST = limits.RECEIVED_BYTES, uploads.too_large
_IMPORT = limits.FORMAT_1_BYTES, reading.too_large
_UPLOADS = {
    "save_logo": _LOGO,
    "event_save_logo": _LOGO,
    "set_logo": _LOGO,
    "set_badge": _LOGO,
    "save_badge": _LOGO,
    "save_clubs_badge": _LOGO,
    "event_save_clubs_badge": _LOGO,
    "add_sponsor": _LOGO,
    "event_add_sponsor": _LOGO,
    "maker": _LIST,
    "read_entrant_list": _LIST,
    "import": _IMPORT,
    "import_tournament": _IMPORT,
}


def _route_of(request: HttpRequest) -> str:
    try:
        return resolve(request.path_info).url_name or ""
    except Resolver404:
        return ""


def _length_of(request: HttpRequest) -> int:
    length = request.headers.get("Content-Length", "")
    return int(length) if length.isdecimal() else 0


def takes_a_file(request: HttpRequest) -> bool:
    return _route_of(request) in _UPLOADS


def refusal_of_length(request: HttpRequest) -> TooLarge | None:
    """From the header alone, since Django would spool any upload before a view could refuse it."""
    length = _length_of(request)
    if length <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
        return None
    if not takes_a_file(request):
        return too_much_data()
    limit, refusal = _UPLOADS[_route_of(request)]
    # The rest of a form takes some room beside its file.
    return refusal() if length > limit + limits.MEGABYTE else None


def received_file(request: HttpRequest) -> IO[bytes]:
    """The body of an API request that is a file, from its start. Only the first call waits."""
    file: IO[bytes] | None = getattr(request, "_received_file", None)
    if file is None:
        if "chunked" in request.headers.get("Transfer-Encoding", "") and not _length_of(request):
            raise Refused("Send the file with a Content-Length, not in chunks.")
        file = SpooledTemporaryFile(max_size=_IN_MEMORY)  # noqa: SIM115
        weakref.finalize(request, file.close)
        shutil.copyfileobj(request, file)
        if file.tell() < _length_of(request):
            raise Refused("Only a part of the file arrived. Send it again.")
        request._received_file = file  # type: ignore[attr-defined]
    file.seek(0)
    return file
