"""The people on each line, from the columns of names and clubs."""

import re
from itertools import zip_longest

from tournaments.engine.people import in_clubs
from tournaments.exchange.lists import header_words
from tournaments.exchange.lists.asides import Named, read_asides
from tournaments.exchange.lists.pairs import split_pairs
from tournaments.exchange.lists.worksheet import Line, Role, Worksheet

_HANGUL = re.compile("[가-힣]+")
_SPACED_OUT = re.compile("[가-힣](?: [가-힣]){1,3}")  # 김 하 늘, to fill a column's width


def read_people(sheet: Worksheet, lines: list[Line]) -> list[list[Named]]:
    cells = _name_cells(sheet, lines)
    width = len(cells[0]) if cells else 0
    headers = [sheet.columns[index].header for index in _by_person(sheet, Role.NAME)]
    is_for_pairs = any(map(header_words.is_for_pairs, headers))
    partners = split_pairs(
        sheet, [cell for row in cells for cell in row], is_for_pairs=is_for_pairs
    )
    clubs = _by_person(sheet, Role.CLUB)
    have_clubs = [any(line.cells[i] for i in clubs) for line in lines for _ in range(width)]
    read = read_asides(sheet, partners, have_clubs)
    return [
        _with_clubs(read[row * width : (row + 1) * width], [line.cells[i] for i in clubs])
        for row, line in enumerate(lines)
    ]


def _by_person(sheet: Worksheet, role: Role) -> list[int]:
    """The columns of one role, with the first partner's first."""
    indexes = sheet.indexes(role)
    return sorted(indexes, key=lambda i: header_words.person_number(sheet.columns[i].header))


def _name_cells(sheet: Worksheet, lines: list[Line]) -> list[list[str]]:
    """Each column of names, or of first and last names, is one partner."""
    wholes = _by_person(sheet, Role.NAME)
    parts = list(zip_longest(_by_person(sheet, Role.FIRST_NAME), _by_person(sheet, Role.LAST_NAME)))
    cells = [
        [_joined(line, first, last) for first, last in parts]
        + [_closed_up(line.cells[index]) for index in wholes]
        for line in lines
    ]
    if wholes and parts and not header_words.is_for_a_partner(sheet.columns[wholes[0]].header):
        # Beside first and last names, a column "Name" is the same person again.
        return [[row[len(parts)] or row[0], *row[len(parts) + 1 :]] for row in cells]
    return cells


def _joined(line: Line, first_column: int | None, last_column: int | None) -> str:
    first = "" if first_column is None else line.cells[first_column]
    last = "" if last_column is None else line.cells[last_column]
    if f" {first} " in f" {last} " and first != last:
        return last  # beside "First name", "Name" held the whole name after all
    # A Korean name is written family name first, with no space.
    return last + first if _HANGUL.fullmatch(last + first) else f"{first} {last}".strip()


def _closed_up(name: str) -> str:
    """Also without the comma that ends each line of some lists."""
    name = name.rstrip(", ")
    return name.replace(" ", "") if _SPACED_OUT.fullmatch(name) else name


def _with_clubs(columns: list[list[Named]], clubs: list[str]) -> list[Named]:
    people = [named for column in columns for named in column]
    if len(clubs) == len(columns) > 1:
        for column, club in zip(columns, clubs, strict=True):
            for named in column:
                named.club = club or named.club
        return people
    if len(clubs) == len(people):
        shared = clubs
    else:
        # In "Ana / Ben (Hill)" the club is both partners'.
        is_after_both = people and not any(named.club for named in people[:-1])
        club = next(filter(None, clubs), people[-1].club if is_after_both else "")
        shared = [person.club for person in in_clubs([named.name for named in people], club)]
    for named, club in zip(people, shared, strict=True):
        named.club = club or named.club
    return people
