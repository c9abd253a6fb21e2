"""Each match as a box of two rows. A round is the two columns in which lines meet, and then a
seed, a name, a club and a score.
"""

from tournaments.printing.documents.cells.page import Edge, Place, nearest
from tournaments.printing.documents.cells.writer import Writer
from tournaments.printing.layout.cards import Cards
from tournaments.printing.layout.figures import Figure
from tournaments.printing.layout.grid import Line, arrange
from tournaments.printing.layout.palette import Paint

ROUND, GUTTER = 6, 2  # columns


def add_cards(writer: Writer, figure: Figure) -> None:
    page, grid = writer.page, arrange(writer.state, figure)
    edges = [ROUND * column for column in range(grid.columns + 1)]
    cards = Cards(grid, edges, page.rows + 2 - 2 * grid.headings[0].row, 2, 1, GUTTER)
    for heading in grid.headings:
        row, column = nearest(cards.y(heading.row)) - 1, edges[heading.column] + GUTTER
        writer.heading(Place(row, column, ROUND - GUTTER), heading)
    for path in cards.plain_lines():
        page.trace(path, Edge.LINE)
    for path in cards.won_lines(writer.running):
        page.trace(path, Edge.WON)
    for fork in grid.forks:
        card = cards.card(fork)
        row, column = nearest(card.y), nearest(card.x)
        page.trace(card.outline(), Edge.LINE)
        page.trace([(card.x, row + 1), (card.right, row + 1)], Edge.HAIR)
        writer.number(Place(row, column - 1), fork.match, "bottom")
        for side, line in enumerate(fork.lines):
            _add_side(writer, row + side, column, line)
        if note := writer.note_of(fork):
            page.write(Place(row + 2, column + 1), note, writer.small._replace(level="top"))
    for line in grid.exits:
        row = nearest(cards.y(line.row)) - 1
        writer.prize(Place(row, edges[line.column] + GUTTER, 2), line)


def _add_side(writer: Writer, row: int, column: int, line: Line) -> None:
    fill = Paint.ACCENT_WASH if writer.has_won(line) else None
    writer.seed(Place(row, column), line, fill)
    writer.name(Place(row, column + 1), line, writer.name_format(line)._replace(fill=fill))
    club = writer.small._replace(fill=fill)
    writer.page.write(Place(row, column + 2), writer.club_of(line), club)
    writer.score(Place(row, column + 3), line, "centre", fill)
