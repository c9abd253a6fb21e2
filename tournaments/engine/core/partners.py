"""Telling whether two typed names are one person's, so that nobody is their own partner."""

import unicodedata

from tournaments.engine.core.people import name_key, parts_of
from tournaments.engine.core.record import Entrant
from tournaments.engine.language.errors import Refused
from tournaments.engine.language.text import clean
from tournaments.engine.settings.flags import split_flag


def typed_key(text: str) -> str:
    """The same for a name or a club from any keyboard, full-width letters too. Accents count."""
    return name_key(unicodedata.normalize("NFKC", split_flag(clean(text))[1]))


def is_own_partner(entrant: Entrant) -> bool:
    """Only two different clubs show that partners of one name are two people."""
    if len(entrant.people) != 2:
        return False
    first, second = (typed_key(person.name) for person in entrant.people)
    clubs = {typed_key(person.club) for person in entrant.people} - {""}
    # Some type the whole pair as their name, and then the partner again.
    is_named_twice = first == second or first in parts_of(second) or second in parts_of(first)
    return bool(first and second) and is_named_twice and len(clubs) < 2


def refuse_own_partner(entrant: Entrant, old: Entrant | None = None) -> None:
    """For what has just been typed. One that was stored so can still be changed and withdrawn."""
    if is_own_partner(entrant) and not (old and is_own_partner(old)):
        raise Refused(
            "{name}: nobody can be their own partner. If they are namesakes, give each their own "
            "club, or add something to one name.",
            name=entrant.name,
        )
