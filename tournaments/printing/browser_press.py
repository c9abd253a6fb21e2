"""Orders printed by the computer's own browser, where WeasyPrint cannot load."""

import tempfile
from pathlib import Path

from tournaments.printing import font
from tournaments.printing.lettering import svg_texts
from tournaments.printing.order import FIRST_WORDS, LOGO_URL, Order, Pdf
from tournaments.runtime import chromium

_FONT_URL = "/print-font.otf"  # as print.css has it
_POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src file:; img-src file:"
_SECONDS_FOR_A_TRIAL = 20
_SECONDS_FOR_AN_ORDER = 100  # less than the worker's own limit, which would leave the browser on


class BrowserPress:
    def __init__(self, program: str, stylesheet: Path, data_folder: Path) -> None:
        self.program = program
        font_url = font.korean_face_in(data_folder).as_uri()
        self.styles = stylesheet.read_text(encoding="utf-8").replace(_FONT_URL, font_url)

    def pdf(self, order: Order, seconds: float = _SECONDS_FOR_AN_ORDER) -> Pdf:
        """A browser does not say which characters it had no font for."""
        with tempfile.TemporaryDirectory(prefix="daejin-", ignore_cleanup_errors=True) as folder:
            page = Path(folder, "sheets.html")
            page.write_text(self._page(order), encoding="utf-8")
            if order.logo:
                page.with_name("logo.png").write_bytes(order.logo)
            return Pdf(chromium.print_to_pdf(self.program, page, seconds), missing="")

    def _page(self, order: Order) -> str:
        """Users' text is escaped in an order's HTML, so these tags are the template's own."""
        styles = self.styles
        if order.own_size:
            styles += "@page {{ size: {}mm {}mm }}".format(*order.own_size)
        policy = f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
        html = order.html.replace("</head>", f"{policy}<style>{styles}</style></head>")
        html = html.replace(f'<img src="{LOGO_URL}"', '<img src="logo.png"')
        *sheets, end = html.split("</svg>")
        lettered = [
            sheet + svg_texts(lines) for sheet, lines in zip(sheets, order.texts, strict=True)
        ]
        return "</svg>".join([*lettered, end])


def first_that_prints(stylesheet: Path, data_folder: Path) -> BrowserPress | None:
    """A school's policy can forbid a browser to run without a window, so each gets a trial."""
    for program in chromium.installed():
        press = BrowserPress(program, stylesheet, data_folder)
        try:
            press.pdf(FIRST_WORDS, _SECONDS_FOR_A_TRIAL)
        except (chromium.PrintFailed, OSError):
            continue
        return press
    return None
