"""The roles that a table's headers give, wherever the cells bear them out."""

from collections import defaultdict

from tournaments.engine import limits
from tournaments.files.lists import header_words, kinds, ratings
from tournaments.files.lists.column import Column, Look
from tournaments.files.lists.header_words import Meaning
from tournaments.files.lists.roles import NAMING, Role
from tournaments.files.lists.worksheet import Worksheet

Said = defaultdict[Meaning | None, list[Column]]

_WORDY = (Look.WORDS, Look.GRADES, Look.DIVISIONS)
_OF_NAMES = (*header_words.OF_ENTRANTS, Meaning.PARTNER, Meaning.FIRST_NAME, Meaning.LAST_NAME)
_OF_GROUPS = (Meaning.DIVISION, Meaning.GRADE, Meaning.LABEL)
_FITS: dict[Meaning | None, tuple[Look, ...]] = {
    **dict.fromkeys((*_OF_NAMES, Meaning.UNIT), (*_WORDY, Look.EMPTY)),
    **dict.fromkeys(_OF_GROUPS, (*_WORDY, Look.NUMBERS, Look.SEXES, Look.CODES)),
    **dict.fromkeys((Meaning.RATING, Meaning.SEED, Meaning.RANK), (Look.NUMBERS,)),
}


def give_roles_by_header(sheet: Worksheet) -> None:
    said: Said = defaultdict(list)
    for column in sorted(sheet.columns, key=lambda column: not column.is_plain):
        if column.look in _FITS.get(column.meaning, (column.look,)):
            said[column.meaning].append(column)
        elif column.meaning in (*_OF_NAMES, Meaning.RATING) and column.meaning is not Meaning.TEAM:
            # "Are you in a club?" promises no clubs.
            column.is_doubtful = column.is_plain and column.look is not Look.EMPTY
    _give_names(sheet, said)
    _give_clubs(sheet, said)
    _give_divisions(sheet, said)
    # Others fill the gaps of an international rating. Without one, nothing says which counts.
    has_an_order = any(header_words.is_international(c.header) for c in said[Meaning.RATING])
    _give(Role.RATING, said[Meaning.RATING], most=limits.COLUMNS if has_an_order else 1)
    _give(Role.SEED, said[Meaning.SEED][:1])
    # Neither "Ranking" over ratings nor "Attending dinner" is safe to act on.
    for column in said[Meaning.RANK][:1] if not said[Meaning.SEED] else ():
        column.is_doubtful = ratings.are_like_elo(column.cells)
        column.role = Role.SEED if column.is_plain and not column.is_doubtful else Role.IGNORED
    for column in said[Meaning.PLAYING][:1]:
        is_clear = (
            column.is_plain and column.mostly(kinds.is_tick) and len(said[Meaning.PLAYING]) == 1
        )
        column.role = Role.PLAYING if is_clear else Role.IGNORED
        column.is_doubtful = not is_clear and column.has_noes


def _give(role: Role, columns: list[Column], most: int = 1) -> None:
    """A further column with as good a claim is a doubt."""
    for column in columns[:most]:
        column.role = role
    for column in columns[most:]:
        column.is_doubtful = column.is_plain == columns[0].is_plain


def _of_the_first(columns: list[Column]) -> list[Column]:
    return [column for column in columns if column.cells and column.whose == 1]


def _give_names(sheet: Worksheet, said: Said) -> None:
    named = said[Meaning.NAME] + said[Meaning.PAIR]
    for role, columns in (
        (Role.FIRST_NAME, said[Meaning.FIRST_NAME]),
        (Role.LAST_NAME, said[Meaning.LAST_NAME]),
    ):
        _give(role, _of_the_first(columns))
        _give(role, [column for column in columns if column.whose > 1], limits.PEOPLE)
    firsts = [column for column in _of_the_first(named) if column.is_plain]
    if not firsts and not sheet.with_role(*NAMING):
        firsts = sorted(_of_the_first(named + said[Meaning.HANDLE]), key=lambda c: not c.is_plain)
    twins = [column for column in firsts[1:] if column.header == firsts[0].header]
    _give(Role.NAME, [column for column in firsts if column not in twins])
    partners = [column for column in named if column.whose > 1] + said[Meaning.PARTNER]
    _give(Role.PARTNER, partners + twins, limits.COLUMNS)
    for team in _of_the_first(said[Meaning.TEAM])[:1]:
        _give_team(sheet, team)
    if twins and twins[0].role is Role.PARTNER:
        _give_blocks(sheet, firsts[0], twins)


def _give_team(sheet: Worksheet, team: Column) -> None:
    """A team that has one row is the entrant, unless that row is one person's."""
    people = sheet.with_role(*NAMING, Role.PARTNER)
    is_one_a_row = 10 * len(set(team.cells)) >= 9 * len(team.cells) >= 5 * len(sheet.entries)
    are_several = any(column.role is Role.PARTNER or column.holds_rosters for column in people)
    has_halves = bool(sheet.with_role(Role.FIRST_NAME, Role.LAST_NAME))
    if is_one_a_row and (not people or (are_several and not has_halves)):
        team.role = Role.NAME
        _give(Role.PLAYERS, people, limits.COLUMNS)
    else:
        team.is_doubtful = is_one_a_row and len(team.cells) > 3


def _give_blocks(sheet: Worksheet, names: Column, twins: list[Column]) -> None:
    """To fit one page, a long list is often set in blocks side by side, under equal headers."""
    between = sheet.columns[names.index + 1 : twins[0].index]
    before = {column.header for column in sheet.columns[: names.index]}
    # Partners would share a running number, and stand in one table with no gap.
    if any(
        not (c.cells or c.header) or (c.header in before and c.look is Look.NUMBERS)
        for c in between
    ):
        _give(Role.MORE_NAMES, twins, limits.COLUMNS)
    has_doubles = any(column.mostly(header_words.is_for_pairs) for column in sheet.columns)
    twins[0].is_doubtful = twins[0].role is Role.MORE_NAMES or not has_doubles


def _give_clubs(sheet: Worksheet, said: Said) -> None:
    """One for each partner. An empty one still shows whose the next is."""
    people = 1 + len(sheet.with_role(Role.PARTNER) + sheet.with_role(Role.LAST_NAME)[1:])
    for meaning in (Meaning.CLUB, Meaning.TEAM, Meaning.UNIT):
        free = [c for c in said[meaning] if c.role is Role.IGNORED and (c.cells or people > 1)]
        if any(column.cells for column in free):
            _give(Role.CLUB, free[:people], people)
            return


def _give_divisions(sheet: Worksheet, said: Said) -> None:
    """A grade splits divisions only if nearly every row has one."""
    _give(Role.DIVISION, said[Meaning.DIVISION])
    for column in said[Meaning.GRADE] + said[Meaning.LABEL]:
        is_full = 10 * len(column.cells) >= 9 * len(sheet.entries) and column.whose == 1
        if said[Meaning.DIVISION] and column.meaning is Meaning.GRADE and is_full:
            column.role = Role.DIVISION
        elif max(map(len, column.cells)) <= limits.LABEL_LENGTH:
            column.role = Role.LABEL
