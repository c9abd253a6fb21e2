"""The plate on which a name enters a bracket, with its seed, its badge and its club."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum

from tournaments.engine.core.record import Entrant
from tournaments.printing.layout.grid import Line
from tournaments.printing.layout.name_plate import show_badge
from tournaments.printing.layout.paper_bracket.material import Material, Shape, Sizes
from tournaments.printing.layout.paper_bracket.names import MOST_LINES, Names
from tournaments.printing.layout.paper_bracket.picture import (
    SHORTENED_CLUBS,
    SPLIT_WORDS,
    WRAPPED_NAMES,
)
from tournaments.printing.layout.shapes import Box
from tournaments.printing.layout.sheet import Align, Artwork, Sheet, Tone
from tournaments.printing.layout.typeface import SMALLEST_NAME, Fit, line_height, shortened
from tournaments.printing.layout.upright import stands_upright

_LEAST_OF_A_CLUB = 8  # characters, with the dots that show the cut


class Clubs(Enum):
    NONE = "none"
    BESIDE = "beside"
    BELOW = "below"


@dataclass(frozen=True)
class Plates:
    """All of a bracket's plates are alike. Their length is along the writing."""

    names: Names
    sizes: Sizes
    lines: int
    clubs: Clubs
    mark: float  # the length that is kept for a seed
    badge: float
    length: float
    worth: float = 1

    @property
    def thickness(self) -> float:
        below = line_height(self.sizes.club) if self.clubs is Clubs.BELOW else 0
        return self.lines * line_height(self.sizes.name) + below

    @property
    def roomy_length(self) -> float:
        """At which every club is whole, and all start in one line."""
        sizes = self.sizes
        club = 0 if self.clubs is Clubs.NONE else self.names.longest_club * sizes.club
        if self.clubs is Clubs.BESIDE:
            club += self.names.longest(self.lines) * sizes.name + 1.5 * sizes.gap
        return max(self.length, self.mark + self.badge + club + 2 * sizes.gap)

    @property
    def is_short_of_room(self) -> bool:
        return self.worth <= SHORTENED_CLUBS


def plates_within(
    material: Material, shapes: list[Shape], sizes: Sizes, pitch: float, *, runs_down: bool = False
) -> Iterator[Plates]:
    """The ways to set names that stand `pitch` apart, the handsomest first."""
    names = material.names(runs_down=runs_down, splits=False)
    marks = [names.measure(mark, sizes.mark) for shape in shapes for mark in shape.marks]
    mark = max(marks) + sizes.gap if marks else 0
    badge = material.badge_room(sizes)
    origin = max(shape.origin for shape in shapes) * sizes.club * (1.2 if runs_down else 1)
    has_clubs = names.has_clubs and any(shape.has_clubs for shape in shapes)

    def plates(
        names: Names, lines: int, clubs: Clubs, worth: float, *, whole_clubs: bool
    ) -> Plates:
        length = names.longest(lines) * sizes.name
        if whole_clubs and clubs is Clubs.BELOW:
            length = max(length, names.longest_club * sizes.club)
        elif whole_clubs and clubs is Clubs.BESIDE:
            both = names.longest_with_club(lines, sizes.club / sizes.name) * sizes.name
            length = max(length, both + 1.5 * sizes.gap)
        length = max(mark + badge + length, origin) + 2 * sizes.gap
        return Plates(names, sizes, lines, clubs, mark, badge, length, worth)

    for lines in range(1, MOST_LINES + 1):
        if lines * line_height(sizes.name) + sizes.air > pitch:
            return
        worth = 1 if lines <= names.usual_lines or material.is_narrow else WRAPPED_NAMES
        for clubs in (Clubs.BELOW, Clubs.BESIDE) if has_clubs else (Clubs.NONE,):
            whole = plates(names, lines, clubs, worth, whole_clubs=True)
            if whole.thickness + sizes.air > pitch:
                continue
            yield whole
            if sizes.name == SMALLEST_NAME:
                if has_clubs:
                    yield plates(names, lines, clubs, SHORTENED_CLUBS, whole_clubs=False)
                split = material.names(runs_down=runs_down, splits=True)
                yield plates(split, lines, clubs, SPLIT_WORDS, whole_clubs=False)


@dataclass(frozen=True)
class Wording:
    """What one plate says."""

    entrant: Entrant | None
    mark: str = ""
    origin: str = ""  # in place of a name
    has_club: bool = True
    is_running: bool = False
    badge: Artwork | None = None
    colour: str = ""  # of all its words, on a filled row

    @classmethod
    def of(cls, material: Material, line: Line) -> "Wording":
        if not isinstance(line.holder, int):
            return cls(None, origin=material.origin(line))
        return cls(
            material.state.shown[line.holder],
            material.mark(line),
            has_club=line.is_first_appearance,
            is_running=material.is_running(line),
            badge=material.badges.get(line.holder),
        )

    @property
    def tone(self) -> Tone:
        return Tone.WON if self.is_running else Tone.INK


def write_across(
    sheet: Sheet, plates: Plates, box: Box, said: Wording, align: Align, drop: float
) -> None:
    """From the `align` end: the seed, the badge, the name, and the club beside it or under it."""
    sizes = plates.sizes
    room = box.inset(left=sizes.gap, right=sizes.gap)

    def part(start: float, length: float) -> Box:
        x = room.right - start - length if align == "right" else room.x + start
        return replace(room, x=x, width=length)

    if said.entrant is None:
        sheet.put(Fit((said.origin,), sizes.club), room, Tone.QUIET, align, drop)
        return
    lead, colour = plates.mark + plates.badge, said.colour
    name, club, club_start = _set(plates, said, room.width - lead)
    below = club.height if club and plates.clubs is Clubs.BELOW else 0
    for_name = part(lead, room.width - lead)
    top = room.y + drop * (room.height - below - name.height)
    taken = replace(for_name, y=top, height=name.height)

    def on_the_baseline(fit: Fit, where: Box, towards: Align) -> None:
        lift = 0.08 * (sizes.name - fit.size)
        beside = replace(where, y=taken.y, height=taken.height - lift)
        sheet.put(
            fit, beside, Tone.QUIET, towards, 1 if len(name.lines) == 1 else 0.5, colour=colour
        )

    if said.mark:
        towards_the_name: Align = "left" if align == "right" else "right"
        mark = Fit((said.mark,), sizes.mark)
        on_the_baseline(mark, part(0, plates.mark - sizes.gap), towards_the_name)
    beside = replace(part(plates.mark, plates.badge), y=top, height=name.height + below)
    show_badge(sheet, said.badge, beside, sizes.name, align)
    sheet.put(name, taken, said.tone, align, colour=colour)
    if club and below:
        under = replace(for_name, y=taken.bottom, height=below)
        sheet.put(club, under, Tone.QUIET, align, colour=colour)
    elif club:
        start = lead + club_start
        on_the_baseline(club, part(start, room.width - start), align)


def write_down(sheet: Sheet, plates: Plates, box: Box, said: Wording) -> None:
    """From the top: the badge, the name, the club after it or at its side, and the seed."""
    sizes = plates.sizes
    room = box.inset(top=sizes.gap, bottom=sizes.gap)
    if said.entrant is None:
        sheet.put_downward(Fit((said.origin,), sizes.club), room, Tone.QUIET)
        return
    over = replace(room, height=0.85 * plates.badge).inset(left=0.35, right=0.35)
    show_badge(sheet, said.badge, over, sizes.name, "centre")
    room = room.inset(top=plates.badge)
    name, club, club_start = _set(plates, said, room.height - plates.mark)
    aside = club.height if club and plates.clubs is Clubs.BELOW else 0
    # What is under a line that lies on its side is to its left.
    club_is_left = not any(map(stands_upright, name.lines))
    for_name = room.inset(left=aside) if club_is_left else room.inset(right=aside)
    taken = sheet.put_downward(name, for_name, said.tone)
    if club and aside:
        x = taken.x - aside if club_is_left else taken.right
        sheet.put_downward(club, replace(room, x=x, width=aside), Tone.QUIET)
    elif club:
        sheet.put_downward(club, room.inset(top=club_start), Tone.QUIET)
    sheet.put_downward(Fit((said.mark,), sizes.mark), room, Tone.QUIET, "right")


def _set(plates: Plates, said: Wording, length: float) -> tuple[Fit, Fit | None, float]:
    """The name, the club, and how far along the club starts if it is beside the name."""
    assert said.entrant
    names, sizes, entrant = plates.names, plates.sizes, said.entrant
    club = entrant.affiliation if said.has_club and plates.clubs is not Clubs.NONE else ""
    space = 1.5 * sizes.gap
    beside = names.measure(club, sizes.club) + space if club and plates.clubs is Clubs.BESIDE else 0
    thickness = plates.lines * line_height(sizes.name)
    name = names.fit(entrant.name, length - beside, thickness, sizes.name) or Fit(
        names.broken(entrant.name, plates.lines)[0], sizes.name
    )
    after_name = max(names.measure(line, sizes.name) for line in name.lines) + space
    club = _club_within(names, entrant, club, length - after_name if beside else length, sizes)
    # Clubs start in one line where they can.
    in_line = names.longest(plates.lines) * sizes.name + space
    start = max(after_name, min(in_line, length - names.measure(club, sizes.club)))
    return name, Fit((club,), sizes.club) if club else None, start


def _club_within(names: Names, entrant: Entrant, club: str, length: float, sizes: Sizes) -> str:
    """A stump says nothing, and the label is worth more than the club."""
    short = shortened(club, length + 0.001, sizes.club, names.measure)
    if short == club or len(short) >= len(entrant.label) + _LEAST_OF_A_CLUB:
        return short
    return entrant.label if club and names.measure(entrant.label, sizes.club) <= length else ""
