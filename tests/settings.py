"""The real settings, in a folder of their own."""

import atexit
import os
import shutil
import tempfile

_data = tempfile.mkdtemp(prefix="daejin-tests-")
atexit.register(shutil.rmtree, _data, ignore_errors=True)
os.environ["DAEJIN_DATA_DIR"] = _data
os.environ["DATABASE_URL"] = os.environ.get("DAEJIN_TEST_DATABASE_URL", "")
os.environ.pop("DAEJIN_PUBLIC_URL", None)

from bracket_site.settings import *  # noqa: E402, F403
from bracket_site.settings import DATA_DIR, DATABASES, LOGGING  # noqa: E402

RATE_LIMITS = False
PASSPHRASE = ""
LOGGING["root"]["handlers"] = []  # pytest shows what a test that failed has logged
WHITENOISE_AUTOREFRESH = True  # or each new test client would first list every static file
DATABASES["default"]["CONN_MAX_AGE"] = 0
if "sqlite" in DATABASES["default"]["ENGINE"]:
    # Threads can only race each other on a file.
    DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}
