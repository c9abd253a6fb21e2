"""A tournament's tabs: four in one row, and the rest under a menu."""

from dataclasses import dataclass
from typing import Any

from django.urls import reverse

from tournaments.engine.formats import format_named
from tournaments.engine.phrases import Phrase
from tournaments.services.access import Actor


@dataclass(frozen=True)
class Tab:
    title: Phrase
    url: str
    is_current: bool


def tabs(actor: Actor, path: str) -> dict[str, Any]:
    """The fourth tab is what this reader is likeliest to need on the day."""
    tournament = actor.tournament
    titles = {
        "board": format_named(tournament.format).board_title,
        "matches": Phrase("Matches"),
        "standings": Phrase("Standings"),
    }
    if tournament.has_timetable and actor.scores:
        titles["desk"] = Phrase("Desk")
    if tournament.has_timetable:
        titles["timetable"] = Phrase("Times")
    titles |= {"print": Phrase("Print"), "entrants": Phrase("Entrants"), "share": Phrase("Share")}
    if actor.organises:
        titles["timetable"] = Phrase("Times")
    if actor.scores:
        titles["history"] = Phrase("History")
    if actor.organises:
        titles["manage"] = Phrase("Manage")
    urls = {name: reverse(name, args=[tournament.public_id]) for name in titles}
    offered = [Tab(title, urls[name], urls[name] == path) for name, title in titles.items()]
    in_the_menu = offered[4:]
    return {
        "tabs": offered[:4],
        "menu": in_the_menu,
        "current_in_menu": next((tab for tab in in_the_menu if tab.is_current), None),
    }
