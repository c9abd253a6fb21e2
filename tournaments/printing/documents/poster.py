"""One large bracket over several ordinary sheets, with a map for taping them together."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from math import ceil

from tournaments.engine.core.state import State
from tournaments.engine.language.errors import Refused
from tournaments.engine.language.phrases import Phrase
from tournaments.printing.documents.bracket import material_of
from tournaments.printing.layout.booklet import Booklet, Style
from tournaments.printing.layout.masthead import notice_columns, write_on_a_band
from tournaments.printing.layout.paper_bracket import canvas as one_picture
from tournaments.printing.layout.paper_bracket.composition import Composition
from tournaments.printing.layout.paper_bracket.material import Material
from tournaments.printing.layout.shapes import Box
from tournaments.printing.layout.sheet import Pen, Sheet, Tone
from tournaments.printing.layout.sponsors import show_sponsors
from tournaments.printing.layout.tiles import copy_tile, marked, tiles

POSTER_SIZES = range(2, 7)  # in sheets across and down

_LEAST_SIZE, _LARGEST_SIZE = 16, 64  # of the names, in points, unless a size is chosen
_HEAD = 52
_SPONSORS = 24
_EDGE = 4
# What a tile holds on average, since cuts come early to miss the names. The first is tried first.
_OF_A_SHEET = (0.9, 0.86, 0.82)
_LOOSER_ROWS = 1.15  # than the names need, so that a cut can pass between a name and a number
_COMPACT = 1.5  # the longer side over the shorter, beyond which a poster counts as more sheets
_KEPT_WHOLE = 16  # tiles. A larger poster leaves out those that would be blank


@dataclass(frozen=True)
class _Plan:
    """The sheets that a poster is meant to take, and what is drawn on them."""

    booklet: Booklet
    style: Style
    across: int
    down: int
    is_landscape: bool
    largest: float  # of the names

    @property
    def count(self) -> int:
        return self.across * self.down

    @property
    def room(self) -> Box:
        return self.booklet.tile_room(landscape=self.is_landscape)

    @property
    def cost(self) -> float:
        shorter, longer = sorted((self.across * self.room.width, self.down * self.room.height))
        return self.count * max(1, longer / shorter / _COMPACT)

    def body(self, share: float = _OF_A_SHEET[0]) -> Box:
        whole = Box(
            0, 0, share * self.across * self.room.width, share * self.down * self.room.height
        )
        return whole.inset(*_margins(self.booklet))

    def composition(self, material: Material, share: float = _OF_A_SHEET[0]) -> Composition | None:
        return one_picture.in_box(material, self.style, self.body(share), self.largest)


def _margins(booklet: Booklet) -> tuple[float, float, float, float]:
    """Left, top, right and bottom."""
    unit, foot = booklet.unit, _EDGE + (_SPONSORS if booklet.masthead.sponsors else 0)
    return _EDGE * unit, _HEAD * unit, _EDGE * unit, foot * unit


def poster(booklet: Booklet, state: State) -> None:
    material, count = material_of(booklet, state), booklet.notes.poster_size
    plan = _of_size(booklet, material, count) if count else _most_compact(booklet, material)
    canvas, cut = _drawn(plan, material)
    _head(booklet, canvas, [tile for tile in cut if tile.y == 0])
    _foot(booklet, canvas, cut)
    pieces = cut if len(cut) <= _KEPT_WHOLE else marked(canvas, cut)
    paint_map = partial(_map, booklet=booklet, canvas=canvas, pieces=pieces)
    booklet.add_sheet(Phrase("Poster"), paint_map, landscape=plan.is_landscape)
    for number, tile in enumerate(pieces, 1):
        paint = partial(_piece, canvas=canvas, tile=tile, room=plan.room)
        title = Phrase("Piece {number}", number=number)
        booklet.add_tile(title, paint, landscape=plan.is_landscape)


def _styles(booklet: Booklet) -> list[Style]:
    """Lines may have two sides, unless the organiser chose how they run."""
    notes = booklet.notes
    is_open = notes.style is Style.SIDEWAYS and not notes.is_style_chosen
    return [Style.SIDEWAYS, Style.TWO_SIDED] if is_open else [notes.style]


def _largest_names(booklet: Booklet, material: Material, count: int) -> tuple[float, _Plan | None]:
    """On so many sheets across and down, with its merit."""
    plans = (
        _Plan(booklet, style, count, count, is_landscape, _LARGEST_SIZE * booklet.unit)
        for style in _styles(booklet)
        for is_landscape in (True, False)
    )
    ways = [(found.merit, plan) for plan in plans if (found := plan.composition(material))]
    return max(ways, key=lambda way: way[0]) if ways else (0, None)


def _of_size(booklet: Booklet, material: Material, count: int) -> _Plan:
    _, plan = _largest_names(booklet, material, count)
    if not plan:
        raise Refused(
            "This bracket does not fit on {count} × {count} sheets. Choose a larger poster.",
            count=count,
        )
    return plan


def _most_compact(booklet: Booklet, material: Material) -> _Plan:
    merit, smallest = _largest_names(booklet, material, POSTER_SIZES[0])
    size = _LEAST_SIZE * booklet.unit
    if smallest and merit >= size:
        return smallest
    needs = [
        (style, one_picture.needed(material, style, size, is_wide=is_wide))
        for style in _styles(booklet)
        for is_wide in (False, True)
    ]
    plans = (
        _holding(booklet, style, needed, size, is_landscape)
        for style, needed in needs
        for is_landscape in (False, True)
    )
    return min(plans, key=lambda plan: (plan.cost, -plan.largest))


def _holding(
    booklet: Booklet, style: Style, needed: tuple[float, float], size: float, is_landscape: bool
) -> _Plan:
    """The fewest sheets for a bracket that needs this room at this size. It grows to fill them."""
    width, height = needed
    if style is Style.PYRAMID:
        width *= _LOOSER_ROWS
    else:
        height *= _LOOSER_ROWS
    left, top, right, bottom = _margins(booklet)
    room, share = booklet.tile_room(landscape=is_landscape), _OF_A_SHEET[0]
    across = max(POSTER_SIZES[0], ceil((left + width + right) / (share * room.width)))
    down = max(POSTER_SIZES[0], ceil((top + height + bottom) / (share * room.height)))
    plan = _Plan(booklet, style, across, down, is_landscape, size)
    growth = min(plan.body().width / width, plan.body().height / height)
    return replace(plan, largest=min(growth * size, _LARGEST_SIZE * booklet.unit))


def _drawn(plan: _Plan, material: Material) -> tuple[Sheet, list[Box]]:
    """The poster and its tiles. It is drawn smaller if that saves a last row of scraps."""
    _, _, right, bottom = _margins(plan.booklet)
    ways = []
    for share in _OF_A_SHEET:
        if not (composition := plan.composition(material, share)):
            break
        body = plan.body(share)
        canvas = plan.booklet.canvas(body.right + right, body.bottom + bottom)
        composition.paint(canvas, material)
        cut = tiles(canvas, plan.room, body.y)
        ways.append((canvas, cut))
        if len(cut) <= plan.count or plan.count > _KEPT_WHOLE:
            break
    return min(ways, key=lambda way: len(way[1]))


def _foot(booklet: Booklet, canvas: Sheet, cut: Sequence[Box]) -> None:
    """The sponsors stand on the lowest tile in the middle, so that no cut passes through them."""
    edge, height = _EDGE * booklet.unit, (_SPONSORS - _EDGE) * booklet.unit
    row = Box(0, canvas.height - edge - height, canvas.width, height)
    lowest = [tile for tile in cut if tile.bottom > row.bottom]
    tile = min(lowest, key=lambda tile: abs(tile.x + (tile.width - canvas.width) / 2))
    room = replace(row, x=tile.x, width=tile.width).inset(left=edge, right=edge)
    show_sponsors(canvas, booklet.masthead.sponsors, room)


def _head(booklet: Booklet, canvas: Sheet, top_tiles: Sequence[Box]) -> None:
    """Written once the cuts are known, so that none passes through it."""
    unit, masthead = booklet.unit, booklet.masthead
    edge, height = _EDGE * unit, (_HEAD - 3 * _EDGE) * unit
    widest = max(tile.width for tile in top_tiles)
    rooms = [
        Box(tile.x + edge, edge, tile.width - 2 * edge, height)
        for tile in top_tiles
        if tile.width >= 0.6 * widest
    ]
    canvas.rule(Pen.RULE, Box(edge, 0, canvas.width - 2 * edge, 0), height + 1.8 * edge)
    if masthead.address:
        code = Box(rooms[-1].right - height, edge, height, height)
        canvas.codes.append((code, masthead.address))
        rooms[-1] = rooms[-1].inset(right=height + edge)
    if masthead.logo:
        logo = canvas.show(masthead.logo, Box(rooms[0].x, edge, 1.3 * height, height), "left")
        rooms[0] = rooms[0].inset(left=logo.width + edge)
    title, *others = rooms
    lines = [line for line in (*masthead.facts.split(" · "), *masthead.notice.splitlines()) if line]
    if lines and not others:
        title, others = title.inset(bottom=0.5 * height), [title.inset(top=0.5 * height)]
    write_on_a_band(canvas, masthead.title, title, 54 * unit)
    if lines:
        _small_print(canvas, lines, others[0], 16 * unit)


def _small_print(canvas: Sheet, lines: list[str], room: Box, size: float) -> None:
    while (columns := notice_columns(canvas.face, lines, room.width, size))[0].height > room.height:
        size *= 0.93
    for index, fit in enumerate(columns):
        canvas.put(fit, room.inset(left=index * 0.52 * room.width), Tone.INK, "left")


def _piece(sheet: Sheet, canvas: Sheet, tile: Box, room: Box) -> None:
    copy_tile(canvas, tile, sheet, (room.x, room.y))
    box = Box(room.x, room.y, tile.width, tile.height)
    for x, outward_x in ((box.x, -1), (box.right, 1)):
        for y, outward_y in ((box.y, -1), (box.bottom, 1)):
            sheet.stroke(
                Pen.HAIR,
                [(x + outward_x, y), (x + 5 * outward_x, y)],
                [(x, y + outward_y), (x, y + 5 * outward_y)],
            )


def _map(sheet: Sheet, booklet: Booklet, canvas: Sheet, pieces: Sequence[Box]) -> None:
    how = Phrase(
        "Print at 100%. Cut each sheet along its right and bottom marks, lay it over the next "
        "so that the marks meet, and tape them as on this map."
    )
    size = Phrase(
        "The poster is {width} × {height} cm.",
        width=round(canvas.width / 10),
        height=round(canvas.height / 10),
    )
    words = f"{booklet.say(size)} {booklet.say(how)}"
    taken = sheet.write(words, sheet.body.inset(top=2), 12 * sheet.unit, drop=0)
    room = sheet.body.inset(top=taken.height + 8)
    scale = min(room.width / canvas.width, room.height / canvas.height)
    across = max(scale, 0.3 * room.width / canvas.width)
    down = max(scale, 0.3 * room.height / canvas.height)
    for number, tile in enumerate(pieces, 1):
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
