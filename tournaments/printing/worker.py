"""The child process: HTML on standard input; a line of JSON, then the PDF, on standard output.

Its arguments are the stylesheet and the font, the only two files that it will read.
"""

import gc
import json
import logging
import os
import re
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any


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


if __name__ == "__main__":
    gc.disable()  # nearly everything lives until the end, so collecting only costs time
    report, pdf = render(sys.stdin.buffer.read().decode(), *map(Path, sys.argv[1:]))
    sys.stdout.buffer.write(json.dumps(report).encode() + b"\n" + pdf)
    sys.stdout.flush()
    os._exit(0)  # without a slow tearing down of the layout
