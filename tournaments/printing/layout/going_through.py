"""Whom a group's sheet marks as going through to the knockout."""

from tournaments.engine.core.state import State
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.stages.groups.qualifying import QualifyingGroups

THROUGH, ONCE_CONFIRMED = Phrase("Through"), Phrase("Through, once confirmed")


def going_through(state: State) -> dict[int, Phrase]:
    """Those who were confirmed and, until then, those whom the finished tables send on."""
    if not (groups := state.stage(QualifyingGroups)):
        return {}
    due = []
    for name in groups.names:
        if not (groups.groups[name].is_confirmed or groups.obstacle(name)):
            due += groups.order(name)[: groups.next_place - 1]
    if not groups.are_all_confirmed:
        due += groups.best_next_placed() or []
    playing = [entrant for entrant in due if not state.entrants[entrant].withdrawn]
    return dict.fromkeys(playing, ONCE_CONFIRMED) | dict.fromkeys(groups.through, THROUGH)
