"""The `daejin` command, with its clock set back to the day of the release's samples.

Estimated times follow the clock for two days after the last call, so samples that were played
today would answer otherwise tomorrow.
"""

import sys
from datetime import UTC, datetime
from pathlib import Path

from django.utils import timezone

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from bracket_site.command import main
from scripts.release_samples import START

# Not under `if __name__`, so that a worker that is spawned sets its clock too.
_BEHIND = datetime.now(UTC) - datetime.fromisoformat(START)
timezone.now = lambda: datetime.now(UTC) - _BEHIND

if __name__ == "__main__":
    main()
