"""The order of the rubbers in a team match."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from tournaments.engine.language.errors import Refused
from tournaments.engine.language.phrases import Joined, Phrase

SINGLES, DOUBLES = "singles", "doubles"
KINDS = {SINGLES: Phrase("Singles"), DOUBLES: Phrase("Doubles")}
PLAYERS = {SINGLES: 1, DOUBLES: 2}  # on each side


class Preset(NamedTuple):
    title: Phrase
    letters: tuple[tuple[str, str], ...] = ()  # who plays each rubber for the two sides


# By their rubbers' initials.
PRESETS = {
    "DDD": Preset(Phrase("Three doubles")),
    "SSDSS": Preset(Phrase("Two singles, a doubles, two singles")),
    "SSSSS": Preset(
        Phrase("Five singles (ITTF)"), (("A", "X"), ("B", "Y"), ("C", "Z"), ("A", "Y"), ("B", "X"))
    ),
    "DSSSS": Preset(
        Phrase("A doubles and four singles (Olympic)"),
        (("BC", "YZ"), ("A", "X"), ("C", "Z"), ("A", "Y"), ("B", "X")),
    ),
}
OTHER_ORDER = "other"
BOARD_COUNTS = ("2", "3", "4", "5", "6", "7", "8")  # so many singles, for a game that has boards

_WORD = re.compile(r"(singles?|단식?|s)|(doubles?|복식?|d)", re.IGNORECASE)
_BETWEEN_WORDS = re.compile(r"[\s,/·>→-]*")


def initials(rubbers: Sequence[str]) -> str:
    return "".join(kind[0].upper() for kind in rubbers)


def read_order(typed: str) -> tuple[str, ...]:
    """From "S S D", "singles, doubles" or "단복단", or from a number of singles."""
    text = unicodedata.normalize("NFKC", typed)
    if re.fullmatch("[0-9]{1,2}", text.strip()):
        return (SINGLES,) * int(text)
    order = tuple(SINGLES if found[1] else DOUBLES for found in _WORD.finditer(text))
    if not (order and _BETWEEN_WORDS.fullmatch(_WORD.sub("", text))):
        raise Refused("Type the rubbers in their order, such as S D S for singles and doubles.")
    return order


def letters_of(rubbers: Sequence[str]) -> Sequence[tuple[str, str]]:
    """For each rubber. They are blank where the order does not say who plays."""
    preset = PRESETS.get(initials(rubbers))
    return preset.letters if preset and preset.letters else [("", "")] * len(rubbers)


def order_key(rubbers: Sequence[str], *, has_boards: bool) -> str:
    """What `read_order` reads as these, and the forms offer them as."""
    return str(len(rubbers)) if has_boards and set(rubbers) == {SINGLES} else initials(rubbers)


def order_in_words(rubbers: Sequence[str], *, has_boards: bool = False) -> Phrase | None:
    if not rubbers:
        return None
    key = order_key(rubbers, has_boards=has_boards)
    order: Phrase = Joined([KINDS[kind] for kind in rubbers])
    if key in PRESETS:
        order = PRESETS[key].title
    elif key.isdigit():
        order = Phrase("{count} rubbers", count=key)
    return Phrase("Team matches: {order}", order=order)
