"""What a short piece of text looks like: a grade, a person, a club, a number."""

import re
from collections.abc import Sequence

from tournaments.exchange.lists.worksheet import most

_SURNAMES = (
    "김이박최정강조윤장임한오서신권황안송류전홍고문양손배백허유남심노하곽성차주우구민나진지엄채"
    "원천방공현함변염여추도소석선설마길연위표명기반왕금옥육인맹제모탁국어은편용예봉라"
)
# Schools are shortened to three syllables too, as in 한빛중, so their endings are left out.
_KOREAN_PERSON = re.compile(
    rf"(?:남궁|황보|제갈|선우|독고|[{_SURNAMES}])"
    r"[가-힣](?![초중고팀부반조회])[가-힣](?: ?님|[A-Z])?"
)
_CLUB_WORD = re.compile(
    r"(?:클럽|동호회|탁구|탁구장|학교|협회|체육관|센터|아카데미|[가-힣]{2}[초중고대회])$"
    r"|\b(?:club|school|college|academy|university|primary|high|society|fc|tc|ttc|cc|sc|bc)\b",
    re.IGNORECASE,
)
_GRADE = re.compile(
    r"[남여]?자? ?(?:\d{1,2} ?부|[A-ES][12]? ?[조급])|U-? ?\d{1,2}|[1-6] ?학년|[초중고][1-6]"
    r"|\d{1,2} ?[세살급단]|[1-7]0대|(?:under|over|grade|year) \d{1,2}|[4-7]\d\+"
    r"|(?:선수|희망|새싹|초심)[부조]|초심|[초중상]급|beginner|intermediate|advanced",
    re.IGNORECASE,
)
_DIVISION = re.compile(
    r"(?:[남여혼][단복]|(?:(?:남자|여자|혼합|남녀) ?)?[단복]식|단체전"
    r"|(?:남자|여자|남성|여성|혼성|초등|중등|고등|일반|대학|청년|장년)부)(?: ?.{1,6})?"
    r"|[MWX][SD]|(?:(?:men|women|ladies|boys|girls)[’']?s?[’']?|mixed|open)"
    r"(?: (?:singles|doubles))?"
    r"|singles|doubles|juniors?|seniors?|(?:division|section|group|pool) \w",
    re.IGNORECASE,
)
_SEXES = {"남", "여", "남자", "여자", "남성", "여성", "m", "f", "w", "male", "female"}
_TICKS = {"o", "x", "○", "×", "y", "n", "yes", "no", "true", "false", "예", "네", "아니오"}
_TICKS |= {"아니요", "완료", "paid", "unpaid", "✓", "✔", "✅"}
_CHESS_TITLES = {"GM", "IM", "FM", "CM", "WGM", "WIM", "WFM", "WCM", "NM"}
_DATE_OR_TIME = re.compile(
    r"\b\d{4} ?[-./년] ?\d{1,2} ?[-./월] ?\d{1,2}|\b\d{1,2}[-./]\d{1,2}[-./]\d{2,4}\b"
    r"|\b\d{1,2}:\d\d\b"
)
_BRACKETED = re.compile(
    r"[(（](?:[^()（）]|[(（][^()（）]{0,60}[)）]){0,120}[)）]|\[[^\[\]]{0,120}\]"
)


def is_korean_person(text: str) -> bool:
    return _KOREAN_PERSON.fullmatch(without_brackets(text)) is not None


def is_grade(text: str) -> bool:
    return _GRADE.fullmatch(text) is not None


def is_label(text: str) -> bool:
    """A grade, or 남 or 여. M and F could be a name's initials."""
    return is_grade(text) or (is_sex(text) and not text.isascii())


def is_division(text: str) -> bool:
    return _DIVISION.fullmatch(text) is not None


def is_sex(text: str) -> bool:
    return text.casefold() in _SEXES


def split_sex(text: str) -> tuple[str, str]:
    """The name, and the sex that is written after it, if one is."""
    name, _, last_word = text.replace("(", " (").rpartition(" ")
    sex = last_word.strip("()")
    return (" ".join(name.split()), sex) if name.strip() and is_sex(sex) else (text, "")


def is_tick(text: str) -> bool:
    return text.casefold() in _TICKS


def is_chess_title(text: str) -> bool:
    return text in _CHESS_TITLES


def has_date_or_time(text: str) -> bool:
    return _DATE_OR_TIME.search(text) is not None


def has_club_word(text: str) -> bool:
    return _CLUB_WORD.search(text) is not None


def are_korean_people(texts: Sequence[str]) -> bool:
    """A club such as 한마음 looks like a person too, but it comes up again and again."""
    return most([is_korean_person(text) for text in texts]) and not _mostly_repeat(texts)


def are_clubs(texts: Sequence[str]) -> bool:
    return most([has_club_word(text) for text in texts]) or _mostly_repeat(texts)


def _mostly_repeat(texts: Sequence[str]) -> bool:
    return len(texts) > 2 and 4 * len(set(texts)) <= 3 * len(texts)


def brackets_in(text: str) -> list[re.Match[str]]:
    return list(_BRACKETED.finditer(text))


def without_brackets(text: str) -> str:
    return _BRACKETED.sub("", text).strip()


def split_outside_brackets(text: str, separator: re.Pattern[str]) -> list[str]:
    """The parts that hold anything. The comma in "Ana (Leeds, UK)" parts nothing."""
    masked = _BRACKETED.sub(lambda found: "\0" * len(found[0]), text)
    parts, start = [], 0
    for found in separator.finditer(masked):
        parts.append(text[start : found.start()].strip())
        start = found.end()
    parts.append(text[start:].strip())
    return [part for part in parts if part]
