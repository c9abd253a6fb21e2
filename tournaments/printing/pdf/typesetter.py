"""Writing lines of text on WeasyPrint's pages. This runs in the worker.

The layout has already placed every line. Laying each out again as a CSS box takes WeasyPrint five
times as long as its text functions take alone, and SVG text is slower still. These functions are
not in its documented API, so `requirements.txt` holds it to one major version.
"""

import os
from collections.abc import Sequence
from functools import cache, partial
from typing import Any

from tinycss2.color5 import parse_color
from weasyprint.css.properties import INITIAL_VALUES
from weasyprint.draw.text import draw_emojis, draw_first_line
from weasyprint.matrix import Matrix
from weasyprint.svg.text import Style, TextBox
from weasyprint.text.ffi import ffi, fontconfig, pangoft2
from weasyprint.text.fonts import FontConfiguration
from weasyprint.text.line_break import create_layout, line_size

from tournaments.printing.pdf.lettering import Lettering

_PIXELS_A_MM = 96 / 25.4
_FILL, _FILL_AND_STROKE = 0, 2  # PDF's text rendering modes
_ROUND_JOINS = 1
# Names are measured glyph by glyph, and must copy out of the PDF as typed.
_FEATURES_OFF = tuple((feature, 0) for feature in ("kern", "liga", "locl", "ccmp"))
_colour = cache(parse_color)


def fonts_with(font_path: str) -> FontConfiguration:
    """The system's and ours. `@font-face` would leave a 16 MB copy if the worker is killed."""
    fonts = FontConfiguration()
    fontconfig.FcConfigAppFontAddFile(fonts._config, os.fsencode(font_path))
    pangoft2.pango_fc_font_map_config_changed(ffi.cast("PangoFcFontMap *", fonts.font_map))
    return fonts


def letter(page: Any, lines: Sequence[Lettering], fonts: FontConfiguration) -> None:
    """Have the page write these lines over whatever else it paints."""
    paint_the_rest = page.paint

    def paint(stream: Any, scale: float = 1) -> None:
        paint_the_rest(stream, scale)
        layout_for = cache(partial(_layout, fonts))
        with stream.stacked():
            stream.transform(a=scale, d=scale)
            stream.set_line_join(_ROUND_JOINS)
            for line in lines:
                _write(stream, layout_for(line.size), line)

    page.paint = paint


def _layout(fonts: FontConfiguration, size: float) -> Any:
    """Making one costs more than writing a line with it."""
    style = Style(INITIAL_VALUES)
    style.font_config = fonts
    style["font_family"] = ["Noto Sans CJK KR", "sans-serif"]
    style["font_feature_settings"] = _FEATURES_OFF
    style["font_size"] = size * _PIXELS_A_MM
    return create_layout("", style, None, None, 0)


def _write(stream: Any, layout: Any, line: Lettering) -> None:
    style = layout.style
    layout.set_text(line.text)
    x, y = line.x * _PIXELS_A_MM, line.y * _PIXELS_A_MM
    if line.before:
        x -= line.before * line_size(layout.get_first_line()[0], style)[0]
    colour = _colour(line.colour)
    stream.set_color(colour)
    if line.outline:
        stream.set_color(colour, stroke=True)
        stream.set_line_width(line.outline * _PIXELS_A_MM)
    box = TextBox(layout, style)
    box.baseline = style["font_size"]
    matrix = Matrix(0, 1, 1, 0, x, y) if line.lies_down else Matrix(d=-1, e=x, f=y)
    stream.begin_text()
    stream.set_text_rendering(_FILL_AND_STROKE if line.outline else _FILL)
    emojis = draw_first_line(stream, box, "none", "none", matrix)
    stream.end_text()
    if emojis:
        with stream.stacked():
            stream.transform(*((0, 1, -1, 0) if line.lies_down else (1, 0, 0, 1)), x, y)
            draw_emojis(stream, style, 0, 0, emojis)
