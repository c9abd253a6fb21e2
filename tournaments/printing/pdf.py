"""PDFs, rendered in a child process because WeasyPrint is neither quick nor thread-safe."""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from hashlib import sha256

from django.conf import settings
from django.core.cache import cache

from tournaments.layout.shapes import Box
from tournaments.layout.sheet import Sheet
from tournaments.printing import font
from tournaments.printing.html import sheets_as_html
from tournaments.runtime.child_process import Workers

workers = Workers("tournaments.printing.worker", at_once=1, waiting=9, seconds=120)


class NoPango(Exception):
    """WeasyPrint's system libraries are not installed."""


@dataclass(frozen=True)
class Pdf:
    data: bytes
    missing: str  # the characters that no installed font has


def cached_pdf(identity: object, make_html: Callable[[], str], kind: str = "pdf") -> Pdf:
    """`identity` must differ whenever the HTML would."""
    key = kind + sha256(repr(identity).encode()).hexdigest()
    pdf: Pdf | None = cache.get(key)
    if pdf is None:
        with workers.turn():
            # Whoever had the turn before may have asked for the same.
            pdf = cache.get(key) or _render(make_html(), kind)
            cache.set(key, pdf)
    return pdf


def _render(html: str, kind: str) -> Pdf:
    stylesheet = settings.ASSET_DIR / "static" / "css" / "print.css"
    answer = workers.run(html.encode(), str(stylesheet), str(font.font_file()), kind)
    line, _, data = answer.partition(b"\n")
    report = json.loads(line)
    if not report["has_pango"]:
        raise NoPango
    return Pdf(data, report["missing"])


def unprintable(texts: Iterable[str]) -> list[str]:
    """The texts that would print with empty boxes. Only the worker knows the system's fonts."""
    texts = list(texts)
    foreign = "".join(sorted(set("".join(texts)) - font.advances().keys()))
    if not foreign:
        return []

    def specimen() -> str:
        sheet = Sheet(210, 297, font.typeface())
        sheet.write(" ".join(foreign), Box(0, 0, 210, 297), 8)
        return sheets_as_html([sheet], "a4", "")

    missing = set(cached_pdf(foreign, specimen).missing)
    return [text for text in texts if missing & set(text)]
