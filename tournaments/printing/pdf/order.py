"""What the server and the PDF worker say to each other."""

from dataclasses import dataclass, field

from tournaments.printing.pdf.lettering import Lettering

LOGO_SITE = "http://daejin.invalid/"  # before a logo's name. The worker answers no other address


@dataclass(frozen=True)
class Order:
    html: str  # every sheet, without its text
    texts: list[list[Lettering]] = field(default_factory=list)  # by sheet
    logos: dict[str, bytes] = field(default_factory=dict)  # PNGs, by name
    own_size: tuple[float, float] | None = None  # of one picture that is no paper's size
    pixels: tuple[int, int] | None = None  # of that picture


@dataclass(frozen=True)
class Pdf:
    data: bytes
    missing: str  # the characters that no installed font has


@dataclass(frozen=True)
class Unprinted:
    """There is no Pango, and no browser printed it."""

    faults: list[str]  # of those that were tried
