"""The ladder lottery on paper, so that anyone can follow a name down with a finger."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from tournaments.engine.ceremony.ladder import Ladder, ladder_of
from tournaments.engine.ceremony.showing import Place
from tournaments.engine.core.state import State
from tournaments.engine.language.phrases import Phrase
from tournaments.printing.layout.booklet import Booklet
from tournaments.printing.layout.paper_bracket.material import sizes_down_from
from tournaments.printing.layout.paper_bracket.names import Names
from tournaments.printing.layout.shapes import Box
from tournaments.printing.layout.sheet import Pen, Sheet, Tone
from tournaments.printing.layout.typeface import Fit, line_height
from tournaments.printing.layout.upright import downward_length

_LARGEST_NAME = 16  # points
_LEAST_ACROSS = 10  # under this size, names run down their boxes
_MOST_DEPTH = 0.22  # of the sheet, for a row of names
_WIDEST_RAIL = 60  # millimetres


def ladder_sheet(booklet: Booklet, state: State) -> None:
    ladder = ladder_of(state)
    assert ladder
    paint = partial(_paint, booklet=booklet, state=state, ladder=ladder)
    booklet.add_sheet(Phrase("Ladder lottery"), paint, landscape=True)


def _paint(sheet: Sheet, booklet: Booklet, state: State, ladder: Ladder) -> None:
    unit, body, count = sheet.unit, sheet.body.inset(top=sheet.unit), len(ladder.entrants)
    pitch = min(body.width / count, _WIDEST_RAIL * unit)
    left, width = body.x + (body.width - pitch * count) / 2, pitch - min(3 * unit, 0.1 * pitch)
    names = _Names(sheet, state, ladder.entrants, width, _MOST_DEPTH * body.height)
    label_height = 9 * unit
    top, foot = body.y + names.depth, body.bottom - label_height - names.depth

    def x(rail: int) -> float:
        return left + (rail + 0.5) * pitch

    sheet.pen_scale = 1.3 * unit
    for level, rail in ladder.rungs:
        y = top + (foot - top) * level / ladder.foot
        sheet.stroke(Pen.LINE, [(x(rail), y), (x(rail + 1), y)])
    for rail, (entrant, place) in enumerate(zip(ladder.entrants, ladder.places, strict=True)):
        sheet.stroke(Pen.LINE, [(x(rail), top), (x(rail), foot)])
        box = Box(x(rail) - width / 2, body.y, width, names.depth)
        names.write(entrant, box, Tone.INK)
        _label(sheet, booklet, place, replace(box, y=foot, height=label_height))
        names.write(place.entrant, replace(box, y=foot + label_height), Tone.WON)


def _label(sheet: Sheet, booklet: Booklet, place: Place, box: Box) -> None:
    sheet.stroke(Pen.TINT, box.outline())
    sheet.stroke(Pen.LINE, box.outline())
    room, title = box.inset(0.5, 0.4, 0.5, 0.4), booklet.say(place.title)
    if place.line is None:
        sheet.write(title, room, 11 * sheet.unit, Tone.STRONG, "centre", floor=6)
        return
    number, match = room.inset(bottom=0.4 * room.height), room.inset(top=0.6 * room.height)
    sheet.write(str(place.line), number, 12 * sheet.unit, Tone.STRONG, "centre")
    sheet.write(title, match, 7.5 * sheet.unit, Tone.QUIET, "centre", floor=5)


class _Names:
    """All in one size, across their boxes if that can be read, or else down them."""

    def __init__(
        self, sheet: Sheet, state: State, entrants: Sequence[int], width: float, most_depth: float
    ) -> None:
        self.sheet = sheet
        shown = [state.shown[entrant] for entrant in entrants]
        across = Names(shown, sheet.face.width, splits=False)
        down = Names(shown, partial(downward_length, sheet.face), splits=True)
        sizes = [sizes.name for sizes in sizes_down_from(_LARGEST_NAME * sheet.unit)]
        tries = [(False, size) for size in sizes if size >= _LEAST_ACROSS]
        # Only a name of nearly a hundred letters, among two dozen, goes under the usual floor.
        tries += [(True, size) for size in (*sizes, 7, 6, 5, 4, 3, 2)]
        for runs_down, size in tries:
            room = (most_depth - 3, width - 1) if runs_down else (width - 2, 3 * line_height(size))
            fits = [(down if runs_down else across).fit(e.name, *room, size) for e in shown]
            if all(fits):
                break
        self.runs_down = runs_down
        self.fits: dict[int, Fit] = {e.id: fit for e, fit in zip(shown, fits, strict=True) if fit}
        self.depth = 3 + max(map(self._depth, self.fits.values()))

    def _depth(self, fit: Fit) -> float:
        if self.runs_down:
            return max(downward_length(self.sheet.face, line, fit.size) for line in fit.lines)
        return fit.height + 2

    def write(self, entrant: int, box: Box, tone: Tone) -> None:
        self.sheet.stroke(Pen.LINE, box.outline())
        put = self.sheet.put_downward if self.runs_down else self.sheet.put
        put(self.fits[entrant], box, tone, "centre")
