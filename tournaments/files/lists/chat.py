"""What KakaoTalk and WhatsApp add to the words that people typed."""

import re

from tournaments.engine.language.phrases import Phrase
from tournaments.files.lists import kinds
from tournaments.files.lists.private import public_part
from tournaments.files.lists.worksheet import Line, Piece, Worksheet

_TIME = r"(?:(?:오전|오후|[AP]M) ?)?\d{1,2}[:.]\d\d(?::\d\d)?(?: ?[AaPp]\.? ?[Mm]\.?)?"
_DATE = (
    r"(?:\d{4}년 \d{1,2}월 \d{1,2}일|\d{1,4}[./-] ?\d{1,2}(?:[./-] ?\d{1,4})?\.?"
    r"|[A-Z][a-z]{2,8} \d{1,2}, \d{4})"
)
_MOMENT = rf"(?:{_DATE},? (?:at )?{_TIME}|{_TIME},? {_DATE})"
_PREFIXES = [
    re.compile(pattern)
    for pattern in (
        rf"\[(?P<sender>.{{1,60}}?)\] ?\[{_TIME}\] ?",  # KakaoTalk on a computer
        rf"{_MOMENT}, (?P<sender>[^:]{{1,60}}) : ?",  # KakaoTalk's export from a phone
        rf"\[(?:{_MOMENT}|{_TIME})\] (?P<sender>[^:]{{1,60}}): ?",  # WhatsApp
        rf"{_MOMENT} [-–] (?P<sender>[^:]{{1,60}}): ?",  # WhatsApp's export from Android
    )
]
_FROM_THE_APP = re.compile(
    r"[- ]{0,40}\d{4}년 \d{1,2}월 \d{1,2}일 .요일[- ]{0,40}|.{0,100}카카오톡 대화|저장한 날짜 ?:.*"
    r"|.{0,200}님[이을] (?:들어왔|나갔|초대했|초대하였)습니다\.?|삭제된 메시지입니다\.?"
    rf"|{_MOMENT}(?: [-–] |[:,] ).*|<Media omitted>|\w{{1,10}} omitted"
    r"|(?:This message was|You) deleted(?: this message)?\.?|Messages and calls are end-to-end.*"
)
_ATTACHMENT = re.compile(r"사진(?: \d+장)?|동영상|이모티콘|파일: .*")
_EDITED = re.compile(r" ?<This message was edited>$")
_BOLD_OR_ITALIC = re.compile(r"(?<!\S)(\*\*?|_)([^\s*_](?:[^*_]{0,200}[^\s*_])?)\1(?![^\s:,.])")
_SIGNS_UP = re.compile(
    r"(?:저도? ?(?:요|갈게요|할게요)?|네|콜|yes"
    r"|(?:저도? ?)?(?:참석|참가|신청)(?:합니다|할게요|해요|이요|요)?"
    r"|me(?: too)?|(?:i[’']?m |count me )?in|\+1)(?: please| pls)?[\W_]{0,20}",
    re.IGNORECASE,
)
_AFTER_A_NAME = re.compile(
    r" ?(?:(?:참석|참가|신청)(?:합니다|할게요|해요|이요|요)?|입니다)[\W_]{0,20}$"
)


def drop_chat_furniture(sheet: Worksheet) -> None:
    for line in sheet.lines:
        text = _EDITED.sub("", line.text)
        if prefix := _prefix(text):
            line.is_message = True
            sender = public_part(prefix["sender"])
            line.leads.append(Piece(sender, f"{sender} ", "<sender"))
            text = text[prefix.end() :]
            if _SIGNS_UP.fullmatch(text):
                line.leads, text = [Piece(text, f"{text} ", "<reply")], prefix["sender"].strip("~ ")
            elif kinds.DROPS_OUT.search(text):
                sheet.leave_out(line, Phrase("someone may be dropping out"), is_doubtful=True)
            else:
                text = _without_signing_up(text)
        if _is_from_the_app(line, text):
            sheet.leave_out(line, Phrase("added by the chat"))
        line.cells = [_BOLD_OR_ITALIC.sub(r"\2", text)]


def _prefix(text: str) -> re.Match[str] | None:
    return next(filter(None, (prefix.match(text) for prefix in _PREFIXES)), None)


def _without_signing_up(message: str) -> str:
    """The name in "김하늘 참석합니다"."""
    name = _AFTER_A_NAME.sub("", message)
    return name if kinds.is_korean_person(name.partition(" ")[0]) else message


def _is_from_the_app(line: Line, text: str) -> bool:
    is_attachment = line.is_message and (not text or _ATTACHMENT.fullmatch(text))
    return bool(is_attachment or _FROM_THE_APP.fullmatch(text))
