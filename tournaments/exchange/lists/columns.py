"""What each column holds, from its header or else from its cells."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from tournaments.engine import limits
from tournaments.engine.phrases import Phrase
from tournaments.exchange.lists import chess, header_words, kinds, ratings
from tournaments.exchange.lists.contacts import is_contact, without_contacts
from tournaments.exchange.lists.merged import DITTO
from tournaments.exchange.lists.numbering import is_running_number
from tournaments.exchange.lists.worksheet import (
    CHESS_ROLE_TITLES,
    NAMING,
    ROLE_TITLES,
    Column,
    Role,
    Worksheet,
    most,
)

Cells = Sequence[str]  # those of one column that hold anything


def assign_roles(sheet: Worksheet) -> None:
    headers, cells = _filled_columns(sheet)
    if len(cells) == 1:
        named: list[Role | None] = [Role.NAME]
    else:
        named = _named_roles(headers, cells)
    is_guessed = not NAMING & set(named)
    roles = _guessed_roles(sheet, named, cells) if is_guessed else _with_ratings(named, cells)
    roles = chess.with_chess_roles(roles, headers, cells)
    if sheet.corrections.is_for_mixed:
        roles = [
            Role.LABEL if role not in NAMING and _mostly(column, kinds.is_sex) else role
            for role, column in zip(roles, cells, strict=True)
        ]
    sheet.columns = [
        Column(role or Role.IGNORED, header, column[0] if column else "")
        for role, header, column in zip(roles, headers, cells, strict=True)
    ]
    _add_headings_column(sheet)
    sheet.shape = " ".join(column.role for column in sheet.columns)
    if not _take_chosen_roles(sheet):
        _report_doubts(sheet, named, cells, is_guessed=is_guessed)


def _filled_columns(sheet: Worksheet) -> tuple[list[str], list[list[str]]]:
    """The headers and the cells, once the empty columns are gone from every line."""
    lines = sheet.entries
    width = max((len(line.cells) for line in lines), default=0)
    header = [sheet.header.cell(index) if sheet.header else "" for index in range(width)]
    if sheet.has_typed_fields:
        header = [""] * width
    columns = [
        [cell for line in lines if (cell := line.cell(index)) not in ("", DITTO)]
        for index in range(width)
    ]
    # An empty column of partners or clubs still shows whose the next one is.
    kept = [
        index
        for index in range(width)
        if columns[index] or header_words.role_of(header[index]) in (*NAMING, Role.CLUB)
    ]
    for line in lines:
        line.cells = [line.cell(index) for index in kept]
    return [header[index] for index in kept], [columns[index] for index in kept]


def _mostly(cells: Cells, test: Callable[[str], bool]) -> bool:
    return most([test(cell[: limits.NAME_LENGTH]) for cell in cells[:100]])


def _named_roles(headers: list[str], columns: list[list[str]]) -> list[Role | None]:
    """What the headers say, unless the cells belie it: "Are you in a club?" holds no clubs."""
    roles = header_words.roles_of(headers)
    for index, (role, cells) in enumerate(zip(roles, columns, strict=True)):
        is_yes_or_no = _mostly(cells, kinds.is_tick) and not header_words.is_known(headers[index])
        are_ids = role is Role.RATING and _mostly(cells, _is_an_id)
        if role and (is_yes_or_no or are_ids or _mostly(cells, is_contact)):
            roles[index] = Role.IGNORED
    return roles


def _is_an_id(cell: str) -> bool:
    return cell.isdecimal() and len(cell) > 6


def _with_ratings(named: list[Role | None], columns: list[list[str]]) -> list[Role | None]:
    """Under an unknown header, numbers are ratings only if they cannot well be years or fees."""
    roles = list(named)
    for index, cells in enumerate(columns):
        is_varied = 2 * len(set(cells)) > len(cells)
        if roles[index] is None and Role.RATING not in roles and is_varied and _are_ratings(cells):
            roles[index] = Role.RATING
    return roles


def _are_ratings(cells: Cells) -> bool:
    return _mostly(cells, ratings.looks_like_a_rating) and not all(map(_is_a_year, cells))


def _guessed_roles(
    sheet: Worksheet, named: list[Role | None], columns: list[list[str]]
) -> list[Role | None]:
    """The first column of words holds the names, and the next the clubs or the partners."""
    roles = [role or _role_by_look(cells) for role, cells in zip(named, columns, strict=True)]
    rows = len(sheet.entries)
    wordy = [index for index, role in enumerate(roles) if role is None and columns[index]]
    full = [index for index in wordy if 2 * len(columns[index]) >= rows]
    if sheet.has_typed_fields:
        full = wordy
    if not full:
        # A list of schools is headed "School", and entrants can be called 7 and 10.
        fallback = [i for i, role in enumerate(named) if role is Role.CLUB] or wordy
        fallback = fallback or [i for i, cells in enumerate(columns) if not _is_running(cells)]
        return [Role.NAME if [index] == fallback[:1] else role for index, role in enumerate(roles)]
    if len(full) > 1 and _are_clubs_before_names(columns[full[0]], columns[full[1]]):
        full[0], full[1] = full[1], full[0]
    first, *others = full
    roles[first] = Role.NAME
    are_people = kinds.are_korean_people(columns[first])
    for index in others:
        if are_people and roles.count(Role.NAME) < 2 and kinds.are_korean_people(columns[index]):
            roles[index] = Role.NAME
        elif roles.count(Role.CLUB) < roles.count(Role.NAME):
            roles[index] = Role.CLUB
    rated = [index for index, role in enumerate(roles) if role is Role.RATING and not named[index]]
    for index in rated if Role.RATING in named else rated[1:]:
        roles[index] = None
    return roles


def _role_by_look(cells: Cells) -> Role | None:
    """None for words, which may be names, clubs or notes."""
    if ratings.could_be_ratings(cells):
        return Role.RATING
    for test in (
        ratings.is_number,
        is_running_number,
        is_contact,
        kinds.has_date_or_time,
        kinds.is_chess_title,
    ):
        if _mostly(cells, test):
            return Role.IGNORED
    has_repeats = len(set(cells)) < len(cells)
    if has_repeats and (_mostly(cells, kinds.is_tick) or _mostly(cells, kinds.is_sex)):
        return Role.IGNORED
    if _mostly(cells, lambda cell: kinds.is_grade(cell.partition(", ")[0])):
        return Role.LABEL
    return Role.DIVISION if _mostly(cells, kinds.is_division) else None


def _is_running(cells: Cells) -> bool:
    return _mostly(cells, is_running_number) and not ratings.could_be_ratings(cells)


def _are_clubs_before_names(first: Cells, second: Cells) -> bool:
    if kinds.are_korean_people(first):
        return False
    return kinds.are_korean_people(second) or (
        kinds.are_clubs(first) and len(set(second)) == len(second) and len(set(first)) < len(first)
    )


def _add_headings_column(sheet: Worksheet) -> None:
    """As a column, a heading can be given another role like any other."""
    headings = list(dict.fromkeys(line.heading for line in sheet.entries if line.heading))
    if not headings:
        return
    for line in sheet.entries:
        line.cells.append(line.heading)
    are_clubs = _mostly(headings, kinds.has_club_word)
    has_clubs = any(column.role is Role.CLUB for column in sheet.columns)
    role = Role.CLUB if are_clubs and not has_clubs else Role.DIVISION
    sheet.columns.append(Column(role, "", headings[0]))


def _take_chosen_roles(sheet: Worksheet) -> bool:
    """Whether the organiser has chosen otherwise."""
    chosen = sheet.corrections.roles
    if (
        sheet.corrections.shape != sheet.shape
        or len(chosen) != len(sheet.columns)
        or not set(chosen) <= set(Role)
        or " ".join(chosen) == sheet.shape
    ):
        return False
    sheet.columns = [
        replace(column, role=Role(role)) for column, role in zip(sheet.columns, chosen, strict=True)
    ]
    return True


def _report_doubts(
    sheet: Worksheet, named: list[Role | None], columns: list[list[str]], *, is_guessed: bool
) -> None:
    roles = [column.role for column in sheet.columns]
    for column, said, cells in zip(sheet.columns, named, columns, strict=False):
        if not cells or column.role in CHESS_ROLE_TITLES:
            continue
        shown = without_contacts(column.header or column.sample)[:30]
        if column.role is Role.IGNORED and _may_matter(column, said, cells, roles, is_guessed):
            sheet.warn(
                Phrase("The column “{column}” was not read. Choose what it holds.", column=shown)
            )
        elif said is None and _is_unsure(column.role, cells, roles):
            sheet.warn(
                Phrase(
                    "The column “{column}” was taken for: {role}. Check that it is.",
                    column=shown,
                    role=ROLE_TITLES[column.role],
                )
            )


def _may_matter(
    column: Column, said: Role | None, cells: Cells, roles: list[Role], is_guessed: bool
) -> bool:
    if said is not None:
        # A second "Name" may hold partners, or people who are not playing.
        is_a_twin = header_words.is_known(column.header) and _role_by_look(cells) is None
        return is_a_twin and header_words.role_of(column.header) in NAMING
    look = _role_by_look(cells)
    if look is None:
        return is_guessed or (Role.CLUB not in roles and kinds.are_clubs(cells))
    return look is Role.DIVISION or (look is Role.RATING and (is_guessed or look not in roles))


def _is_unsure(role: Role, cells: Cells, roles: list[Role]) -> bool:
    """For a role that was guessed from the cells. Clubs that all differ may be given names."""
    if role is Role.CLUB:
        return len(set(cells)) == len(cells) and not _mostly(cells, kinds.has_club_word)
    if role is Role.RATING:
        return not _are_ratings(cells)
    return role is Role.NAME and roles.count(Role.NAME) > 1 and len(cells) < 3


def _is_a_year(cell: str) -> bool:
    return cell.isdecimal() and len(cell) == 4 and 1930 < int(cell) < 2030
