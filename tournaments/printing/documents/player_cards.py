"""Cards to cut out, each with the QR code of one entrant's own link."""

from collections.abc import Mapping, Sequence
from functools import partial

from tournaments.engine.core.record import Entrant
from tournaments.engine.core.state import State
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.language.text import alphabetical
from tournaments.printing.layout.booklet import Booklet
from tournaments.printing.layout.shapes import Box
from tournaments.printing.layout.sheet import Pen, Sheet, Tone

_ACROSS, _DOWN = 2, 5


def player_cards(booklet: Booklet, state: State, *, addresses: Mapping[int, str]) -> None:
    """In the order of the alphabet, so that each is quickly found at the desk."""
    entrants = sorted((state.shown[id] for id in addresses), key=lambda e: alphabetical(e.name))
    if not entrants:
        booklet.add_sentence(Phrase("Players’ cards"), Phrase("There is nothing to list yet."))
    for start in range(0, len(entrants), _ACROSS * _DOWN):
        some = entrants[start : start + _ACROSS * _DOWN]
        paint = partial(_one_sheet, booklet=booklet, entrants=some, addresses=addresses)
        booklet.add_tile(Phrase("Players’ cards"), paint)


def _one_sheet(
    sheet: Sheet, booklet: Booklet, entrants: Sequence[Entrant], addresses: Mapping[int, str]
) -> None:
    room = booklet.tile_room()
    width, height = room.width / _ACROSS, room.height / _DOWN
    for index, entrant in enumerate(entrants):
        row, column = divmod(index, _ACROSS)
        box = Box(room.x + column * width, room.y + row * height, width, height)
        sheet.stroke(Pen.DOTTED, box.outline())
        _card(booklet, sheet, box.inset_all(5 * sheet.unit), entrant, addresses[entrant.id])


def _card(booklet: Booklet, sheet: Sheet, box: Box, entrant: Entrant, address: str) -> None:
    say, unit = booklet.say, sheet.unit
    code = 0.7 * box.height

    def band(top: float, height: float, right: float = code + 3 * unit) -> Box:
        """In hundredths of the card's height."""
        return Box(
            box.x, box.y + top * box.height / 100, box.width - right, height * box.height / 100
        )

    sheet.codes.append((Box(box.right - code, box.y, code, code), address))
    sheet.write(booklet.masthead.title, band(0, 20), 9 * unit, Tone.QUIET)
    sheet.write(entrant.name, band(22, 34), 18 * unit, Tone.STRONG)
    if entrant.affiliation:
        sheet.write(entrant.affiliation, band(56, 14), 9 * unit, Tone.QUIET)
    sheet.rule(Pen.HAIR, box, band(78, 0).y)
    words = Phrase("Scan it to see your matches and report your results. Keep it to yourself.")
    sheet.write(say(words), band(81, 19, 0), 8.5 * unit)
