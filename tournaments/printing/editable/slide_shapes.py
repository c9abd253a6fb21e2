"""A sheet's lines, boxes and texts as a slide's own shapes.

They are written as XML, because python-pptx's setters would take seconds over a large bracket.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import count, pairwise

from tournaments.printing.editable import fonts
from tournaments.printing.editable.words import Mender, escaped
from tournaments.printing.layout.colours import BLACK
from tournaments.printing.layout.shapes import Box, Polyline
from tournaments.printing.layout.sheet import Align, Lines, Panel, Sheet, Text
from tournaments.printing.layout.typeface import LEADING
from tournaments.printing.layout.upright import cells, stands_upright
from tournaments.printing.pdf.lettering import colour_of, is_bold

EMPTY_BOX = 3 * "\N{HANGUL FILLER}"  # takes the room of a name, and is in none

_EMU_A_MM = 36_000
_ALIGNS = {"left": "l", "centre": "ctr", "right": "r"}
_FONTS = f'<a:latin typeface="{fonts.LATIN}"/><a:ea typeface="{fonts.KOREAN}"/>'
# PowerPoint reads _x0041_ as "A", unless it is in two runs.
_INSIDE_AN_ESCAPE = re.compile("(?<=_)(?=x[0-9A-Fa-f]{4}_)")


def emu(millimetres: float) -> int:
    return round(millimetres * _EMU_A_MM)


def extent(box: Box) -> str:
    size = f'cx="{emu(box.width)}" cy="{emu(box.height)}"'
    return f'<a:off x="{emu(box.x)}" y="{emu(box.y)}"/><a:ext {size}/>'


def filled(colour: str, opacity: float = 1) -> str:
    if not colour:
        return "<a:noFill/>"
    alpha = f'<a:alpha val="{round(opacity * 100_000)}"/>' if opacity < 1 else ""
    return f'<a:solidFill><a:srgbClr val="{colour[1:].upper()}">{alpha}</a:srgbClr></a:solidFill>'


def paragraph(
    lines: Sequence[str], size: float, colour: str, align: Align, *, is_bold: bool = False
) -> str:
    words = "".join(lines)
    language = "ko-KR" if any(map(fonts.is_hangul, words)) else "en-GB"
    attributes = f'lang="{language}" sz="{max(100, round(100 * size))}" b="{int(is_bold)}"'
    inside = filled(colour) + _FONTS
    style = f"<a:rPr {attributes}>{inside}</a:rPr>"
    runs = f"<a:br>{style}</a:br>".join(
        "".join(
            f"<a:r>{style}<a:t>{escaped(part)}</a:t></a:r>"
            for part in _INSIDE_AN_ESCAPE.split(line)
        )
        for line in lines
        if line
    )
    spacing = f'<a:lnSpc><a:spcPts val="{round(100 * LEADING * size)}"/></a:lnSpc>'
    end = "" if runs else f"<a:endParaRPr {attributes}>{inside}</a:endParaRPr>"
    return f'<a:p><a:pPr algn="{_ALIGNS[align]}">{spacing}</a:pPr>{runs}{end}</a:p>'


class Shapes:
    """Of one slide, in which each has a number of its own."""

    def __init__(self, sheet: Sheet, mender: Mender) -> None:
        self.sheet, self.mender = sheet, mender
        self._numbers = count(2)

    def named(self, name: str) -> str:
        return f'<p:cNvPr id="{next(self._numbers)}" name="{escaped(name[:60])}"/>'

    def drawn(self, shape: Panel | Lines) -> Iterator[str]:
        if isinstance(shape, Panel):
            yield self._shape("Box", shape.box, _rectangle(shape.box, shape.radius), shape)
        elif shape.fill == BLACK and not shape.edge:
            yield self._freeform("QR code", shape.polylines, shape)
        else:
            for line in shape.polylines:
                yield from self._polyline(line, shape)

    def _polyline(self, line: Polyline, shape: Lines) -> Iterator[str]:
        steps = [Box.around(ends) for ends in pairwise(line) if ends[0] != ends[1]]
        is_square = all(min(step.width, step.height) < 0.001 for step in steps)
        if is_square and len(line) == 5 and line[0] == line[-1]:
            box = Box.around(line)
            yield self._shape("Box", box, _rectangle(box, 0), shape)
        elif is_square and not shape.fill:
            yield from (self._connector(step, shape) for step in steps)
        else:
            yield self._freeform("Shape" if shape.fill else "Line", [line], shape)

    def _connector(self, box: Box, shape: Lines) -> str:
        return (
            f"<p:cxnSp><p:nvCxnSpPr>{self.named('Line')}<p:cNvCxnSpPr/><p:nvPr/></p:nvCxnSpPr>"
            f'<p:spPr><a:xfrm>{extent(box)}</a:xfrm><a:prstGeom prst="line"><a:avLst/></a:prstGeom>'
            f"{_pen(shape)}</p:spPr></p:cxnSp>"
        )

    def _freeform(self, name: str, lines: Sequence[Polyline], shape: Lines) -> str:
        box = Box.around([point for line in lines for point in line])
        steps = []
        for line in lines:
            for index, (x, y) in enumerate(line):
                tag = "a:lnTo" if index else "a:moveTo"
                steps.append(f'<{tag}><a:pt x="{emu(x - box.x)}" y="{emu(y - box.y)}"/></{tag}>')
            if shape.fill or line[0] == line[-1]:
                steps.append("<a:close/>")
        path = f'<a:path w="{emu(box.width)}" h="{emu(box.height)}">{"".join(steps)}</a:path>'
        geometry = f"<a:custGeom><a:pathLst>{path}</a:pathLst></a:custGeom>"
        return self._shape(name, box, geometry, shape)

    def _shape(self, name: str, box: Box, geometry: str, shape: Panel | Lines) -> str:
        fill = filled(shape.fill, shape.opacity if isinstance(shape, Lines) else 1)
        return (
            f"<p:sp><p:nvSpPr>{self.named(name)}<p:cNvSpPr/><p:nvPr/></p:nvSpPr>"
            f"<p:spPr><a:xfrm>{extent(box)}</a:xfrm>{geometry}{fill}{_pen(shape)}</p:spPr></p:sp>"
        )

    def text_box(self, text: Text) -> str:
        lines, align, direction = self.mender.with_spaces(text.fit.lines), text.align, "horz"
        if lines[0].startswith(EMPTY_BOX):
            lines = [""]
        if text.runs_down:
            direction = _direction(text, self.sheet)
            align = "centre" if direction == "horz" else align
        colour = colour_of(text, self.sheet.palette)
        words = paragraph(lines, text.fit.size, colour, align, is_bold=is_bold(text))
        return (
            f"<p:sp><p:nvSpPr>{self.named(''.join(lines) or 'Name')}"
            '<p:cNvSpPr txBox="1"/><p:nvPr/></p:nvSpPr>'
            f"<p:spPr><a:xfrm>{extent(text.box)}</a:xfrm>{_rectangle(text.box, 0)}<a:noFill/>"
            f'</p:spPr><p:txBody><a:bodyPr vert="{direction}" wrap="none" anchor="ctr" '
            f'lIns="0" tIns="0" rIns="0" bIns="0"><a:noAutofit/></a:bodyPr>'
            f"{words}</p:txBody></p:sp>"
        )


def _direction(text: Text, sheet: Sheet) -> str:
    first, *others = (cell for line in text.fit.lines for cell in cells(sheet.face, line))
    if not others and not first.lies_down:
        return "horz"  # such as a seed, whose digits stand abreast
    return "eaVert" if any(map(stands_upright, text.fit.lines)) else "vert"


def _rectangle(box: Box, radius: float) -> str:
    if not radius:
        return '<a:prstGeom prst="rect"><a:avLst/></a:prstGeom>'
    share = round(100_000 * min(0.5, radius / min(box.width, box.height)))
    corner = f'<a:gd name="adj" fmla="val {share}"/>'
    return f'<a:prstGeom prst="roundRect"><a:avLst>{corner}</a:avLst></a:prstGeom>'


def _pen(shape: Panel | Lines) -> str:
    if not shape.edge:
        return "<a:ln><a:noFill/></a:ln>"
    dashes = '<a:prstDash val="sysDash"/>' if isinstance(shape, Lines) and shape.is_dashed else ""
    return f'<a:ln w="{emu(shape.width)}" cap="sq">{filled(shape.edge)}{dashes}<a:round/></a:ln>'
