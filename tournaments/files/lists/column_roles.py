"""What each column holds: by its cells first, its header second, and the organiser's word last."""

import re

from tournaments.engine.language.text import letters_wide
from tournaments.files.lists import chess, go_columns, kinds, ratings
from tournaments.files.lists.column import Column, Look
from tournaments.files.lists.header_roles import give_roles_by_header
from tournaments.files.lists.header_words import Meaning
from tournaments.files.lists.lines import DITTO
from tournaments.files.lists.roles import NAMING, Role
from tournaments.files.lists.worksheet import Worksheet, digest

UNHEADED = "unheaded-"  # begins the signature of a table that no other can be known to be like
_FEWEST_TO_TELL = 6  # rows, to tell that words which never or always repeat are not clubs
_FEWEST_IN_A_DIVISION = 10  # on average. Clubs send fewer
_FOR_SEVERAL = (Role.LABEL, Role.DIVISION, Role.PLAYERS, Role.MORE_NAMES, Role.IGNORED)


def assign_roles(sheet: Worksheet) -> None:
    lines, header = sheet.entries, sheet.header
    if sheet.is_table and header and header.is_lone_cell and not sheet.use_of(header):
        header = None  # one word above several columns says what the table is
    for index in range(max((len(line.cells) for line in sheet.lines), default=1)):
        cells = [cell for line in lines if (cell := line.cell(index)) not in ("", DITTO)]
        sheet.columns.append(Column(index, header.cell(index) if header else "", cells))
    if not sheet.is_table:
        sheet.columns[0].role = Role.NAME
        return
    give_roles_by_header(sheet)
    go_columns.give_roles(sheet)
    _guess_from_cells(sheet)
    go_columns.doubt_unread_grades(sheet)
    chess.give_roles(sheet)
    for column in sheet.columns:
        if column.holds_ticks and kinds.DIVISION.fullmatch(column.header):
            column.role, column.is_doubtful = Role.DIVISION, False
        if sheet.purpose.is_for_mixed and column.look is Look.SEXES:
            column.role = Role.LABEL
    headers = "\t".join(column.header for column in sheet.columns).rstrip().casefold()
    roles = " ".join(column.role for column in sheet.columns)
    sheet.signature = digest(headers) if headers else UNHEADED + digest(roles)
    for table, index, role in sheet.corrections.columns:
        if table == sheet.signature and 0 <= index < len(sheet.columns):
            _choose(sheet, sheet.columns[index], role)


def _guess_from_cells(sheet: Worksheet) -> None:
    """For the columns whose header says nothing, or that have none."""
    unknown = [column for column in sheet.columns if column.cells and not column.meaning]
    is_blind = not sheet.with_role(*NAMING)
    if is_blind and not _guess_names(sheet, unknown):
        return
    names = sheet.with_role(*NAMING)[0]
    # Those that are like clubs come first. Then the neighbours, and those on the right.
    unknown.sort(key=lambda each: (abs(each.index - names.index) > 1, each.index < names.index))
    unknown.sort(key=lambda c: (not c.mostly(kinds.CLUB_WORD.search), not kinds.are_clubs(c.cells)))
    for column in unknown:
        if column.role is Role.IGNORED:
            guess = _guess_words if column.look is Look.WORDS else _guess_details
            column.role, column.is_doubtful = guess(sheet, column, names, is_blind)


def _guess_names(sheet: Worksheet, unknown: list[Column]) -> bool:
    """The first column of words that differ. A list of schools is headed "School"."""
    wordy = [c for c in sheet.columns if c.meaning in (None, Meaning.ID) and c.look is Look.WORDS]
    wordy = [column for column in wordy if column.role is not Role.FLAG]
    wordy = [column for column in wordy if 2 * len(column.cells) >= len(sheet.entries)]
    people = [column for column in wordy if kinds.are_korean_people(column.cells)]
    varied = [column for column in wordy if not kinds.are_clubs(column.cells)]
    varied.sort(key=lambda column: column.mostly(lambda cell: re.search(r" \d", cell)))  # addresses
    wordy.sort(key=lambda column: -len(set(column.cells)))
    clubs, filled = sheet.with_role(Role.CLUB), [column for column in sheet.columns if column.cells]
    for names in (people or varied or wordy or clubs or filled)[:1]:
        # Without a figure in it, the first row may be a header.
        is_clear = names in people or any(column.look is not Look.WORDS for column in unknown)
        has_no_names = not any(column.meaning is Meaning.NAME for column in sheet.columns)
        is_sure = (names in clubs and has_no_names) or (is_clear and names in wordy and not clubs)
        names.role, names.is_doubtful = Role.NAME, not is_sure
    return bool(filled)


def _guess_details(
    sheet: Worksheet, column: Column, names: Column, is_blind: bool
) -> tuple[Role, bool]:
    """Its role, and whether that is in doubt."""
    are_filled = [bool(line.cell(column.index).strip(DITTO)) for line in sheet.entries[:6]]
    if are_filled == [True, False] * 3:
        return Role.IGNORED, True  # it may number pairs that have two rows each
    if column.look is Look.NUMBERS and not sheet.with_role(Role.RATING):
        are_like_elo = ratings.are_like_elo(column.cells)
        if are_like_elo or (is_blind and column.mostly(ratings.looks_like_a_rating)):
            if column.index < names.index:
                return Role.IGNORED, True  # they could be ids
            return Role.RATING, not (are_like_elo and is_blind)
    if column.look is Look.DIVISIONS and not sheet.with_role(Role.DIVISION):
        return (Role.DIVISION, False) if is_blind else (Role.IGNORED, True)
    if column.look is Look.GRADES and is_blind:
        return Role.LABEL, column.cells[0].isascii()
    return Role.IGNORED, False


def _guess_words(
    sheet: Worksheet, column: Column, names: Column, is_blind: bool
) -> tuple[Role, bool]:
    needs_a_club = len(sheet.with_role(Role.CLUB)) <= len(sheet.with_role(Role.PARTNER))
    if needs_a_club and column.mostly(lambda cell: len(cell) > 2 and kinds.CLUB_WORD.search(cell)):
        return Role.CLUB, False
    if 2 * len(column.cells) < len(sheet.entries):
        return Role.IGNORED, is_blind
    repeat, is_beside = kinds.mostly_repeat(column.cells), abs(column.index - names.index) == 1
    are_halves = is_beside and not repeat and names.holds_half_names and column.holds_half_names
    if not is_blind:
        are_words = len(set(column.cells)) > 1 and column.mostly(
            lambda cell: letters_wide(cell) > 2 and "," not in cell
        )
        could_be_clubs = needs_a_club and is_beside and repeat and are_words
        return Role.IGNORED, could_be_clubs or (are_halves and len(sheet.with_role(*NAMING)) == 1)
    are_people = kinds.are_korean_people(names.cells)
    if column.holds_rosters or (
        sheet.purpose.is_of_teams and len(sheet.columns) > 2 and not repeat
    ):
        return Role.PLAYERS, True
    if are_people and kinds.are_korean_people(column.cells) and not sheet.with_role(Role.PARTNER):
        return Role.PARTNER, True
    rows, different = len(column.cells), len(set(column.cells))
    if rows >= _FEWEST_TO_TELL and (are_halves or different in (1, rows)):
        return Role.LAST_NAME if are_halves else Role.IGNORED, True
    if rows >= _FEWEST_IN_A_DIVISION * different and not sheet.with_role(Role.DIVISION):
        return Role.IGNORED if column.header else Role.DIVISION, True
    between = sheet.columns[names.index : column.index]
    is_near = is_beside if column.header else all(c.look is not Look.GRADES for c in between)
    if needs_a_club and (are_people or is_near) and rows < _FEWEST_IN_A_DIVISION * different:
        return Role.CLUB, not (are_people and different < rows)
    return Role.IGNORED, True


def _choose(sheet: Worksheet, column: Column, role: Role) -> None:
    """The column that had that role gives way, so that one tap is enough."""
    former, column.role, column.is_chosen = column.role, Role.IGNORED, True
    rivals = [] if role in _FOR_SEVERAL else sheet.with_role(role)
    halves = sheet.with_role(Role.FIRST_NAME, Role.LAST_NAME)
    if role is Role.NAME:
        rivals += halves if len(halves) > 1 else []
    elif role is Role.CLUB and len(rivals) <= len(sheet.with_role(Role.PARTNER)):
        rivals = []
    else:
        rivals = [rival for rival in rivals if not rival.is_chosen]
    is_a_swap = {former, role} in ({Role.NAME, Role.CLUB}, {Role.FIRST_NAME, Role.LAST_NAME})
    for rival in rivals:
        rival.role = former if is_a_swap and rival.role is role else Role.IGNORED
        rival.is_doubtful = False
    if role is Role.NAME and len(sheet.with_role(Role.PARTNER)) > 1:  # then it is their team's
        for player in rivals + sheet.with_role(Role.PARTNER):
            player.role = Role.PLAYERS
    if role is Role.PLAYERS or (role is Role.DIVISION and column.holds_ticks):
        for later in sheet.columns[column.index + 1 :]:  # these come several in a row
            is_alike = later.meaning is column.meaning and later.look is column.look
            if is_alike and not later.is_chosen:
                later.role, later.is_doubtful = role, False
    column.role, column.is_doubtful = role, False
    names = sheet.with_role(*NAMING)
    if role is Role.MORE_NAMES and names and (width := column.index - names[0].index) > 0:
        for step, later in enumerate(sheet.columns[column.index :]):
            later.role, later.is_doubtful = Role.IGNORED if step % width else role, False
