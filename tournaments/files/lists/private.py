"""Phone numbers, e-mail addresses and birth dates, which must never reach a public page."""

import re
import unicodedata

_EMAIL = re.compile(
    r"<?[^\s@()\[\]（）<>,;:/]{1,64}@(?:[\w-]{1,63}(?:\.[\w-]{1,63}){1,5}>?"
    r"| ?(?:gmail|hotmail|outlook|yahoo|naver|daum|hanmail)(?:[.,](?:com|net))?)"  # mistyped
)
_GAP = r"[ .\-‐‑–—−－ㅡ_~·]{0,3}"  # ㅡ is the Hangul vowel, often typed for a dash
_ANY_GAP = r"[^\w()\[\]*]{0,3}[ㅡ_]?"
_SEASON = r"(?:19|20)\d\d-(?:19|20)\d\d"
_RATING_BAND = r"[12]?\d[05][01]-[12]\d(?:[05]0|[49]9)"  # 1400-1599
_PHONES = (
    # Korean mobiles come first, so that a rating typed after one is not taken for more of it.
    rf"(?:\+82{_GAP}0?|[0０])[1１]\d\)?{_ANY_GAP}[\d*xX]{{3,4}}{_ANY_GAP}[\d*xX]{{4}}",
    r"(?:\+?1[ .-]?)?(?:\(\d{3}\) ?|\d{3}[ .-])\d{3}[ .-]\d{4}",
    # With a country or a trunk prefix, nine digits or more in any grouping.
    r"\+\d(?:[ .()-]{0,3}\d){8,14}",
    rf"\((?:0|\+)\d{{1,4}}\)(?:{_GAP}\d){{6,11}}",
    rf"0\d{{1,2}}\)?(?:{_GAP}\d){{7,9}}",
    r"0\d{2,4} ?/ ?\d{6,8}",
    r"(?<!\d\.)\d{9,15}|\d{10,11}",  # a spreadsheet drops the leading zero
    r"\d{3}[ .-]\d{3}[ .-]\d{3}|\d{3} \d{4} \d{4}|\d{5} \d{5}|[3-9]\d{3} \d{4}",
    rf"(?!{_SEASON}|{_RATING_BAND})\d{{3,4}}-\d{{4}}",  # local
)
_PHONE = re.compile(rf"(?<!\d)(?=[\d(+])(?:{'|'.join(_PHONES)})(?!\d)")
_YEAR, _MONTH, _DAY = r"(?:19|20)\d\d", r"(?:0[1-9]|1[0-2])", r"(?:0[1-9]|[12]\d|3[01])"
_MONTH_NAME = (
    r"(?:(?:jan|febr?)(?:uary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|oct(?:ober)?"
    r"|(?:sept?|nov|dec)(?:ember)?)\.?"
)
# Nothing shows whose date it is, so no whole date stays in a name, a club or a label.
_DATES = (
    rf"(?:{_YEAR}|\d\d) ?년 ?\d\d? ?월 ?\d\d? ?일?생?|{_YEAR}年\d\d?月\d\d?日?",
    rf"{_YEAR}(?:(?:[-./] ?\d\d?){{2}}\.?| {_MONTH} {_DAY})(?:[ T]00:00:00)?생?",
    rf"(?:\d\d?[-./] ?){{2}}{_YEAR}|(?<!\w){_DAY}{_MONTH}{_YEAR}",
    r"(?!\d\W+\d\W+\d\b)\d\d?(?P<mark>[-./] ?)\d\d?(?P=mark)\d\d?\.?생?",  # but not 4-4-2
    rf"(?<!\w)\d\d?(?:st|nd|rd|th|\.)?(?: of)?[ -]?{_MONTH_NAME}[ ,-]{{0,2}}(?:{_YEAR}|\d\d)",
    rf"\b{_MONTH_NAME} \d\d?(?:st|nd|rd|th)?,? {_YEAR}",
    rf"(?<![A-Za-z_#])(?<!\d\.)(?:19|20)?\d\d{_MONTH}{_DAY}생?",
)
_DATE = re.compile(rf"(?<!\d)(?:{'|'.join(_DATES)})(?!\d)", re.IGNORECASE)
# A Korean one begins with the birth date, and parts of it could pass for a phone number.
_IDENTITY_NUMBER = re.compile(rf"(?<!\d)\d\d{_MONTH}{_DAY} ?- ?[1-8](?:[\d*]{{6}})?(?!\d)")
_MAY_BE_PRIVATE = re.compile(r"[@＠]|\d\D*\d\D*\d")

_HOLE = "\0"  # where one stood
_INTRODUCED_HOLE = re.compile(
    r"(?:\b(?:tel|phone|mobile|mob|cell|ph|e-?mail|hp|연락처|전화|전화번호|이메일|폰)\.?"
    r"|\b(?:born|dob|b\.|생년월일|생일)"
    rf"|[☎📞📱📧✉]\ufe0f?) ?:? ?{_HOLE}",
    re.IGNORECASE,
)
_SEPARATOR = r"[ ,;:/|·\-–—]"
_HOLES_IN_A_ROW = re.compile(rf"{_HOLE}(?:{_SEPARATOR}*{_HOLE})+")
_EMPTIED_BRACKETS = re.compile(rf"[(\[（](?:{_SEPARATOR}|{_HOLE})*[)\]）]")
_HOLE_AT_AN_EDGE = re.compile(
    rf"(?:^|(?<=[(\[（])){_HOLE}{_SEPARATOR}*"
    rf"|{_SEPARATOR}{{0,5}}{_HOLE}(?= ?(?:$|[)\]）,;/|]|[-–—] ))"
)


def contacts_in(text: str) -> list[str]:
    """Also those typed in full-width letters."""
    plain = unicodedata.normalize("NFKC", text)
    found = _PHONE.findall(plain) or _PHONE.findall(text)
    return found + _EMAIL.findall(plain) if "@" in plain else found


def public_part(text: str) -> str:
    """Without them, and without the brackets and separators that stood around them."""
    if not _MAY_BE_PRIVATE.search(text):
        return text
    holed = _EMAIL.sub(_HOLE, text.replace("＠", "@"))
    holed = _DATE.sub(_HOLE, _PHONE.sub(_HOLE, _IDENTITY_NUMBER.sub(_HOLE, holed)))
    if _HOLE not in holed:
        return text
    holed = _HOLES_IN_A_ROW.sub(_HOLE, _INTRODUCED_HOLE.sub(_HOLE, holed))
    holed = _HOLE_AT_AN_EDGE.sub("", _EMPTIED_BRACKETS.sub(_HOLE, holed))
    return " ".join(holed.replace(_HOLE, " ").split())


def is_private(text: str) -> bool:
    return bool(text) and not public_part(text)
