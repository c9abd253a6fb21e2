"""A process that can be killed together with all that it has started."""

import ctypes
import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import Any


class ProcessGroup(subprocess.Popen[bytes]):
    def __init__(self, command: Sequence[str], **options: Any) -> None:
        super().__init__(command, start_new_session=True, **options)
        if sys.platform == "win32":
            # Windows calls it a job. `taskkill /T` would do, but Wine 8 lacks it.
            kernel = ctypes.windll.kernel32
            self._job = kernel.CreateJobObjectW(None, None)
            kernel.AssignProcessToJobObject(self._job, int(self._handle))

    def kill_all(self) -> None:
        if sys.platform == "win32":
            ctypes.windll.kernel32.TerminateJobObject(self._job, 1)
        else:
            with suppress(ProcessLookupError):
                os.killpg(self.pid, signal.SIGKILL)
        self.wait()
