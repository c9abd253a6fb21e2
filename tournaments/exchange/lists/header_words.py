"""The words that head an entrant list's columns, and the role that each gives its column."""

import re
from collections.abc import Sequence

from tournaments.exchange.lists.worksheet import NAMING, Role

TITLE_LINES = 15  # how far down a header is looked for

_TEAM = {"team", "teams", "teamname", "팀", "팀명", "팀이름", "참가팀"}
_PAIR = {"pair", "pairs", "doubles", "partners", "페어", "복식조", "조원"}
_PARTNER = {"partner", "partners", "teammate", "파트너", "파트너명", "짝"}
_GRADE = {"grade", "level", "agegroup", "부수", "등급", "급수", "연령", "연령대", "연령부"}


def _kinds_of_rating(*kinds: str) -> set[str]:
    """Chess programs write RtgI, IRtg, EloInt, ELOFIDE and "Rating nat"."""
    pairs = [(word, kind) for word in ("rating", "rtg", "elo") for kind in kinds]
    return {word + kind for word, kind in pairs} | {kind + word for word, kind in pairs}


_INTERNATIONAL = {"fide", "dupr"} | _kinds_of_rating("i", "int", "international", "fide")
_NATIONAL = _kinds_of_rating("n", "nat", "national")
_COMPANIONS = (
    "parent guardian contact emergency coach teacher captain manager leader "
    "보호자 학부모 부모 지도교사 담당교사 교사 지도자 "
    "인솔자 담당자 감독 코치 대표자 주장 팀장 입금자"
)
_PRIVATE = (
    "id fideid phone mobile tel email mail address gender sex birth born dob size fee paid "
    "연락처 전화 전화번호 휴대폰 휴대전화 핸드폰 이메일 주소 성별 생년월일 동의 사이즈 "
    "how why agree consent"
)
_WORDS = {
    Role.NAME: "name names fullname player players playername entrant entrants participant "
    "participants participantname competitor athlete student studentname nickname gamertag child "
    "이름 성명 선수 선수명 선수이름 참가자 참가자명 참가자이름 학생 학생명 학생이름 성함 명단 "
    "참가자명단 선수명단 신청자 출전자 회원명 닉네임 "
    "nom joueur spieler teilnehmer nombre jugador naam nome 氏名 名前 姓名",
    Role.FIRST_NAME: "firstname first givenname forename vorname prénom prenom",
    Role.LAST_NAME: "lastname last surname familyname 성 nachname apellido apellidos",
    Role.CLUB: "club clubs clubname school schoolname affiliation organisation organization "
    "institution company college university 소속 소속팀 소속명 소속클럽 소속학교 "
    "소속단체 학교 학교명 "
    "클럽 클럽명 동호회 동호회명 단체 단체명 klub verein clube 所属",
    Role.RATING: "rating elo rtg elorating uscf ecf dwz ttr utr ntrp mmr 레이팅 랭킹포인트",
    Role.LABEL: "label labels class 학년 라벨 표시 구분",
    Role.DIVISION: "event division section category 종목 참가종목 출전종목 부문 참가부문 부별",
    Role.SEED: "seed seeding seedno 시드 시드번호",
    Role.IGNORED: "no nr num number sno timestamp age notes note comments remarks fed "
    "federation country title titel 번호 순번 연번 순서 타임스탬프 학번 나이 "
    f"비고 메모 입금 입금여부 참가비 {_PRIVATE} {_COMPANIONS}",
}
_ROLE_OF = (
    {word: role for role, words in _WORDS.items() for word in words.split()}
    | dict.fromkeys(_PAIR | _PARTNER, Role.NAME)
    | dict.fromkeys(_GRADE, Role.LABEL)
    | dict.fromkeys(_INTERNATIONAL | _NATIONAL, Role.RATING)
)
_NOT_THE_ENTRANTS = set(f"{_COMPANIONS} {_PRIVATE}".split())
# Korean headers run their words together, as in 파트너소속.
_KOREAN_STEMS = re.compile(
    "파트너|보호자|입금자|연락처|전화|생년월일|소속|종목|부문|급수|부수|레이팅|이름|성명|성함"
)
# In a question, the first of these decides: "Name of your school" is a club.
_PRECEDENCE = (
    Role.RATING,
    Role.CLUB,
    Role.DIVISION,
    Role.LABEL,
    Role.FIRST_NAME,
    Role.LAST_NAME,
    Role.NAME,
)


def _spellings(cell: str) -> list[str]:
    """The header whole, then its parts: "이름(필수)" and "Club / School" are still known."""
    parts = [cell, *re.split(r"[/()\[\]]", cell)] if len(cell) <= 40 else []
    return [re.sub(r"[\W_]", "", part.casefold()) for part in parts]


def _words(cell: str) -> list[str]:
    """Each word of a question, without its number or its Korean particle."""
    text = cell[:120].casefold()
    words = [word.rstrip("을를은는의") for word in re.findall(r"[^\W\d_]+", text)]
    return words + _KOREAN_STEMS.findall(text)


def _says(cell: str, words: set[str]) -> bool:
    return not words.isdisjoint(_spellings(cell) + _words(cell))


def is_known(cell: str) -> bool:
    return any(word in _ROLE_OF or word in _TEAM for word in _spellings(cell))


def is_telling(cell: str) -> bool:
    """Whether a known word stands in it, as in a form's question."""
    return role_of(cell) is not None or _says(cell, _TEAM)


def role_of(cell: str) -> Role | None:
    for word in _spellings(cell)[:2]:
        if word in _ROLE_OF:
            return _ROLE_OF[word]
    words = _words(cell)
    # "Parent's name" is not the entrant's, and "Partner's phone" is no name.
    if not _NOT_THE_ENTRANTS.isdisjoint(words):
        return Role.IGNORED
    roles = {_ROLE_OF.get(word) for word in _spellings(cell) + words}
    if "name" not in words:
        roles -= {Role.FIRST_NAME, Role.LAST_NAME} - {_ROLE_OF.get(word) for word in words[-1:]}
    return next((role for role in _PRECEDENCE if role in roles), None)


def is_a_word_for_names(cell: str) -> bool:
    word = next(iter(_spellings(cell)), "")
    return _ROLE_OF.get(word) is Role.NAME or word in ("teamname", "팀명", "팀이름")


def is_for_pairs(cell: str) -> bool:
    return _says(cell, _PAIR | {"복식"})


def is_for_grades(cell: str) -> bool:
    return _says(cell, _GRADE)


def is_international(cell: str) -> bool:
    return _says(cell, _INTERNATIONAL)


def person_number(cell: str) -> int:
    """Which of a pair or team the column is about: 2 for "Partner's club" and for 선수2."""
    if digit := re.search(r"(?<![\dU~-])[2-9](?![\d~-])", cell):
        return int(digit[0])
    return 2 if _says(cell, _PARTNER) or re.search(r"\bB$|[Ss]econd|두 ?번째", cell) else 1


def is_for_a_partner(cell: str) -> bool:
    return person_number(cell) > 1


def roles_of(row: Sequence[str]) -> list[Role | None]:
    """None where the header says nothing."""
    roles = [role_of(cell) for cell in row]
    if Role.LAST_NAME in roles and Role.FIRST_NAME not in roles:
        # Beside "성" or "Surname", "이름" or "Name" is the given name.
        roles = [Role.FIRST_NAME if role is Role.NAME else role for role in roles]
    elif Role.FIRST_NAME in roles and Role.LAST_NAME not in roles:
        roles = [Role.LAST_NAME if role is Role.NAME else role for role in roles]

    teams = [
        index
        for index, cell in enumerate(row)
        if _says(cell, _TEAM) and roles[index] in (None, Role.NAME) and not _says(cell, _PARTNER)
    ]
    for index in teams:
        roles[index] = Role.IGNORED
    # A team is the entrant, unless the list also names people: then it is their club.
    team_role = Role.CLUB if NAMING & set(roles) else Role.NAME
    if teams and team_role not in roles:
        roles[teams[0]] = team_role
    return _each_role_once(row, roles)


def _each_role_once(row: Sequence[str], roles: list[Role | None]) -> list[Role | None]:
    """Except that a partner has a name and a club too, and ratings and labels can be several."""
    kept: list[Role | None] = []
    taken: set[tuple[Role | None, int]] = set()
    for cell, role in zip(row, roles, strict=True):
        whose = role, person_number(cell) if role in (*NAMING, Role.CLUB) else 1
        if whose not in taken or role in (None, Role.RATING, Role.LABEL):
            is_kept = True
        elif role is Role.CLUB:
            # In "Player 1, Club, Player 2, Club", each club follows its player.
            is_kept = kept.count(Role.CLUB) < kept.count(Role.NAME) + kept.count(Role.LAST_NAME)
        else:
            is_kept = role is Role.DIVISION and is_known(cell)
        taken.add(whose)
        kept.append(role if is_kept else Role.IGNORED)
    return kept
