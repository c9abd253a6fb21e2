"""A form's field `corrections`: each tap on the list, in order, as a query string.

A tap only ever adds to the log, so the browser can record it with no answer from the server,
a repeated one changes nothing, and Undo drops the last.
"""

from typing import Any
from urllib.parse import parse_qsl, urlencode

from tournaments.engine.formats.setup import plain_rating
from tournaments.engine.language.errors import Refused
from tournaments.files.lists.corrections import ColumnChoice, Corrections, Guess, Move, Use
from tournaments.files.lists.private import is_private, public_part
from tournaments.files.lists.roles import Role
from tournaments.files.lists.worksheet import Row
from tournaments.web.entrants.forms import EntrantForm

_MOST_TAPS = 5000


def tap(action: str, **values: object) -> str:
    return urlencode({"do": action, **values})


def putting_back(row: Row) -> str:
    """The tap that enters a row again. There is none for a line with no name to enter."""
    has_a_name = public_part(row.line.text[:200])
    return tap(Use.ENTERED, line=f"{row.key} {row.line.key}") if has_a_name else ""


def read_log(log: str) -> Corrections:
    taps = [dict(parse_qsl(text, keep_blank_values=True)) for text in log.split()]
    if len(taps) > _MOST_TAPS:
        raise Refused("The limit is {limit:,} corrections to one list.", limit=_MOST_TAPS)
    lines: dict[str, Use] = {}
    columns: list[ColumnChoice] = []
    pieces: dict[str, Role] = {}
    sheets: dict[str, bool] = {}
    answers: dict[Guess, bool] = {}
    edits: dict[str, dict[str, Any]] = {}
    moves: list[Move] = []
    confirmed: set[str] = set()
    for each in taps:
        action, key, role = each.get("do"), each.get("line", ""), each.get("role", "")
        if action in set(Use):
            for one in key.split():
                lines.pop(one, None)  # so that the latest comes last
                lines[one] = Use(action)
        elif action == "column" and role in set(Role) and _is_an_index(each.get("column", "")):
            choice = ColumnChoice(each.get("table", ""), int(each["column"]), Role(role))
            # The arrow keys pass over other roles on their way, which must displace nothing.
            if columns and columns[-1][:2] == choice[:2]:
                columns.pop()
            columns.append(choice)
        elif action == "piece" and role in set(Role):
            pieces[each.get("kind", "")] = Role(role)
        elif action == "sheets":
            sheets |= dict.fromkeys(each.get("unread", "").split(), False)
            sheets |= dict.fromkeys(each.get("read", "").split(), True)
        elif action == "answer" and each.get("guess") in set(Guess):
            answers[Guess(each["guess"])] = each.get("yes") == "1"
        elif action == "edit":
            edits[key] = edits.get(key, {}) | _changes(each)
        elif action == "move":
            moves.append(Move(key, each.get("after") or each.get("before", ""), "after" in each))
        elif action == "confirm":
            confirmed.update(each.get("doubts", "").split())
    return Corrections(lines, columns, pieces, sheets, answers, edits, moves, frozenset(confirmed))


def _is_an_index(text: str) -> bool:
    return text.isdecimal() and len(text) < 4


def _changes(fields: dict[str, str]) -> dict[str, Any]:
    """Only the fields that were changed. One that holds just a contact changes nothing."""
    typed = {name: public_part(text) for name, text in fields.items() if not is_private(text)}
    entrant = EntrantForm(typed).entrant()
    changes: dict[str, Any] = {}
    if entrant.name:
        changes["name"] = entrant.name
    if "club" in typed:
        changes["club"] = typed["club"].strip()
    if "rating" in typed:
        changes["rating"] = plain_rating(entrant.rating or None)
    if "label" in typed:
        changes["labels"] = entrant.labels
    return changes
