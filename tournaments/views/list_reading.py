"""The maker's account of how it read the list: columns, guesses, lines left out, and rows."""

from collections import defaultdict

from tournaments.exchange.entrant_list import EntrantList
from tournaments.exchange.lists.worksheet import ROLE_TITLES, Line
from tournaments.language import say
from tournaments.views.correction_log import reversal
from tournaments.views.draft import ALL_DIVISIONS, Draft
from tournaments.views.list_rows import rows_html
from tournaments.views.pages import Context

# More lines than this with one reason are counted, and listed only among the rows.
_MOST_SHOWN_ALIKE = 3


def reading(draft: Draft) -> Context:
    listed = draft.listed
    notes = sorted(listed.notes, key=lambda note: not note.is_warning)
    return {
        "is_read": True,
        "columns": listed.columns,
        "shape": listed.shape,
        "roles": ROLE_TITLES,
        "has_ratings": any(row.entrant and row.entrant.rating for row in listed.entries),
        "divisions": sorted(draft.whole_list.divisions.items())
        if draft.division is not None
        else [],
        "division": draft.division,
        "all_divisions": ALL_DIVISIONS,
        "notes": [(note, reversal(note)) for note in notes],
        "left_out": _left_out(listed),
        "found_title": "" if draft.fields.get("title") else listed.title,
        "rows": rows_html(listed.rows) if draft.fields.get("view") == "rows" else "",
    }


def _left_out(listed: EntrantList) -> list[Context]:
    by_reason: defaultdict[str, list[Line]] = defaultdict(list)
    for line in listed.skipped:
        by_reason[say(line.reason)].append(line)
    shown: list[Context] = []
    for reason, lines in by_reason.items():
        if len(lines) > _MOST_SHOWN_ALIKE:
            is_doubtful = any(line.is_doubtful for line in lines)
            shown.append({"reason": reason, "count": len(lines), "is_doubtful": is_doubtful})
        else:
            shown += [
                {"reason": reason, "line": line, "is_doubtful": line.is_doubtful} for line in lines
            ]
    return shown
