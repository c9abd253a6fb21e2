"""An entrant in a box of their own, such as a grid's row or a score slip, and their badge."""

from tournaments.engine.core.record import Entrant
from tournaments.printing.layout.shapes import Box
from tournaments.printing.layout.sheet import SHARE_BEFORE, Align, Artwork, Sheet, Tone
from tournaments.printing.layout.typeface import MM_PER_POINT, line_height

# In ems of the name's type.
_BADGE_WIDTH, _BADGE_HEIGHT, _AFTER_A_BADGE = 1.3, 0.98, 0.3


def badge_room(size: float) -> float:
    """The length that a badge takes before a name of this size."""
    return (_BADGE_WIDTH + _AFTER_A_BADGE) * size * MM_PER_POINT


def show_badge(
    sheet: Sheet, badge: Artwork | None, box: Box, size: float, align: Align = "left"
) -> None:
    """At the `align` end of the box, and halfway down it."""
    if badge:
        em = size * MM_PER_POINT
        width, height = min(box.width, _BADGE_WIDTH * em), min(box.height, _BADGE_HEIGHT * em)
        x = box.x + (box.width - width) * SHARE_BEFORE[align]
        sheet.show(badge, Box(x, box.y + (box.height - height) / 2, width, height))


def write_entrant(
    sheet: Sheet, entrant: Entrant, box: Box, size: float, tone: Tone = Tone.INK
) -> None:
    """The name, and under it the label and club if the name leaves room."""
    face, small = sheet.face, max(6.5, 0.62 * size)
    name = face.fit(entrant.name, box.width, box.height, size)
    if entrant.affiliation and box.height - name.height < line_height(small):
        # A smaller name may leave a line for the club, as long as it stays whole.
        rest = box.height - line_height(small)
        if face.holds(entrant.name, box.width, rest):
            name = face.fit(entrant.name, box.width, rest, size)
    if not entrant.affiliation or box.height - name.height < line_height(small) - 0.001:
        sheet.put(name, box, tone, "left")
        return
    below = face.fit(
        entrant.affiliation, box.width, box.height - name.height + 0.001, small, floor=6
    )
    taken = sheet.put(name, box.inset(bottom=below.height), tone, "left")
    sheet.put(below, Box(box.x, taken.bottom, box.width, below.height), Tone.QUIET, "left")
