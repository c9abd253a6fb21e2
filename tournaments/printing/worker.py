"""The child process that turns orders into PDFs and pictures, for as long as its server lives.

Its arguments are the stylesheet and the font, the only two files that it will read. Without Pango
it answers every order with None.
"""

import ctypes.util
import gc
import io
import logging
import re
import sys
from itertools import accumulate
from math import sqrt

from tournaments.printing.lettering import Lettering
from tournaments.printing.order import LOGO_URL, Order, Pdf
from tournaments.runtime.messages import serve

_PIXELS = 2200  # along a sheet's longer side
_CHAT_WIDTH = 1440  # the least, in pixels
_CHAT_PIXELS_A_POINT = 2.4
_MOST_PIXELS = 24_000_000


class MissingGlyphs(logging.Handler):
    def __init__(self) -> None:
        super().__init__()
        self.characters: set[str] = set()

    def emit(self, record: logging.LogRecord) -> None:
        if found := re.search(r"\.notdef.*U\+([0-9A-F]+)", record.getMessage()):
            self.characters.add(chr(int(found[1], 16)))


class Press:
    """Importing WeasyPrint and finding the fonts take longer than a sheet, so it is done once."""

    def __init__(self, stylesheet: str, font: str) -> None:
        from weasyprint import CSS

        from tournaments.printing.typesetter import fonts_with

        # Given no fonts, it passes over the `@font-face` that is meant for browsers.
        self.stylesheet = CSS(filename=stylesheet)
        self.fonts = fonts_with(font)
        self.missing = MissingGlyphs()
        logging.getLogger("weasyprint").addHandler(self.missing)
        first_words = Lettering("대진 Daejin", 10, 10, 4, "#000", 0, 0, False)
        self.pdf(Order("<svg></svg>", [[first_words]]))

    def answer(self, message: tuple[Order | list[bytes], str]) -> Pdf:
        order, kind = message
        if isinstance(order, list):
            return Pdf(as_one_pdf(order), "")
        self.missing.characters.clear()
        data = self.pdf(order)
        if kind == "png":
            data = as_one_picture(data) if order.own_size else as_montage(data)
        return Pdf(data, "".join(sorted(self.missing.characters)))

    def pdf(self, order: Order) -> bytes:
        from weasyprint import CSS, HTML
        from weasyprint.urls import URLFetcher, URLFetcherResponse

        from tournaments.printing.typesetter import letter

        class OnlyTheLogo(URLFetcher):  # type: ignore[misc]
            def fetch(self, url: str, headers: object = None) -> object:
                data = {LOGO_URL: order.logo}[url]
                return URLFetcherResponse(url, data, {"Content-Type": "image/png"})

        stylesheets = [self.stylesheet]
        if order.own_size:
            stylesheets.append(CSS(string="@page {{ size: {}mm {}mm }}".format(*order.own_size)))
        html = HTML(string=order.html, url_fetcher=OnlyTheLogo())
        document = html.render(stylesheets=stylesheets, font_config=self.fonts)
        for page, lines in zip(document.pages, order.texts, strict=True):
            letter(page, lines, self.fonts)
        return bytes(document.write_pdf())


def as_one_pdf(parts: list[bytes]) -> bytes:
    """It keeps the title of the first."""
    import pypdfium2

    whole, *others = map(pypdfium2.PdfDocument, parts)
    for other in others:
        whole.import_pages(other)
    file = io.BytesIO()
    whole.save(file)
    return file.getvalue()


def as_one_picture(pdf: bytes) -> bytes:
    import pypdfium2

    page = pypdfium2.PdfDocument(pdf)[0]
    width, height = page.get_size()
    scale = max(_CHAT_WIDTH / width, _CHAT_PIXELS_A_POINT)
    file = io.BytesIO()
    page.render(scale=min(scale, sqrt(_MOST_PIXELS / (width * height)))).to_pil().save(file, "PNG")
    return file.getvalue()


def as_montage(pdf: bytes) -> bytes:
    import pypdfium2
    from PIL import Image

    pages = list(pypdfium2.PdfDocument(pdf))
    pictures = [page.render(scale=_PIXELS / max(page.get_size())).to_pil() for page in pages]
    across = 1 if len(pictures) < 4 else 2 if len(pictures) < 9 else 3
    rows = [pictures[start : start + across] for start in range(0, len(pictures), across)]
    width, heights = max(p.width for p in pictures), [max(p.height for p in row) for row in rows]
    whole = Image.new("RGB", (across * width, sum(heights)), "white")
    for row, top in zip(rows, accumulate(heights, initial=0), strict=False):
        for column, picture in enumerate(row):
            whole.paste(picture, (column * width, top))
    file = io.BytesIO()
    whole.save(file, "PNG")
    return file.getvalue()


def main() -> None:
    if sys.platform == "linux":
        # WeasyPrint tries each library's Windows name first, and every miss would run a compiler
        # to search for it. The Linux names load without a search.
        ctypes.util.find_library = lambda name: None
    # Without Pango it prints advice, which must not end up in an answer.
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    gc.disable()  # nearly everything lives until a document ends, so collect between them
    try:
        press = Press(*sys.argv[1:])
    except OSError:
        serve(lambda message: None, answers)
    else:
        gc.collect()
        gc.freeze()
        serve(press.answer, answers, between=gc.collect)


if __name__ == "__main__":
    main()
