"""Each line's cells as an entrant."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest

from tournaments.engine.people import Person, clubs_of, in_clubs, names_of
from tournaments.engine.phrases import Counted, Phrase
from tournaments.engine.record import Entrant, Rating
from tournaments.engine.setup import is_bye
from tournaments.engine.text import searchable
from tournaments.exchange.lists import header_words, kinds, ratings
from tournaments.exchange.lists.contacts import has_contact, without_contacts
from tournaments.exchange.lists.corrections import Guess
from tournaments.exchange.lists.names import Named, read_names
from tournaments.exchange.lists.worksheet import Line, Note, Question, Role, Worksheet

_COMMA = re.compile(",")
_HANGUL = re.compile("[가-힣]+")
_SPACED_OUT = re.compile("[가-힣](?: [가-힣]){1,3}")  # 김 하 늘, to fill a column's width
_NOTHING = {"-", "–", "—", ".", "없음", "무소속", "개인", "n/a", "none", "no club", "unattached"}
_CANCELLED = {"취소", "참가 취소", "참가취소", "cancelled", "canceled", "withdrawn"}
_MOST_WARNINGS = 5


@dataclass(frozen=True)
class Row:
    """One line of the list, and the entrant that was read from it."""

    line: Line
    entrant: Entrant | None = None
    division: str = ""
    seed: Rating | None = None  # from a column of seeds


def read_rows(sheet: Worksheet) -> list[Row]:
    lines = sheet.entries
    _report_contacts(sheet, lines)
    people = _people(sheet, lines)
    rated = _ratings(sheet, lines, people)
    divisions = _divisions(sheet, lines)
    seeds = _numbers(sheet, lines, _indexes(sheet, Role.SEED))
    read = {}
    for line, named, rating, division, seed in zip(
        lines, people, rated, divisions, seeds, strict=True
    ):
        entrant = _entrant(sheet, line, named, rating)
        _leave_out_non_players(sheet, line, entrant, named)
        read[line] = Row(line, entrant if entrant.name else None, division, seed)
    return [read.get(line) or Row(line) for line in sheet.lines]


def _indexes(sheet: Worksheet, role: Role) -> list[int]:
    return [index for index, column in enumerate(sheet.columns) if column.role is role]


def _cell(line: Line, index: int | None) -> str:
    """Whatever role a column is given, a contact in it goes no further."""
    text = "" if index is None else without_contacts(line.cells[index])
    return "" if text.casefold() in _NOTHING else text


def _report_contacts(sheet: Worksheet, lines: list[Line]) -> None:
    if count := sum(has_contact(line.typed) for line in lines):
        text = Counted(
            "The phone number or e-mail address on {count} line is not used.",
            "The phone numbers and e-mail addresses on {count} lines are not used.",
            count,
        )
        sheet.notes.append(Note(text))


def _people(sheet: Worksheet, lines: list[Line]) -> list[list[Named]]:
    """Each column of names, or of first and last names, is one partner."""
    wholes = _indexes(sheet, Role.NAME)
    parts = list(zip_longest(_indexes(sheet, Role.FIRST_NAME), _indexes(sheet, Role.LAST_NAME)))
    cells = [
        [_joined(_cell(line, first), _cell(line, last)) for first, last in parts]
        + [_closed_up(without_contacts(line.cells[index])) for index in wholes]
        for line in lines
    ]
    if wholes and parts and not header_words.is_for_a_partner(sheet.columns[wholes[0]].header):
        # Beside first and last names, a column "Name" is the same person again.
        cells = [[row[len(parts)] or row[0], *row[len(parts) + 1 :]] for row in cells]
    width = len(cells[0]) if cells else 0
    clubs = _indexes(sheet, Role.CLUB)
    read = read_names(
        sheet,
        [cell for row in cells for cell in row],
        is_for_pairs=any(header_words.is_for_pairs(sheet.columns[i].header) for i in wholes),
        has_clubs=bool(clubs),
    )
    return [
        _with_clubs(read[number * width : (number + 1) * width], [_cell(line, i) for i in clubs])
        for number, line in enumerate(lines)
    ]


def _joined(first: str, last: str) -> str:
    if f" {first} " in f" {last} " and first != last:
        return last  # beside "First name", "Name" held the whole name after all
    # A Korean name is written family name first, with no space.
    return last + first if _HANGUL.fullmatch(last + first) else f"{first} {last}".strip()


def _closed_up(name: str) -> str:
    """Also without the comma that ends each line of some lists."""
    name = name.rstrip(",; ")
    return name.replace(" ", "") if _SPACED_OUT.fullmatch(name) else name


def _with_clubs(columns: list[list[Named]], clubs: list[str]) -> list[Named]:
    people = [named for column in columns for named in column]
    if len(clubs) == len(columns) > 1:
        for column, club in zip(columns, clubs, strict=True):
            for named in column:
                named.club = club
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


def _ratings(sheet: Worksheet, lines: list[Line], people: list[list[Named]]) -> list[Rating | None]:
    """The international rating comes first, and the next fills its gaps."""
    indexes = _indexes(sheet, Role.RATING)
    indexes.sort(key=lambda index: not header_words.is_international(sheet.columns[index].header))
    if len(indexes) > 1:
        first, second = (sheet.columns[i].header or sheet.columns[i].sample for i in indexes[:2])
        text = Phrase(
            "Ratings come from “{first}”, or else “{second}”.", first=first, second=second
        )
        sheet.notes.append(Note(text))
    typed = [next((named.rating for named in row if named.rating), "") for row in people]
    in_brackets = ratings.read_column(sheet, typed)
    in_columns = _numbers(sheet, lines, indexes)
    return [first or second for first, second in zip(in_columns, in_brackets, strict=True)]


def _numbers(sheet: Worksheet, lines: list[Line], indexes: Sequence[int]) -> list[Rating | None]:
    """For each line, the first of these columns that holds a number."""
    found: list[Rating | None] = [None] * len(lines)
    unreadable = []
    for index in indexes:
        cells = [_cell(line, index) for line in lines]
        values = ratings.read_column(sheet, cells)
        found = [known or value for known, value in zip(found, values, strict=True)]
        unreadable += [
            Phrase(
                "Line {line}: “{value}” is not a number and was left out.",
                line=line.number,
                value=cell[:20],
            )
            for line, cell in zip(lines, cells, strict=True)
            if cell.strip("-–—") and not ratings.is_number(cell)
        ]
    for warning in unreadable[:_MOST_WARNINGS]:
        sheet.warn(warning)
    return found


def _divisions(sheet: Worksheet, lines: list[Line]) -> list[str]:
    indexes = _indexes(sheet, Role.DIVISION)
    if not indexes:
        return [""] * len(lines)
    grades = [
        index
        for index in _indexes(sheet, Role.LABEL)
        if header_words.is_for_grades(sheet.columns[index].header)
        and not header_words.is_for_a_partner(sheet.columns[index].header)
    ]
    if grades and sheet.decide(_grade_question(sheet.columns[grades[0]].header), True):
        indexes += grades
    spellings: dict[str, str] = {}
    typed = [" ".join(filter(None, (_cell(line, index) for index in indexes))) for line in lines]
    return [spellings.setdefault(searchable(division), division) for division in typed]


def _grade_question(header: str) -> Question:
    return Question(
        guess=Guess.GRADE_JOINS,
        if_yes=Phrase("Each division was split by “{header}”.", header=header),
        say_no=Phrase("Do not split"),
        if_no=Phrase("“{header}” is only a label.", header=header),
        say_yes=Phrase("Split by it"),
    )


def _entrant(sheet: Worksheet, line: Line, people: list[Named], rating: Rating | None) -> Entrant:
    members = tuple(Person(named.name, named.club) for named in people)
    if not members and sheet.is_put_back(line):
        members = (Person(without_contacts(line.text)),)
    cells = [_cell(line, index) for index in _indexes(sheet, Role.LABEL)]
    labels = [label for cell in cells for label in kinds.split_outside_brackets(cell, _COMMA)]
    labels += [label for named in people for label in named.labels]
    entrant = Entrant(names_of(members), clubs_of(members), rating)
    if members != entrant.people or len(members) > 1:
        entrant = replace(entrant, members=members)
    return entrant.with_labels(list(dict.fromkeys(labels)))


def _leave_out_non_players(
    sheet: Worksheet, line: Line, entrant: Entrant, people: list[Named]
) -> None:
    if not entrant.name:
        has_details = any(
            _cell(line, index)
            for role in (Role.CLUB, Role.RATING)
            for index in _indexes(sheet, role)
        )
        line.reason = Phrase("has no name")
        line.is_doubtful = has_details or has_contact(line.typed)
    elif is_bye(entrant.name) and not sheet.corrections.keeps_byes:
        sheet.leave_out(line, Phrase("a bye, which has a slot only under “As listed”"))
    elif any(named.is_cancelled for named in people) or any(
        cell.casefold() in _CANCELLED for cell in line.cells
    ):
        sheet.leave_out(line, Phrase("marked as cancelled"), is_doubtful=True)
