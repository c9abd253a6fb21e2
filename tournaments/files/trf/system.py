"""The lines that say how a tournament was paired and ranked. An imported one keeps its own."""

import re
from collections.abc import Iterator

from tournaments.engine.core.state import State
from tournaments.engine.core.trf_extras import trf_extras_of
from tournaments.engine.settings.sports import DUTCH
from tournaments.engine.stages.groups.fixtures import order_of_play
from tournaments.engine.stages.groups.pieces import members_of, order_key
from tournaments.engine.stages.swiss.stage import PairedRounds
from tournaments.engine.stages.swiss.tiebreaks import order_of
from tournaments.engine.standings.rule_sets import rules_of
from tournaments.files.trf import kept
from tournaments.files.trf.round_robin import TIEBREAKS
from tournaments.files.trf.tiebreak_codes import as_written, known_codes, tiebreaks_in

# The forms of the team system that gacrux pairs by, with match points first.
_TEAM_SYSTEM = re.compile("(FIDE_TEAM(?:(?:_TYPE[AB])?_MP(?:_GP)?)?)(?:_BAKU)?")


def system_lines(state: State) -> Iterator[kept.Line]:
    kind = "Swiss-System" if state.stage(PairedRounds) else "Round Robin"
    who = "Team" if state.record.options.rubbers else "Individual"
    yield "092", kept.kept_text(state.record, "092") or f"{who}: {kind}"
    if system := _system(state):
        yield "192", system
    yield from _tiebreaks(state)


def other_system(state: State) -> str:
    """The one that an imported Swiss was paired by, unless Daejin pairs by it too."""
    named = kept.kept_text(state.record, "192")
    if state.record.options.rubbers:
        return "" if _TEAM_SYSTEM.fullmatch(named.upper()) else named
    is_dutch = named.upper().startswith("FIDE_DUTCH")
    return named if state.stage(PairedRounds) and not is_dutch else ""


def team_system(state: State) -> str:
    """An imported Swiss goes on with its own rules for colours. Otherwise they are FIDE's usual."""
    found = _TEAM_SYSTEM.fullmatch(kept.kept_text(state.record, "192").upper())
    return found[1] if found else "FIDE_TEAM_TYPEA_MP_GP"


def _system(state: State) -> str:
    record = state.record
    named = kept.kept_text(record, "192")
    if trf_extras_of(record).pairings == kept.pairings_digest(state):
        return named
    if not state.stage(PairedRounds):
        return _round_robin_system(state)
    if other_system(state) or record.options.system != DUTCH:
        return "CUSTOM_TEAM_SWISS_MP" if record.options.rubbers else "CUSTOM_SWISS"
    system = team_system(state) if record.options.rubbers else "FIDE_DUTCH"
    return f"{system}_BAKU" if record.options.baku or "BAKU" in named.upper() else system


def _round_robin_system(state: State) -> str:
    record = state.record
    is_berger = (
        record.options.order == "berger"
        and members_of(record)[None] == tuple(entrant.id for entrant in record.by_seed())
        and record.draw[order_key(None)] == order_of_play(len(record.entrants), record.options)
    )
    names = {1: "FIDE_ROUNDROBIN", 2: "FIDE_DOUBLEROUNDROBIN"} if is_berger else {}
    return names.get(record.options.cycles, "CUSTOM_ROUNDROBIN")


def places_as_imported(state: State) -> dict[int, int]:
    """Empty once the standings have changed here."""
    extras = trf_extras_of(state.record)
    return dict(extras.places) if extras.table == kept.table_digest(state) else {}


def places_of(state: State) -> dict[int, int]:
    """A report's ranks are all different, so level entrants take them in turn."""
    places = {row.entrant: place for place, row in enumerate(state.standings, 1)}
    return places | places_as_imported(state)


def _tiebreaks(state: State) -> Iterator[kept.Line]:
    """The file's own line stands for as long as the tie-breaks that were taken from it."""
    record = state.record
    of_teams = bool(record.options.rubbers)
    if state.stage(PairedRounds):
        known = known_codes(of_teams=of_teams)
        in_force = tuple(code for code in order_of(record.options) if code in known)
    else:
        codes = {key: code for code, key in TIEBREAKS.items()}
        known = tuple(TIEBREAKS)
        in_force = tuple(codes[key] for key in rules_of(record.options).tiebreaks if key in codes)
    own = [line for line in trf_extras_of(record).headers if line[0] in ("202", "212")]
    named = (code for _, text in own[:1] for code in tiebreaks_in(text, of_teams=of_teams))
    taken = tuple(code for code in named if code in known)
    if own and (taken == in_force or (not taken and record.options.tiebreaks is None)):
        yield from own
    elif in_force and not places_as_imported(state):
        yield "202", ",".join(as_written(code, of_teams=of_teams) for code in in_force)
