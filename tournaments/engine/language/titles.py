"""Groups and places in words."""

from functools import reduce

from tournaments.engine.language.phrases import Phrase


def group_title(name: str) -> Phrase:
    return Phrase("Group {group}", group=group_mark(name))


def group_mark(name: str) -> Phrase:
    """English letters its groups, and Korean numbers them."""
    number = reduce(lambda total, letter: 26 * total + ord(letter) - ord("A") + 1, name, 0)
    return Phrase("{letter}", letter=name, number=number)


def place_mark(group: str, place: int) -> Phrase:
    """Such as A1."""
    return Phrase("{group}{place}", group=group_mark(group), place=place)


def ordinal(number: int) -> Phrase:
    last = 0 if 11 <= number % 100 <= 13 else number % 10
    endings = {
        1: Phrase("{number}st", number=number),
        2: Phrase("{number}nd", number=number),
        3: Phrase("{number}rd", number=number),
    }
    return endings.get(last) or Phrase("{number}th", number=number)
