"""One large bracket over several ordinary sheets, with a map for taping them together."""

from collections.abc import Sequence

from tournaments.engine.phrases import Phrase
from tournaments.engine.state import State
from tournaments.layout import figures
from tournaments.layout.booklet import Booklet
from tournaments.layout.documents.bracket import grid_of
from tournaments.layout.paper_bracket import draw_bracket
from tournaments.layout.shapes import Box
from tournaments.layout.sheet import Pen, Sheet, Tone
from tournaments.layout.tiles import copy_tile, tiles

_ROW = 18
_COLUMNS_A_TILE = 3
_HEAD = 45
_EDGE = 4
# Rows and half rows both hold names, so a cut can only pass if each takes under half a row.
_NAME_ROWS = 0.47


def poster(booklet: Booklet, state: State) -> None:
    room = booklet.tile_room()
    canvas = _canvas(booklet, state, room)
    rows = tiles(canvas, room.width, room.height)
    _head(booklet, canvas, rows[0])
    marked = [tile for across in rows for tile in across if _is_marked(canvas, tile)]
    _map(booklet, canvas, marked)
    for number, tile in enumerate(marked, 1):
        sheet = booklet.add_tile(booklet.say(Phrase("Piece {number}", number=number)))
        copy_tile(canvas, tile, sheet, (room.x, room.y))
        _cutting_marks(sheet, Box(room.x, room.y, tile.width, tile.height))


def _is_marked(canvas: Sheet, tile: Box) -> bool:
    trial = Sheet(tile.width, tile.height, canvas.face)
    copy_tile(canvas, tile, trial, (0, 0))
    return bool(trial.texts or trial.codes or trial.strokes)


def _canvas(booklet: Booklet, state: State, room: Box) -> Sheet:
    grid = grid_of(booklet, state, [branch for figure in figures.whole(state) for branch in figure])
    unit = booklet.unit
    width = max(2, -(-grid.columns // _COLUMNS_A_TILE)) * (room.width - 12 * unit)
    row = max(_ROW * unit, 1.3 * room.height / grid.rows)
    canvas = Sheet(width, _HEAD * unit + (grid.rows + 1) * row, booklet.face, 1.6 * unit)
    body = Box(_EDGE, _HEAD * unit, width - 2 * _EDGE, (grid.rows + 0.35) * row)
    draw_bracket(canvas, body, state, grid, booklet.say, name_rows=_NAME_ROWS)
    return canvas


def _head(booklet: Booklet, canvas: Sheet, top_tiles: Sequence[Box]) -> None:
    """Written once the cuts are known, so that none passes through it."""
    side, masthead = (_HEAD - 12) * booklet.unit, booklet.masthead
    canvas.write(
        masthead.title, Box(_EDGE, _EDGE, top_tiles[0].width - 2 * _EDGE, side), 48 * booklet.unit
    )
    if masthead.address:
        tile = next(tile for tile in reversed(top_tiles) if tile.width > side + 2 * _EDGE)
        canvas.codes.append((Box(tile.right - side - _EDGE, _EDGE, side, side), masthead.address))


def _map(booklet: Booklet, canvas: Sheet, marked: Sequence[Box]) -> None:
    sheet = booklet.add_sheet(Phrase("Poster"))
    how = Phrase(
        "Print at 100%. Cut each sheet along its right and bottom marks, lay it over the next "
        "so that the marks meet, and tape them as on this map."
    )
    taken = sheet.write(
        booklet.say(how), sheet.body.inset(bottom=0.9 * sheet.body.height), 12 * sheet.unit, drop=0
    )
    room = sheet.body.inset(top=taken.height + 6)
    down = min(room.width / canvas.width, room.height / canvas.height)
    across = max(down, 0.3 * room.width / canvas.width)
    for number, tile in enumerate(marked, 1):
        box = Box(
            room.x + tile.x * across,
            room.y + tile.y * down,
            tile.width * across,
            tile.height * down,
        )
        sheet.stroke(Pen.LINE, box.outline())
        sheet.write(
            str(number), box.inset(0.3, 0.2, 0.3, 0.2), 18 * sheet.unit, Tone.WON, "centre", floor=3
        )


def _cutting_marks(sheet: Sheet, box: Box) -> None:
    for x, outward_x in ((box.x, -1), (box.right, 1)):
        for y, outward_y in ((box.y, -1), (box.bottom, 1)):
            sheet.stroke(
                Pen.LINE,
                [(x + outward_x, y), (x + 5 * outward_x, y)],
                [(x, y + outward_y), (x, y + 5 * outward_y)],
            )
