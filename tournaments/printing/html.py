"""Sheets as HTML: real text over one SVG of lines. The browser and WeasyPrint get the same."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

import segno
from django.template.loader import render_to_string

from tournaments.layout.shapes import Box, svg_path
from tournaments.layout.sheet import Pen, Sheet
from tournaments.printing.texts import paragraphs

_INK, _ACCENT = "#16191d", "#0b6b4f"
# Colour and width in millimetres. WeasyPrint applies no stylesheet inside an SVG.
_PENS = {
    Pen.HAIR: ("#b4b9bf", 0.15),
    Pen.DOTTED: ("#8a9098", 0.2),
    Pen.LINE: (_INK, 0.25),
    Pen.WON: (_ACCENT, 0.75),
}
_SHADE = "#eef0f2"


def sheets_as_html(sheets: Sequence[Sheet], paper: str, title: str, **extra: object) -> str:
    pages = [
        {
            "page": f"{paper}-{'landscape' if sheet.width > sheet.height else 'portrait'}",
            "width": f"{sheet.width:g}",
            "height": f"{sheet.height:g}",
            "paths": list(_paths(sheet)),
            "texts": list(paragraphs(sheet.texts)),
        }
        for sheet in sheets
    ]
    return render_to_string("printing/document.html", {"title": title, "sheets": pages, **extra})


def _paths(sheet: Sheet) -> Iterator[dict[str, Any]]:
    def path(
        d: str, fill: str = "none", stroke: str = "none", width: float = 0, **more: str
    ) -> dict[str, Any]:
        return {
            "d": d,
            "fill": fill,
            "stroke": stroke,
            "width": f"{width * sheet.unit:.2f}",
            **more,
        }

    if sheet.strokes[Pen.SHADE]:
        yield path(svg_path(sheet.strokes[Pen.SHADE]), _SHADE)
    for pen, (colour, width) in _PENS.items():
        if sheet.strokes[pen]:
            dashes = "0.6 0.9" if pen is Pen.DOTTED else ""
            yield path(svg_path(sheet.strokes[pen]), "none", colour, width, dashes=dashes)
    if sheet.badges:
        yield path("".join(map(_pill, sheet.badges)), "#fff", _INK, 0.2)
    for box, address in sheet.codes:
        modules, d = _qr_code(address)
        yield path(
            d,
            "#000",
            transform=f"translate({box.x:.2f} {box.y:.2f}) scale({box.width / modules:.4f})",
        )


def _pill(box: Box) -> str:
    r = box.height / 2
    arc = f"A{r:.2f} {r:.2f} 0 0 1"
    left, right, top, bottom = (f"{v:.2f}" for v in (box.x + r, box.right - r, box.y, box.bottom))
    return f"M{left} {top}H{right}{arc} {right} {bottom}H{left}{arc} {left} {top}Z"


@lru_cache(maxsize=16)
def _qr_code(address: str) -> tuple[int, str]:
    """The code's width in modules, and its dark runs as one path."""
    matrix = segno.make_qr(address, error="m", mask=2).matrix
    runs = (
        f"M{run.start()} {y}h{len(run[0])}v1h-{len(run[0])}z"
        for y, row in enumerate(matrix)
        for run in re.finditer(b"\x01+", bytes(row))
    )
    return len(matrix), "".join(runs)
