"""An organiser's mistakes, each with a sentence fit to show."""

from collections.abc import Iterator
from contextlib import contextmanager

from tournaments.engine.language.phrases import Phrase


class Refused(Exception):
    """The input is wrong in itself."""

    code = "bad_input"
    field = ""  # the option or form field at fault, so that a page can show the error beside it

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


@contextmanager
def about(field: str) -> Iterator[None]:
    """Whatever is refused inside this block is this field's fault."""
    try:
        yield
    except Refused as error:
        error.field = error.field or field
        raise
