"""Checks on laid-out sheets and on finished PDFs."""

import io
from collections import defaultdict
from itertools import pairwise

import pdfplumber
import zxingcpp

from tournaments.engine.core.record import Entrant
from tournaments.printing.jobs.choices import Choices
from tournaments.printing.jobs.job import Job
from tournaments.printing.layout.booklet import Notes
from tournaments.printing.layout.masthead import Masthead
from tournaments.printing.layout.shapes import Box
from tournaments.printing.layout.sheet import Artwork, Pen


def overlapping(boxes, slack=0.05):
    boxes = sorted(boxes, key=lambda pair: pair[1].y)
    found = []
    for index, (label, a) in enumerate(boxes):
        for other, b in boxes[index + 1 :]:
            if b.y >= a.bottom - slack:
                break
            if min(a.right, b.right) - max(a.x, b.x) > slack and b.bottom > a.y + slack:
                found.append((label, other))
    return found


def assert_tidy(sheet):
    """Every text is on the sheet, clear of the others, and touches no line or match number."""
    texts = [(text.fit.lines, text.box) for text in sheet.texts]
    assert overlapping(texts) == []
    assert overlapping([("badge", box) for box in sheet.badges]) == []
    for lines, box in texts:
        assert 5 <= box.x <= box.right <= sheet.width - 5, lines
        assert 5 <= box.y <= box.bottom <= sheet.height - 5, lines
    outside_badges = [(lines, box) for lines, box in texts if not _is_in_a_badge(sheet, box)]
    images = [image.box for image in sheet.images]
    ink = [*_ink(sheet), *sheet.badges, *images, *(box for box, _ in sheet.codes)]
    by_band = defaultdict(list)
    for mark in ink:
        for band in _bands(mark):
            by_band[band].append(mark)
    for lines, box in outside_badges:
        inside = box.inset(0.02, 0.02, 0.02, 0.02)
        assert not [m for band in _bands(box) for m in by_band[band] if inside.meets(m)], lines


def _bands(box):
    return range(int(box.y // 8), int(box.bottom // 8) + 1)


def _is_in_a_badge(sheet, box):
    return any(
        b.y <= box.y and box.bottom <= b.bottom and b.x <= box.x and box.right <= b.right
        for b in sheet.badges
    )


def _ink(sheet):
    """Each level or upright piece of line, as wide as its pen."""
    for pen, width in {Pen.HAIR: 0.15, Pen.LINE: 0.25, Pen.RULE: 0.5, Pen.WON: 0.8}.items():
        half = width * sheet.pen_scale / 2
        for polyline in sheet.strokes[pen]:
            for ends in pairwise(polyline):
                yield Box.around(ends).inset(-half, -half, -half, -half)


def words(sheets):
    return [" ".join(text.fit.lines) for sheet in sheets for text in sheet.texts]


def pdf_pages(response):
    assert response["Content-Type"] == "application/pdf"
    return pdfplumber.open(io.BytesIO(response.content)).pages


def qr_codes(page):
    return [code.text for code in zxingcpp.read_barcodes(page.to_image(200).original)]


LONG = [
    "Maximiliane Featherstonehaugh-Cholmondeley",
    "서울특별시립한빛고등학교 배드민턴부 A팀",
    "W" * 96,
    "가" * 96,
]


def field(count, long=False):
    return [
        Entrant(f"{LONG[n % 4] if long else 'Name'}{n}", "Riverside", label="5부")
        for n in range(count)
    ]


_FAMILY, _GIVEN = (
    "김이박최정강조윤장임한오서",
    ["민수", "서연", "지훈", "하늘", "도윤", "예린", "준", "수아", "현우", "지민", "태양"],
)
_FIRST = [
    "Alexandra",
    "Christopher",
    "Maximiliane",
    "Bartholomew",
    "Ana",
    "Joaquín",
    "Wilhelmina",
    "Oliver",
    "Priyanka",
    "Jean-Pierre",
    "Siobhán",
    "Tom",
    "Konstantinos",
]
_LAST = [
    "Montgomery",
    "Featherstonehaugh",
    "Li",
    "Vandenberghe",
    "Okonkwo-Smith",
    "Rodríguez",
    "Papadopoulos",
    "Nguyen",
    "Abernathy",
    "van der Merwe",
    "Johannesson",
]


def korean_name(n):
    return _FAMILY[n % 13] + _GIVEN[n % 11]


def latin_name(n):
    return f"{_FIRST[n % 13]} {_LAST[n % 11]}"


# Each gives 143 different entrants.
KINDS = {
    "korean": lambda n: Entrant(korean_name(n), ["한빛클럽", "새봄동호회", "푸른"][n % 3]),
    "latin": lambda n: Entrant(latin_name(n), ["Riverside", "North End Racquets"][n % 2]),
    "korean pairs": lambda n: Entrant(f"{korean_name(n)} / {korean_name(n + 50)}", "한빛클럽"),
    "latin pairs": lambda n: Entrant(f"{latin_name(n)} / {latin_name(n + 50)}"),
}


def named(count, kind="korean"):
    return [KINDS[kind](n) for n in range(count)]


HEADING = Masthead(
    "Cup " * 25,
    "note",
    "http://hall.example/",
    facts="Sat 1 May 2027 · Riverside Sports Hall · Hosted by the club",
    notice="Be at your court ten minutes before your match.\nOne game to 21.",
    logo=Artwork("logo", 1.5),
)


def sheets(state, masthead=HEADING, **choices):
    return Job(state, Choices(**choices), masthead).sheets()


def picture(state, masthead=HEADING, badges=None, **choices):
    return Job(state, Choices(**choices), masthead, notes=Notes(badges=badges or {})).picture
