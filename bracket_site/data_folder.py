"""Where Daejin keeps its files. Apart from the settings, which fail to load if it cannot write."""

import os
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    chosen = os.environ.get("DAEJIN_DATA_DIR") or user_data_path("daejin", appauthor=False)
    return Path(chosen).expanduser().resolve()
