"""Room for winners' names that are longer than their round is wide.

Each keeps to the outside of its match, over the upper line or under the lower one, where it can
run on into the empty paper of the next round.
"""

from collections.abc import Sequence

from tournaments.printing.layout.grid import Line
from tournaments.printing.layout.paper_bracket.spacing import is_a_winners
from tournaments.printing.layout.paper_bracket.wing import Wing
from tournaments.printing.layout.shapes import Box
from tournaments.printing.layout.typeface import line_height

_HAIR = 0.01  # millimetres, by which boxes that only touch are kept from meeting


class Overhang:
    """Like its wing, it is measured from the left."""

    def __init__(self, wing: Wing, ink: Sequence[Box]) -> None:
        """`ink` is whatever is on the sheet, with its lines."""
        self.wing = wing
        self.size = wing.widths.plates.sizes.least_winner
        self._taken = [self._from_the_left(box) for box in ink]
        lines = [line for line in wing.shape.grid.lines() if is_a_winners(line, line.column)]
        # No name may take the one line of type that another's own line has.
        self._kept = [(line, self._band(line, 1, line.column + 1)) for line in lines]

    def room(self, line: Line, count: int) -> Box:
        """For so many lines of type, as far as nothing is in the way. It is as on the sheet."""
        wing = self.wing
        band = self._band(line, count, line.column + 2)
        others = [box for owner, box in self._kept if owner is not line]
        stops = [box.x - wing.lift for box in (*self._taken, *others) if box.meets(band)]
        is_on_the_sheet = wing.ceiling <= band.y and band.bottom <= wing.box.bottom
        right = max(band.x, min([band.right, *stops])) if is_on_the_sheet else band.x
        return wing.area(band.x, right, band.y - _HAIR, band.bottom + _HAIR)

    def take(self, box: Box) -> None:
        self._taken.append(self._from_the_left(box))

    def _band(self, line: Line, count: int, edge: int) -> Box:
        wing, edges = self.wing, self.wing.drawing.edges
        height, y = count * line_height(self.size), wing.drawing.y(line.row)
        top = y + wing.lift if wing.hangs(line) else y - wing.lift - height
        left = edges[line.column] + wing.widths.gutter
        right = edges[edge] - wing.widths.gutter if edge <= wing.last_edge else wing.limit
        return Box(left, top + _HAIR, right - left, height - 2 * _HAIR)

    def _from_the_left(self, box: Box) -> Box:
        return self.wing.area(box.x, box.right, box.y, box.bottom)
