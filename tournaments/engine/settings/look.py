"""The look that was chosen. `printing/layout/themes.py` says what each theme looks like."""

import re
from dataclasses import dataclass, replace

from tournaments.engine.language.errors import Refused, about

THEMES = ("paper", "programme", "floodlit", "fete", "gala")
LINES, CARDS = "lines", "cards"


@dataclass(frozen=True)
class Look:
    theme: str = THEMES[0]
    colour: str = ""  # in place of the theme's own
    bracket: str = ""  # unless one is chosen, a screen has cards and paper has lines for a pen

    @property
    def on_screen(self) -> str:
        return self.bracket or CARDS

    @property
    def on_paper(self) -> str:
        return self.bracket or LINES


def checked_look(look: Look) -> Look:
    with about("theme"):
        if look.theme not in THEMES:
            raise Refused("Choose one of these themes: {known}.", known=", ".join(THEMES))
    with about("colour"):
        if look.colour and not re.fullmatch("#[0-9a-fA-F]{6}", look.colour):
            raise Refused("A colour is a # and six digits from 0 to f, such as #0b6b4f.")
    with about("bracket"):
        if look.bracket not in ("", LINES, CARDS):
            raise Refused("A bracket is drawn as “lines” or as “cards”.")
    return replace(look, colour=look.colour.lower())
