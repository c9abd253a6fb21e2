"""The child process: HTML on standard input; a line of JSON, then the PDF, on standard output.

Its arguments are the stylesheet and the font, the only two files that it will read, and "png"
to get a picture of the first sheets instead.
"""

import ctypes.util
import gc
import io
import json
import logging
import os
import re
import sys
from contextlib import redirect_stdout
from itertools import accumulate, islice
from pathlib import Path
from typing import Any

_SHEETS_A_PICTURE = 12
_PIXELS = 2200  # along a sheet's longer side


class MissingGlyphs(logging.Handler):
    def __init__(self) -> None:
        super().__init__()
        self.characters: set[str] = set()

    def emit(self, record: logging.LogRecord) -> None:
        if found := re.search(r"\.notdef.*U\+([0-9A-F]+)", record.getMessage()):
            self.characters.add(chr(int(found[1], 16)))


def render(html: str, stylesheet: Path, font: Path) -> tuple[dict[str, Any], bytes]:
    try:
        # Without Pango it prints advice, which must not end up in the answer.
        with redirect_stdout(sys.stderr):
            from weasyprint import HTML
            from weasyprint.text.fonts import FontConfiguration
            from weasyprint.urls import URLFetcher, URLFetcherResponse
    except OSError:
        return {"has_pango": False}, b""

    assets = {"print.css": (stylesheet, "text/css"), "print-font.otf": (font, "font/otf")}

    class OwnAssets(URLFetcher):  # type: ignore[misc]
        def fetch(self, url: str, headers: object = None) -> object:
            path, kind = assets[url.rpartition("/")[2]]
            return URLFetcherResponse(url, path.read_bytes(), {"Content-Type": kind})

    missing = MissingGlyphs()
    logging.getLogger("weasyprint").addHandler(missing)
    document = HTML(string=html, base_url="http://daejin.invalid/", url_fetcher=OwnAssets())
    pdf = document.write_pdf(font_config=FontConfiguration())
    return {"has_pango": True, "missing": "".join(sorted(missing.characters))}, pdf


def as_picture(pdf: bytes) -> bytes:
    import pypdfium2
    from PIL import Image

    pages = list(islice(pypdfium2.PdfDocument(pdf), _SHEETS_A_PICTURE))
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


if __name__ == "__main__":
    if sys.platform == "linux":
        # WeasyPrint tries each library's Windows name first, and every miss would run a compiler
        # to search for it. The Linux names load without a search.
        ctypes.util.find_library = lambda name: None
    gc.disable()  # nearly everything lives until the end, so collecting only costs time
    report, pdf = render(sys.stdin.buffer.read().decode(), Path(sys.argv[1]), Path(sys.argv[2]))
    if pdf and sys.argv[3:] == ["png"]:
        pdf = as_picture(pdf)
    sys.stdout.buffer.write(json.dumps(report).encode() + b"\n" + pdf)
    sys.stdout.flush()
    os._exit(0)  # without a slow tearing down of the layout
