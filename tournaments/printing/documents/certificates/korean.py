"""A 상장: upright, with the winner's particulars to the right under the title."""

from datetime import date

from tournaments.printing.documents.certificates.paper import CertificateSheet, Words
from tournaments.printing.layout.sheet import Artwork, Tone

_LEFT, _RIGHT = 31, 179
_ROW = 12
_LABEL = 21
_SIZE, _NAME_SIZE = 16, 21


def date_in_words(day: date) -> str:
    return f"{day.year}년 {day.month}월 {day.day}일"


def paint(paper: CertificateSheet, words: Words, logo: Artwork | None) -> None:
    paper.write(f"제 {words.serial} 호", paper.box(_LEFT, 30, 38, 14), 12, align="left")
    paper.emblem(paper.centred(30, 70, 32), words.rank, logo)
    paper.write(_spread(words.title), paper.centred(65, 148, 28), 58, Tone.STRONG)
    paper.divider(98, 70)
    _particulars(paper, words)
    paper.write_spaced(words.citation, paper.centred(161, 148, 58), 21)
    paper.write(words.date, paper.centred(223, 148, 10), 17)
    # The paper stays clear to the right of the issuer, where the seal goes.
    paper.write(words.issuer, paper.centred(239, 132, 24), 26, Tone.STRONG)


def _spread(title: str) -> str:
    """상장 is written 상 장, and 표창장 as 표 창 장."""
    is_short_hangul = len(title) <= 4 and all("가" <= letter <= "힣" for letter in title)
    return ("\u3000" if len(title) == 2 else " ").join(title) if is_short_hangul else title


def _particulars(paper: CertificateSheet, words: Words) -> None:
    rows = [
        ("종목", words.division, _SIZE, Tone.INK),
        ("순위", words.place, _SIZE, Tone.INK),
        ("소속", words.club, _SIZE, Tone.INK),
        ("팀명", words.team, _SIZE, Tone.INK),
        ("팀명" if words.is_for_a_team else "성명", words.name, _NAME_SIZE, Tone.STRONG),
    ]
    rows = [row for row in rows if row[1]]
    widest = max(paper.sheet.face.width(text, size) for _, text, size, _ in rows)
    width = min(max(widest + 1, 40), _RIGHT - _LEFT - _LABEL)
    left, top = _RIGHT - width, 133 - len(rows) * _ROW / 2
    for index, (label, text, size, tone) in enumerate(rows):
        y = top + index * _ROW
        paper.write(f"{label} :", paper.box(left - _LABEL, y, _LABEL, _ROW), _SIZE, align="left")
        paper.write(text, paper.box(left, y, width, _ROW), size, tone, "left")
