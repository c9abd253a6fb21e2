"""A report of a round robin as one, with its rounds as they were played."""

from collections import Counter
from dataclasses import replace

from tournaments.engine import limits
from tournaments.engine.core.record import Record
from tournaments.engine.core.state import State
from tournaments.engine.core.trf_extras import TrfExtras, trf_extras_of
from tournaments.engine.formats import state_of
from tournaments.engine.settings.options import Options
from tournaments.engine.stages.groups.fixtures import order_of_play, with_meetings
from tournaments.engine.stages.groups.membership import in_groups
from tournaments.engine.stages.groups.pieces import Meeting, OrderOfPlay, order_key
from tournaments.engine.standings.rule_sets import RULE_SETS

TIEBREAKS = {"DE": "points_between", "SB": "sonneborn_berger", "WIN": "wins"}  # by FIDE's code


def as_round_robin(swiss: State, tiebreaks: tuple[str, ...], least_cycles: int) -> State | None:
    """From the same games read as a Swiss. None if it is too large to be a round robin here."""
    record, size = swiss.record, len(swiss.entrants)
    played = _rounds_played(swiss)
    cycles = max([least_cycles, *(cycle for meetings in played for cycle, _, _ in meetings)])
    too_many_matches = cycles * size * (size - 1) // 2 > limits.MATCHES
    if size > limits.GROUP or cycles > limits.CYCLES or too_many_matches:
        return None
    known = tuple(TIEBREAKS[code] for code in tiebreaks if code in TIEBREAKS)
    options = Options(
        rules="chess",
        cycles=cycles,
        points=record.options.points,
        tiebreaks=None if known in ((), RULE_SETS["chess"].tiebreaks) else known,
    )
    unknown = tuple(code for code in tiebreaks if code not in TIEBREAKS)
    extras = replace(trf_extras_of(record), unknown_tiebreaks=unknown, guessed_rounds=None)
    settings = replace(record.settings, format="round_robin", options=options)
    drawn = in_groups(Record(settings, record.entrants), {None: tuple(record.entrants)})
    order = _whole_order(played, size, options)
    league = state_of(drawn.with_pieces({order_key(None): order, TrfExtras.KEY: extras}))
    keys = {(match.round.number, match.sides): match.key for match in league.matches.values()}
    results = {keys[m.round.number, m.sides]: m.result for m in swiss.matches.values() if m.result}
    return state_of(replace(league.record, results=results))


def _rounds_played(swiss: State) -> list[list[Meeting]]:
    """An imported player's id is also their position in the group."""
    rounds: dict[int, list[Meeting]] = {}
    met: Counter[frozenset[object]] = Counter()
    for match in swiss.in_number_order:
        white, black = match.sides
        assert isinstance(white, int)
        assert isinstance(black, int)
        met[frozenset(match.sides)] += 1
        rounds.setdefault(match.round.number, []).append(
            (met[frozenset(match.sides)], white, black)
        )
    return list(rounds.values())


def _whole_order(played: list[list[Meeting]], size: int, options: Options) -> OrderOfPlay:
    """The Berger tables, if the file follows them. Otherwise the rest comes after its rounds."""
    berger = order_of_play(size, options)
    if len(played) <= len(berger.rounds) and all(
        set(own) <= set(usual) for own, usual in zip(played, berger.rounds, strict=False)
    ):
        return berger
    met = {(cycle, *sorted(pair)) for meetings in played for cycle, *pair in meetings}
    unmet = [
        meeting
        for meetings in berger.rounds
        for meeting in meetings
        if (meeting[0], *sorted(meeting[1:])) not in met
    ]
    rest = with_meetings(OrderOfPlay(()), unmet)
    return OrderOfPlay((*map(tuple, played), *rest.rounds))
