"""The list that is read out at the prize-giving, the club table and the season."""

from collections.abc import Iterator

from tournaments.engine.language.phrases import Phrase
from tournaments.engine.prizes.prize_list import (
    MEDAL_TITLES,
    PrizeList,
    about_passing_over,
    placing_in_words,
    season_cells,
)
from tournaments.engine.prizes.tally import in_figures
from tournaments.printing.layout.booklet import Booklet
from tournaments.printing.layout.sheet import Tone
from tournaments.printing.layout.table import Cell, Column, Row, Table, add_table

_UPRIGHT_COLUMNS = 8  # of a season. With more, the sheet lies on its side
_MOST_COLUMNS = 20  # beyond which only the totals fit


def prize_sheets(booklet: Booklet, prizes: PrizeList, *, with_tables: bool = True) -> None:
    if with_tables and prizes.season:
        is_wide = _UPRIGHT_COLUMNS < len(prizes.season_columns) <= _MOST_COLUMNS
        add_table(booklet, Phrase("Season table"), _season(booklet, prizes), landscape=is_wide)
    add_table(booklet, Phrase("Prizes"), _places(booklet, prizes))
    if with_tables and prizes.has_a_club_table:
        add_table(booklet, Phrase("Club table"), _clubs(booklet, prizes))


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


def _clubs(booklet: Booklet, prizes: PrizeList) -> Table:
    say = booklet.say
    columns = [
        Column(say(Phrase("Place")), "right"),
        Column(say(Phrase("Club")), stretches=True),
        *(Column(say(title), "right", least=2.2) for title in (*MEDAL_TITLES, Phrase("Total"))),
    ]
    rows = [
        [
            Cell(str(row.rank)),
            Cell(row.club),
            *(Cell(in_figures(count), Tone.QUIET) for count in row.medals),
            Cell(in_figures(row.points), Tone.WON),
        ]
        for row in prizes.clubs
    ]
    return Table(columns, [*rows, say(prizes.about_the_clubs())])


def _season(booklet: Booklet, prizes: PrizeList) -> Table:
    say = booklet.say
    shown = prizes.season_columns if len(prizes.season_columns) <= _MOST_COLUMNS else {}
    columns = [
        Column(say(Phrase("Place")), "right"),
        Column(say(Phrase("Name")), stretches=True),
        Column(say(Phrase("Club"))),
        *(Column(title, "right") for title in (*shown.values(), say(Phrase("Total")))),
    ]
    rows = [
        [
            Cell(str(row.rank)),
            Cell(row.name),
            Cell(row.club, Tone.QUIET),
            *map(Cell, season_cells(row, shown)),
            Cell(in_figures(row.total), Tone.WON),
        ]
        for row in prizes.season
    ]
    return Table(columns, [*rows, say(prizes.about_the_season())])
