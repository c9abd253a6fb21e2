"""What the server and the PDF worker say to each other."""

from dataclasses import dataclass, field

from tournaments.printing.lettering import Lettering

LOGO_URL = "http://daejin.invalid/logo.png"  # the only address that the worker answers


@dataclass(frozen=True)
class Order:
    html: str  # every sheet, without its text
    texts: list[list[Lettering]] = field(default_factory=list)  # by sheet
    logo: bytes | None = None
    own_size: tuple[float, float] | None = None  # of one picture that is no paper's size


@dataclass(frozen=True)
class Pdf:
    data: bytes
    missing: str  # the characters that no installed font has


# A press prints this as it starts, which shows that it works and loads the font.
FIRST_WORDS = Order(
    '<head><meta charset="utf-8"></head><svg></svg>',
    [[Lettering("대진 Daejin", 10, 10, 4, "#000", 0, 0, False)]],
)
