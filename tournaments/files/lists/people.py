"""The people on one line, from its pieces."""

import re
from collections.abc import Sequence

from tournaments.engine.core.people import Person, in_clubs
from tournaments.files.lists.pieces import CELL
from tournaments.files.lists.roles import Role
from tournaments.files.lists.worksheet import Piece

_FAMILY_NAME_FIRST = re.compile("[가-힣\u3040-\u30ff\u4e00-\u9fff]+")
_SPACED_OUT = re.compile("[가-힣](?: [가-힣]){1,3}")  # 김 하 늘, to fill a column's width


def whole_name(first: str, name: str, last: str) -> str:
    """Beside a first name "Name" may be the last, beside a last name the first, or it is both."""
    parts = [part for part in (first, name.rstrip(", "), last) if part]
    if first and last:
        parts = [name] if first in name and last in name else [first, last]
    elif len(parts) == 2 and f" {first or last} " in f" {name} " and name != (first or last):
        parts = [name]
    if _FAMILY_NAME_FIRST.fullmatch("".join(parts)):
        return ("" if re.match("[가-힣]", parts[0]) else " ").join(reversed(parts))
    whole = " ".join(parts)
    return whole.replace(" ", "") if _SPACED_OUT.fullmatch(whole) else whole


def people_in(pieces: Sequence[Piece]) -> tuple[Person, ...]:
    names, clubs, in_cells = [""], [""], []
    for piece in pieces:
        if piece.role is Role.PARTNER:
            names, clubs = [*names, piece.text], [*clubs, ""]
        elif piece.role is Role.NAME:
            is_a_start = not names[-1] and piece.typed.endswith(piece.text)
            names[-1] += piece.text if is_a_start else piece.typed
        elif piece.role is Role.CLUB and piece.kind == CELL:
            in_cells.append(piece.text)
        elif piece.role is Role.CLUB:
            clubs[-1] = f"{clubs[-1]} {piece.text}".strip()
    if len(in_cells) != len(names):
        # In "Ana / Ben (Hill)" the club is both partners'.
        shared = next(filter(None, in_cells), "" if any(clubs[:-1]) else clubs[-1])
        in_cells = [person.club for person in in_clubs([name or "-" for name in names], shared)]
    people = zip(map(str.strip, names), clubs, in_cells, strict=True)
    return tuple(Person(name, own or club) for name, own, club in people if name)
