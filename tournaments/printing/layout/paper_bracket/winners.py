"""The winners' names on a wing's later rounds."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from tournaments.engine.language.text import PAIR
from tournaments.printing.layout.grid import Line
from tournaments.printing.layout.name_plate import badge_room, show_badge
from tournaments.printing.layout.paper_bracket.material import Sizes, sizes_down_from
from tournaments.printing.layout.paper_bracket.overhang import Overhang
from tournaments.printing.layout.paper_bracket.spacing import is_a_winners, is_close
from tournaments.printing.layout.paper_bracket.widths import WINNERS_LINES
from tournaments.printing.layout.paper_bracket.wing import Wing
from tournaments.printing.layout.shapes import Box
from tournaments.printing.layout.sheet import Artwork, Pen, Sheet, Tone
from tournaments.printing.layout.typeface import Fit, line_height

_SHORTEST_STUMP = 8  # millimetres of a name, below which it says nothing


def winners_height(sizes: Sizes) -> float:
    """The most that a winner's name may take. A two-sided bracket's champion stands over it."""
    return max(2 * line_height(sizes.name), WINNERS_LINES * line_height(sizes.least_winner))


@dataclass(frozen=True)
class _Winner:
    wing: Wing
    line: Line
    name: str
    badge: Artwork | None

    def fit(self, room: Box, size: float) -> Fit | None:
        length = room.width - (badge_room(size) if self.badge else 0)
        return self.wing.widths.plates.names.fit(self.name, length, room.height, size)

    def briefer(self) -> Iterator["_Winner"]:
        """Itself, then without its badge, and then with initials."""
        yield self
        yield replace(self, badge=None)
        yield replace(self, badge=None, name=PAIR.join(map(_with_initials, self.name.split(PAIR))))

    def write(self, sheet: Sheet, rooms: Sequence[Box], size: float) -> Box | None:
        """In the first of these rooms that holds it, cut short if none does. Says what it took."""
        for way in self.briefer():
            for room in rooms:
                if fit := way.fit(room, size):
                    return way.put(sheet, fit, room)
        room = max(rooms, key=lambda room: room.width * min(2, _lines_in(room, size)))
        if not (count := min(2, _lines_in(room, size))) or room.width < _SHORTEST_STUMP:
            return None
        lines = self.wing.widths.plates.names.broken(way.name, count)[0]
        stumps = tuple(sheet.face.shortened(line, room.width, size) for line in lines)
        return way.put(sheet, Fit(stumps, size), room)

    def put(self, sheet: Sheet, fit: Fit, room: Box) -> Box:
        wing, lead = self.wing, badge_room(fit.size) if self.badge else 0
        for_name = room.inset(right=lead) if wing.is_mirrored else room.inset(left=lead)
        tone = Tone.WON if wing.material.is_running(self.line) else Tone.INK
        taken = sheet.put(fit, for_name, tone, wing.near, drop=0 if wing.hangs(self.line) else 1)
        taken = taken.inset(right=-lead) if wing.is_mirrored else taken.inset(left=-lead)
        show_badge(sheet, self.badge, taken, fit.size, wing.near)
        return taken


def _lines_in(room: Box, size: float) -> int:
    return int(room.height / line_height(size) + 0.001)


def write_winners(sheet: Sheet, wing: Wing, prize: Box) -> None:
    """All in one size, and clear of the last winner's box."""
    material, sizes = wing.material, wing.widths.plates.sizes
    winners = [
        _Winner(wing, line, material.state.shown[holder].name, material.badges.get(holder))
        for line in wing.shape.grid.lines()
        if is_a_winners(line, line.column) and isinstance(holder := line.holder, int)
    ]
    if wing.widths.overhangs and winners:
        marks = [text.box for text in sheet.texts] + [image.box for image in sheet.images]
        # Less than a lift, so that a name can stand on its own line.
        lines = [
            Box.around(ends).inset_all(-0.98 * wing.lift)
            for polyline in sheet.strokes[Pen.LINE]
            for ends in pairwise(polyline)
        ]
        ink = [box for box in (*marks, *lines, *sheet.badges) if box.meets(wing.box)]
        overhang = Overhang(wing, [*ink, prize.inset_all(-wing.lift)])
        for winner in winners:
            rooms = [overhang.room(winner.line, n) for n in range(1, WINNERS_LINES + 1)]
            if taken := winner.write(sheet, rooms, overhang.size):
                overhang.take(taken)
        return
    room_of = dict(_rooms(wing))
    standing = [(winner, room_of[winner.line.match.key, winner.line.side]) for winner in winners]
    larger = [each.name for each in sizes_down_from(sizes.name) if each.name > sizes.least_winner]
    fitting = (size for size in larger if all(each.fit(room, size) for each, room in standing))
    size = next(fitting, sizes.least_winner)
    for winner, room in standing:
        winner.write(sheet, [room], size)


def _rooms(wing: Wing) -> Iterator[tuple[tuple[str, int | None], Box]]:
    """Over each winner's line and within its round, by match and side."""
    material, drawing, sizes = wing.material, wing.drawing, wing.widths.plates.sizes
    noted = {fork.match.key: fork for fork in wing.shape.grid.forks if material.note(fork)}
    for column, lines in wing.shape.grid.lines_across().items():
        for index, line in enumerate(lines):
            if not (is_a_winners(line, column) and isinstance(line.holder, int)):
                continue
            top = drawing.y(lines[index - 1].row) + wing.lift if index else wing.ceiling
            right = drawing.edges[column + 1] - wing.widths.gutter
            if score := material.score(line):
                right -= material.face.width(score, sizes.score) + sizes.gap
            if (fork := noted.get(line.match.key)) and line.side == 1 and is_close(fork):
                right -= material.face.width(material.note(fork), sizes.note) + sizes.gap
            elif fork and line.side == 1:
                top = max(top, drawing.y(fork.row) + line_height(sizes.note) / 2)
            bottom = drawing.y(line.row) - wing.lift
            top = max(top, bottom - winners_height(sizes))
            left = drawing.edges[column] + wing.widths.gutter
            yield (line.match.key, line.side), wing.area(left, right, top, bottom)


def _with_initials(person: str) -> str:
    """Only a first word that is written like a given name has an initial."""
    first, _, rest = person.partition(" ")
    is_a_given_name = len(first) > 3 and first.istitle() and len(rest) > 3
    return f"{first[0]}. {rest}" if is_a_given_name else person
