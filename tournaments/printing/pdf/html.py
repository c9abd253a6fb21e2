"""Sheets as HTML: one SVG each. A browser gets the text in it, and the PDF worker beside it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from html import escape

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from tournaments.printing.layout.shapes import Box
from tournaments.printing.layout.sheet import Artwork, Sheet
from tournaments.printing.pdf.lettering import letterings, svg_texts
from tournaments.printing.pdf.marks import svg_shapes
from tournaments.printing.pdf.order import LOGO_SITE, Order

_SMALLEST_BOLD = 17  # pixels. An outline is at least one wide, which clogs smaller letters


def sheets_as_html(sheets: Iterable[Sheet], paper: str, title: str, **extra: object) -> str:
    pages = [
        {
            **_page(sheet, paper, lambda artwork: artwork.url),
            "texts": SafeString(svg_texts(letterings(sheet))),
        }
        for sheet in sheets
    ]
    context = {"title": title, "sheets": pages, "in_browser": True, **extra}
    return render_to_string("printing/document.html", context)


def order_for(sheets: Sequence[Sheet], paper: str | None, title: str) -> Order:
    """Without `paper`, it is one picture of its own size."""
    pages = [_page(sheet, paper, lambda art: LOGO_SITE + _file_name(art)) for sheet in sheets]
    shown = (image.artwork for sheet in sheets for image in sheet.images)
    return Order(
        render_to_string("printing/document.html", {"title": title, "sheets": pages}),
        [list(letterings(sheet)) for sheet in sheets],
        {_file_name(artwork): artwork.png for artwork in shown},
        own_size=None if paper else (sheets[0].width, sheets[0].height),
    )


def order_for_a_picture(sheet: Sheet, pixels: tuple[int, int]) -> Order:
    order, least = order_for([sheet], None, ""), _SMALLEST_BOLD * sheet.width / pixels[0]
    lines = [line._replace(outline=0) if line.size < least else line for line in order.texts[0]]
    return replace(order, texts=[lines], pixels=pixels)


def _file_name(artwork: Artwork) -> str:
    return f"{artwork.name}.png"


def _page(sheet: Sheet, paper: str | None, address: Callable[[Artwork], str]) -> dict[str, str]:
    way = "landscape" if sheet.width > sheet.height else "portrait"
    images = (
        f'<img src="{escape(address(image.artwork))}" style="{_place(image.box)}" alt="">'
        for image in sheet.images
    )
    links = (
        f'<a href="{escape(url)}" style="{_place(box)}" aria-label="{escape(url)}"'
        ' target="_blank" rel="nofollow noopener noreferrer"></a>'
        for box, url in sheet.links
    )
    return {
        "page": f"{paper}-{way}" if paper else "",
        "width": f"{sheet.width:g}",
        "height": f"{sheet.height:g}",
        "shapes": SafeString(svg_shapes(sheet)),
        "boxes": SafeString("".join([*images, *links])),
    }


def _place(box: Box) -> str:
    return f"left:{box.x:.2f}mm;top:{box.y:.2f}mm;width:{box.width:.2f}mm;height:{box.height:.2f}mm"
