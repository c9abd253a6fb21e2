"""What the reader of the print page has chosen."""

from dataclasses import dataclass

from tournaments.engine.settings.look import CARDS, Look
from tournaments.printing.layout.booklet import Style
from tournaments.printing.layout.picture_shape import PictureShape


@dataclass(frozen=True)
class Choices:
    document: str = ""  # the default one
    paper: str = "a4"
    without_results: bool = False
    style: Style | None = None  # None: the look decides
    is_boxed: bool = False
    poster_size: int | None = None
    sheets: range | None = None  # their numbers. None: all of them
    shape: PictureShape = PictureShape.CHAT
    official: str = ""  # their key, for one official's duties

    def style_for(self, look: Look) -> Style:
        return self.style or (Style.CARDS if look.on_paper == CARDS else Style.SIDEWAYS)
