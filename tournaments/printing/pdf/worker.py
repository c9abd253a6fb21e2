"""The child process that turns orders into PDFs and pictures, for as long as its server lives.

Its arguments are the stylesheet and the data folder.
"""

import ctypes.util
import gc
import sys
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Protocol

from tournaments.printing.pdf.browser_press import BrowserPress
from tournaments.printing.pdf.finishing import (
    as_montage,
    as_one_pdf,
    as_one_picture,
    pages_like_the_first,
)
from tournaments.printing.pdf.order import Order, Pdf, Unprinted
from tournaments.runtime.messages import serve


class Press(Protocol):
    sheets_an_order: int  # of a long document
    finds_missing_glyphs: bool

    def pdf(self, order: Order) -> Pdf | Unprinted: ...


def best_press(stylesheet: Path, data_folder: Path) -> Press:
    try:
        from tournaments.printing.pdf.weasy_press import WeasyPress

        return WeasyPress(stylesheet)
    except OSError:
        return BrowserPress(stylesheet, data_folder)


def answer(press: Press, message: tuple[Order | list[bytes] | None, str]) -> Pdf | Unprinted | int:
    """A list is PDFs to bind, and None asks how many sheets an order should have."""
    order, kind = message
    if order is None:
        return press.sheets_an_order
    if isinstance(order, list):
        return Pdf(as_one_pdf(order), "")
    pdf = press.pdf(order)
    if kind == "specimen" and isinstance(pdf, Pdf) and not press.finds_missing_glyphs:
        boxes = [order.texts[page] for page in pages_like_the_first(pdf.data)]
        return Pdf(b"", "".join(line.text for lines in boxes for line in lines))
    if kind == "png" and isinstance(pdf, Pdf):
        png = as_one_picture(pdf.data, order.pixels) if order.pixels else as_montage(pdf.data)
        return replace(pdf, data=png)
    return pdf


def main() -> None:
    if sys.platform == "linux":
        # WeasyPrint tries each library's Windows name first, and every miss would run a compiler
        # to search for it. The Linux names load without a search.
        ctypes.util.find_library = lambda name: None
    # Without Pango it prints advice, which must not end up in an answer.
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    gc.disable()  # nearly everything lives until a document ends, so collect between them
    press = best_press(*map(Path, sys.argv[1:]))
    gc.collect()
    gc.freeze()
    serve(partial(answer, press), answers, between=gc.collect)


if __name__ == "__main__":
    main()
