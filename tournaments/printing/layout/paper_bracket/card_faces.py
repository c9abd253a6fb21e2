"""What is drawn on a card: two rows of seed, badge, name and score, in the theme's shapes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from tournaments.printing.layout.grid import Fork, Line
from tournaments.printing.layout.paper_bracket.captions import badge_width
from tournaments.printing.layout.paper_bracket.material import PEN_ROOM, Material, Shape, Sizes
from tournaments.printing.layout.paper_bracket.plates import (
    Plates,
    Wording,
    plates_within,
    write_across,
)
from tournaments.printing.layout.shapes import Box, Point, Polyline
from tournaments.printing.layout.sheet import Lines, Pen, Sheet, Tone
from tournaments.printing.layout.typeface import Fit, line_height

_LEAST_PADDING = 0.5  # millimetres in a row, over and under its name together


@dataclass(frozen=True)
class CardFace:
    """All of a bracket's cards are alike. Lengths are in millimetres."""

    plates: Plates
    seed: float  # the length that is kept for it
    score: float
    number: float  # the width of a match's number, which stands outside the card

    @classmethod
    def choices(
        cls, material: Material, shapes: Sequence[Shape], sizes: Sizes, pitch: float
    ) -> Iterator["CardFace"]:
        """For a grid whose rows are `pitch` apart, the handsomest first."""
        marks = [material.face.width(mark, sizes.mark) for shape in shapes for mark in shape.marks]
        seed = max(*marks, line_height(sizes.mark) - sizes.gap) + 1.8 * sizes.gap if marks else 0
        score = max(shape.score for shape in shapes) * sizes.score + 1.5 * sizes.gap
        number = max(badge_width(shape.number, sizes) for shape in shapes)
        unmarked = [replace(shape, marks=frozenset()) for shape in shapes]
        thickest = pitch - between_cards(sizes) / 2 - _LEAST_PADDING
        for plates in plates_within(material, unmarked, sizes, thickest + sizes.air):
            yield cls(plates, seed, score, number)

    @property
    def sizes(self) -> Sizes:
        return self.plates.sizes

    @property
    def width(self) -> float:
        return self.seed + max(PEN_ROOM, self.plates.length) + self.score

    @property
    def least_row(self) -> float:
        return self.plates.thickness + _LEAST_PADDING

    @property
    def roomy_row(self) -> float:
        return self.plates.thickness + 0.32 * self.sizes.name


def between_cards(sizes: Sizes) -> float:
    return 0.9 + 0.3 * (sizes.name - 7)


@dataclass(frozen=True)
class Card:
    fork: Fork
    box: Box
    number: Point  # the centre of its match's number
    has_room_for_a_note: bool

    def row(self, side: int) -> Box:
        height = self.box.height / 2
        return replace(self.box, y=self.box.y + side * height, height=height)


def paint_cards(sheet: Sheet, material: Material, face: CardFace, cards: Sequence[Card]) -> None:
    theme, palette, em = sheet.theme, sheet.palette, face.sizes.em
    boxes = [card.box for card in cards]
    rows = [(card, side, line) for card in cards for side, line in enumerate(card.fork.lines)]
    sheet.plates(replace(theme.card, edge=None), boxes, em)
    won = [
        _between(theme.card.outline(card.box, em), card.row(side))
        for card, side, line in rows
        if material.is_running(line)
    ]
    if won and theme.won.fill:
        sheet.shapes.append(Lines(won, palette[theme.won.fill]))
    sheet.plates(replace(theme.card, fill=None, shadow=None), boxes, em)
    for card in cards:
        sheet.rule(Pen.HAIR, card.box.inset(left=0.3, right=0.3), card.row(1).y)
        _note(sheet, material, face.sizes, card)
    _numbers(sheet, face, cards)
    _seeds(sheet, material, face, [(line, card.row(side)) for card, side, line in rows])
    for card, side, line in rows:
        _row(sheet, material, face, line, card.row(side))


def _between(outline: Polyline, row: Box) -> Polyline:
    """The part of a card's outline that one row has."""
    return [(x, min(max(y, row.y), row.bottom)) for x, y in outline]


def _numbers(sheet: Sheet, face: CardFace, cards: Sequence[Card]) -> None:
    sizes, width, height = face.sizes, face.number, face.sizes.badge_height
    centres = [card.number for card in cards]
    boxes = [Box(x - width / 2, y - height / 2, width, height) for x, y in centres]
    colour = sheet.plates(sheet.theme.number, boxes, sizes.em)
    for card, box in zip(cards, boxes, strict=True):
        number = Fit((str(card.fork.match.number),), sizes.number)
        sheet.put(number, box, Tone.INK, "centre", colour=colour)


def _seeds(
    sheet: Sheet, material: Material, face: CardFace, rows: Sequence[tuple[Line, Box]]
) -> None:
    """A seed goes on with its holder from card to card."""
    sizes, plate = face.sizes, sheet.theme.seed
    marks = {line.holder: material.mark(line) for line, _ in rows if not line.feeder}
    height = 1.1 * line_height(sizes.mark)
    seeded = [
        (line, Box(row.x, row.y + (row.height - height) / 2, face.seed, height))
        for line, row in rows
        if marks.get(line.holder)
    ]
    boxes = [box.inset(left=sizes.gap) for _, box in seeded]
    colour = sheet.plates(plate, boxes, sizes.em)
    for (line, _), box in zip(seeded, boxes, strict=True):
        own = colour if plate.fill else _colour_on(sheet, material, line) or colour
        sheet.put(Fit((marks[line.holder],), sizes.mark), box, Tone.QUIET, "centre", colour=own)


def _colour_on(sheet: Sheet, material: Material, line: Line) -> str:
    """Of all the words in a filled row. Blank elsewhere."""
    return sheet.palette[sheet.theme.won.text] if material.is_running(line) else ""


def _row(sheet: Sheet, material: Material, face: CardFace, line: Line, row: Box) -> None:
    said = replace(Wording.of(material, line), mark="", colour=_colour_on(sheet, material, line))
    # The row that a line leads to stays empty for the pen.
    if said.entrant or not line.feeder:
        room = row.inset(left=face.seed, right=face.score)
        write_across(sheet, face.plates, room, said, "left", drop=0.5)
    room = row.inset(right=1.5 * face.sizes.gap)
    score = Fit((material.score(line),), face.sizes.score)
    sheet.put(score, room, said.tone, "right", colour=said.colour)


def _note(sheet: Sheet, material: Material, sizes: Sizes, card: Card) -> None:
    if card.has_room_for_a_note and (note := material.note(card.fork)):
        under = card.box.inset(left=sizes.gap, top=card.box.height + note_drop(sizes))
        sheet.put(Fit((note,), sizes.note), under, Tone.QUIET, "left", drop=0)


def note_drop(sizes: Sizes) -> float:
    """From a card to the note under it, past its shadow."""
    return 0.25 * sizes.em
