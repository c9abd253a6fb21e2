"""How wide the columns are, and how high the rows, where rounds run across the sheet."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise
from math import inf

from tournaments.printing.layout.name_plate import badge_room
from tournaments.printing.layout.paper_bracket.captions import badge_width
from tournaments.printing.layout.paper_bracket.material import PEN_ROOM, Material, Shape
from tournaments.printing.layout.paper_bracket.names import MOST_LINES
from tournaments.printing.layout.paper_bracket.plates import Plates
from tournaments.printing.layout.typeface import SMALLEST_NAME, line_height

WINNERS_LINES = 4  # the most that a winner's name takes, in its smallest type
_WINNERS_SHARE = 0.8  # of the names' size, which later rounds are sure of where there is room
_NARROWEST_ROUND = 1.7  # in millimetres for each point of the names' size
_TALLEST_ROW = 3.2  # likewise
# When room is short: the share of the names that later rounds hold whole in their smallest type,
# whether they may overhang for that, and what it is worth.
_WHEN_SHORT = (
    (1, False, 0.75),
    (1, True, 0.6),
    (0.85, False, 0.5),
    (0.85, True, 0.45),
    (0.5, True, 0.35),
    (0, True, 0.25),
)


@dataclass(frozen=True)
class Widths:
    """The columns of a wing. Each later round holds a number, a name and a score."""

    plates: Plates
    gutter: float  # kept clear on both sides of an edge, for the match's number
    stub: float  # from the end of a plate to the first edge
    rounds: tuple[float, ...]
    worth: float
    prize_lines: int  # the most that the last winner's name may take
    wanted: tuple[float, ...]  # the rounds at which every winner's name is whole
    overhangs: bool = False  # a winner's name may run on into the next round

    @classmethod
    def choices(
        cls,
        material: Material,
        plates: Plates,
        shapes: list[Shape],
        rounds: int,
        pitch: float,
        most: float,
    ) -> Iterator["Widths"]:
        """From ample room for the winners' names, down to room for a pen. None is over `most`."""
        sizes, names = plates.sizes, plates.names
        gutter = max(badge_width(shape.number, sizes) for shape in shapes) / 2 + 0.6 * sizes.gap
        score = gutter + max(shape.score for shape in shapes) * sizes.score + sizes.gap
        note = gutter + max(shape.note for shape in shapes) * sizes.note + sizes.gap
        columns = [[shape.spacing[column] for shape in shapes] for column in range(rounds + 1)]
        ends = [
            max(score, note) if any(each.has_close_notes for each in column) else score
            for column in columns
        ]
        rooms = [min(each.headroom for each in column) * pitch for column in columns]
        # A picture for a phone is not written on.
        bare = 0 if material.is_narrow else max(PEN_ROOM, _NARROWEST_ROUND * sizes.name)
        bare, stub = max(bare, gutter + max(score, note)), max(ends)
        room_for_rounds = most - plates.length - stub
        if bare * rounds > room_for_rounds:
            return

        def name(share: float, size: float, height: float) -> float:
            lines = max(1, int(min(WINNERS_LINES, (height - 2 * sizes.lift) / line_height(size))))
            badge = badge_room(size) if material.badges else 0
            return badge + names.longest_of_most(lines, share) * size + 0.01

        def standing(share: float, size: float, tallest: float = inf) -> tuple[float, ...]:
            return tuple(
                max(bare, gutter + name(share, size, min(room, tallest)) + end)
                for end, room in zip(ends[1:], rooms[1:], strict=True)
            )

        def overhanging(share: float) -> tuple[float, ...]:
            """A name has two rounds' width. From the third on, the height for it doubles."""
            size = sizes.least_winner
            heights = [pitch * 2 ** max(0, index - 1) + sizes.lift for index in range(rounds)]
            needs = [2 * gutter + name(share, size, height) for height in heights]
            found = [max(bare, max(pair) / 2) for pair in pairwise([0, *needs])]
            if len(shapes) > 1:  # the finalists of two sides face each other
                found[-1] = max(found[-1], 2 * gutter + name(share, size, inf))
            return tuple(found)

        size = max(SMALLEST_NAME, _WINNERS_SHARE * sizes.name)
        ample = standing(1, size, 2.5 * line_height(size) + 2 * sizes.lift)
        if sum(ample) <= room_for_rounds:
            yield cls(plates, gutter, stub, ample, 1, 2, ample)
        can_overhang = rounds > 0 and pitch >= line_height(sizes.least_winner) + sizes.lift
        for share, overhangs, worth in _WHEN_SHORT:
            is_over = overhangs and can_overhang
            holding = overhanging if is_over else partial(standing, size=sizes.least_winner)
            narrower = holding(share) if share else (bare,) * rounds
            worth = 1 if material.is_narrow else worth
            if sum(narrower) <= room_for_rounds:
                whole = narrower if share == 1 else holding(1)
                yield cls(plates, gutter, stub, narrower, worth, MOST_LINES, whole, is_over)

    @property
    def total(self) -> float:
        return self.plates.length + self.stub + sum(self.rounds)

    @property
    def merit(self) -> float:
        return self.plates.sizes.name * self.plates.worth * self.worth

    @property
    def shortens_winners(self) -> bool:
        return any(own < wanted for own, wanted in zip(self.rounds, self.wanted, strict=True))

    def widened(self, spare: float) -> "Widths":
        """Shortened clubs come first, then shortened winners, then all alike."""
        plates, rounds = self.plates, list(self.rounds)
        lacking = plates.roomy_length - plates.length
        if plates.is_short_of_room or (lacking <= spare / 2 and not self.shortens_winners):
            for_clubs = min(spare, lacking)
            plates, spare = replace(plates, length=plates.length + for_clubs), spare - for_clubs
        lacks = [max(0, wanted - own) for own, wanted in zip(rounds, self.wanted, strict=True)]
        if any(lacks):
            met = min(1, spare / sum(lacks))
            rounds = [own + met * lack for own, lack in zip(rounds, lacks, strict=True)]
            spare -= met * sum(lacks)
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
