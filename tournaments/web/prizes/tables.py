"""The prizes as the page and the hall screen show them."""

from tournaments.engine.language.phrases import Joined, Phrase
from tournaments.engine.prizes.places import PlaceList, Places
from tournaments.engine.prizes.prize_list import (
    MEDAL_TITLES,
    PrizeList,
    about_passing_over,
    placing_in_words,
    season_cells,
)
from tournaments.engine.prizes.tally import in_figures
from tournaments.web.frame.page import Context


def place_lists(places: Places) -> list[Context]:
    return [_place_list(places, each) for each in places.lists if each.on_the_podium]


def _place_list(places: Places, place_list: PlaceList) -> Context:
    lines: list[Context] = [
        {
            "rank": placing.rank if placing.is_settled else None,
            "place": placing_in_words(place_list, placing),
            "entrant": places.state.entrants[placing.entrant],
        }
        for placing in place_list.on_the_podium
    ]
    if place_list is places.overall:
        lines += [
            {"rank": "side", "place": prize, "entrant": entrant}
            for prize, entrant in places.side_prizes
        ]
    return {
        "category": place_list.category,
        "lines": lines,
        "passed_over": about_passing_over(places, place_list),
    }


def still_to_come(places: Places) -> Phrase | None:
    if not places.rows:
        return Phrase("No place is settled yet.")
    if places.category_names and not places.state.is_finished:
        return Phrase("The categories follow when every match is played.")
    return None


def club_table(prizes: PrizeList) -> Context | None:
    if not prizes.has_a_club_table:
        return None
    rows = [
        {
            "rank": row.rank,
            "name": row.club,
            "cells": list(map(in_figures, row.medals)),
            "total": in_figures(row.points),
        }
        for row in prizes.clubs
    ]
    return {
        "title": Phrase("Club table"),
        "who": Phrase("Club"),
        "columns": MEDAL_TITLES,
        "rows": rows,
        "note": prizes.about_the_clubs(),
        "waits_for": prizes.what_clubs_wait_for(),
    }


def season_table(prizes: PrizeList) -> Context | None:
    if not prizes.season:
        return None
    rows = [
        {
            "rank": row.rank,
            "name": row.name,
            "club": row.club,
            "cells": list(season_cells(row, prizes.season_columns)),
            "total": in_figures(row.total),
        }
        for row in prizes.season
    ]
    return {
        "title": Phrase("Season table"),
        "who": Phrase("Name"),
        "columns": [Joined([title]) for title in prizes.season_columns.values()],
        "rows": rows,
        "note": prizes.about_the_season(),
        "waits_for": prizes.what_the_season_waits_for(),
    }
