"""Orders printed by the computer's own browser, where WeasyPrint cannot load."""

import tempfile
import time
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from tournaments.printing.pdf import font
from tournaments.printing.pdf.lettering import svg_texts
from tournaments.printing.pdf.order import LOGO_SITE, Order, Pdf, Unprinted
from tournaments.runtime import chromium
from tournaments.runtime.browser_profile import profile_for

_FONT_URL = "/print-font.otf"  # as print.css has it
_POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src file:; img-src file:"
_SECONDS_FOR_AN_ORDER = 100  # less than the worker's own limit, which would leave the browser on
# Until a browser has printed once. One that a school's policy forbids to may never answer.
_SECONDS_TO_START, _SECONDS_A_SHEET = 30, 0.5
_SECONDS_OF_REST = (0, 60, 300)  # after one failure, two in a row, and more


@dataclass
class _History:
    has_printed: bool = False
    failures_in_a_row: int = 0
    rests_until: float = 0

    def note_success(self) -> None:
        self.has_printed, self.failures_in_a_row = True, 0

    def note_failure(self) -> None:
        rest = _SECONDS_OF_REST[min(self.failures_in_a_row, len(_SECONDS_OF_REST) - 1)]
        self.rests_until = time.monotonic() + rest
        self.failures_in_a_row += 1


class BrowserPress:
    """It starts a browser once for each order, and at no other time."""

    sheets_an_order = 100
    finds_missing_glyphs = False

    def __init__(self, stylesheet: Path, data_folder: Path) -> None:
        self.stylesheet, self.data_folder = stylesheet, data_folder
        self._histories: defaultdict[str, _History] = defaultdict(_History)

    def pdf(self, order: Order) -> Pdf | Unprinted:
        deadline, faults = time.monotonic() + _SECONDS_FOR_AN_ORDER, []
        for program in self._worth_trying():
            if time.monotonic() >= deadline:
                break
            try:
                data = self._print(program, order, deadline)
            except (chromium.PrintFailed, OSError) as error:
                self._histories[program].note_failure()
                faults.append(f"{program}: {error}")
            else:
                self._histories[program].note_success()
                return Pdf(data, missing="")
        return Unprinted(faults)

    def _worth_trying(self) -> list[str]:
        """Looked for each time, so that a browser that was just installed is found."""
        histories, now = self._histories, time.monotonic()
        rested = [each for each in chromium.installed() if histories[each].rests_until <= now]
        return sorted(dict.fromkeys(rested), key=lambda each: histories[each].failures_in_a_row)

    def _print(self, program: str, order: Order, deadline: float) -> bytes:
        with tempfile.TemporaryDirectory(prefix="daejin-", ignore_cleanup_errors=True) as folder:
            page = Path(folder, "sheets.html")
            page.write_text(self._page(order), encoding="utf-8")
            for name, png in order.logos.items():
                page.with_name(name).write_bytes(png)
            with profile_for(program, self.data_folder) as profile:
                seconds = deadline - time.monotonic()
                if not self._histories[program].has_printed:
                    seconds = min(seconds, _SECONDS_TO_START + _SECONDS_A_SHEET * len(order.texts))
                return chromium.print_to_pdf(program, page, profile, seconds)

    def _page(self, order: Order) -> str:
        """Users' text is escaped in an order's HTML, so these tags are the template's own."""
        font_url = font.korean_face_in(self.data_folder).as_uri()
        styles = self.stylesheet.read_text(encoding="utf-8").replace(_FONT_URL, font_url)
        if order.own_size:
            styles += "@page {{ size: {}mm {}mm }}".format(*order.own_size)
        policy = f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
        html = order.html.replace("</head>", f"{policy}<style>{styles}</style></head>")
        html = html.replace(f'<img src="{LOGO_SITE}', '<img src="')
        *sheets, end = html.split("</svg>")
        lettered = [
            sheet + svg_texts(lines) for sheet, lines in zip(sheets, order.texts, strict=True)
        ]
        return "</svg>".join([*lettered, end])
