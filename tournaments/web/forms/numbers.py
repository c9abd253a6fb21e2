"""Numbers as people type them."""

import re
import unicodedata
from collections.abc import Mapping
from typing import Any

from tournaments.engine.language.errors import Refused


def whole_number(text: str) -> int:
    # Korean keyboards can be left in full-width mode.
    digits = unicodedata.normalize("NFKC", text).strip()
    if not re.fullmatch(r"-?[0-9]{1,9}", digits):
        raise Refused("“{text}” is not a whole number.", text=text[:20])
    return int(digits)


def in_halves(text: str) -> int | float:
    """A whole number, or one such as 2½, 2.5 or 2,5."""
    half = re.fullmatch(r"(\d*) ?(?:½|[.,]5)", text.strip())
    return whole_number(half[1] or "0") + 0.5 if half else whole_number(text)


def decimal(typed: str) -> float:
    """With a point or a comma. A comma before three digits could also mark the thousands."""
    text = unicodedata.normalize("NFKC", typed).strip()
    if re.fullmatch(r"[0-9]+,[0-9]{3}", text):
        raise Refused(
            "“{text}” can be read in two ways. Write {whole} or {decimal}.",
            text=text[:20],
            whole=text[:20].replace(",", ""),
            decimal=text[:20].replace(",", "."),
        )
    if not re.fullmatch(r"-?[0-9]{1,9}([.,][0-9]{1,20})?", text):
        raise Refused("“{text}” is not a number.", text=text[:20])
    return float(text.replace(",", "."))


def optional_number(form: Mapping[str, Any], name: str) -> int | None:
    text = form.get(name, "").strip()
    return whole_number(text) if text else None
