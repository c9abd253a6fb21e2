"""The `daejin` command, which is also `manage.py`."""

import os
import sys

from django.core.management import execute_from_command_line

from bracket_site.data_folder import data_folder
from tournaments.runtime.storage_faults import fault_of


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "bracket_site.settings")
    try:
        execute_from_command_line()
    except Exception as error:
        fault = fault_of(error)
        if fault is None or "--traceback" in sys.argv:
            raise
        sys.exit(f"{fault.value}\nThe data folder is {data_folder()}. The cause: {error}")
