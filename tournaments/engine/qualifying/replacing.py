"""Giving the slot of a qualifier who has withdrawn to the next in line."""

from dataclasses import replace
from itertools import takewhile

from tournaments.engine.core.graph import GroupPlace
from tournaments.engine.core.matches import Match
from tournaments.engine.core.record import Record
from tournaments.engine.core.stage import Stage
from tournaments.engine.core.standing import Level
from tournaments.engine.core.state import State
from tournaments.engine.language.errors import Conflict
from tournaments.engine.qualifying.chain_state import qualifying_in
from tournaments.engine.qualifying.comparison import Comparison
from tournaments.engine.qualifying.qualifying import Qualifying
from tournaments.engine.qualifying.seating import Seating


def replaceable(of: Qualifying) -> list[int]:
    """The qualifiers who have withdrawn without playing. Their own forfeit is not a result."""
    return [
        entrant
        for entrant, place in of.through.items()
        if of.record.entrants[entrant].withdrawn
        and not _was_confirmed_in(of.seats[place], entrant)
        and all(map(_is_a_withdrawal, _results(of.seats[place], entrant)))
    ]


def _was_confirmed_in(stage: Stage, entrant: int) -> bool:
    return any(group.is_confirmed and entrant in group.members for group in stage.groups.values())


def _results(stage: Stage, entrant: int) -> list[Match]:
    return [match for match in stage.matches.values() if match.result and entrant in match.sides]


def _is_a_withdrawal(match: Match) -> bool:
    return bool(match.result and match.result.by_withdrawal and match.result.absent)


def forfeits(of: Qualifying, leaver: int) -> list[Match]:
    """Those that a replacement takes back."""
    return _results(of.seats[of.through[leaver]], leaver)


def stage_left_by(state: State, leaver: int) -> Qualifying:
    """The one that sent them on last."""
    name = state.record.entrant(leaver).name
    sent = [each for each in qualifying_in(state) if leaver in each.seated]
    if not sent or leaver not in replaceable(sent[-1]):
        raise Conflict(
            "{name} can be replaced only after withdrawing, and before playing in the next stage.",
            name=name,
        )
    return sent[-1]


def next_in_line(of: Qualifying, leaver: int) -> Level:
    """The best who are still in and have not got as far: of their group, or of their place."""
    place = of.through[leaver]
    levels = []
    if isinstance(place, GroupPlace):
        levels = of.levels(place.group or None)
    elif table := Comparison(of, place.place).table:
        levels = [tier.entrants for tier in table.tiers]
    taker = of.seats[place]
    as_good = [stage.number for stage in takewhile(lambda each: each is not taker, of.takers)]
    ahead = {e for e, own in of.seated.items() if of.seats[own].number in (*as_good, taker.number)}
    above = next(share.place for share in of.shares if share.to == taker.number) - 1
    if isinstance(place, GroupPlace):
        ahead.update(of.order(place.group or None)[:above])
    for level in levels:
        if waiting := [e for e in level if e not in ahead and not of.record.entrants[e].withdrawn]:
            return tuple(waiting)
    return ()


def candidates_for(state: State, leaver: int) -> Level:
    waiting = next_in_line(stage_left_by(state, leaver), leaver)
    if not waiting:
        name = state.entrants[leaver].name
        raise Conflict("Nobody is left to take the place of {name}.", name=name)
    return waiting


def newcomer_for(state: State, leaver: int, named: int | None) -> int:
    """A page names the newcomer, because several can be level and it may be out of date."""
    record, waiting = state.record, candidates_for(state, leaver)
    if named is None and len(waiting) > 1:
        raise Conflict("{names} are level. Say which of them goes in.", names=record.names(waiting))
    if named is not None and named not in waiting:
        raise Conflict("{name} is not the next in line.", name=record.entrant(named).name)
    return named or waiting[0]


def put_the_next_in(of: Qualifying, leaver: int, newcomer: int) -> Record:
    place, seating = of.through[leaver], Seating(of, of.record)
    if not isinstance(place, GroupPlace):
        seating.give_wildcard(place, newcomer)
        return seating.record()
    seating.exchange(leaver, newcomer)
    name = place.group or None
    group = of.groups[name]
    stand_ins = [entrant for entrant in group.stand_ins if entrant != leaver]
    leading = [e for e in of.order(name) if e != leaver][: of.stage.outline.going_on_together]
    # Someone above them already has a wildcard's slot, or is level with them.
    is_out_of_turn = newcomer not in leading or len(of.level_of(newcomer, name)) > 1
    if is_out_of_turn and place.place <= of.stage.outline.going_on_together:
        stand_ins.append(newcomer)
    passed_over = sorted({*group.passed_over, leaver} - {newcomer})
    changed = replace(group, passed_over=tuple(passed_over), stand_ins=tuple(stand_ins))
    return of.stage.with_group(seating.record(), name, changed)


def all_replaceable(state: State) -> list[int]:
    return [entrant for of in qualifying_in(state) for entrant in replaceable(of)]
