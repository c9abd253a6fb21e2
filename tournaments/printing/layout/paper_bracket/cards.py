"""A bracket of cards. It has two sides that face each other if that gives larger type."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from tournaments.engine.language.phrases import Phrase
from tournaments.printing.layout.figures import Branch
from tournaments.printing.layout.grid import Fork
from tournaments.printing.layout.paper_bracket import two_sided
from tournaments.printing.layout.paper_bracket.captions import Prize, write_headings
from tournaments.printing.layout.paper_bracket.card_faces import Card, CardFace, paint_cards
from tournaments.printing.layout.paper_bracket.card_wing import CardWing, Columns
from tournaments.printing.layout.paper_bracket.material import Material, Sizes
from tournaments.printing.layout.paper_bracket.names import MOST_LINES
from tournaments.printing.layout.paper_bracket.picture import Fitter, best
from tournaments.printing.layout.shapes import Box, Polyline
from tournaments.printing.layout.sheet import THIN, Lines, Sheet
from tournaments.printing.layout.typeface import line_height

_NESTED = 0.92  # what nested columns leave of a picture's merit
_TWO_SIDES = 0.88  # likewise
_NARROW_PRIZE = 0.9  # likewise, if the last winner's name may take more than two lines
_FEWEST_FOR_TWO_SIDES = 6  # rows
_WON_WEIGHT = 2  # how much thicker a winner's line is, in the theme's weights


def fit(
    material: Material, branch: Branch, box: Box, largest: float
) -> "OneSide | TwoSides | None":
    found = fit_one_side(material, branch, box, largest)
    is_large = material.shape(branch).grid.rows >= _FEWEST_FOR_TWO_SIDES
    if is_large and two_sided.has_two_sides(material, branch):
        facing = _fit_two_sides(material, branch, box, largest)
        if facing and (not found or facing.merit > found.merit):
            return facing
    return found


def fit_one_side(material: Material, branch: Branch, box: Box, largest: float) -> "OneSide | None":
    shape = material.shape(branch)

    def pictures_at(sizes: Sizes) -> Iterator[OneSide]:
        height = box.height - _head(material, branch, sizes) - _foot(material, branch, sizes)
        pitch = height / shape.grid.rows
        for face in CardFace.choices(material, [shape], sizes, pitch):
            for columns in Columns.choices(face, [shape], shape.grid.columns - 1, pitch):
                for lines in (2, MOST_LINES):
                    widest = Prize(material, branch, face.plates.names, sizes, lines).least_width
                    if columns.total + _approach(columns) + widest > box.width:
                        continue
                    prize = Prize.within(material, branch, face.plates.names, sizes, widest)
                    if prize and prize.height <= height:
                        yield OneSide(material, branch, box, columns, prize)
                        break

    return best(largest, pictures_at)


def _fit_two_sides(
    material: Material, branch: Branch, box: Box, largest: float
) -> "TwoSides | None":
    shapes = [material.shape(branch, half) for half in (0, 1)]
    over, under = two_sided.rows_about_the_final(shapes)

    def pictures_at(sizes: Sizes) -> Iterator[TwoSides]:
        height = box.height - _head(material, branch, sizes) - _foot(material, branch, sizes)
        pitch = height / (over + under)
        for face in CardFace.choices(material, shapes, sizes, pitch):
            for columns in Columns.choices(face, shapes, shapes[0].grid.columns - 1, pitch):
                if 2 * (columns.total + _approach(columns)) + columns.width > box.width:
                    continue
                most = columns.width + _approach(columns)
                prize = Prize.within(material, branch, face.plates.names, sizes, most)
                if prize and _crown(columns, prize) + under * columns.pitch <= height:
                    yield TwoSides(material, branch, box, columns, prize)

    return best(largest, pictures_at)


def _head(material: Material, branch: Branch, sizes: Sizes) -> float:
    return material.shape(branch).band(sizes) + sizes.gap


def _foot(material: Material, branch: Branch, sizes: Sizes) -> float:
    """For the note under the last card."""
    return 1.4 * line_height(sizes.note) if material.shape(branch).note else 0


def _approach(columns: Columns) -> float:
    """From a card to a box that has no number before it."""
    return columns.gutter - 0.7 * columns.face.number


def _crown(columns: Columns, prize: Prize) -> float:
    """From the middle of the final to the top of the champion's box."""
    sizes = columns.face.sizes
    return columns.row + sizes.badge_height + 4 * sizes.gap + prize.height


@dataclass(frozen=True)
class _CardPicture:
    material: Material
    branch: Branch
    box: Box
    least: Columns
    least_prize: Prize

    @property
    def sizes(self) -> Sizes:
        return self.least.face.sizes

    @property
    def fit_inset(self) -> Fitter:
        return fit_one_side

    @property
    def _merit(self) -> float:
        worth = self.least.face.plates.worth * (_NESTED if any(self.least.nested) else 1)
        return self.sizes.name * worth

    @property
    def _band(self) -> float:
        return self.material.shape(self.branch).band(self.sizes)

    @property
    def _room(self) -> Box:
        """For the cards."""
        measures = self.material, self.branch, self.sizes
        return self.box.inset(top=_head(*measures), bottom=_foot(*measures))

    def _paint(
        self,
        sheet: Sheet,
        cards: Sequence[Card],
        connectors: Sequence[tuple[Fork | None, Polyline]],
        headings: Sequence[tuple[Phrase, Box]],
    ) -> None:
        theme, sizes, running = sheet.theme, self.sizes, self.material.running
        lines: dict[bool, list[Polyline]] = {False: [], True: []}
        for fork, line in connectors:
            lines[bool(fork and fork.match.key in running)].append(theme.joined(line, sizes.em))
        for is_won, colour in ((False, sheet.palette.line), (True, sheet.palette.accent)):
            weight = theme.line_weight + (_WON_WEIGHT if is_won else 0)
            if lines[is_won]:
                width = weight * THIN * sheet.pen_scale
                sheet.shapes.append(Lines(lines[is_won], edge=colour, width=width))
        paint_cards(sheet, self.material, self.least.face, cards)
        write_headings(sheet, [(self.material.say(text), box) for text, box in headings], sizes)


@dataclass(frozen=True)
class OneSide(_CardPicture):
    @property
    def merit(self) -> float:
        return self._merit * (_NARROW_PRIZE if self.least_prize.lines > 2 else 1)

    @cached_property
    def _widths(self) -> tuple[Columns, float]:
        """The columns and the winner's box, with their shares of the spare room."""
        least, prize = self.least, self.least_prize.least_width
        spare = self.box.width - least.total - _approach(least) - prize
        columns = least.widened(spare, least.steps + 1)
        left = self.box.width - columns.total - _approach(columns)
        return columns, min(left, max(prize, columns.width))

    @cached_property
    def wing(self) -> CardWing:
        (columns, prize), shape = self._widths, self.material.shape(self.branch)
        spare = self.box.width - columns.total - _approach(columns) - prize
        # The headings stay with the cards, however much height is left over.
        drop = (self._room.height - columns.pitch * shape.grid.rows) / 3
        box = self.box.inset(left=spare / 2, top=drop, right=spare / 2)
        return CardWing(shape, columns, box, self._room.y + drop)

    @cached_property
    def prize(self) -> tuple[Prize, Box]:
        wing, width = self.wing, self._widths[1]
        prize = Prize.within(self.material, self.branch, self.least_prize.names, self.sizes, width)
        assert prize
        top = wing.y(wing.shape.grid.exits[0].row) - prize.height / 2
        top = max(self._room.y, min(top, self._room.bottom - prize.height))
        return prize, Box(wing.box.right - width, top, width, prize.height)

    def taken(self) -> Iterator[Box]:
        yield self.prize[1]
        yield Box(self.box.x, self.wing.box.y, self.box.width, self._band)
        yield from self.wing.taken()

    def paint(self, sheet: Sheet) -> None:
        wing, (prize, box) = self.wing, self.prize
        last = wing.shape.grid.forks[-1]
        start = wing.leaving(last)
        connectors: list[tuple[Fork | None, Polyline]] = [(last, [start, (box.x, start[1])])]
        connectors += [*wing.connectors(), *((None, stub) for stub in wing.stubs())]
        titles = [heading.text for heading in wing.shape.grid.headings]
        headings = list(zip(titles, wing.heading_boxes(self._band), strict=True))
        self._paint(sheet, wing.cards, connectors, headings)
        prize.paint_as_a_card(sheet, box)


@dataclass(frozen=True)
class TwoSides(_CardPicture):
    @property
    def merit(self) -> float:
        return self._merit * _TWO_SIDES

    @cached_property
    def wings(self) -> list[CardWing]:
        def width_of(columns: Columns) -> float:
            return 2 * (columns.total + _approach(columns)) + columns.width

        shapes = [self.material.shape(self.branch, half) for half in (0, 1)]
        least, room = self.least, self._room
        columns = least.widened(self.box.width - width_of(least), 2 * least.steps + 1)
        over, under = (rows * columns.pitch for rows in two_sided.rows_about_the_final(shapes))
        above = max(over, _crown(columns, self.least_prize))
        drop, margin = (room.height - above - under) / 3, (self.box.width - width_of(columns)) / 2
        box, level = self.box.inset(left=margin, top=drop, right=margin), room.y + drop + above
        tops = [level - (shape.grid.exits[0].row - 0.5) * columns.pitch for shape in shapes]
        return [CardWing(shapes[half], columns, box, tops[half], bool(half)) for half in (0, 1)]

    @cached_property
    def final(self) -> Card:
        left, sizes = self.wings[0], self.sizes
        columns, y = left.columns, left.y(left.shape.grid.exits[0].row)
        x = self.box.x + self.box.width / 2
        box = Box(x - columns.width / 2, y - columns.row, columns.width, 2 * columns.row)
        number = x, box.y - 2 * sizes.gap - sizes.badge_height / 2
        fork = self.material.shape(self.branch).grid.forks[-1]
        return Card(fork, box, number, has_room_for_a_note=True)

    @cached_property
    def prize(self) -> Box:
        prize, final = self.least_prize, self.final.box
        width = max(final.width, prize.least_width)
        top = final.y + final.height / 2 - _crown(self.wings[0].columns, prize)
        return Box(final.x + (final.width - width) / 2, top, width, prize.height)

    def taken(self) -> Iterator[Box]:
        yield self.prize
        yield self.final.box.inset(bottom=-1.5 * line_height(self.sizes.note))
        yield Box(self.box.x, self.wings[0].box.y, self.box.width, self._band)
        for wing in self.wings:
            yield from wing.taken()

    def paint(self, sheet: Sheet) -> None:
        final, half = self.final, self.sizes.badge_height / 2
        (x, y), level = final.number, final.box.y + final.box.height / 2
        connectors: list[tuple[Fork | None, Polyline]] = [
            (final.fork, [(x, final.box.y), (x, y + half)]),
            (final.fork, [(x, y - half), (x, self.prize.bottom)]),
        ]
        middle = replace(final.box, y=self.wings[0].box.y, height=self._band)
        headings = [(final.fork.match.round.heading, middle)]
        for wing, edge in zip(self.wings, (final.box.x, final.box.right), strict=True):
            connectors += [*wing.connectors(), *((None, stub) for stub in wing.stubs())]
            if last := wing.shape.grid.exits[0].feeder:
                connectors.append((last, [wing.leaving(last), (edge, level)]))
            titles = [heading.text for heading in wing.shape.grid.headings]
            headings += zip(titles, wing.heading_boxes(self._band), strict=False)
        cards = [*self.wings[0].cards, *self.wings[1].cards, final]
        self._paint(sheet, cards, connectors, headings)
        self.least_prize.paint_as_a_card(sheet, self.prize)
