"""Checks on laid-out sheets and on finished PDFs."""

import io
from itertools import pairwise

import pdfplumber
import zxingcpp

from tournaments.engine.record import Entrant
from tournaments.layout.booklet import Masthead
from tournaments.layout.shapes import Box
from tournaments.layout.sheet import Pen
from tournaments.printing.jobs import Choices, Job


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
    """Every text is on the sheet, clear of the others, and crosses no line."""
    texts = [(text.fit.lines, text.box) for text in sheet.texts]
    assert overlapping(texts) == []
    for lines, box in texts:
        assert 5 <= box.x <= box.right <= sheet.width - 5, lines
        assert 5 <= box.y <= box.bottom <= sheet.height - 5, lines
    segments = [
        Box(min(a[0], b[0]), min(a[1], b[1]), abs(a[0] - b[0]), abs(a[1] - b[1]))
        for polyline in sheet.strokes[Pen.LINE] + sheet.strokes[Pen.HAIR]
        for a, b in pairwise(polyline)
    ]
    for lines, box in texts:
        in_badge = any(b.x <= box.x <= b.right and b.y <= box.y <= b.bottom for b in sheet.badges)
        crossed = [
            s
            for s in segments
            if s.x < box.right and box.x < s.right and s.y < box.bottom and box.y < s.bottom
        ]
        assert in_badge or not crossed, lines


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


def sheets(state, **choices):
    return Job(
        state, Choices(**choices), Masthead("Cup " * 25, "note", "http://hall.example/")
    ).sheets()
