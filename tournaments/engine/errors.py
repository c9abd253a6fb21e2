"""An organiser's mistakes, each with a sentence fit to show."""

from tournaments.engine.phrases import Phrase


class Refused(Exception):
    """The input is wrong in itself."""

    code = "bad_input"

    def __init__(self, text: str, /, **values: object) -> None:
        self.phrase = Phrase(text, **values)
        super().__init__(str(self.phrase))


class Conflict(Refused):
    """The input is well formed, but not possible as the tournament stands."""

    code = "conflict"


class NotFound(Refused):
    code = "not_found"


class TooLarge(Refused):
    code = "too_large"
