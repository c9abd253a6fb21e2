"""A go list's columns: the grade, whatever heads it, and the rating and country beside it."""

import re
from collections.abc import Sequence
from dataclasses import replace

from tournaments.engine import limits
from tournaments.engine.language.go_grades import grade_label, is_go_grade
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.settings.flags import FLAGS
from tournaments.files.lists import go_signs, header_words, kinds
from tournaments.files.lists.column import Column, Look
from tournaments.files.lists.go_signs import Verdict
from tournaments.files.lists.header_words import Meaning
from tournaments.files.lists.roles import Role
from tournaments.files.lists.worksheet import Row, Worksheet

_OF_STRENGTH = (Meaning.GRADE, Meaning.RANK, Meaning.RATING)
_SAY_LITTLE = (None, Meaning.LABEL, Meaning.TITLE, Meaning.UNUSED)
_RATING = re.compile(r"gor|rt", re.IGNORECASE)
_COUNTRY = re.compile(r"co|cc|country ?code", re.IGNORECASE)
_NO_COUNTRY = ("XX", "--")


def give_roles(sheet: Worksheet) -> None:
    """After the headers have had their say, since "Rank" and "Grade" mean other things too."""
    verdicts = {c: _verdict(sheet, c) for c in sheet.columns if _could_hold_grades(c)}
    best = max(verdicts, key=lambda column: (verdicts[column], _is_headed(column)), default=None)
    if best is None or not go_signs.decide(sheet, verdicts[best], grade_label(best.cells)):
        return
    for column in verdicts:
        if column.meaning is not Meaning.LABEL:  # such as the grade that a database suggests
            column.look, column.role, column.is_doubtful = Look.CODES, Role.IGNORED, False
    best.look, best.role, best.is_doubtful = Look.GO_GRADES, Role.LABEL, False
    for column in sheet.with_role(Role.IGNORED):
        column.role = _role_beside_grades(sheet, column)


def doubt_unread_grades(sheet: Worksheet) -> None:
    """A bare 3 under 기력 could be kyu or dan."""
    for column in sheet.with_role(Role.IGNORED) if not sheet.is_of_go else ():
        is_for_go = sheet.purpose.is_for_go or not column.header.isascii()
        column.is_doubtful |= is_for_go and bool(column.cells) and _names_go_grades(column)


def _verdict(sheet: Worksheet, column: Column) -> Verdict:
    grades = list(filter(is_go_grade, column.cells))
    others = [cell for cell in _stated(column) if not is_go_grade(cell)]
    verdict = go_signs.judge(sheet, grades, others, is_headed=_is_headed(column))
    # A header such as "Class" or "Race" answers the question.
    return Verdict.NO if verdict is Verdict.PERHAPS and column.header else verdict


def _names_go_grades(column: Column) -> bool:
    return header_words.names_go_grades(column.header)


def _is_headed(column: Column) -> bool:
    return column.meaning in _OF_STRENGTH or _names_go_grades(column)


def _stated(column: Column) -> list[str]:
    return [cell for cell in column.cells if not kinds.NO_GRADE.fullmatch(cell)]


def _could_hold_grades(column: Column) -> bool:
    if not (_is_headed(column) or column.meaning in _SAY_LITTLE):
        return False
    cells = _stated(column)[:100]
    return 2 * sum(map(is_go_grade, cells)) >= len(cells) > 0


def _role_beside_grades(sheet: Worksheet, column: Column) -> Role:
    if _RATING.fullmatch(column.header) and not sheet.with_role(Role.RATING):
        return Role.RATING
    may_be_countries = (
        not column.header
        or column.meaning is Meaning.FEDERATION
        or _COUNTRY.fullmatch(column.header)
    )
    is_coded = column.mostly(lambda cell: cell in _NO_COUNTRY or _flag(cell))
    is_first = not sheet.with_role(Role.FLAG)
    return Role.FLAG if may_be_countries and is_coded and is_first else Role.IGNORED


def _flag(code: str) -> str:
    """The EGF writes UK for GB."""
    flag = "GB" if code.upper() == "UK" else code.upper()
    return flag if flag in FLAGS else ""


def add_flags(rows: Sequence[Row]) -> None:
    for row in rows:
        if row.entrant and (codes := row.texts(Role.FLAG)):
            row.entrant = replace(row.entrant, flag=_flag(codes[0]))


def grade_in(sheet: Worksheet, row: Row, cell: str) -> str:
    """The label that a cell of the column of grades gives."""
    if not cell or kinds.NO_GRADE.fullmatch(cell):
        return ""
    if not is_go_grade(cell):
        sheet.doubt_line(row.line, Phrase("“{text}” is not a grade.", text=cell[:20]))
    return cell if len(cell) <= limits.LABEL_LENGTH else ""
