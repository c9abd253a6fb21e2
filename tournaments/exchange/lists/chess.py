"""The columns that only a chess report needs. Other lists' sexes and birth dates are not stored."""

import re
from collections.abc import Iterable, Sequence

from tournaments.engine import limits, particulars
from tournaments.engine.errors import Refused
from tournaments.engine.particulars import NO_PARTICULARS, Particulars
from tournaments.engine.phrases import Joined, Phrase
from tournaments.engine.record import Entrant
from tournaments.engine.typed_dates import are_day_first
from tournaments.exchange.lists.worksheet import (
    CHESS_ROLE_TITLES,
    Line,
    Note,
    Role,
    Worksheet,
    most,
)

_HEADERS = {
    Role.FIDE_ID: r"(id)?fide(id|no|nr|num|number|code|번호|아이디)?|fin",
    Role.FEDERATION: r"(fide)?(fed|federation)|country|nation|연맹|국가|국적",
    Role.TITLE: r"(fide|chess)?(title|titel|tit)|타이틀|칭호",
    Role.SEX: r"sex|gender|성별",
    Role.BORN: (
        r"born|dob|yob|b(irth)?(date|day|year)|birth|(date|year)ofbirth|생년(월일)?|출생[연년]도"
    ),
}
_MOST_WARNINGS = 5
_ID_OR_DATE = re.compile(
    r"\b(\d{6,}|(19|20)\d\d[-./] ?\d\d?[-./] ?\d\d?|\d\d?[-./]\d\d?[-./](19|20)\d\d)\b"
)


def with_chess_roles(
    roles: list[Role | None], headers: Sequence[str], columns: Sequence[Sequence[str]]
) -> list[Role | None]:
    """A list is a chess list if it has a column of titles, or "FIDE" in a header."""
    found: dict[Role, int] = {}
    for index, (header, cells) in enumerate(zip(headers, columns, strict=True)):
        if roles[index] in (None, Role.IGNORED) and (role := _role_of(header, cells)):
            found.setdefault(role, index)
    says_fide = any("fide" in header.casefold() for header in headers)
    if not (says_fide or Role.TITLE in found):
        return roles
    by_index = {index: role for role, index in found.items()}
    return [by_index.get(index, role) for index, role in enumerate(roles)]


def _role_of(header: str, cells: Sequence[str]) -> Role | None:
    # Swiss-Manager leaves the column of titles without a header.
    if not header and cells and set(cells) <= set(particulars.TITLES):
        return Role.TITLE
    word = re.sub(r"[\W_]", "", header[: limits.NAME_LENGTH].partition("(")[0].casefold())
    role = next((role for role, words in _HEADERS.items() if re.fullmatch(words, word)), None)
    if role in (Role.TITLE, Role.FEDERATION):
        # They may be Mr and Ms, or Korea and Japan.
        return role if most([_is_readable(role, cell) for cell in cells[:100]]) else None
    return role


def _is_readable(role: Role, cell: str) -> bool:
    try:
        particulars.spelled(role, cell[: limits.NAME_LENGTH])
    except Refused:
        return False
    return True


def read_particulars(sheet: Worksheet, lines: Sequence[Line]) -> list[Particulars]:
    indexes = {role: found[0] for role in CHESS_ROLE_TITLES if (found := sheet.indexes(role))}
    if not indexes:
        return [NO_PARTICULARS] * len(lines)
    if indexes.keys() & {Role.FIDE_ID, Role.BORN}:
        sheet.notes.append(
            Note(Phrase("Ids and birth dates are kept for the chess report, and never shown."))
        )
    read: list[dict[str, str]] = [{} for _ in lines]
    problems = []
    for role, index in indexes.items():
        is_day_first = are_day_first(line.cells[index] for line in lines)
        for line, own in zip(lines, read, strict=True):
            try:
                own[role] = particulars.spelled(role, line.cells[index], is_day_first=is_day_first)
            except Refused as error:
                problems.append(
                    Phrase(
                        "Line {line}: {problem} It was left out.",
                        line=line.number,
                        problem=error.phrase,
                    )
                )
    for problem in problems[:_MOST_WARNINGS]:
        sheet.warn(problem)
    return [Particulars(**own) for own in read]


def exposed_particulars(entrants: Iterable[Entrant]) -> list[Note]:
    """Without a header, nothing says what such a number is, and it stays where it was typed."""
    names = [e.name for e in entrants if _ID_OR_DATE.search(f"{e.name} {e.affiliation}")]
    if not names:
        return []
    warning = Phrase(
        "Everyone will see what looks like an id or a birth date here: {names}. "
        "To keep them private, put them in columns headed “FIDE ID” and “Birth date”.",
        names=Joined.few(names, 3),
    )
    return [Note(warning, is_warning=True)]
