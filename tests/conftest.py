import gc
import os
import subprocess
import sys
from datetime import UTC, datetime, timedelta

import pytest
from django.utils import timezone, translation
from hypothesis import HealthCheck, settings

from tests.events import Day
from tests.over_http import Cup, forget_everything
from tournaments.printing.pdf import rendering

# The same examples on every run, so that a failure can be repeated.
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_collection_finish():
    # As the server does: what is loaded by now lives for good, so collect less often.
    gc.freeze()
    gc.set_threshold(50_000)


def lacking(package):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{package} is not installed")


@pytest.fixture(autouse=True)
def _clean_slate():
    forget_everything()
    translation.activate("en")


@pytest.fixture(scope="session")
def pango():
    if subprocess.run([sys.executable, "-c", "import weasyprint"], capture_output=True).returncode:
        lacking("Pango")


@pytest.fixture
def new_pdf_worker():
    """For a test that changes how the worker starts."""
    rendering.worker.stop()
    yield
    rendering.worker.stop()


@pytest.fixture
def cup(db):
    """Creates a tournament through the API."""
    return Cup.create


@pytest.fixture
def day(db):
    """Creates an event through the API."""
    return Day.create


@pytest.fixture
def clock(monkeypatch):
    """Sets the time, in minutes after 09:00 in Seoul on 2 May 2026, which is midnight in UTC."""

    def set_to(minutes_after_nine):
        now = datetime(2026, 5, 2, tzinfo=UTC) + timedelta(minutes=minutes_after_nine)
        monkeypatch.setattr(timezone, "now", lambda: now)

    set_to(0)
    return set_to
