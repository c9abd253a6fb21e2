"""A late entrant as typed so far: how their name is read, and whom they would play."""

from dataclasses import replace

from django.http import QueryDict

from tournaments.engine import entrants, wording
from tournaments.engine.errors import Refused
from tournaments.engine.formats import state_of
from tournaments.engine.phrases import Joined, Phrase
from tournaments.engine.record import Entrant
from tournaments.engine.rotation.part import RotatingPartners
from tournaments.engine.state import State
from tournaments.engine.swiss.part import PairedRounds
from tournaments.engine.swiss.rounds import next_number
from tournaments.web.frame.page import Context
from tournaments.web.lists.one_name import OneName


def preview(form: QueryDict, state: State) -> Context:
    name = OneName(form, state.record.options)
    try:
        return {**name.context(), "prospect": _prospect(state, name.entrant())}
    except Refused as refusal:
        return {"prospect": refusal.phrase, "is_refused": True}


def _prospect(state: State, typed: Entrant) -> Phrase:
    if state.stage(RotatingPartners):
        return Phrase("They join the games that have not begun, which are planned again.")
    if state.stage(PairedRounds):
        return Phrase("They are paired from round {round}.", round=next_number(state.record))
    late = entrants.newcomer(state.record, replace(typed, name=typed.name or "…"))
    try:
        admitted = state_of(entrants.admit(state, late))
    except entrants.NoRoom:
        return Phrase("No place is open, so adding someone needs a redraw. You are asked first.")
    matches = admitted.matches_of(late.id)
    names = entrants.opponents(admitted, late.id)
    if not (matches and names):
        return Phrase("Their first opponent is not known yet.")
    first = matches[0].round
    where = first.title if len(matches) == 1 else first.group and wording.group_title(first.group)
    opponents = Phrase("To play: {opponents}", opponents=Joined.few(names, 8))
    return Joined([opponents, where], " · ") if where else opponents
