"""From a report to a tournament that can carry on here."""

import re
from dataclasses import replace
from datetime import date

from tournaments.engine.core.state import State
from tournaments.engine.core.trf_extras import TrfExtras, trf_extras_of
from tournaments.engine.history.integrity import verified
from tournaments.files.trf import kept
from tournaments.files.trf.comments import with_comments
from tournaments.files.trf.heading import unpacked
from tournaments.files.trf.lines import parse
from tournaments.files.trf.round_robin import as_round_robin
from tournaments.files.trf.swiss_reader import SwissReader
from tournaments.files.trf.teams.reader import TeamReader


def read_trf(text: str, today: date | None = None) -> State:
    """`today` shows that a file which does not give its number of rounds is over."""
    report = parse(text)
    reader = TeamReader(report, today) if report.is_of_teams else SwissReader(report, today)
    kind = report.header("092") + report.header("192")
    state = reader.swiss()
    if re.search("robin|berger", kind, re.IGNORECASE):
        size = len(state.entrants)
        cycles = max(reader.stated_rounds // (size - 1 + size % 2), 1 + ("double" in kind.lower()))
        state = as_round_robin(state, reader.tiebreaks, cycles) or state
    state = with_comments(state, reader.report)
    extras = replace(
        trf_extras_of(state.record),
        places=reader.own_places(state),
        pairings=kept.pairings_digest(state),
        table=kept.table_digest(state),
    )
    return verified(unpacked(state.record.with_piece(TrfExtras.KEY, extras)))
