"""A bracket for the wall. Its columns share the screen's width, and a script fits the names."""

from functools import cached_property

from tournaments.engine.language.text import PAIR, letters_wide
from tournaments.printing.layout.name_room import NameRoom
from tournaments.web.board.bracket import BracketView

_USUAL_NAME = 12  # letters
_LONG_NAME = 16
_MOST_ROUNDS = 4


class WallBracket(BracketView):
    @cached_property
    def room(self) -> NameRoom:
        """It decides only what share of a column lies between two cards."""
        return NameRoom(_USUAL_NAME, 1)

    @property
    def rounds_a_slide(self) -> int:
        """Names of several lines need a round less, to be read from across a hall."""
        names = [entrant.name for entrant in self.state.shown.values()]
        takes_lines = any(PAIR in name or letters_wide(name) > _LONG_NAME for name in names)
        return _MOST_ROUNDS - takes_lines
