"""The one function that works out a tournament's state from its record."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from tournaments.engine.core.graph import (
    LoserOf,
    Node,
    Qualifier,
    Side,
    Source,
    Vacancy,
    WinnerOf,
    through_byes,
)
from tournaments.engine.core.match_length import best_of, sport_of
from tournaments.engine.core.matches import Match, Play, Status
from tournaments.engine.core.record import Record, Result
from tournaments.engine.core.stage import Stage
from tournaments.engine.core.stage_record import StageRecord, with_play_of
from tournaments.engine.core.state import State
from tournaments.engine.formats.round_names import with_round_names
from tournaments.engine.teams.rubbers import added_up, is_on_boards, rubber_results, with_rubbers

if TYPE_CHECKING:
    from tournaments.engine.core.format import Format

_FROM_A_MATCH = (WinnerOf, LoserOf)


def derive(format: "Format", record: Record, before: State | None = None) -> State:
    """Walk the nodes of each stage. The state's own record is the given one, put in order.

    A withdrawn entrant forfeits each match as it comes up, and a new match takes the next free
    number. A result whose two entrants do not reach its match is a stray. A load keeps every
    stray. A write gives the state `before` it, and clears the strays that it has caused.
    """
    walk = _Walk(record)
    keep = before.stray_results if before else None
    if before and (entered := _newly_entered(before, record)):
        stages: Sequence[Stage] = before.stages
        matches_by_stage = [walk.again(stage, entered) for stage in stages]
    else:
        stages = format.stages(record)
        matches_by_stage = [walk.through(stage) for stage in stages]
    matches = walk.matches
    every_match = Play(record, matches=matches).with_rubbers
    stray_results = {
        key: result
        for key, result in record.results.items()
        if (key not in every_match or not _carries(every_match[key], result))
        and (keep is None or keep.get(key) == result)
    }
    settled = _in_order(record, every_match, stray_results)
    walked: list[Stage] = []
    for stage, own in zip(stages, matches_by_stage, strict=True):
        seen, graph = _as_seen(stage.record, settled), walk.nodes[stage.number]
        walked.append(replace(stage, record=seen, matches=own, graph=graph, earlier=tuple(walked)))
        if walked[-1].is_unchanged_from(stage):
            # Its tables and all else that it has worked out still hold.
            vars(walked[-1]).update(vars(stage) | vars(walked[-1]))
    state = format.state_type(settled, format, walked, stray_results, matches=matches)
    return with_round_names(state)


def _newly_entered(before: State, record: Record) -> set[str]:
    """The keys of the results that were entered or corrected, if nothing else has changed.

    The stages then keep their nodes, and the matches that do not follow from these.
    """
    old = before.record
    if replace(record, results=old.results, ended=old.ended, reports=old.reports) != old:
        return set()
    if not record.results.keys() >= old.results.keys():
        return set()
    keys = {key for key, result in record.results.items() if old.results.get(key) is not result}
    waiting = (stage.with_rubbers for stage in before.stages if stage.outline.is_waiting)
    is_plain = keys <= before.with_rubbers.keys() and all(map(keys.isdisjoint, waiting))
    return keys if is_plain else set()


def _as_seen(by_a_stage: Record, settled: Record) -> Record:
    if isinstance(by_a_stage, StageRecord):
        return replace(with_play_of(by_a_stage, settled), division=settled)
    return settled


def _carries(match: Match, stored: Result) -> bool:
    """A series in play lives on in the retirement that a withdrawal makes of it."""
    return match.stored is not None and match.stored.sides == stored.sides


def _in_order(
    record: Record, matches: Mapping[str, Match], stray_results: Mapping[str, Result]
) -> Record:
    numbers = {key: number for key, number in record.numbers.items() if key in stray_results}
    numbers |= {key: match.number for key, match in matches.items()}
    results = {key: result for key, match in matches.items() if (result := match.stored)}
    results |= stray_results
    ended = {
        key: moment
        for key, moment in record.ended.items()
        if key in results and not (results[key].by_withdrawal or results[key].in_play)
    }
    lineups = {key: lineup for key, lineup in record.lineups.items() if key in matches}
    reports = {
        key: own
        for key, own in record.reports.items()
        if key in matches and own and all(each.result.sides == matches[key].sides for each in own)
    }
    return replace(
        record, numbers=numbers, results=results, ended=ended, lineups=lineups, reports=reports
    )


class _Walk:
    def __init__(self, record: Record) -> None:
        self.whole = self.record = record  # the second is that of the stage being walked
        self.nodes: dict[int, Sequence[Node]] = {}  # by stage
        self.matches: dict[str, Match] = {}
        self.passed: dict[str, Source] = {}  # for each bye, who goes straight through it
        self.overrides: Mapping[Source, Side] = {}
        self.last_number = max(record.numbers.values(), default=0)
        self.has_rubbers = bool(record.options.rubbers)
        self.withdrawn = {entrant.id for entrant in record.entrants.values() if entrant.withdrawn}

    def through(self, stage: Stage) -> dict[str, Match]:
        return self.along(self._enter(stage, stage.record))

    def again(self, stage: Stage, entered: set[str]) -> Mapping[str, Match]:
        """Of a stage that was walked before these results. Only what follows from them is new."""
        old = stage.matches
        if entered.isdisjoint(stage.with_rubbers):
            self.nodes[stage.number] = stage.graph
            self.matches.update(old)
            return old
        nodes = self._enter(stage, with_play_of(stage.record, self.whole))
        if self.overrides:
            return self.along(nodes)
        own = [stage.with_rubbers[key] for key in entered if key in stage.with_rubbers]
        stale = {match.rubber.of if match.rubber else match.key for match in own}
        for node in nodes:
            match = old.get(node.key)
            if match and node.key not in stale and not _follows(match, stale):
                self.matches[node.key] = match
            elif self.visit(node):
                stale.add(node.key)
        return {key: self.matches[key] for key in old}

    def _enter(self, stage: Stage, record: Record) -> Sequence[Node]:
        nodes = self.nodes[stage.number] = stage.graph or list(stage.nodes())

        def as_drawn() -> Play:
            return Play(record, matches=_Walk(record).along(nodes))

        self.record, self.overrides = record, stage.overrides(as_drawn)
        return nodes

    def along(self, nodes: Iterable[Node]) -> dict[str, Match]:
        return {match.key: match for match in map(self.visit, nodes) if match}

    def visit(self, node: Node) -> Match | None:
        """The node's match, or None if it is a bye."""
        first = through_byes(node.sources[0], self.passed)
        second = through_byes(node.sources[1], self.passed)
        if first is Vacancy.BYE or second is Vacancy.BYE:
            self.passed[node.key] = second if first is Vacancy.BYE else first
            return None
        sides = self.side(first), self.side(second)
        is_spared = self.is_spared(node)
        if is_spared:
            sides = sides[0], Vacancy.NOBODY
        from_rubbers = self.from_rubbers(node, *sides) if self.has_rubbers else None
        result, so_far = self.result(node.key, *sides, from_rubbers), None
        is_from_rubbers = result is not None and result is from_rubbers
        if result and result.in_play:
            result, so_far = None, result
        status, winner, loser = _outcome(sides, result)
        match = Match(
            node,
            node.key,
            self.record.numbers.get(node.key) or self.next_number(),
            node.round,
            (first, second),
            sides,
            Status.NOT_NEEDED if is_spared else status,
            result,
            winner,
            loser,
            so_far,
            best_of(self.record.options, node.round),
            sport_of(self.record.options).is_timed,
            is_from_rubbers=is_from_rubbers,
        )
        if self.has_rubbers:
            match = with_rubbers(self.record, match)
        self.matches[node.key] = match
        return match

    def is_spared(self, node: Node) -> bool:
        """Whether the match that it hangs on has made it needless. Its first side walks through."""
        if node.played_if is None:
            return False
        if node.sources[1] in self.overrides:
            return self.overrides[node.sources[1]] is Vacancy.NOBODY
        decider = self.matches[node.played_if.match]
        if decider.winner is Vacancy.UNKNOWN:
            return False
        return decider.result is None or decider.winner != decider.sides[node.played_if.side]

    def next_number(self) -> int:
        self.last_number += 1
        return self.last_number

    def side(self, source: Source) -> Side:
        if self.overrides and source in self.overrides:
            return self.overrides[source]
        if isinstance(source, WinnerOf):
            return self.matches[source.match].winner
        if isinstance(source, LoserOf):
            return self.matches[source.match].loser
        if isinstance(source, Qualifier):
            return self.record.holder_of(source)
        return source

    def from_rubbers(self, node: Node, first: Side, second: Side) -> Result | None:
        if isinstance(first, Vacancy) or isinstance(second, Vacancy):
            return None
        results = rubber_results(self.record, node.key, (first, second))
        return added_up(
            (first, second),
            results,
            allows_ties=node.round.allows_ties,
            in_halves=is_on_boards(self.record.options, node.round.has_colours),
        )

    def result(
        self, key: str, first: Side, second: Side, from_rubbers: Result | None
    ) -> Result | None:
        """A result of the match's own stands before what its rubbers add up to."""
        if isinstance(first, Vacancy) or isinstance(second, Vacancy):
            return None
        sides = first, second
        stored = self.record.results.get(key)
        if stored is None or stored.sides != sides:
            stored = from_rubbers
        absent = tuple(side for side in sides if side in self.withdrawn)
        if not absent or (stored and not stored.in_play):
            return stored
        winner = next((side for side in sides if side not in absent), None)
        if stored and winner:
            return replace(
                stored, winner=winner, retired=absent[0], by_withdrawal=True, in_play=False
            )
        return Result(sides, winner, absent=absent, by_withdrawal=True)


def _outcome(sides: tuple[Side, Side], result: Result | None) -> tuple[Status, Side, Side]:
    """A match's status, its winner and its loser."""
    first, second = sides
    if result:
        if result.winner is None:
            return Status.DONE, Vacancy.NOBODY, Vacancy.NOBODY
        return Status.DONE, result.winner, second if result.winner == first else first
    if Vacancy.UNKNOWN in sides:
        return Status.WAITING, Vacancy.UNKNOWN, Vacancy.UNKNOWN
    if Vacancy.NOBODY in sides:
        present = second if first is Vacancy.NOBODY else first
        status = Status.NOT_NEEDED if present is Vacancy.NOBODY else Status.DONE
        return status, present, Vacancy.NOBODY
    return Status.READY, Vacancy.UNKNOWN, Vacancy.UNKNOWN


def _follows(match: Match, keys: set[str]) -> bool:
    """Whether it takes a side from one of these matches, or hangs on one."""
    for source in match.sources:
        if isinstance(source, _FROM_A_MATCH) and source.match in keys:
            return True
    return match.node.played_if is not None and match.node.played_if.match in keys
