"""A sheet's marks with their colours and widths worked out, for whatever draws them.

From the bottom up, a sheet is its `shapes`, its `images`, and its texts (`lettering.py`).
"""

import re
from collections.abc import Iterator
from functools import lru_cache

import segno

from tournaments.printing.layout.colours import BLACK, WHITE, mixed
from tournaments.printing.layout.palette import Palette
from tournaments.printing.layout.shapes import Box, svg_path
from tournaments.printing.layout.sheet import Lines, Panel, Pen, Sheet

GOLD = "#b08a2e"
DASH, DASH_GAP = 0.6, 0.9  # millimetres
_CREAM = "#faf3df"


def shapes(sheet: Sheet) -> Iterator[Panel | Lines]:
    """In the order of drawing."""
    palette, scale = sheet.palette, sheet.pen_scale
    if palette.ground != WHITE:
        yield Panel(Box(0, 0, sheet.width, sheet.height), palette.ground)
    yield from sheet.shapes
    for pen, colour in _fills(palette).items():
        if sheet.strokes[pen]:
            yield Lines(sheet.strokes[pen], colour)
    for pen, (colour, width) in _pens(palette).items():
        if sheet.strokes[pen]:
            yield Lines(sheet.strokes[pen], "", colour, width * scale, pen is Pen.DOTTED)
    for box in sheet.badges:
        yield Panel(box, palette.ground, palette.line, 0.2 * scale, box.height / 2)
    for box, address in sheet.codes:
        if palette.ground != WHITE:
            yield Panel(box.inset_all(-0.07 * box.width), WHITE)
        yield _qr_code(box, address)


def svg_shapes(sheet: Sheet) -> str:
    """Neighbours that are drawn alike are one path, because WeasyPrint is slow over each."""
    paths: list[tuple[str, list[str]]] = []
    for shape in shapes(sheet):
        paint = _svg_paint(shape)
        # Sheer shapes in one path would not add up where they overlap.
        if not paths or paths[-1][0] != paint or "opacity" in paint:
            paths.append((paint, []))
        paths[-1][1].append(_rounded(shape) if isinstance(shape, Panel) else _joined(shape))
    return "".join(f'<path d="{"".join(outlines)}" {paint}/>' for paint, outlines in paths)


def _fills(palette: Palette) -> dict[Pen, str]:
    return {
        Pen.SHADE: mixed(palette.ground, palette.ink, 0.065),
        Pen.TINT: palette.accent_wash,
        Pen.CREAM: _CREAM,
        Pen.GOLD_LEAF: GOLD,
    }


def _pens(palette: Palette) -> dict[Pen, tuple[str, float]]:
    """Colour, and width in millimetres."""
    return {
        Pen.HAIR: (palette.hair, 0.15),
        Pen.DOTTED: (mixed(palette.hair, palette.quiet, 0.33), 0.2),
        Pen.LINE: (palette.line, 0.25),
        Pen.RULE: (palette.ink, 0.5),
        Pen.WON: (palette.accent, 0.8),
        Pen.GOLD_LINE: (GOLD, 0.3),
        Pen.GOLD_RULE: (GOLD, 1.1),
    }


def _svg_paint(shape: Panel | Lines) -> str:
    """As attributes: WeasyPrint applies no stylesheet inside an SVG."""
    paint = f'fill="{shape.fill or "none"}"'
    if shape.edge:
        paint += f' stroke="{shape.edge}" stroke-width="{shape.width:.2f}" stroke-linejoin="round"'
    if isinstance(shape, Lines) and shape.is_dashed:
        paint += f' stroke-dasharray="{DASH} {DASH_GAP}"'
    if isinstance(shape, Lines) and shape.opacity < 1:
        paint += f' fill-opacity="{shape.opacity:g}"'
    return paint


def _joined(lines: Lines) -> str:
    """An outline is closed, or its first corner would have a notch."""
    return "".join(svg_path([line]) + "Z" * (line[0] == line[-1]) for line in lines.polylines)


def _rounded(panel: Panel) -> str:
    box = panel.box
    r = min(panel.radius, box.width / 2, box.height / 2)
    if not r:
        return svg_path([box.outline()]) + "Z"
    x0, x1, x2, x3 = (f"{x:.2f}" for x in (box.x, box.x + r, box.right - r, box.right))
    y0, y1, y2, y3 = (f"{y:.2f}" for y in (box.y, box.y + r, box.bottom - r, box.bottom))
    arc = f"A{r:.2f} {r:.2f} 0 0 1"
    return (
        f"M{x1} {y0}H{x2}{arc} {x3} {y1}V{y2}{arc} {x2} {y3}"
        f"H{x1}{arc} {x0} {y2}V{y1}{arc} {x1} {y0}Z"
    )


@lru_cache(maxsize=16)
def _qr_code(box: Box, address: str) -> Lines:
    """Each run of dark modules is one box."""
    matrix = segno.make_qr(address, error="m", mask=2).matrix
    side = box.width / len(matrix)
    runs = [
        Box(box.x + run.start() * side, box.y + row * side, len(run[0]) * side, side).outline()
        for row, modules in enumerate(matrix)
        for run in re.finditer(b"\x01+", bytes(modules))
    ]
    return Lines(runs, BLACK)
