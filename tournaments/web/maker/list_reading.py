"""The maker's account of its list: what was read, how, and its rows."""

from tournaments.engine.formats.setup import is_bye
from tournaments.engine.language.phrases import Counted, Joined, Phrase
from tournaments.engine.language.text import PAIR
from tournaments.files.lists.entrant_list import EntrantList
from tournaments.web.frame.page import Context
from tournaments.web.lists.checking import checking
from tournaments.web.lists.forms import purpose_in
from tournaments.web.maker.draft import ALL_DIVISIONS, Draft
from tournaments.web.maker.list_rows import rows_html


def reading(draft: Draft) -> Context:
    listed = draft.listed
    return {
        "counted": _counted(listed, is_of_teams=purpose_in(draft.fields).is_of_teams),
        "is_just_begun": len(listed.rows) < 2 and draft.fields.get("do") != "create",
        "checking": checking(draft.whole_list, draft.fields),
        "has_ratings": any(entrant.rating for entrant in listed.entrants),
        "divisions": [] if draft.division is None else sorted(draft.whole_list.divisions.items()),
        "chosen_division": draft.division,
        "all_divisions": ALL_DIVISIONS,
        "found_title": listed.title,
        "title_ending": draft.title_ending,
        "rows": rows_html(listed.rows) if draft.fields.get("view") == "rows" else "",
    }


def _counted(listed: EntrantList, is_of_teams: bool) -> Phrase:
    """As in "11 names, 2 clubs, 1 line left out"."""
    entrants = [entrant for entrant in listed.entrants if not is_bye(entrant.name)]
    if is_of_teams:
        parts = [Counted("{count} team", "{count} teams", len(entrants))]
    elif entrants and all(len(entrant.people) == 2 for entrant in entrants):
        parts = [Counted("{count} pair", "{count} pairs", len(entrants))]
    else:
        parts = [Counted("{count} name", "{count} names", len(entrants))]
    # Comparing clubs' spellings is slow, so each way of writing one is looked at once.
    unlike = {(each.club, each.members, PAIR in each.name): each for each in entrants}
    if clubs := {club for entrant in unlike.values() for club in entrant.club_keys}:
        parts.append(Counted("{count} club", "{count} clubs", len(clubs)))
    if skipped := listed.skipped:
        parts.append(Counted("{count} line left out", "{count} lines left out", len(skipped)))
    return Joined(parts)
