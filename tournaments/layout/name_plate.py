"""An entrant in a box of their own, such as a grid's row or a score slip."""

from tournaments.engine.record import Entrant
from tournaments.layout.shapes import Box
from tournaments.layout.sheet import Sheet, Tone
from tournaments.layout.typeface import Fit


def write_entrant(sheet: Sheet, entrant: Entrant, box: Box, size: float) -> None:
    """The name, and under it the label and club if the name leaves room."""
    name, small = sheet.face.fit(entrant.name, box.width, box.height, size), max(6.5, 0.62 * size)
    below = Fit((sheet.face.shortened(entrant.affiliation, box.width, small),), small)
    if not entrant.affiliation or name.height + below.height > box.height:
        sheet.put(name, box, Tone.INK, "left")
        return
    taken = sheet.put(name, box.inset(bottom=below.height), Tone.INK, "left")
    sheet.put(below, Box(box.x, taken.bottom, box.width, below.height), Tone.QUIET, "left")
