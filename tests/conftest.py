import os
import subprocess
import sys

import pytest
from django.utils import translation
from hypothesis import HealthCheck, settings

from tests.over_http import Cup, forget_everything
from tournaments.printing import pdf

# The same examples on every run, so that a failure can be repeated.
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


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
    pdf.worker.stop()
    yield
    pdf.worker.stop()


@pytest.fixture
def cup(db):
    """Creates a tournament through the API."""
    return Cup.create
