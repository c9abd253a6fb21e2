import os
import subprocess
import sys
from collections import deque

import pytest
from django.core.cache import cache
from django.utils import translation
from hypothesis import HealthCheck, settings

from tests.over_http import Cup
from tournaments.services import store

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
def _clean_slate(monkeypatch):
    # Remember nothing, so that every test also proves what was stored.
    monkeypatch.setattr(store, "recent", deque(maxlen=0))
    cache.clear()
    translation.activate("en")


@pytest.fixture(scope="session")
def pango():
    if subprocess.run([sys.executable, "-c", "import weasyprint"], capture_output=True).returncode:
        lacking("Pango")


@pytest.fixture
def cup(db):
    """Creates a tournament through the API."""
    return Cup.create
