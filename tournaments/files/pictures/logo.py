"""An uploaded picture as a logo: decoded under a limit, and kept only as a small new PNG."""

import io
import struct
from dataclasses import dataclass
from hashlib import sha256

from PIL import ExifTags, Image

from tournaments.engine import limits
from tournaments.engine.language.errors import Refused, TooLarge

_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP")
# The most pixels that are kept, which are sharp even on A0.
HEADING, SPONSOR, BADGE = (1200, 600), (720, 240), (160, 160)
_MOST_SLENDER = 12  # times as long as it is wide
_NEARLY_WHITE = 248
# By a photo's EXIF orientation.
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


@dataclass(frozen=True)
class Logo:
    png: bytes

    @property
    def digest(self) -> str:
        return sha256(self.png).hexdigest()[:16]

    @property
    def shape(self) -> float:
        """Its width over its height."""
        width, height = Image.open(io.BytesIO(self.png)).size
        return width / height


def too_large() -> TooLarge:
    return TooLarge(
        "A logo can be at most {limit} MB. Save a smaller copy of it.",
        limit=limits.LOGO_BYTES // limits.MEGABYTE,
    )


def read_logo(data: bytes, largest: tuple[int, int] = HEADING) -> Logo:
    if len(data) > limits.LOGO_BYTES:
        raise too_large()
    try:
        picture = _on_white(_opened(data), largest)
    except Image.DecompressionBombError:
        raise _too_many_pixels() from None
    except (OSError, ValueError, SyntaxError, EOFError):  # all of which Pillow's readers raise
        raise Refused(
            "This file is not a picture, or it is damaged. A logo can be a PNG, JPEG, GIF, WebP "
            "or BMP."
        ) from None
    if picture.convert("L").point(lambda level: level < _NEARLY_WHITE).getbbox() is None:
        raise Refused("This picture is all white or clear, so it would not show on paper.")
    file = io.BytesIO()
    picture.save(file, "PNG")
    return Logo(file.getvalue())


def _opened(data: bytes) -> Image.Image:
    """Only the header has been read so far."""
    picture = Image.open(io.BytesIO(data), formats=_FORMATS)
    if picture.width * picture.height > limits.LOGO_PIXELS:
        raise _too_many_pixels()
    if max(picture.size) > _MOST_SLENDER * min(picture.size):
        raise Refused(
            "A logo can be at most {limit} times as long as it is wide.", limit=_MOST_SLENDER
        )
    return picture


def _too_many_pixels() -> Refused:
    return Refused(
        "A logo can have at most {limit} million pixels. Save a smaller copy of it.",
        limit=limits.LOGO_PIXELS // 1_000_000,
    )


def _upright(picture: Image.Image) -> Image.Image:
    """Pillow's `exif_transpose` also writes the other fields again, and fails on a bad one."""
    picture.load()
    try:
        turn = _TURNS.get(picture.getexif().get(ExifTags.Base.Orientation, 1))
    except (SyntaxError, TypeError, ValueError, struct.error):
        return picture
    return picture if turn is None else picture.transpose(turn)


def _on_white(picture: Image.Image, largest: tuple[int, int]) -> Image.Image:
    """A new picture, so nothing else in the file, such as where a photo was taken, is kept."""
    picture = _upright(picture)
    if picture.mode == "I;16":
        # Converting would clip sixteen bits to white instead of scaling them.
        picture = picture.point(lambda level: level / 257)
    picture = picture.convert("RGBA")
    picture.thumbnail(largest)
    paper = Image.new("RGB", picture.size, "white")
    paper.paste(picture, mask=picture)
    return paper
