"""What lists/checking.html shows: a list's doubts, its sheets, and one of them painted."""

from django.http import QueryDict

from tournaments.engine.language.errors import Refused
from tournaments.engine.language.phrases import Joined
from tournaments.files.lists.corrections import GUESS_TITLES, Guess
from tournaments.files.lists.entrant_list import EntrantList
from tournaments.files.lists.roles import CHESS_ROLES, ROLE_TITLES, Role
from tournaments.files.lists.worksheet import Worksheet
from tournaments.web.frame.page import Context
from tournaments.web.lists.correction_log import read_log, tap
from tournaments.web.lists.painting import Painting

_MOST_DOUBTS_SHOWN = 4
_OF_PIECES = (
    *(Role.NAME, Role.CLUB, Role.LABEL, Role.RATING),
    *(Role.PARTNER, Role.PLAYERS, Role.DIVISION, Role.IGNORED),
)
_OF_HEADINGS = (Role.DIVISION, Role.CLUB, Role.LABEL, Role.IGNORED)


def refuse_unless_sure(listed: EntrantList) -> None:
    if listed.doubts:
        raise Refused(
            "First check how the list was read, and tap “This is right”. {doubts}",
            doubts=Joined(listed.questions[:2], " "),
        )


def checking(listed: EntrantList, fields: QueryDict) -> Context:
    sheet = _shown(listed, fields.get("sheet", ""))
    painting = Painting(sheet, listed)
    remembered = read_log(fields.get("remembered", "")).columns
    return {
        "doubts": listed.questions[:_MOST_DOUBTS_SHOWN],
        "more_doubts": max(0, len(listed.questions) - _MOST_DOUBTS_SHOWN),
        "confirmation": tap("confirm", doubts=" ".join(doubt.key for doubt in listed.doubts)),
        "sheets": [_tab(each, listed) for each in listed.sheets] if len(listed.sheets) > 1 else [],
        "sheet": sheet,
        "reading_it": tap("sheets", read=sheet.key),
        "leaving_it": tap("sheets", unread=sheet.key),
        "only_it": tap("sheets", read=sheet.key, unread=" ".join(s.key for s in listed.sheets)),
        "columns": painting.columns,
        "roles": {role: title for role, title in ROLE_TITLES.items() if role not in CHESS_ROLES},
        "chess_roles": {role: ROLE_TITLES[role] for role in CHESS_ROLES},
        "piece_roles": {role: ROLE_TITLES[role] for role in _OF_PIECES},
        "heading_roles": {role: ROLE_TITLES[role] for role in _OF_HEADINGS},
        "rows": painting.html(),
        "legend": {role: ROLE_TITLES[role] for role in _OF_PIECES if role in painting.roles},
        "switches": _switches(listed, sheet),
        "notes": list(dict.fromkeys(note for each in listed.sheets for note in each.notes)),
        "is_remembered": any(choice.table == sheet.signature for choice in remembered),
        "is_corrected": bool(fields.get("corrections", "").strip()),
    }


def _shown(listed: EntrantList, key: str) -> Worksheet:
    """The sheet whose tab was tapped, or else one that is read, with a doubt if one has."""
    tapped = [sheet for sheet in listed.sheets if sheet.key == key]
    read = [sheet for sheet in listed.sheets if sheet.is_read]
    return (
        tapped or [sheet for sheet in read if _has_doubts(sheet, listed)] or read or listed.sheets
    )[0]


def _has_doubts(sheet: Worksheet, listed: EntrantList) -> bool:
    own = set(sheet.doubts)
    return any(doubt.about == sheet.key or doubt in own for doubt in listed.doubts)


def _tab(sheet: Worksheet, listed: EntrantList) -> Context:
    return {"sheet": sheet, "is_doubtful": _has_doubts(sheet, listed)}


def _switches(listed: EntrantList, shown: Worksheet) -> list[Context]:
    guesses = {guess: is_so for sheet in listed.sheets for guess, is_so in sheet.guesses.items()}
    is_turned = shown.corrections.answers.get(Guess.TURNED, False)
    if shown.is_table or is_turned:
        guesses[Guess.TURNED] = is_turned
    doubted = {doubt.about for doubt in listed.doubts}
    return [
        {
            "guess": guess,
            "title": GUESS_TITLES[guess],
            "is_on": is_so,
            "is_doubtful": guess in doubted,
            "tap": tap("answer", guess=guess, yes=int(not is_so)),
        }
        for guess, is_so in guesses.items()
    ]
