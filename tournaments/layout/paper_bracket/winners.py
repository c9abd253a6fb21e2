"""What is written on a wing's later rounds: who won, and where the loser went."""

from collections import defaultdict
from collections.abc import Sequence

from tournaments.layout.grid import Line
from tournaments.layout.paper_bracket.material import SMALLEST_NOTE, Sizes, sizes_down_from
from tournaments.layout.paper_bracket.wing import Wing
from tournaments.layout.shapes import Box
from tournaments.layout.sheet import Sheet, Tone
from tournaments.layout.typeface import SMALLEST_NAME, Fit, line_height


def winners_height(sizes: Sizes) -> float:
    """The most that a winner's name may take. A two-sided bracket's champion stands over it."""
    return max(2 * line_height(sizes.name), 4 * line_height(SMALLEST_NAME))


def write_winners(sheet: Sheet, wing: Wing) -> None:
    """A round names its winners only if all of them fit whole. The thick lines always tell."""
    rooms = defaultdict(list)
    for column, lines in wing.shape.grid.lines_across().items():
        own = [n for n, line in enumerate(lines) if _is_a_winners(line, column)]
        note_height = _write_notes(sheet, wing, [lines[n] for n in own if lines[n].note])
        for index in own:
            line, top = lines[index], wing.top
            if index > 0:
                above = lines[index - 1]
                hanging = note_height if above.note and above.column == column else 0
                top = wing.drawing.y(above.row) + wing.lift + hanging
            if isinstance(line.holder, int):
                rooms[column].append((line, _room(wing, line, top)))
    largest = {column: _largest(wing, its_own) for column, its_own in rooms.items()}
    size = min(filter(None, largest.values()), default=0)
    for line, box in (room for column in rooms if largest[column] for room in rooms[column]):
        fit = _fit(wing, line, box, size)
        assert fit
        tone = Tone.WON if line.holder == line.match.winner else Tone.INK
        sheet.put(fit, box, tone, wing.near, drop=1)


def _is_a_winners(line: Line, column: int) -> bool:
    """The last winner has a box instead."""
    return line.feeder is not None and line.column == column and line.side is not None


def _write_notes(sheet: Sheet, wing: Wing, lines: Sequence[Line]) -> float:
    """Under the lines of one round, in full or in short. Says what height they take."""
    if not lines:
        return 0
    edges, column = wing.drawing.edges, lines[0].column
    # Clear of the score on the line below.
    left, right = edges[column] + wing.widths.gutter, edges[column + 1] - wing.widths.stub
    in_full = [line.note for line in lines]
    in_short = [line.feeder and line.feeder.short_note for line in lines]
    for notes in (in_full, in_short):
        texts = [wing.material.say(note) for note in notes if note]
        fitting = (right - left) / max(sheet.face.width(text, 1) for text in texts)
        if (size := min(fitting, wing.widths.plates.sizes.note)) >= SMALLEST_NOTE:
            for line, text in zip(lines, texts, strict=True):
                y = wing.drawing.y(line.row) + wing.lift
                sheet.put(
                    Fit((text,), size), wing.area(left, right, y, y), Tone.QUIET, wing.near, 0
                )
            return line_height(size)
    return 0


def _room(wing: Wing, line: Line, top: float) -> Box:
    edges, sizes, gutter = wing.drawing.edges, wing.widths.plates.sizes, wing.widths.gutter
    right = edges[line.column + 1] - gutter
    if score := wing.material.score(line):
        right -= wing.material.face.width(score, sizes.score) + sizes.gap
    bottom = wing.drawing.y(line.row) - wing.lift
    top = max(top, bottom - winners_height(sizes))
    return wing.area(edges[line.column] + gutter, right, top, bottom)


def _largest(wing: Wing, rooms: Sequence[tuple[Line, Box]]) -> float | None:
    for sizes in sizes_down_from(wing.widths.plates.sizes.name):
        if all(_fit(wing, line, box, sizes.name) for line, box in rooms):
            return sizes.name
    return None


def _fit(wing: Wing, line: Line, box: Box, size: float) -> Fit | None:
    assert isinstance(line.holder, int)
    name = wing.material.state.shown[line.holder].name
    return wing.widths.plates.names.fit(name, box.width, box.height, size)
