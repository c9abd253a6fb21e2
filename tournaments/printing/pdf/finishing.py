"""What the worker makes of finished PDFs: one from several, or a picture."""

import io
from itertools import accumulate

import pypdfium2
from PIL import Image

_PIXELS = 2200  # along a sheet's longer side
_SPARE = 1  # pixel


def as_one_pdf(parts: list[bytes]) -> bytes:
    """It keeps the title of the first."""
    whole, *others = map(pypdfium2.PdfDocument, parts)
    for other in others:
        whole.import_pages(other)
    file = io.BytesIO()
    whole.save(file)
    return file.getvalue()


def pages_like_the_first(pdf: bytes) -> list[int]:
    """By their index."""
    pictures = [page.render().to_pil().tobytes() for page in pypdfium2.PdfDocument(pdf)]
    return [index for index, picture in enumerate(pictures) if picture == pictures[0]]


def as_one_picture(pdf: bytes, pixels: tuple[int, int]) -> bytes:
    """A browser rounds the size of its page, so a little more is drawn and then cut off."""
    page = pypdfium2.PdfDocument(pdf)[0]
    scale = max(
        (count + _SPARE) / size for count, size in zip(pixels, page.get_size(), strict=True)
    )
    file = io.BytesIO()
    page.render(scale=scale).to_pil().crop((0, 0, *pixels)).save(file, "PNG", compress_level=3)
    return file.getvalue()


def as_montage(pdf: bytes) -> bytes:
    pages = list(pypdfium2.PdfDocument(pdf))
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
