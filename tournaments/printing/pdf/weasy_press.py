"""Orders printed by WeasyPrint. Importing this raises OSError where there is no Pango."""

import logging
import re
from pathlib import Path

from weasyprint import CSS, HTML
from weasyprint.urls import URLFetcher, URLFetcherResponse

from tournaments.printing.pdf import font
from tournaments.printing.pdf.lettering import Lettering
from tournaments.printing.pdf.order import LOGO_SITE, Order, Pdf
from tournaments.printing.pdf.typesetter import fonts_with, letter

# Printed at the start, to load the font.
_FIRST_WORDS = Order(
    '<head><meta charset="utf-8"></head><svg></svg>',
    [[Lettering("대진 Daejin", 10, 10, 4, "#000", 0, 0, False)]],
)


class MissingGlyphs(logging.Handler):
    def __init__(self) -> None:
        super().__init__()
        self.characters: set[str] = set()

    def emit(self, record: logging.LogRecord) -> None:
        if found := re.search(r"\.notdef.*U\+([0-9A-F]+)", record.getMessage()):
            self.characters.add(chr(int(found[1], 16)))


class OnlyTheLogos(URLFetcher):  # type: ignore[misc]
    def __init__(self, logos: dict[str, bytes]) -> None:
        super().__init__()
        self.files = {LOGO_SITE + name: png for name, png in logos.items()}

    def fetch(self, url: str, headers: object = None) -> object:
        return URLFetcherResponse(url, self.files[url], {"Content-Type": "image/png"})


class WeasyPress:
    """Finding the fonts takes longer than a sheet, so it is done once."""

    sheets_an_order = 10
    finds_missing_glyphs = True

    def __init__(self, stylesheet: Path) -> None:
        # Given no fonts, it passes over the `@font-face` that is meant for browsers.
        self.stylesheet = CSS(filename=stylesheet)
        self.fonts = fonts_with(font.COLLECTION)
        self.missing = MissingGlyphs()
        logging.getLogger("weasyprint").addHandler(self.missing)
        self.pdf(_FIRST_WORDS)

    def pdf(self, order: Order) -> Pdf:
        self.missing.characters.clear()
        stylesheets = [self.stylesheet]
        if order.own_size:
            stylesheets.append(CSS(string="@page {{ size: {}mm {}mm }}".format(*order.own_size)))
        html = HTML(string=order.html, url_fetcher=OnlyTheLogos(order.logos))
        document = html.render(stylesheets=stylesheets, font_config=self.fonts)
        for page, lines in zip(document.pages, order.texts, strict=True):
            letter(page, lines, self.fonts)
        return Pdf(bytes(document.write_pdf()), "".join(sorted(self.missing.characters)))
