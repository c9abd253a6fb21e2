"""Cards in columns. Where width is short, a late round stands partly between the round before."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from tournaments.printing.layout.grid import Fork
from tournaments.printing.layout.paper_bracket.card_faces import (
    Card,
    CardFace,
    between_cards,
    note_drop,
)
from tournaments.printing.layout.paper_bracket.material import Shape
from tournaments.printing.layout.shapes import Box, Point, Polyline
from tournaments.printing.layout.typeface import line_height

_LOOSEST = 1.55  # from one row of the grid to the next, in rows of a card
_MOST_WIDENED = 1.35  # a card, by spare room
_WIDEST_GUTTER = 1.5  # in millimetres for each point of the names' size


@dataclass(frozen=True)
class Columns:
    """The measures that the halves of a two-sided bracket share."""

    face: CardFace
    pitch: float  # from one row of the grid to the next
    row: float  # half a card's height
    width: float  # of a card
    gutter: float  # before a card, with its number in the middle
    nested: tuple[bool, ...]  # for each column
    noted: tuple[bool, ...]  # whether there is room under each column's cards for a note

    @classmethod
    def choices(
        cls, face: CardFace, shapes: Sequence[Shape], count: int, most_pitch: float
    ) -> Iterator["Columns"]:
        """Side by side, and then nested wherever the cards leave room."""
        sizes, gap = face.sizes, between_cards(face.sizes)
        note = line_height(sizes.note) + note_drop(sizes) + 0.2
        spacings = [[shape.spacing[column] for shape in shapes] for column in range(count)]
        apart = [min(each.apart for each in column) for column in spacings]
        has_notes = [any(each.has_notes for each in column) for column in spacings]
        pitch = min(most_pitch, _LOOSEST * face.roomy_row)
        noted = [
            is_wanted and rows * pitch >= 2 * face.least_row + max(gap, note)
            for rows, is_wanted in zip(apart, has_notes, strict=True)
        ]
        row = min(face.roomy_row, pitch - gap / 2)
        for rows, has_note in zip(apart, noted, strict=True):
            row = min(row, (rows * pitch - note) / 2) if has_note else row
        gutter = face.number + 3 * sizes.gap
        plain = cls(face, pitch, row, face.width, gutter, (False,) * count, tuple(noted))
        yield plain

        def nests(column: int) -> bool:
            clear = min(each.clear for each in spacings[column]) * pitch - 2 * row
            needed = max(gap, note) if noted[column] or noted[column - 1] else gap
            return column > 0 and clear >= needed - 0.001

        if any(nested := tuple(map(nests, range(count)))):
            yield replace(plain, nested=nested)

    @cached_property
    def lefts(self) -> list[float]:
        """Of each column's cards, from the start of the wing."""
        number = self.face.number + 1.2 * self.face.sizes.gap
        lefts = [number]
        for was_nested, is_nested in pairwise(self.nested):
            # A number keeps clear of the lines that enter a nested card in its middle.
            half = self.width / 2 + max(self.gutter / 2, number if was_nested else 0)
            lefts.append(lefts[-1] + (half if is_nested else self.width + self.gutter))
        return lefts

    @property
    def total(self) -> float:
        return self.lefts[-1] + self.width

    def widened(self, spare: float, cards: float) -> "Columns":
        """`cards` is how many cards' widths the whole takes. The gutters get what is left."""
        plates = self.face.plates
        for_clubs = plates.roomy_length - plates.length
        wanted = max(for_clubs, (_MOST_WIDENED - 1) * self.width)
        share = 1 if plates.is_short_of_room else 0.6
        for_card = min(wanted, share * spare / cards)
        widest = _WIDEST_GUTTER * self.face.sizes.name
        for_gutter = max(0, min(spare / cards - for_card, widest - self.gutter))
        return replace(self, width=self.width + for_card, gutter=self.gutter + for_gutter)

    @property
    def steps(self) -> float:
        """How many cards wide it is."""
        return sum(0.5 if is_nested else 1 for is_nested in self.nested)


@dataclass(frozen=True)
class CardWing:
    """It is measured from the left. Mirrored, everything is turned about the middle of `box`."""

    shape: Shape
    columns: Columns
    box: Box  # the band of headings is at its top
    top: float  # where the first row begins
    is_mirrored: bool = False

    def y(self, row: float) -> float:
        return self.top + (row - 0.5) * self.columns.pitch

    def point(self, x: float, y: float) -> Point:
        return (self.box.right - x if self.is_mirrored else self.box.x + x), y

    def area(self, left: float, right: float, top: float, bottom: float) -> Box:
        return Box.around([self.point(left, top), self.point(right, bottom)])

    def _number_x(self, column: int) -> float:
        columns = self.columns
        is_at_a_join = column > 0 and not columns.nested[column]
        back = columns.gutter / 2 if is_at_a_join else columns.face.number / 2 + self._clear
        return columns.lefts[column] - back

    @property
    def _clear(self) -> float:
        return 0.6 * self.columns.face.sizes.gap

    @cached_property
    def cards(self) -> list[Card]:
        columns, cards = self.columns, []
        for fork in self.shape.grid.forks:
            column, y = fork.edge - 1, self.y(fork.row)
            left = columns.lefts[column]
            box = self.area(left, left + columns.width, y - columns.row, y + columns.row)
            number = self.point(self._number_x(column), y)
            cards.append(Card(fork, box, number, columns.noted[column]))
        return cards

    def leaving(self, fork: Fork) -> Point:
        """Where the winner's line leaves a card."""
        return self.point(self.columns.lefts[fork.edge - 1] + self.columns.width, self.y(fork.row))

    def connectors(self) -> Iterator[tuple[Fork, Polyline]]:
        """Each with the match that it leaves. It ends at a number, or at a nested card."""
        for fork in self.shape.grid.forks:
            for line in fork.lines:
                if line.feeder:
                    yield line.feeder, self._connector(line.feeder, fork)

    def _connector(self, feeder: Fork, fork: Fork) -> Polyline:
        columns, column, start = self.columns, fork.edge - 1, self.leaving(feeder)
        if columns.nested[column]:
            x, short = columns.lefts[column] + columns.width / 2, columns.row
        else:
            x, short = self._number_x(column), columns.face.sizes.badge_height / 2
        y = self.y(fork.row) + (short if feeder.row > fork.row else -short)
        return [start, self.point(x, start[1]), self.point(x, y)]

    def stubs(self) -> Iterator[Polyline]:
        """From each number to its card."""
        for fork in self.shape.grid.forks:
            column, y = fork.edge - 1, self.y(fork.row)
            start = self._number_x(column) + self.columns.face.number / 2
            yield [self.point(start, y), self.point(self.columns.lefts[column], y)]

    def heading_boxes(self, height: float) -> list[Box]:
        """Over as much of each column as the one before leaves free."""
        columns, boxes, free = self.columns, [], 0.0
        for left in columns.lefts:
            right = left + columns.width
            boxes.append(self.area(max(left, free), right, self.box.y, self.box.y + height))
            free = right + columns.face.sizes.gap
        return boxes

    def taken(self) -> Iterator[Box]:
        sizes = self.columns.face.sizes
        for card in self.cards:
            note = 1.5 * line_height(sizes.note) if card.has_room_for_a_note else 0
            yield card.box.inset(-self.columns.gutter, 0, -self.columns.gutter, -note)
        yield from (Box.around(line) for _, line in self.connectors())
