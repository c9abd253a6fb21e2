"""Score slips, six to a sheet. Each QR code opens its match, and carries no key."""

from tournaments.engine import wording
from tournaments.engine.phrases import Joined, Phrase
from tournaments.engine.state import Match, State, Status
from tournaments.layout.booklet import Booklet
from tournaments.layout.shapes import Box
from tournaments.layout.sheet import Pen, Sheet, Tone

_ACROSS, _DOWN = 2, 3
_SCORE_BOXES = 5


def slips(booklet: Booklet, state: State, *, only_ready: bool = False) -> None:
    wanted = (Status.READY,) if only_ready else (Status.READY, Status.WAITING)
    matches = [match for match in state.in_number_order if match.status in wanted]
    for start in range(0, max(1, len(matches)), _ACROSS * _DOWN):
        sheet, room = booklet.add_tile(booklet.say(Phrase("Score slips"))), booklet.tile_room()
        width, height = room.width / _ACROSS, room.height / _DOWN
        for index, match in enumerate(matches[start : start + _ACROSS * _DOWN]):
            row, column = divmod(index, _ACROSS)
            box = Box(room.x + column * width, room.y + row * height, width, height)
            sheet.stroke(Pen.DOTTED, box.outline())
            _slip(booklet, sheet, box.inset(*[5 * sheet.unit] * 4), state, match)


def _slip(booklet: Booklet, sheet: Sheet, box: Box, state: State, match: Match) -> None:
    say, unit, address = booklet.say, sheet.unit, booklet.masthead.address

    def band(top: float, height: float, right: float = 0) -> Box:
        """In hundredths of the slip's height."""
        return Box(
            box.x, box.y + top * box.height / 100, box.width - right, height * box.height / 100
        )

    code = band(0, 28).height if address else 0
    if address:
        sheet.codes.append(
            (Box(box.right - code, box.y, code, code), f"{address}matches/{match.key}/")
        )
    sheet.write(
        say(wording.called(match, booklet.notes.short_name)), band(0, 12, code + 3), 20 * unit
    )
    sheet.write(
        say(Joined([booklet.masthead.title, match.round.title], " · ")),
        band(12, 10, code + 3),
        9 * unit,
        Tone.QUIET,
    )
    when = booklet.notes.whens.get(match.key)
    sheet.write(
        say(when or Phrase("Court:")),
        band(22, 7, code + 3),
        11 * unit,
        Tone.WON if when else Tone.QUIET,
    )

    boxes = _SCORE_BOXES if state.format.counts_sets(state.record) else 1 if match.board else 3
    side = (9 if boxes > 3 else 11) * unit
    for index in (0, 1):
        line = band(35 + 22 * index, 22)
        sheet.stroke(Pen.LINE, line.outline())
        sheet.stroke(
            Pen.LINE,
            *(
                [(x, line.y), (x, line.bottom)]
                for x in (line.right - (n + 1) * side for n in range(boxes))
            ),
        )
        name = say(wording.side_name(state, match, index))
        room = line.inset(1.5, 0.6, boxes * side + 1, 0.6)
        if isinstance(match.sides[index], int):
            sheet.write(name, room, 14 * unit)
        else:
            sheet.write(name, room, 7.5 * unit, Tone.QUIET, drop=0)
    signature = band(85, 14)
    sheet.write(say(Phrase("Signature")), signature.inset(bottom=0.7), 8 * unit, Tone.QUIET, drop=1)
    sheet.rule(Pen.HAIR, signature, signature.bottom)
