"""The engine that pairs each system of a Swiss."""

import json
from dataclasses import replace

from tournaments.engine.core.state import State
from tournaments.engine.settings.sports import DUTCH
from tournaments.engine.stages.swiss import rounds
from tournaments.engine.stages.swiss.by_record import Pairing, pair_by_record
from tournaments.engine.stages.swiss.impasse import impasse
from tournaments.engine.stages.swiss.stopping import stopped
from tournaments.files.trf.writing import position
from tournaments.runtime.child_process import Interrupted, Workers
from tournaments.services.core import once

for_players = Workers("tournaments.files.trf.dutch", at_once=2, waiting=2, seconds=300)
for_teams = Workers("tournaments.files.trf.fide_teams", at_once=2, waiting=2, seconds=300)


def next_pairing(state: State) -> Pairing:
    engine = _by_fide if state.record.options.system == DUTCH else pair_by_record
    with once.paused():
        pairing = engine(state)
    if pairing is None:
        raise impasse(state)
    return pairing


def _by_fide(state: State) -> Pairing | None:
    record = state.record
    number, ids = rounds.next_number(record), [0, *(e.id for e in record.by_seed())]
    workers = for_teams if record.options.rubbers else for_players
    with workers.turn():
        answer = json.loads(
            workers.run(position(_without_the_stopped(state)).encode(), str(number))
        )
    if not answer:
        return None
    pairs = [(ids[white], ids[black]) for white, black in answer]
    placed = sorted(player for pair in pairs for player in pair if player)
    if placed != sorted(rounds.present(state)):
        raise Interrupted(
            "The pairing left someone out, and was not stored. Pair this round by hand."
        )
    return [pair for pair in pairs if all(pair)], [max(pair) for pair in pairs if not all(pair)]


def _without_the_stopped(state: State) -> State:
    """FIDE knows nothing of stopping, so it is told that they have left."""
    gone = {player: replace(state.entrants[player], withdrawn=True) for player in stopped(state)}
    return replace(state, record=replace(state.record, entrants={**state.entrants, **gone}))
