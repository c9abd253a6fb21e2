"""A subject and its frame, put together in one of the shapes.

Lengths are in millimetres, on a canvas so large that no rule for paper about the smallest type or
the room for a pen comes into play.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from math import sqrt
from typing import Protocol

from tournaments.printing.documents.pictures.frame import Frame
from tournaments.printing.layout.booklet import Booklet, Paint
from tournaments.printing.layout.picture_shape import PictureShape
from tournaments.printing.layout.shapes import Box
from tournaments.printing.layout.sheet import Sheet

_PIXELS = {PictureShape.SLIDE: (1920, 1080), PictureShape.POST: (1080, 1350)}
_MM_A_PIXEL = 0.5
# The type of the title, and of a smaller one that leaves more room for small names.
_TITLES: dict[PictureShape, tuple[int, ...]] = {
    PictureShape.SLIDE: (32, 23),
    PictureShape.POST: (32, 25),
    PictureShape.CHAT: (26,),
}
_LARGEST = {PictureShape.SLIDE: 26, PictureShape.POST: 30, PictureShape.CHAT: 24}  # of the names
_SMALL = 11  # names
_GROWTH = 1.5  # of a canvas that is too small for the smallest type of paper

_CHAT_WIDTH, _CHAT_PIXELS = 540, 1440
_USUAL_LENGTH, _GREATEST_LENGTH = 1.6, 2.75  # of a chat's subject, in widths of the picture
_READABLE = 8.5 / 390 * _CHAT_WIDTH  # type that needs no zoom on a phone
_MUCH_LARGER = 1.25
_LEAST_PIXELS_AN_EM = 24
_MOST_PIXELS = 24_000_000


@dataclass(frozen=True)
class Placed:
    em: float  # of the names' type
    paint: Paint
    shortened: Callable[[], tuple[float, Paint]]  # in only the height that it needs


class Subject(Protocol):
    def in_box(self, box: Box, largest: float) -> Placed | None:
        """In type of at most `largest`."""


@dataclass(frozen=True)
class Picture:
    sheet: Sheet
    pixels: tuple[int, int]


def composed(
    booklet: Booklet, subjects: Sequence[Subject], caption: str, shape: PictureShape
) -> Picture:
    """Any later subject stands in for the first where that would be too small for a phone."""
    if shape is PictureShape.CHAT:
        frame = Frame(booklet.masthead, caption, booklet.face, _CHAT_WIDTH, _TITLES[shape][0])
        return _for_a_chat(booklet, subjects, frame)
    # Only a chat's picture can grow to hold a notice.
    masthead = replace(booklet.masthead, notice="")
    width, height = (count * _MM_A_PIXEL for count in _PIXELS[shape])
    frames = [Frame(masthead, caption, booklet.face, width, em) for em in _TITLES[shape]]
    while True:
        for frame in frames:
            placed = subjects[0].in_box(frame.room(height), _LARGEST[shape])
            if placed and (placed.em > _SMALL or frame is frames[-1]):
                return Picture(_sheet(booklet, frame, placed.paint, height), _PIXELS[shape])
        frames, height = [frame.scaled(_GROWTH) for frame in frames], _GROWTH * height


def _for_a_chat(booklet: Booklet, subjects: Sequence[Subject], frame: Frame) -> Picture:
    while not (placed := _on_a_phone(subjects, frame)):
        frame = frame.scaled(_GROWTH)
    height, paint = placed.shortened()
    height += frame.height
    scale = max(_CHAT_PIXELS / frame.width, _LEAST_PIXELS_AN_EM / placed.em)
    scale = min(scale, sqrt(_MOST_PIXELS / (frame.width * height)))
    pixels = round(frame.width * scale), int(height * scale)
    return Picture(_sheet(booklet, frame, paint, height), pixels)


def _on_a_phone(subjects: Sequence[Subject], frame: Frame) -> Placed | None:
    """It grows longer than a phone's screen only to make small names larger."""

    def within(subject: Subject, length: float, largest: float) -> Placed | None:
        return subject.in_box(frame.room(length * frame.width + frame.height), largest)

    best = within(subjects[0], _USUAL_LENGTH, _LARGEST[PictureShape.CHAT])
    for subject in subjects:
        if best and best.em >= 0.95 * _READABLE:
            break
        found = within(subject, _GREATEST_LENGTH, 1.25 * _READABLE)
        gain = 1.05 if subject is subjects[0] else _MUCH_LARGER
        if found and (not best or found.em > gain * best.em):
            best = found
    return best


def _sheet(booklet: Booklet, frame: Frame, paint: Paint, height: float) -> Sheet:
    sheet = booklet.canvas(frame.width, height)
    sheet.title, sheet.body = frame.caption, frame.room(height)
    frame.paint(sheet)
    paint(sheet)
    return sheet
