"""The list that is read out at the prize-giving, the club table and the season."""

from collections.abc import Iterator
from dataclasses import replace

from tournaments.engine.language.phrases import Phrase
from tournaments.engine.prizes.prize_list import PrizeList, about_passing_over, placing_in_words
from tournaments.engine.standings.tables import RankedTable
from tournaments.printing.documents.standings import on_paper
from tournaments.printing.layout.booklet import Booklet
from tournaments.printing.layout.sheet import Tone
from tournaments.printing.layout.table import Cell, Column, Row, Table, add_table

_UPRIGHT_COLUMNS = 8  # of a season. With more, the sheet lies on its side
_MOST_COLUMNS = 20  # beyond which only the totals fit


def prize_sheets(booklet: Booklet, prizes: PrizeList, *, with_tables: bool = True) -> None:
    if with_tables and (season := prizes.season.described()):
        season_sheets(booklet, season)
    add_table(booklet, Phrase("Prizes"), _places(booklet, prizes))
    if with_tables and (clubs := prizes.club_table()):
        add_table(booklet, Phrase("Club table"), _totals(booklet, clubs, 2.2))


def season_sheets(booklet: Booklet, table: RankedTable) -> None:
    is_wide = _UPRIGHT_COLUMNS < len(table.other_columns) <= _MOST_COLUMNS
    add_table(booklet, Phrase("Season table"), _totals(booklet, table, 0), landscape=is_wide)


def _totals(booklet: Booklet, table: RankedTable, least: float) -> Table:
    """The total stands last, and the note under the rows."""
    others = table.other_columns if len(table.other_columns) <= _MOST_COLUMNS else []
    shown = replace(table.with_columns([*others, table.main]), title=None)
    drawn = on_paper(booklet, [shown], {}, least)
    return replace(drawn, rows=[*drawn.rows, booklet.say(table.note)] if table.note else drawn.rows)


def _places(booklet: Booklet, prizes: PrizeList) -> Table:
    columns = [
        Column(booklet.say(Phrase("Place"))),
        Column(booklet.say(Phrase("Name")), stretches=True),
        Column(booklet.say(Phrase("Club")), stretches=True),
    ]
    rows = [row for key in prizes.divisions for row in _rows(booklet, prizes, key)]
    return Table(columns, rows, keeps_sections_whole=True)


def _rows(booklet: Booklet, prizes: PrizeList, division: str) -> Iterator[Row]:
    say, places = booklet.say, prizes.divisions[division]
    for place_list in places.lists:
        if not place_list.on_the_podium:
            continue
        if heading := prizes.heading_of(division, place_list.category):
            yield heading
        for placing in place_list.on_the_podium:
            entrant = places.state.entrants[placing.entrant]
            place = placing_in_words(place_list, placing)
            tone = Tone.WON if placing.is_settled and placing.rank == 1 else Tone.INK
            yield [Cell(say(place), tone), Cell(entrant.name, tone), Cell(entrant.club, Tone.QUIET)]
        for prize, entrant in places.side_prizes if place_list is places.overall else ():
            yield [Cell(say(prize)), Cell(entrant.name), Cell(entrant.club, Tone.QUIET)]
        if passed_over := about_passing_over(places, place_list):
            yield [Cell(""), Cell(say(passed_over), Tone.QUIET), Cell("")]
