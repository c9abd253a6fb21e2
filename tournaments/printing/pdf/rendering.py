"""PDFs, rendered in a child process because WeasyPrint is neither quick nor thread-safe."""

import logging
from collections.abc import Callable, Iterable
from hashlib import sha256

from django.conf import settings
from django.core.cache import cache

from tournaments.printing.layout.shapes import Box
from tournaments.printing.layout.sheet import Sheet
from tournaments.printing.pdf import font
from tournaments.printing.pdf.html import order_for
from tournaments.printing.pdf.order import Order, Pdf, Unprinted
from tournaments.runtime.kept_process import KeptProcess

logger = logging.getLogger(__name__)

_STYLESHEET = settings.ASSET_DIR / "static" / "css" / "print.css"
_IN_NO_FONT = "\U0010fffd"
_MOST_TO_TRY = 500  # characters, which is several whole alphabets
worker = KeptProcess(
    "tournaments.printing.pdf.worker",
    str(_STYLESHEET),
    str(settings.DATA_DIR),
    waiting=9,
    seconds=120,
)


class NoPango(Exception):
    """WeasyPrint's system libraries are not installed, and no browser stood in this time."""


def get_ready() -> None:
    """So that the first PDF is as quick as the rest."""
    with worker.turn():
        worker.start()
        font.typeface()


def cached_pdf(identity: object, make_order: Callable[[], Order], kind: str = "pdf") -> Pdf:
    """`identity` must differ whenever the order would."""
    key = kind + sha256(repr(identity).encode()).hexdigest()
    pdf: Pdf | None = cache.get(key)
    if pdf is None:
        order = make_order()  # before waiting for a turn, so that a refusal comes at once
        with worker.turn():
            # Whoever had the turn before may have asked for the same.
            pdf = cache.get(key) or _render(order, kind)
            cache.set(key, pdf)
    return pdf


def sheets_an_order() -> int:
    """Few for WeasyPrint, and many for a browser, which has to be started for each order."""
    with worker.turn():
        return int(worker.ask((None, "")))


def rendered(order: Order) -> Pdf:
    with worker.turn():
        return _render(order, "pdf")


def bound(parts: list[bytes]) -> bytes:
    """Several PDFs as one."""
    with worker.turn():
        return _render(parts, "pdf").data


def _render(order: Order | list[bytes], kind: str) -> Pdf:
    pdf: Pdf | Unprinted = worker.ask((order, kind))
    if isinstance(pdf, Unprinted):
        for fault in pdf.faults:
            logger.error("No PDF came from %s", fault)
        raise NoPango
    return pdf


def unprintable(texts: Iterable[str]) -> list[str]:
    """The texts that would print with empty boxes. Only the worker knows the system's fonts."""
    texts = list(texts)
    foreign = "".join(sorted(set("".join(texts)) - font.advances().keys())[:_MOST_TO_TRY])
    if not foreign:
        return []

    def specimen() -> Order:
        """A sheet for each character, after one that shows what a missing one looks like."""
        sheets = []
        for character in _IN_NO_FONT + foreign:
            sheets.append(Sheet(30, 30, font.typeface()))
            sheets[-1].write(character, Box(5, 5, 20, 20), 8)
        return order_for(sheets, None, "")

    missing = set(cached_pdf(foreign, specimen, "specimen").missing)
    return [text for text in texts if missing & set(text)]
