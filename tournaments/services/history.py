"""The change log in words. It stores a code and values, so each reader gets their language."""

from enum import StrEnum
from typing import Any

from tournaments.engine import wording
from tournaments.engine.phrases import Joined, Phrase
from tournaments.exchange import stored
from tournaments.models import Change


class Action(StrEnum):
    CREATED = "created"
    WON = "won"
    TIED = "tied"
    BOTH_ABSENT = "both_absent"
    RESULT_REMOVED = "result_removed"
    UNDONE = "undone"


RESULT_ACTIONS = {Action.WON, Action.TIED, Action.BOTH_ABSENT, Action.RESULT_REMOVED}

_WORDING = {
    Action.CREATED: Phrase("Tournament created"),
    Action.WON: Phrase("Match {number}: {first} beat {second}"),
    Action.TIED: Phrase("Match {number}: {first} tied with {second}"),
    Action.BOTH_ABSENT: Phrase("Match {number}: {first} v {second}"),
    Action.RESULT_REMOVED: Phrase("Match {number}: result removed"),
}


def describe(change: Change) -> Phrase:
    return _describe(change.action, change.details)


def _describe(action: str, details: dict[str, Any]) -> Phrase:
    if action == Action.UNDONE:
        return Phrase("Undone: {change}", change=_describe(details["action"], details["details"]))
    sentence = Phrase(_WORDING[Action(action)].text, **details)
    if "result" not in details:
        return sentence
    result = stored.RESULT.load(details["result"])
    score = wording.score_line(result, flipped=result.winner == result.sides[1])
    return Joined([sentence, score]) if score else sentence
