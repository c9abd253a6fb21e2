"""Whom a group's sheet marks as going through to a later stage."""

from tournaments.engine.core.stage import Stage
from tournaments.engine.core.state import State
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.qualifying.chain_state import qualifying_from

THROUGH, ONCE_CONFIRMED = Phrase("Through"), Phrase("Through, once confirmed")


def going_through(state: State, stage: Stage) -> dict[int, Phrase]:
    """Those who were confirmed and, until then, those whom the finished tables send on."""
    if not (of := qualifying_from(state, stage)):
        return {}
    playing = [entrant for entrant in of.due() if not state.entrants[entrant].withdrawn]
    return dict.fromkeys(playing, ONCE_CONFIRMED) | dict.fromkeys(of.through, THROUGH)
