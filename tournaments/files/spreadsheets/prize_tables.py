"""The prizes as tables for a workbook."""

from tournaments.engine.language.phrases import Phrase, Say
from tournaments.engine.prizes.prize_list import PrizeList, placing_in_words
from tournaments.files.spreadsheets.results import Rows, Value, ranked_rows


def prize_tables(prizes: PrizeList, say: Say, *, only: str | None = None) -> dict[str, Rows]:
    """By title, and none that would be empty. With `only`, just that division's places."""
    tables = {Phrase("Prizes"): _places(prizes, [only] if only else list(prizes.divisions), say)}
    if not only and (clubs := prizes.club_table()):
        tables[Phrase("Club table")] = ranked_rows(clubs, say, {})
    if not only and (season := prizes.season.described()):
        tables[Phrase("Season table")] = ranked_rows(
            season, say, {Phrase("Club"): lambda e: e.club}
        )
    return {say(title): rows for title, rows in tables.items() if len(rows) > 1}


def _places(prizes: PrizeList, divisions: list[str], say: Say) -> Rows:
    titles = Phrase("Division"), Phrase("Category"), Phrase("Place"), Phrase("Prize")
    rows: Rows = [list(map(say, (*titles, Phrase("Name"), Phrase("Club"))))]
    for key in divisions:
        places = prizes.divisions[key]
        for place_list in places.lists:
            for placing in place_list.on_the_podium:
                entrant = places.state.entrants[placing.entrant]
                won: list[Value] = [placing.rank, say(placing_in_words(place_list, placing))]
                where = say(prizes.title_of(key)), place_list.category
                rows.append([*where, *won, entrant.name, entrant.club])
        for prize, entrant in places.side_prizes:
            title = say(prizes.title_of(key))
            rows.append([title, "", None, say(prize), entrant.name, entrant.club])
    return rows
