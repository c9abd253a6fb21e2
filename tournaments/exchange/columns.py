"""Telling what each column of an entrant list holds."""

import re
from collections.abc import Callable
from enum import StrEnum

from tournaments.engine.phrases import Phrase
from tournaments.exchange.pasted import Rows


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

_TEAM = "team teams teamname 팀 팀명 팀이름 참가팀"
_HEADERS = {
    Role.NAME: "name names fullname player players playername entrant entrants participant "
    "participants participantname competitor athlete student studentname 이름 성명 선수 선수명 "
    "선수이름 참가자 참가자명 참가자이름 학생 학생명 학생이름 성함",
    Role.FIRST_NAME: "firstname first givenname forename",
    Role.LAST_NAME: "lastname last surname familyname 성",
    Role.CLUB: "club clubs clubname school schoolname affiliation organisation organization 소속 "
    "소속팀 소속명 소속클럽 소속학교 학교 학교명 클럽 클럽명 동호회 동호회명",
    Role.RATING: "rating elo rtg fiderating elorating 레이팅",
    Role.LABEL: "label grade agegroup category division class 부수 등급 급수 학년 연령대 부문 "
    "라벨 표시 구분",
    Role.SEED: "seed seeding seedno 시드 시드번호",
    Role.IGNORED: "no nr num number id 번호 순번 연번 순서 timestamp 타임스탬프",
}
_ROLE_OF = {word: role for role, words in _HEADERS.items() for word in words.split()}
_NAMING = {Role.NAME, Role.FIRST_NAME, Role.LAST_NAME}
_TITLE_ROWS = 15
_RUNNING_NUMBER = re.compile(r"\d{1,4}[.)]?")
NUMBER = re.compile(r"\d{1,3}(?:[,.' ]\d{3})+|\d{1,9}(?:[.,]\d{1,2})?")


def find_header(rows: Rows) -> tuple[int, list[Role]] | None:
    """The header's index and its roles. Whatever stands above it is a title."""
    filled = [index for index, row in enumerate(rows) if any(row)]
    top = filled[:_TITLE_ROWS]
    found = [(i, roles) for i in top if (roles := _header_roles(rows[i], _spellings))]
    # A form asks in sentences. So would "Player 1, Club 1", but then the next row does too.
    loose = [(i, roles) for i in top if (roles := _header_roles(rows[i], _words))]
    if (
        len(loose) == 1
        and sum(any(word in _ROLE_OF for word in _words(cell)) for cell in rows[loose[0][0]]) > 1
        and loose[0][0] != filled[-1]
    ):
        found = loose + found

    def known(roles: list[Role]) -> int:
        return sum(role is not Role.IGNORED for role in roles)

    # A title may itself be a word such as "Players", so the fullest header wins.
    for index, roles in sorted(found, key=lambda header: -known(header[1])):
        above = [i for i in filled if i < index]
        # Further down, one word alone may be a name: it takes a blank line to show a title.
        is_lone_word = sum(map(bool, rows[index])) == 1
        if not above or not is_lone_word or (len(above) <= 3 and not any(rows[index - 1])):
            return index, roles
    return None


def _header_roles(row: list[str], spell: Callable[[str], list[str]]) -> list[Role] | None:
    spellings = list(map(spell, row))
    roles = [
        next((_ROLE_OF[word] for word in words if word in _ROLE_OF), None) for words in spellings
    ]
    if Role.LAST_NAME in roles and Role.FIRST_NAME not in roles:
        # Beside "성" or "Surname", "이름" or "Name" is the given name.
        roles = [Role.FIRST_NAME if role is Role.NAME else role for role in roles]
    # A team is the entrant, unless the list also names people: then it is their club.
    team = Role.CLUB if _NAMING & set(roles) else Role.NAME
    teams = [index for index, words in enumerate(spellings) if set(words) & set(_TEAM.split())]
    if teams and team not in roles:
        roles[teams[0]] = team
    if not _NAMING & set(roles):
        # Two known headers show a header row. Its names are in the unknown column, or are clubs.
        unknown = [index for index, cell in enumerate(row) if cell and roles[index] is None]
        clubs = [index for index, role in enumerate(roles) if role is Role.CLUB]
        if sum(role is not None for role in roles) < 2 or not (unknown or clubs):
            return None
        roles[(unknown or clubs)[0]] = Role.NAME
    # "Player 1" and "Player 2" are a doubles pair. Any other role is taken once.
    return [
        role
        if role and (role not in roles[:i] or (role is Role.NAME and "2" in row[i]))
        else Role.IGNORED
        for i, role in enumerate(roles)
    ]


def _spellings(cell: str) -> list[str]:
    """The header whole, then its parts: "이름(필수)" and "Club / School" are still known."""
    parts = [cell, *re.split(r"[/()\[\]]", cell)] if len(cell) <= 40 else []
    return [re.sub(r"[\W_]", "", part.casefold()) for part in parts]


def _words(cell: str) -> list[str]:
    """Also each word that says who or from where, without its number or its Korean particle."""
    words = [word.rstrip("을를은는") for word in re.findall(r"[^\W\d_]+", cell[:80].casefold())]
    telling = [
        w
        for w in words
        if _ROLE_OF.get(w) in (Role.NAME, Role.CLUB, Role.RATING) or w in _TEAM.split()
    ]
    # "Name of your school" is a club.
    return _spellings(cell) + sorted(telling, key=lambda word: _ROLE_OF.get(word) is Role.NAME)


def guess_roles(rows: Rows, width: int) -> list[Role]:
    """With no header: name and club, after any running number. Other numbers are ratings."""
    columns = [[row[index] for row in rows if row[index]] for index in range(width)]
    filled = [index for index, cells in enumerate(columns) if cells]
    if len(filled) > 1 and all(_RUNNING_NUMBER.fullmatch(cell) for cell in columns[filled[0]]):
        filled = filled[1:]
    roles = [Role.IGNORED] * width
    for index in filled:
        is_numeric = Role.NAME in roles and all(NUMBER.fullmatch(cell) for cell in columns[index])
        wanted = [Role.RATING] if is_numeric else [Role.NAME, Role.CLUB]
        roles[index] = next((role for role in wanted if role not in roles), Role.IGNORED)
    return roles
