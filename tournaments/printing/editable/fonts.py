"""The fonts of a file that is opened on another computer, and the room that they take."""

from functools import cache

from tournaments.printing.layout.typeface import Typeface
from tournaments.printing.pdf import font

LATIN = "Arial"
KOREAN = "Malgun Gothic"  # Windows has it, and so does Office on a Mac
IN_A_DRAWING = f"{LATIN}, '{KOREAN}', 'Apple SD Gothic Neo', 'Noto Sans CJK KR', sans-serif"

_BOLD_LATIN = 1.08  # times the print font's width


@cache
def typeface() -> Typeface:
    """Malgun Gothic's syllables are a whole em wide, which the print font's are not."""
    return Typeface(
        {
            char: 1.0 if is_hangul(char) else width * (_BOLD_LATIN if width < 1 else 1)
            for char, width in font.advances().items()
        }
    )


def is_hangul(char: str) -> bool:
    return "가" <= char <= "힣" or "ㄱ" <= char <= "ㆎ"
