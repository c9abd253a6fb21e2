"""Replay McMahon tournaments that another program has paired.

    python -m benchmarks.mcmahon FOLDER

Each NAME.json has the options, `players` with `rank` and `club`, and the final `mms` and `sos`.
Each of its `rounds` has `games` as [white, black, winner, stones], the `bye`, and in `gaps` the
sum of the squared gaps in score. Players count from 1.
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tournaments.engine.core.record import Entrant, Result, Settings
from tournaments.engine.core.state import State
from tournaments.engine.formats import setup, state_of
from tournaments.engine.settings.options import Options
from tournaments.engine.stages.swiss.by_hand import publish_as_given
from tournaments.engine.stages.swiss.by_record import pair_by_record
from tournaments.engine.stages.swiss.rounds import set_attendance

OPTIONS = ("bar", "floor", "handicap_below", "handicap_less")


def our_gaps(state: State, round: Any) -> float:
    """From the same position, with the same players."""
    there = {round["bye"], *(player for game in round["games"] for player in game[:2])}
    absent = set_attendance(state.record, dict.fromkeys(state.entrants.keys() - there, "zero"))
    scores = {row.entrant: row.points or 0 for row in state.standings}
    pairing = pair_by_record(state_of(absent))
    assert pairing
    return sum((scores[white] - scores[black]) ** 2 for white, black in pairing[0])


def differences(known: Any) -> Iterator[str]:
    options = Options(
        system="mcmahon", rounds=len(known["rounds"]), **{name: known[name] for name in OPTIONS}
    )
    players = [Entrant("x", each["club"], label=each["rank"]) for each in known["players"]]
    state = setup.start(Settings("", "swiss", options), players)
    for number, round in enumerate(known["rounds"], 1):
        if our_gaps(state, round) > round["gaps"]:
            yield f"round {number} has larger gaps"
        boards = [(white, black) for white, black, *_ in round["games"]]
        state = state_of(publish_as_given(state, number, boards, round["bye"]))
        record = state.record
        for match, game in zip(state.in_number_order[-len(boards) :], round["games"], strict=True):
            if match.node.stones != game[3]:
                yield f"round {number} has another handicap on board {match.board}"
            record = record.with_result(match.key, Result((game[0], game[1]), game[2]))
        state = state_of(record)
    for row in state.standings:
        index = row.entrant - 1
        if (row.points, row.tiebreaks["SOS"]) != (known["mms"][index], known["sos"][index]):
            yield f"player {row.entrant} stands differently"


if __name__ == "__main__":
    failures = 0
    for path in sorted(Path(sys.argv[1]).glob("*.json")):
        found = list(differences(json.loads(path.read_text())))
        failures += len(found)
        print(path.name, "; ".join(found) or "agrees")
    sys.exit(failures > 0)
