"""An English certificate: on its side, with the winner's name in the middle."""

from datetime import date

from tournaments.printing.documents.certificates.paper import CertificateSheet, Words
from tournaments.printing.layout.sheet import Artwork, Pen, Tone

_MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
_WIDTH = 225
_FOOT_LINE = 168
_FOOT_WIDTH = 84


def date_in_words(day: date) -> str:
    return f"{day.day} {_MONTHS[day.month - 1]} {day.year}"


def paint(paper: CertificateSheet, words: Words, logo: Artwork | None) -> None:
    paper.emblem(paper.centred(24, 70, 27), words.rank, logo)
    paper.write(words.title, paper.centred(53, _WIDTH, 17), 34, Tone.GOLD)
    paper.write("Awarded to", paper.centred(73, _WIDTH, 7), 13, Tone.QUIET)
    paper.write(words.name, paper.centred(81, _WIDTH, 21), 42, Tone.STRONG)
    belongs_to = " · ".join(filter(None, (words.team, words.club)))
    paper.write(belongs_to, paper.centred(102, _WIDTH, 8), 15, Tone.QUIET)
    paper.divider(115 if belongs_to else 111, 110)
    won = " · ".join(filter(None, (words.place, words.division)))
    paper.write(won, paper.centred(119, _WIDTH, 13), 23, Tone.STRONG)
    paper.write_spaced(words.citation, paper.centred(132, 205, 23), 15)
    dated, signed = (paper.box(left, _FOOT_LINE, _FOOT_WIDTH, 13) for left in (42, 171))
    for room in (dated, signed):
        paper.sheet.rule(Pen.HAIR, room, room.y - paper.unit)
    paper.write(words.date, dated, 13)
    paper.write(words.issuer, signed, 13)
    paper.write(f"No. {words.serial}", paper.centred(_FOOT_LINE, 41, 13), 10, Tone.QUIET)
