"""How wide the columns are, and how high the rows, where rounds run across the sheet."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from tournaments.layout.paper_bracket.furniture import badge_width
from tournaments.layout.paper_bracket.material import SMALLEST_NOTE, Material, Shape
from tournaments.layout.paper_bracket.names import MOST_LINES
from tournaments.layout.paper_bracket.picture import NO_WINNERS_NAMES
from tournaments.layout.paper_bracket.plates import Plates
from tournaments.layout.typeface import SMALLEST_NAME

_WINNERS_SHARE = 0.8  # of the names' size, which later rounds are sure of
_NARROWEST_ROUND = 1.3  # in millimetres for each point of the names' size
_TALLEST_ROW = 3.2  # likewise
_SPARE_FOR_ALL = 0.3  # the least share of the spare width that every round gets a part of


@dataclass(frozen=True)
class Widths:
    """The columns of a wing. Each later round holds a number, a name and a score."""

    plates: Plates
    gutter: float  # kept clear on both sides of an edge, for the match's number
    stub: float  # from the end of a plate to the first edge
    rounds: tuple[float, ...]
    worth: float
    prize_lines: int  # the most that the last winner's name may take

    @classmethod
    def choices(
        cls, material: Material, plates: Plates, shapes: list[Shape], rounds: int
    ) -> Iterator["Widths"]:
        """With room for the winners' names, and then for their lines alone."""
        sizes = plates.sizes
        gutter = max(badge_width(shape.number, sizes) for shape in shapes) / 2 + 0.6 * sizes.gap
        stub = gutter + max(shape.score for shape in shapes) * sizes.score + sizes.gap
        note = max(shape.short_note for shape in shapes) * SMALLEST_NOTE + 0.01
        bare = max(gutter + note + stub, 0 if material.is_narrow else _NARROWEST_ROUND * sizes.name)
        name = plates.names.longest(2) * max(SMALLEST_NAME, _WINNERS_SHARE * sizes.name)
        yield cls(plates, gutter, stub, (max(bare, gutter + name + stub),) * rounds, 1, 2)
        worth = 1 if material.is_narrow else NO_WINNERS_NAMES
        yield cls(plates, gutter, stub, (bare,) * rounds, worth, MOST_LINES)

    @property
    def total(self) -> float:
        return self.plates.length + self.stub + sum(self.rounds)

    @property
    def merit(self) -> float:
        return self.plates.sizes.name * self.plates.worth * self.worth

    def widened(self, spare: float) -> "Widths":
        """The clubs come first, then the names of the last rounds, then all alike."""
        plates, rounds = self.plates, list(self.rounds)
        lacking = plates.roomy_length - plates.length
        if plates.is_short_of_room or lacking <= spare / 2:
            for_clubs = min(spare, lacking)
            plates, spare = replace(plates, length=plates.length + for_clubs), spare - for_clubs
        named = self.gutter + plates.names.longest(MOST_LINES) * SMALLEST_NAME + self.stub
        for_all = _SPARE_FOR_ALL * spare
        for index in reversed(range(len(rounds))):
            if 0 < (lacking := named - rounds[index]) <= spare - for_all:
                rounds[index], spare = named, spare - lacking
        share = spare / (len(rounds) + 1)
        for_plate = min(share, 0.3 * plates.length) if rounds else 0.6 * share
        share = (spare - for_plate) / len(rounds) if rounds else 0
        return replace(
            self,
            plates=replace(plates, length=plates.length + for_plate),
            stub=self.stub if rounds else self.stub + spare - for_plate,
            rounds=tuple(width + share for width in rounds),
        )


def row_height(plates: Plates, room: float) -> float:
    return min(room, max(_TALLEST_ROW * plates.sizes.name, 1.5 * plates.thickness))
