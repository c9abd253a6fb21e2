"""Sharing out the duties of officials."""

from bisect import bisect_left
from collections import defaultdict, deque
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cached_property
from math import ceil
from typing import NamedTuple

from tournaments.engine.core.record import Official
from tournaments.engine.scheduling.claims import Claim
from tournaments.engine.scheduling.jobs import Jobs
from tournaments.engine.scheduling.slots import Slot, Span

# How badly a duty suits someone.
_SUITS, _ABOUT_TO_PLAY, _OTHER_GROUP = 0, 1, 2


class _Candidate(NamedTuple):
    official: Official
    claim: Claim
    away: Sequence[Span]


def share_out(
    jobs: Jobs,
    slots: Mapping[int, Slot],
    settled: Mapping[int, Official],
    chosen: Mapping[int, Official],
    kept: Mapping[int, Official],
    over: Collection[int],
) -> dict[int, Official]:
    """By job. `settled` are of the matches that have begun, and `chosen` are the organiser's.

    Whoever had a duty keeps it if they can, unless the duties would then differ by more than one.
    """
    rota = Rota(jobs, slots)
    for index, official in settled.items():
        rota.give(index, official)
    for wishes, is_firm in ((chosen, True), (kept, False)):
        for index, official in wishes.items():
            if index in slots and index not in rota.duties and rota.is_free(index, official):
                rota.give(index, official)
                if not is_firm:
                    rota.movable.add(index)
    panels: dict[int, list[int]] = defaultdict(list)
    for index in sorted(slots, key=lambda each: (slots[each].start, each)):
        if index in rota.duties or index not in over:
            panels[0 if jobs.plan.officials else jobs.ids[index][0]].append(index)
    for position, matches in panels.items():
        rota.fill(position, matches)
    return rota.duties


class Rota:
    def __init__(self, jobs: Jobs, slots: Mapping[int, Slot]) -> None:
        self.jobs, self.slots = jobs, slots
        self.duties: dict[int, Official] = {}
        self.movable: set[int] = set()
        self._panels: dict[int, dict[Official, _Candidate]] = {}
        self._playing: dict[Span, int] = defaultdict(int)
        self._on_duty: dict[Span, int] = defaultdict(int)
        for index, slot in slots.items():
            self._playing[slot.start, slot.end] |= jobs.all[index].occupies
        self._overlaps: dict[Span, tuple[list[Span], int]] = {}

    @cached_property
    def _spans(self) -> list[Span]:
        return sorted(self._playing)

    @cached_property
    def _longest(self) -> int:
        return max(end - start for start, end in self._spans)

    def _during(self, span: Span) -> tuple[list[Span], int]:
        """The spans of the matches that overlap this one, and who may be playing in them."""
        if span not in self._overlaps:
            start, end = span
            first = bisect_left(self._spans, (start - self._longest, start))
            near = self._spans[first : bisect_left(self._spans, (end, end))]
            spans, playing = [each for each in near if each[1] > start], 0
            for each in spans:
                playing |= self._playing[each]
            self._overlaps[span] = spans, playing
        return self._overlaps[span]

    def panel_of(self, index: int) -> dict[Official, _Candidate]:
        position = 0 if self.jobs.plan.officials else self.jobs.ids[index][0]
        if position not in self._panels:
            entrants = self.jobs.divisions[position].state.record.by_seed()
            away = self.jobs.by_division[position].setting.rules.away
            everyone: Sequence[Official] = self.jobs.plan.officials or [
                entrant.id for entrant in entrants if not entrant.withdrawn
            ]
            self._panels[position] = {
                each: _Candidate(each, claim, [a.span for a in away if a.entrant == each])
                for each in everyone
                if (claim := self.jobs.claim_of(each, position))
            }
        return self._panels[position]

    def is_free(self, index: int, official: Official) -> bool:
        candidate = self.panel_of(index).get(official)
        if candidate is None:
            return False
        _, start, end = self.slots[index]
        spans, playing = self._during((start, end))
        needs = candidate.claim.there
        if needs & playing or any(needs & self._on_duty[span] for span in spans):
            return False
        return not any(leaves < end and start < returns for leaves, returns in candidate.away)

    def give(self, index: int, official: Official) -> None:
        """In place of whoever had it."""
        before, self.duties[index] = self.duties.get(index), official
        if index not in self.slots:
            return
        panel, (_, start, end) = self.panel_of(index), self.slots[index]
        if before in panel:
            self._on_duty[start, end] &= ~panel[before].claim.here
        if official in panel:
            self._on_duty[start, end] |= panel[official].claim.here

    def _drawback(self, index: int, candidate: _Candidate) -> int:
        _, start, end = self.slots[index]
        _, playing_next = self._during((end, end + (end - start)))
        drawback = _ABOUT_TO_PLAY if candidate.claim.there & playing_next else _SUITS
        if isinstance(candidate.official, int):
            position, key = self.jobs.ids[index]
            state = self.jobs.divisions[position].state
            match = state.on_courts[key]
            if candidate.official not in state.stage_of(match).groups[match.round.group].members:
                drawback += _OTHER_GROUP
        return drawback

    def fill(self, position: int, matches: Sequence[int]) -> None:
        """`matches` are all of one panel's, in order of time."""
        panel = self.panel_of(matches[0])
        own: dict[Official, list[int]] = {official: [] for official in panel}
        for index in matches:
            if self.duties.get(index) in own:
                own[self.duties[index]].append(index)
        share, has_changed = ceil(len(matches) / max(1, len(panel))), False
        for index in matches:
            if index not in self.duties and (best := self._best_for(index, own, share)):
                self.give(index, best)
                self.movable.add(index)
                own[best].append(index)
                has_changed = True
        # A list is evened out when someone joins it too. Entrants' duties often cannot be.
        if has_changed or self.jobs.plan.officials:
            for worst in (_SUITS, _ABOUT_TO_PLAY, _ABOUT_TO_PLAY + _OTHER_GROUP):
                while self._pass_one_on(own, worst):
                    pass

    def _best_for(
        self, index: int, own: Mapping[Official, list[int]], share: int
    ) -> Official | None:
        best, panel = None, self.panel_of(index)
        for official in sorted(panel, key=lambda each: len(own[each])):
            if not self.is_free(index, official):
                continue
            rank = len(own[official]) >= share, self._drawback(index, panel[official])
            if best is None or rank < best[0]:
                best = rank, official
            if rank == (False, _SUITS):
                break
        return best[1] if best else None

    def _pass_one_on(self, own: dict[Official, list[int]], worst: int) -> bool:
        """From someone who has two duties more than another, through others if need be."""
        counts = sorted({len(duties) for duties in own.values()}, reverse=True)
        for most in (count for count in counts if count > counts[-1] + 1):
            came: dict[Official, tuple[Official, int] | None] = {
                official: None for official, duties in own.items() if len(duties) >= most
            }
            givers = deque(came)
            while givers:
                giver = givers.popleft()
                for index, taker in self._takers(own[giver], came, worst):
                    came[taker] = giver, index
                    if len(own[taker]) <= most - 2:
                        return self._pass_along(own, came, taker)
                    givers.append(taker)
        return False

    def _takers(
        self, duties: Sequence[int], reached: Collection[Official], worst: int
    ) -> Iterator[tuple[int, Official]]:
        for index in reversed(duties):
            for official, candidate in (
                self.panel_of(index).items() if index in self.movable else ()
            ):
                is_new = official not in reached and self.is_free(index, official)
                if is_new and self._drawback(index, candidate) <= worst:
                    yield index, official

    def _pass_along(
        self,
        own: dict[Official, list[int]],
        came: Mapping[Official, tuple[Official, int] | None],
        taker: Official,
    ) -> bool:
        while step := came[taker]:
            giver, index = step
            own[giver].remove(index)
            own[taker].append(index)
            self.give(index, taker)
            taker = giver
        return True
