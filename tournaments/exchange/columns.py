"""What a column of an entrant list can hold, and telling which from its cells alone."""

import re
from enum import StrEnum

from tournaments.engine.phrases import Phrase
from tournaments.exchange.pasted import Rows, is_running_number, most


class Role(StrEnum):
    NAME = "name"
    FIRST_NAME = "first_name"
    LAST_NAME = "last_name"
    CLUB = "club"
    RATING = "rating"
    LABEL = "label"
    SEED = "seed"
    IGNORED = "ignored"


ROLE_TITLES = {
    Role.NAME: Phrase("Name"),
    Role.FIRST_NAME: Phrase("First name"),
    Role.LAST_NAME: Phrase("Last name"),
    Role.CLUB: Phrase("Club"),
    Role.RATING: Phrase("Rating"),
    Role.LABEL: Phrase("Label"),
    Role.SEED: Phrase("Seed"),
    Role.IGNORED: Phrase("Ignore"),
}

NUMBER = re.compile(r"\d{1,3}(?:[,.' ]\d{3})+|\d{1,9}(?:[.,]\d{1,2})?")
# Nobody wants a child's phone number printed as their club.
_CONTACT = re.compile(r"[^@\s]+@[^@\s]+|\+?[\d() .-]{9,}")


def guess_roles(rows: Rows, width: int) -> list[Role]:
    """With no header: name and club, after any running number. Other numbers are ratings."""
    columns = [[row[index] for row in rows if row[index]] for index in range(width)]
    filled = [index for index, cells in enumerate(columns) if cells]
    if len(filled) > 1 and most(list(map(is_running_number, columns[filled[0]]))):
        filled = filled[1:]
    roles = [Role.IGNORED] * width
    for index in filled:
        cells, has_names = columns[index], Role.NAME in roles
        if has_names and most([bool(_CONTACT.fullmatch(cell)) for cell in cells]):
            continue
        is_numeric = has_names and all(NUMBER.fullmatch(cell) for cell in cells)
        wanted = [Role.RATING] if is_numeric else [Role.NAME, Role.CLUB]
        roles[index] = next((role for role in wanted if role not in roles), Role.IGNORED)
    return roles
