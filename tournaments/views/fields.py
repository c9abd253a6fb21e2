"""Reading numbers from forms."""

import re
import unicodedata
from collections.abc import Mapping
from typing import Any

from tournaments.engine.errors import Refused


def whole_number(text: str) -> int:
    # Korean keyboards can be left in full-width mode.
    digits = unicodedata.normalize("NFKC", text).strip()
    if not re.fullmatch(r"-?[0-9]{1,9}", digits):
        raise Refused("“{text}” is not a whole number.", text=text[:20])
    return int(digits)


def optional_number(form: Mapping[str, Any], name: str) -> int | None:
    text = form.get(name, "").strip()
    return whole_number(text) if text else None
