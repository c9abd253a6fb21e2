"""Score slips, six to a sheet. Each QR code opens its match, and carries no key."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from tournaments.engine import wording
from tournaments.engine.core import match_length
from tournaments.engine.core.handicaps import head_start
from tournaments.engine.core.matches import Match, Status
from tournaments.engine.core.state import State
from tournaments.engine.language.phrases import Joined, Phrase
from tournaments.printing.layout.booklet import Booklet
from tournaments.printing.layout.name_plate import write_entrant
from tournaments.printing.layout.shapes import Box
from tournaments.printing.layout.sheet import Pen, Sheet, Tone

_ACROSS, _DOWN = 2, 3
_MOST_SET_BOXES = 9  # more would be too narrow to write in
_USUAL_SETS = 5
_SET_WIDTH, _ONE_BOX_WIDTH, _ALL_SETS_WIDTH = 8, 16, 39
_TOTAL_WIDTH, _WINNER_WIDTH = 9, 9


def slips(booklet: Booklet, state: State, *, only_ready: bool = False) -> None:
    wanted = (Status.READY,) if only_ready else (Status.READY, Status.WAITING)
    matches = [each for m in state.in_number_order for each in m.on_courts if each.status in wanted]
    if not matches:
        booklet.add_sentence(Phrase("Score slips"), _why_none(state))
    for start in range(0, len(matches), _ACROSS * _DOWN):
        some = matches[start : start + _ACROSS * _DOWN]
        paint = partial(_six_slips, booklet=booklet, state=state, matches=some)
        booklet.add_tile(Phrase("Score slips"), paint)


def _why_none(state: State) -> Phrase:
    if state.is_finished:
        return Phrase("Every match has been played, so there are no slips to print.")
    return Phrase("No match is ready to be played, so there are no slips to print yet.")


def _six_slips(sheet: Sheet, booklet: Booklet, state: State, matches: Sequence[Match]) -> None:
    room = booklet.tile_room()
    width, height = room.width / _ACROSS, room.height / _DOWN
    for index, match in enumerate(matches):
        row, column = divmod(index, _ACROSS)
        box = Box(room.x + column * width, room.y + row * height, width, height)
        sheet.stroke(Pen.DOTTED, box.outline())
        _slip(booklet, sheet, box.inset_all(4 * sheet.unit), state, match)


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
        say(wording.called(match, booklet.notes.short_name)),
        band(0, 12, code + 3),
        20 * unit,
        Tone.STRONG,
    )
    sheet.write(
        say(Joined([booklet.masthead.title, wording.round_of(match)], " · ")),
        band(12, 10, code + 3),
        9 * unit,
        Tone.QUIET,
    )
    if when := booklet.notes.whens.get(match.key):
        sheet.write(say(when), band(22, 7, code + 3), 11 * unit, Tone.WON)
    elif not match.board:
        sheet.write(say(Phrase("Court:")), band(22, 7, code + 3), 11 * unit, Tone.QUIET)
    terms = [
        match_length.in_words(state.options_for(match), match.best_of),
        head_start(state, match),
    ]
    _score_grid(booklet, sheet, band(31, 47 if any(terms) else 52), state, match)
    if any(terms):
        sheet.write(say(Joined(filter(None, terms), " · ")), band(79, 9), 11 * unit)
    signatures = band(86, 13)
    labels = [Phrase("Signature")] * 2
    if official := booklet.notes.officials.get(match.key):
        labels.append(Phrase("Official: {name}", name=official))
    width = (box.width + 4) / len(labels)
    for index, label in enumerate(labels):
        line = replace(signatures, x=box.x + index * width, width=width - 4)
        sheet.write(say(label), line.inset(bottom=0.7), 8 * unit, Tone.QUIET, drop=1)
        sheet.rule(Pen.HAIR, line, line.bottom)


def _score_grid(booklet: Booklet, sheet: Sheet, box: Box, state: State, match: Match) -> None:
    """A row for each side: a box for each set and their total, or one result, and one to tick."""
    say, unit, is_chess = booklet.say, sheet.unit, match.has_colours
    has_sets = match.is_series or (
        match_length.sport_of(state.options_for(match)).sets
        and not (is_chess or match.is_one_score)
    )
    sets = match.best_of or _USUAL_SETS
    columns = [(say(Phrase("Result") if is_chess else Phrase("Total")), _ONE_BOX_WIDTH * unit)]
    if has_sets and 1 < sets <= _MOST_SET_BOXES:
        width = min(_SET_WIDTH, _ALL_SETS_WIDTH / sets) * unit
        columns = [(str(number), width) for number in range(1, sets + 1)]
        columns.append((say(Phrase("Total")), _TOTAL_WIDTH * unit))
    columns.append((say(Phrase("Winner")), _WINNER_WIDTH * unit))
    head = 4 * unit
    names_end = x = box.right - sum(width for _, width in columns)
    for heading, width in columns:
        sheet.write(heading, Box(x, box.y, width, head), 7 * unit, Tone.QUIET, "centre", floor=6)
        sheet.stroke(Pen.LINE, [(x, box.y + head), (x, box.bottom)])
        x += width
    total = Box(box.right - columns[-1][1] - columns[-2][1], box.y, columns[-2][1], box.height)
    if len(columns) > 2:
        sheet.stroke(Pen.SHADE, total.inset(top=head).outline())
    height = (box.height - head) / 2
    for index, side in enumerate(match.sides):
        row = Box(box.x, box.y + head + index * height, box.width, height)
        sheet.stroke(Pen.LINE, row.outline())
        side_length = 4.5 * unit
        tick = Box(total.right, row.y + (height - side_length) / 2, side_length, side_length)
        sheet.stroke(Pen.LINE, replace(tick, x=(tick.x + box.right - side_length) / 2).outline())
        room = row.inset(1.5, 0.6, box.right - names_end + 1, 0.6)
        if is_chess:
            colour = say(wording.colour_of(match, index))
            sheet.write(colour, room, 8 * unit, Tone.QUIET)
            room = room.inset(left=10 * unit)
        if isinstance(side, int):
            entrant = replace(state.shown[side], name=say(wording.side_name(state, match, index)))
            write_entrant(sheet, entrant, room, 14 * unit)
        else:
            origin = say(wording.side_name(state, match, index))
            sheet.write(origin, room, 7.5 * unit, Tone.QUIET, drop=0)
