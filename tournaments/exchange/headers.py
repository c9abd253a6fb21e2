"""Finding an entrant list's header, and reading its words in English or Korean."""

import re
from collections.abc import Callable

from tournaments.engine import limits
from tournaments.exchange.columns import Role
from tournaments.exchange.pasted import Rows, is_running_number, most

_TEAM = "team teams teamname 팀 팀명 팀이름 참가팀"
_COMPANIONS = (
    "parent guardian contact emergency coach teacher captain manager "
    "보호자 학부모 부모 지도교사 담당교사 교사 지도자 인솔자 담당자 감독 코치 대표자 주장"
)
_HEADERS = {
    Role.NAME: "name names fullname player players playername entrant entrants participant "
    "participants participantname competitor athlete student studentname 이름 성명 선수 선수명 "
    "선수이름 참가자 참가자명 참가자이름 학생 학생명 학생이름 성함 명단 참가자명단 선수명단 신청자 "
    "닉네임 nickname gamertag child",
    Role.FIRST_NAME: "firstname first givenname forename",
    Role.LAST_NAME: "lastname last surname familyname 성",
    Role.CLUB: "club clubs clubname school schoolname affiliation organisation organization 소속 "
    "소속팀 소속명 소속클럽 소속학교 학교 학교명 클럽 클럽명 동호회 동호회명",
    Role.RATING: "rating elo rtg fiderating elorating 레이팅",
    Role.LABEL: "label grade agegroup category division class 부수 등급 급수 학년 연령대 부문 "
    "라벨 표시 구분",
    Role.SEED: "seed seeding seedno 시드 시드번호",
    Role.IGNORED: "no nr num number id 번호 순번 연번 순서 timestamp 타임스탬프 phone mobile "
    "email gender sex age notes 연락처 전화번호 휴대폰 이메일 성별 나이 생년월일 비고 "
    + _COMPANIONS,
}
_ROLE_OF = {word: role for role, words in _HEADERS.items() for word in words.split()}
_NAMING = {Role.NAME, Role.FIRST_NAME, Role.LAST_NAME}
_TITLE_ROWS = 15
_MOST_TITLE_LINES = 3


def find_header(rows: Rows) -> tuple[int, list[Role]] | None:
    """The header's index and its roles. Whatever stands above it is a title."""
    filled = [index for index, row in enumerate(rows) if any(row)]
    top = {index: rows[index][: limits.COLUMNS] for index in filled[:_TITLE_ROWS]}
    found = [(i, roles) for i in top if (roles := _header_roles(top[i], _spellings))]
    # A form asks in sentences. So would "Player 1, Club 1", but then the next row does too.
    loose = [(i, roles) for i in top if (roles := _header_roles(top[i], _words))]
    if (
        len(loose) == 1
        and sum(any(word in _ROLE_OF for word in _words(cell)) for cell in top[loose[0][0]]) > 1
        and loose[0][0] != filled[-1]
    ):
        found = loose + found

    def known(roles: list[Role]) -> int:
        return sum(role is not Role.IGNORED for role in roles)

    # A title may itself be a word such as "Players", so the fullest header wins.
    for index, roles in sorted(found, key=lambda header: -known(header[1])):
        above = [i for i in filled if i < index]
        # Further down, a lone "Team" may be an entrant: it takes a blank line to show a title.
        cells = list(filter(None, rows[index]))
        is_plain = _is_a_word_for_names(cells[0]) or not any(rows[index - 1])
        if not above or len(cells) > 1 or (len(above) <= _MOST_TITLE_LINES and is_plain):
            return index, roles
    if filled and (roles := _clubs_alone(top[filled[0]])):
        return filled[0], roles
    return None


def head_of(rows: Rows) -> tuple[int, list[Role]]:
    """The index of the last line above the entrants, and its roles if it is a header."""
    index, roles = find_header(rows) or (-1, [])
    is_wide = most([sum(map(bool, row)) > 1 for row in rows[index + 1 :] if any(row)])
    # One word over several columns, such as "Players", is only a title.
    if roles and not (is_wide and sum(map(bool, rows[index])) == 1):
        return index, roles
    return max(index, _first_numbered(rows) - 1), []


def _first_numbered(rows: Rows) -> int:
    """Where a numbered table starts, below a title or a header in words that we do not know."""
    filled = {index: cells for index, row in enumerate(rows) if (cells := list(filter(None, row)))}
    numbered = {i: len(cells) > 1 and is_running_number(cells[0]) for i, cells in filled.items()}
    if most(list(numbered.values())):
        first = next(index for index in filled if numbered[index])
        is_one = re.sub(r"\D", "", filled[first][0]).lstrip("0") == "1"
        if is_one and list(filled).index(first) <= _MOST_TITLE_LINES + 1:
            return first
    return 0


def _is_a_word_for_names(cell: str) -> bool:
    word = next(iter(_spellings(cell)), "")
    return _ROLE_OF.get(word) is Role.NAME or word in ("teamname", "팀명", "팀이름")


def _clubs_alone(row: list[str]) -> list[Role] | None:
    """A list of schools is headed "School"."""
    words = [word for cell in row if cell for word in _spellings(cell)[:1] or [""]]
    if [_ROLE_OF.get(word) for word in words] != [Role.CLUB]:
        return None
    return [Role.NAME if cell else Role.IGNORED for cell in row]


def _header_roles(row: list[str], spell: Callable[[str], list[str]]) -> list[Role] | None:
    spellings = list(map(spell, row))
    roles = [
        next((_ROLE_OF[word] for word in words if word in _ROLE_OF), None) for words in spellings
    ]
    if Role.LAST_NAME in roles and Role.FIRST_NAME not in roles:
        # Beside "성" or "Surname", "이름" or "Name" is the given name.
        roles = [Role.FIRST_NAME if role is Role.NAME else role for role in roles]
    elif Role.FIRST_NAME in roles and Role.LAST_NAME not in roles:
        roles = [Role.LAST_NAME if role is Role.NAME else role for role in roles]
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
    # "Parent's name" is not the entrant's, and "Name of your school" is a club.
    companions = [word for word in words if telling and word in _COMPANIONS.split()]
    telling.sort(key=lambda word: _ROLE_OF.get(word) is Role.NAME)
    return companions or _spellings(cell) + telling
