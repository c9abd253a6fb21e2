"""Scheduling around the organiser's pins. One that cannot be kept is let go, with the reason."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from tournaments.engine.language.phrases import Phrase
from tournaments.engine.scheduling.jobs import Jobs, MatchId
from tournaments.engine.scheduling.scheduler import Slot, Terms, schedule


@dataclass(frozen=True)
class Pinning:
    jobs: Jobs
    terms: Terms
    facts: Mapping[MatchId, Slot]  # what has been called or played
    number: Callable[[MatchId], str]

    def sort_out(
        self, wanted: Mapping[MatchId, Slot]
    ) -> tuple[dict[MatchId, Slot], dict[MatchId, Phrase]]:
        """The pins that agree with the terms and with each other, and why the rest do not."""
        kept: dict[MatchId, Slot] = {}
        clashes = {}
        for id, slot in wanted.items():
            if id in self.facts or not self.jobs.of(id).needs_court:
                continue
            if clash := self._clash(id, slot, {**self.facts, **kept}):
                clashes[id] = clash
            else:
                kept[id] = slot
        return kept, clashes

    def schedule(self, pins: Mapping[MatchId, Slot]) -> list[Slot]:
        """A slot for each job. A pin whose feeders cannot be fitted in before it is let go."""
        while True:
            fixed = {self.jobs.index(id): slot for id, slot in {**self.facts, **pins}.items()}
            slots = schedule(self.jobs.all, self.terms, fixed)
            in_time = {id: pin for id, pin in pins.items() if self._is_fed(id, pin, slots)}
            if in_time == pins:
                return slots
            pins = in_time

    def _is_fed(self, id: MatchId, pin: Slot, slots: Sequence[Slot]) -> bool:
        feeders = self.jobs.of(id).after
        return all(slots[feeder].end + self.terms.rest <= pin.start for feeder in feeders)

    def too_early(self, id: MatchId) -> Phrase:
        return Phrase(
            "Match {number} would start before the matches that feed it "
            "have ended and their players have rested.",
            number=self.number(id),
        )

    def _clash(self, id: MatchId, slot: Slot, fixed: Mapping[MatchId, Slot]) -> Phrase | None:
        number, terms = self.number(id), self.terms
        if not 1 <= (slot.court or 0) <= terms.courts:
            return Phrase("Match {number} is pinned to a court that is not there.", number=number)
        if slot.start < terms.earliest:
            return Phrase(
                "Match {number} is pinned to a time before play starts, or already past.",
                number=number,
            )
        if any(start < slot.end and slot.start < end for start, end in terms.breaks):
            return Phrase("Match {number} would run into a break.", number=number)
        if terms.openings and not any(opening.holds(slot) for opening in terms.openings):
            return Phrase(
                "Match {number} would not lie inside a playing period of its court.", number=number
            )
        for other, taken in fixed.items():
            gap = max(slot.start - taken.end, taken.start - slot.end)
            if gap < 0 and taken.court == slot.court:
                return Phrase(
                    "Match {number} would share its court with match {other}.",
                    number=number,
                    other=self.number(other),
                )
            if gap < terms.rest and self.jobs.share_a_player(id, other):
                return Phrase(
                    "Match {number} is too close to match {other}, which has one of its players.",
                    number=number,
                    other=self.number(other),
                )
        return None
