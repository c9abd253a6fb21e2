"""Whether this server can do its work, for a monitor to ask."""

import shutil
import threading

from django.conf import settings
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache

from tournaments.engine import limits
from tournaments.models import Division
from tournaments.runtime.storage_faults import Fault
from tournaments.services.database import checks

# Set when a request meets a fault of the disk, until a check finds it gone.
has_failed = threading.Event()


@never_cache
def health(request: HttpRequest) -> HttpResponse:
    """One query, unless there has been a fault. If a check raises, the answer names the cause."""
    Division.objects.exists()
    is_on_this_disk = connection.vendor == "sqlite"
    if is_on_this_disk and shutil.disk_usage(settings.DATA_DIR).free < limits.MEGABYTE:
        return HttpResponse(str(Fault.FULL.value), content_type="text/plain", status=503)
    if has_failed.is_set():
        checks.check_whole()
        checks.check_writable()
        has_failed.clear()
    return HttpResponse("ok", content_type="text/plain")
