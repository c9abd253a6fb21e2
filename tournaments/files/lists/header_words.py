"""The words that head a list's columns, with one list for each meaning."""

import re
import unicodedata
from enum import Enum, auto
from functools import lru_cache

TITLE_LINES = 15  # how far down a header is looked for
_NOT_A_LETTER = re.compile(r"[\W_]+")


class Meaning(Enum):
    """In a header of several words the first of these decides: "Name of your school" is a club."""

    OTHERS = auto()  # someone else, or something about the entrant that no draw uses
    FIDE_ID = auto()
    ID = auto()
    BORN = auto()
    SEX = auto()
    RATING = auto()
    SEED = auto()
    RANK = auto()
    CLUB = auto()
    UNIT = auto()  # stands in for the club, if there is no club and no team
    DIVISION = auto()
    GRADE = auto()
    LABEL = auto()
    FEDERATION = auto()
    FIRST_NAME = auto()
    LAST_NAME = auto()
    PARTNER = auto()
    PAIR = auto()
    TEAM = auto()
    HANDLE = auto()  # stands in for the name
    NAME = auto()
    PLAYING = auto()
    TITLE = auto()
    UNUSED = auto()  # unless another word says more, as in "Current rating"


def _key(word: str) -> str:
    """Without case, accents, spaces or punctuation."""
    return _NOT_A_LETTER.sub("", unicodedata.normalize("NFKD", word.casefold()))


def _kinds_of_rating(*kinds: str) -> str:
    """Chess programs write RtgI, IRtg, EloInt, ELOFIDE and "Rating nat"."""
    return " ".join(f"{w}{kind} {kind}{w}" for w in ("rating", "rtg", "elo") for kind in kinds)


_INTERNATIONAL = "fide dupr " + _kinds_of_rating("i", "int", "international", "fide")
_WORDS = {
    Meaning.OTHERS: "parent guardian father mother contact emergency coach teacher captain manager "
    "leader owner phone mobile cell tel telephone email mail address size fee paid payment photo "
    "url link password how why agree consent middle status 보호자 학부모 부모 지도교사 담당교사 "
    "교사 지도자 인솔자 담당자 감독 코치 대표자 주장 팀장 조장 입금자 연락처 전화 전화번호 휴대폰 "
    "휴대전화 핸드폰 이메일 주소 동의 사이즈 telefon telefono telefone correo adresse телефон 电话 "
    "邮箱 電話番号",
    Meaning.FIDE_ID: "fideid idfide fideno fidenr fidenum fidenumber fidecode fide번호 fin",
    Meaning.ID: "id no nr num number sno bib code pin licence license 번호 순번 연번 순서 학번 "
    "사번 아이디 numero matricula номер stt 序号 编号 学号 番号",
    Meaning.BORN: "born dob yob birth birthdate birthday birthyear bdate bday byear dateofbirth "
    "생년월일 생년 생일 출생연도 출생년도 geburtsdatum geburtsjahr jahrgang naissance nascimento",
    Meaning.SEX: "sex gender 성별 geschlecht sexe sexo sesso genero geslacht płeć пол 性别 性別",
    Meaning.RATING: "rating rtg rtng elo elorating uscf ecf dwz ttr qttr utr ntrp wtn mmr skill "
    "레이팅 랭킹포인트 rankingpoints рейтинг 等级分 "
    f"{_kinds_of_rating('n', 'nat', 'national')} {_INTERNATIONAL}",
    Meaning.SEED: "seed seeding seedno 시드 시드번호 setzung",
    Meaning.RANK: "rank ranking 순위 랭킹 rang",
    Meaning.CLUB: "club clubname school schoolname affiliation organisation organization "
    "institution company college university academy 소속 소속팀 소속명 소속클럽 소속학교 소속단체 "
    "학교 학교명 대학 대학교 클럽 클럽명 동호회 동호회명 단체 단체명 회사 klub klubb verein clube "
    "vereniging societa oddil seura schule ecole escola escuela клуб школа 所属 学校 大学 单位 "
    "团体 俱乐部 klubi verband",
    Meaning.UNIT: "department dept faculty house 학과 학부 부서 abteilung phongban 学院 部门",
    Meaning.DIVISION: "event division section category sport discipline activity activiteit klass "
    "종목 참가종목 출전종목 부문 참가부문 부별 kategorie disziplin categorie categoria kategoria "
    "modalidade distance distanz strecke категория дистанция 组别 種目",
    Meaning.GRADE: "grade level agegroup 부수 등급 급수 연령 연령대 연령부 altersklasse",
    Meaning.LABEL: "label class 학년 라벨 표시 구분 반 학반 klasse classe klas turma 班级 学年",
    Meaning.FEDERATION: "fed federation fidefed country nation nationality 연맹 국가 국적 land "
    "pays",
    Meaning.FIRST_NAME: "firstname first fname givenname forename vorname prenom voornaam imie "
    "fornamn fornavn etunimi 名",
    Meaning.LAST_NAME: "lastname last lname surname familyname 성 nachname apellido sobrenome "
    "cognome achternaam nazwisko prijmeni efternamn etternavn efternavn sukunimi familienname "
    "фамилия 姓",
    Meaning.PARTNER: "partner teammate 파트너 파트너명 짝",
    Meaning.PAIR: "pair doubles partners 페어 복식조",
    Meaning.TEAM: "team teamname squad 팀 팀명 팀이름 참가팀 mannschaft equipe equipo squadra "
    "druzyna tym команда チーム チーム名 队伍 队名",
    Meaning.HANDLE: "nickname gamertag battletag username handle ign alias pseudo 닉네임 별명",
    Meaning.NAME: "name fullname player playername entrant participant participantname competitor "
    "athlete student studentname child member rider runner fencer speaker debater roster 이름 성명 "
    "선수 선수명 선수이름 참가자 참가자명 참가자이름 학생 학생명 학생이름 성함 명단 참가자명단 "
    "선수명단 신청자 출전자 회원명 조원 팀원 nom joueur spieler teilnehmer nombre jugador "
    "participante atleta aluno naam deelnemer speler nome nominativo giocatore jmeno zawodnik "
    "imieinazwisko namn navn nimi фио имя участник игрок hovaten hoten nama adsoyad 参加者 氏名 "
    "名前 選手名 姓名",
    Meaning.PLAYING: "playing attending attendance present coming participating rsvp 참석 참석여부 "
    "참가 참가여부 available 출석 출전여부 anwesend 出欠 参加可否",
    Meaning.TITLE: "title titel tit 타이틀 칭호",
    Meaning.UNUSED: "timestamp date time timezone age height weight note comment remark position "
    "pos role city town state province region location major course year type score wins losses "
    "games total 타임스탬프 나이 비고 메모 입금 입금여부 참가비 직급 직책 직위 역할 지역 전공 "
    "포지션 점수 alter ort stadt ville poste edad idade ciudad cidade curso pais город 备注",
}
_MEANING_OF = {_key(word): meaning for meaning, words in _WORDS.items() for word in words.split()}
# Korean and Chinese headers run their words together, as in 파트너소속.
_STEMS = re.compile(
    "파트너|보호자|입금자|연락처|전화|번호|생년월일|소속|종목|부문|급수|부수|레이팅|이름|성명|성함"
    "|부서|학과|姓名"
)
# These say nothing unless go grades stand under them, so they have no meaning of their own.
_OF_GO_GRADES = re.compile(
    r"기력|단 ?[/·,]? ?급|급 ?[/·,]? ?단|단수|棋力|段[級级]?位|[級级]位"
    r"|^(?:(?:go |playing )?strength|rk|grd|kyu ?/ ?dan|dan ?/ ?kyu)$",
    re.IGNORECASE,
)
OF_ENTRANTS = (Meaning.NAME, Meaning.PAIR, Meaning.HANDLE, Meaning.TEAM, Meaning.CLUB)
_NAME_PARTS = {Meaning.FIRST_NAME, Meaning.LAST_NAME}


def _of_a_word(word: str) -> Meaning | None:
    return _MEANING_OF.get(word) or _MEANING_OF.get(word.removesuffix("s"))


def _spellings(cell: str) -> list[str]:
    """The header whole, then its first part: "이름(필수)" and "Club / School" are still known."""
    return [_key(part) for part in (cell, re.split(r"[/(\[]", cell)[0]) if len(cell) <= 40]


@lru_cache(maxsize=1024)
def _meanings_in(cell: str) -> frozenset[Meaning]:
    """Of each word, without its number or its Korean particle."""
    text = re.sub("(?<=[a-z])(?=[A-Z])", " ", cell[:120])
    words = [_key(word.rstrip("을를은는의")) for word in re.findall(r"[^\W\d_]+", text)]
    stems = map(_key, _STEMS.findall(text))
    found = {_of_a_word(word) for word in [*words, *stems, "".join(words)]}
    if Meaning.NAME not in found and len(words) > 1:
        found -= _NAME_PARTS - {_MEANING_OF.get("".join(words))}  # as in "Last update"
    return frozenset(filter(None, found))


@lru_cache(maxsize=1024)
def _known_meaning(cell: str) -> Meaning | None:
    return next(filter(None, map(_of_a_word, _spellings(cell))), None)


def is_known(cell: str) -> bool:
    """As a whole, and not just by a word in it as a form's question is."""
    return _known_meaning(cell) is not None or _OF_GO_GRADES.fullmatch(cell) is not None


def names_go_grades(cell: str) -> bool:
    return _OF_GO_GRADES.search(cell[:120]) is not None


def is_plain(cell: str) -> bool:
    """A known word and no more, but for a number, as in "Player 1"."""
    return is_known(re.sub(r"\d", "", cell))


def names_entrants(cell: str) -> bool:
    return _known_meaning(cell) in OF_ENTRANTS


def meaning_of(cell: str) -> Meaning | None:
    found = _meanings_in(cell)
    if {Meaning.TEAM, Meaning.NAME} <= found and re.search(r"\d|member|player", cell, re.I):
        found -= {Meaning.TEAM}  # as in "Team member 2"
    return _known_meaning(cell) or min(found, key=lambda meaning: meaning.value, default=None)


def is_for_pairs(cell: str) -> bool:
    return Meaning.PAIR in _meanings_in(cell) or re.search("복식|[남여혼]복", cell) is not None


def is_international(cell: str) -> bool:
    return not set(_INTERNATIONAL.split()).isdisjoint(_spellings(cell) + cell.casefold().split())


def person_number(cell: str) -> int:
    """Which of a pair or team the column is about: 2 for "Partner's club" and for 선수2."""
    if digit := re.search(r"(?<=[^\dU~-])[2-9](?![\d~-])", cell[:40]):
        return int(digit[0])
    is_second = re.search(r"\bB$|[Ss]econd\b|두 ?번째", cell)
    return 2 if is_second or Meaning.PARTNER in _meanings_in(cell) else 1
