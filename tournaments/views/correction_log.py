"""The maker's field `corrections`: each tap on the list, in order, as a query string.

A tap only ever adds to the log, so the browser can record it with no answer from the server,
a repeated one changes nothing, and Undo drops the last.
"""

from urllib.parse import parse_qsl, urlencode

from tournaments.engine.errors import Refused
from tournaments.engine.record import Entrant
from tournaments.exchange.lists.contacts import without_contacts
from tournaments.exchange.lists.corrections import Corrections, Guess, Move
from tournaments.exchange.lists.worksheet import Note
from tournaments.views.entrant_form import typed_entrant

_MOST_TAPS = 5000


def read_log(log: str) -> Corrections:
    taps = log.split()
    if len(taps) > _MOST_TAPS:
        raise Refused("The limit is {limit:,} corrections to one list.", limit=_MOST_TAPS)
    answers: dict[Guess, bool] = {}
    is_entered: dict[str, bool] = {}
    edits: dict[str, Entrant] = {}
    moves = []
    for tap in (dict(parse_qsl(tap)) for tap in taps):
        action, key = tap.get("do"), tap.get("line", "")
        if action == "answer" and tap.get("guess") in set(Guess):
            answers[Guess(tap["guess"])] = "yes" in tap
        elif action in ("keep", "remove"):
            is_entered[key] = action == "keep"
        elif action == "edit":
            edits[key] = typed_entrant({name: without_contacts(tap[name]) for name in tap})
        elif action == "move":
            moves.append(Move(key, tap.get("after") or tap.get("before", ""), "after" in tap))
    return Corrections(
        answers,
        put_back=frozenset(key for key in is_entered if is_entered[key]),
        removed=frozenset(key for key in is_entered if not is_entered[key]),
        edits=edits,
        moves=moves,
    )


def reversal(note: Note) -> str:
    """The tap that a note's button adds."""
    if note.guess is None:
        return urlencode({"do": "remove", "line": note.line})
    tap = {"do": "answer", "guess": note.guess.value}
    return urlencode({**tap, "yes": "1"} if note.answer else tap)
