"""The print font: the Korean face of Noto Sans CJK, and the widths of its glyphs."""

from functools import cache
from pathlib import Path

from django.conf import settings
from fontTools.ttLib import TTFont
from noto_cjk_sans_otc import FONT_PATH

from tournaments.printing.layout.typeface import Typeface
from tournaments.runtime.whole_files import written_whole

COLLECTION = str(FONT_PATH)
_KOREAN_FACE = 1


def font_file() -> Path:
    return korean_face_in(Path(settings.DATA_DIR))


def korean_face_in(folder: Path) -> Path:
    """For browsers, which take a collection's first face, the Japanese one."""
    path = folder / "NotoSansCJKkr-Regular.otf"
    if not path.exists():
        with written_whole(path) as draft:
            TTFont(FONT_PATH, fontNumber=_KOREAN_FACE, recalcBBoxes=False).save(draft)
    return path


@cache
def advances() -> dict[str, float]:
    with TTFont(FONT_PATH, fontNumber=_KOREAN_FACE, lazy=True) as font:
        metrics, em = font["hmtx"], font["head"].unitsPerEm
        return {chr(code): metrics[glyph][0] / em for code, glyph in font.getBestCmap().items()}


@cache
def typeface() -> Typeface:
    return Typeface(advances())
