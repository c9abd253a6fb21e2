"""The match graphs of one or more divisions, as jobs for the scheduler."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import replace

from tournaments.engine.courts.scheduler import Job
from tournaments.engine.graph import GroupPlace, LoserOf, Section, Source, Wildcard, WinnerOf
from tournaments.engine.people import club_key
from tournaments.engine.record import Entrant
from tournaments.engine.state import Match, State, Status

Identity = tuple[str, str]  # a name and a club, without case or spaces
MatchId = tuple[int, str]  # the division's index, and the match's key


def people(entrant: Entrant) -> set[Identity]:
    """Two entries are one person if the name and the club are the same."""
    return {
        (person.name.casefold().replace(" ", ""), club_key(person.club))
        for person in entrant.people
    }


class Jobs:
    """Unless `is_live`, results are ignored, so that a printed timetable stays true.

    A match whose sides are not known keeps busy everyone who could reach it and is also
    entered in another division.
    """

    def __init__(self, states: Sequence[State], *, is_live: bool) -> None:
        self.is_live = is_live
        self.all: list[Job] = []
        self.index: dict[MatchId, int] = {}
        self._divisions_of: defaultdict[Identity, set[int]] = defaultdict(set)
        for division, state in enumerate(states):
            for entrant in state.entrants.values():
                for person in people(entrant):
                    self._divisions_of[person].add(division)
        for division, state in enumerate(states):
            self._add_division(division, state)

    def _add_division(self, division: int, state: State) -> None:
        gates: dict[Hashable, int] = {}
        could_play: dict[str, set[Identity]] = {}
        twice = {
            id: {person for person in people(entrant) if len(self._divisions_of[person]) > 1}
            for id, entrant in state.entrants.items()
        }

        def gate(name: Hashable, matches: Iterable[Match]) -> int:
            if name not in gates:
                gates[name] = len(self.all)
                self.all.append(
                    Job([self.index[division, m.key] for m in matches], needs_court=False)
                )
            return gates[name]

        def feeders(match: Match) -> Iterator[int]:
            for source in match.sources:
                if isinstance(source, WinnerOf | LoserOf):
                    yield self.index[division, source.match]
                elif isinstance(source, GroupPlace | Wildcard):
                    group = source.group if isinstance(source, GroupPlace) else None
                    played = (m for m in state.matches.values() if m.round.section is Section.GROUP)
                    yield gate(group, (m for m in played if group in (None, m.round.group)))
            # A round that is paired from the one before cannot start until that has ended.
            if state.format.pairs_each_round and (before := match.round.number - 1):
                yield gate(before, (m for m in state.matches.values() if m.round.number == before))

        def candidates(source: Source) -> set[Identity]:
            if isinstance(source, WinnerOf | LoserOf):
                return could_play[source.match]
            if isinstance(source, GroupPlace):
                return set().union(*(twice[e] for e in state.record.groups[source.group].members))
            return twice[source] if isinstance(source, int) else set().union(*twice.values())

        for match in state.matches.values():
            sources = [
                side if self.is_live and isinstance(side, int) else source
                for side, source in zip(match.sides, match.sources, strict=True)
            ]
            could_play[match.key] = shared = candidates(sources[0]) | candidates(sources[1])
            own = {(division, source) for source in sources if isinstance(source, int)}
            job = self._job(division, sorted(set(feeders(match))), match.number, shared, own)
            is_over = self.is_live and match.status not in (Status.READY, Status.WAITING)
            self.index[division, match.key] = len(self.all)
            self.all.append(replace(job, needs_court=False) if is_over else job)
        if state.format.pairs_each_round:
            self._reserve_unpaired_rounds(division, state, set().union(*twice.values()))

    def _job(
        self,
        division: int,
        after: Sequence[int],
        number: int,
        shared: set[Identity],
        own: Iterable[Hashable] = (),
    ) -> Job:
        here = ((division, person) for person in shared)
        elsewhere = ((d, p) for p in shared for d in self._divisions_of[p] if d != division)
        return Job(after, number, frozenset([*own, *here]), frozenset([*own, *elsewhere]))

    def _reserve_unpaired_rounds(self, division: int, state: State, shared: set[Identity]) -> None:
        """Their boards are not known yet, but they will need courts and time all the same."""
        before: Sequence[int] = [self.index[division, key] for key in state.matches]
        for _ in range(len(state.record.published_rounds), state.record.options.rounds or 0):
            gate = len(self.all)
            board = self._job(division, [gate], len(state.matches), shared)
            self.all += [Job(before, needs_court=False), *[board] * (len(state.entrants) // 2)]
            before = range(gate + 1, len(self.all))
