"""Asking before a change takes away what people have seen: a result, a slot or a court."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from hashlib import sha256

from tournaments.engine.core.matches import Match
from tournaments.engine.language.errors import Conflict
from tournaments.engine.language.phrases import Joined, Phrase
from tournaments.engine.qualifying.moves import Move
from tournaments.models import Place
from tournaments.services.core.actions import TIMING_ACTIONS, Action
from tournaments.services.core.court_changes import CourtChange
from tournaments.services.core.retiming import NewTime
from tournaments.services.storage.store import Snapshot


class WouldClear(Conflict):
    code = "would_clear"
    snapshot: Snapshot | None = None  # None for a change to an event's own record
    matches: Sequence[Match] = ()
    moves: Sequence[Move] = ()
    on_court: Sequence[CourtChange] = ()
    cause: Phrase | None = None
    replaced: Match | None = None
    retimed: Sequence[NewTime] = ()

    @classmethod
    def about(
        cls, matches: Sequence[Match], on_court: Sequence[CourtChange], retimed: Sequence[NewTime]
    ) -> "WouldClear":
        effects = Joined(_in_words(matches, on_court, retimed), " ")
        question = cls("{effects} Confirm to go on.", effects=effects)
        question.matches, question.on_court, question.retimed = matches, on_court, retimed
        return question


def digest(moves: Sequence[Move]) -> str:
    listed = " ".join(f"{move.place.key}:{move.leaver}:{move.newcomer}" for move in moves)
    return sha256(listed.encode()).hexdigest()[:16]


def digest_of_times(retimed: Sequence[NewTime]) -> str:
    """Of which matches move. While play goes on, their times slide by the minute."""
    listed = " ".join(sorted(f"{each.division}:{each.key}" for each in retimed))
    return sha256(listed.encode()).hexdigest()[:16]


@dataclass(frozen=True)
class Consent:
    """It covers only the results, moves and matches on court that there were when it was asked."""

    given: bool = False
    revision: int | None = None
    # The digest of the moves that were shown. With None, as from the API, moves need no consent.
    moves: str | None = None
    on_page: bool = False  # a person can be asked where the API refuses, or goes ahead
    on_court: Collection[str] = ()  # the tokens of the matches on court that a page has shown
    retimes: str = ""  # the digest of the new times that a page has shown

    def covers(self, question: WouldClear, place: Place) -> bool:
        seen = place.revision if self.revision is None else self.revision
        versions = question.snapshot.versions if question.snapshot else {}
        at_stake = filter(None, (*question.matches, question.replaced))
        return (
            all(self.given and versions[match.key] <= seen for match in at_stake)
            and (not question.moves or self.moves in (None, digest(question.moves)))
            and self._covers_times(place, question.retimed)
            and self._covers_courts(place, question.on_court)
        )

    def _covers_times(self, place: Place, retimed: Sequence[NewTime]) -> bool:
        if not retimed:
            return True
        if self.on_page:
            return self.retimes == digest_of_times(retimed)
        if not self.given or self.revision is None:
            return self.given
        since = place.own_changes.filter(revision__gt=self.revision)
        return not since.filter(action__in=TIMING_ACTIONS).exists()

    def _covers_courts(self, place: Place, on_court: Sequence[CourtChange]) -> bool:
        if self.on_page or not on_court:
            return all(change.token in self.on_court for change in on_court)
        if not self.given or self.revision is None:
            return self.given
        calls = place.own_changes.filter(action=Action.CALLED, revision__gt=self.revision)
        numbers = [change.match.number for change in on_court]
        return not calls.filter(details__number__in=numbers).exists()


def _in_words(
    matches: Sequence[Match], on_court: Sequence[CourtChange], retimed: Sequence[NewTime]
) -> list[Phrase]:
    said = []
    if matches or not (on_court or retimed):
        numbers = Joined.few([match.reference for match in matches], 20)
        said.append(
            Phrase("This would clear the results of these matches: {numbers}.", numbers=numbers)
        )
    if leaving := [change.number for change in on_court if not change.stays]:
        numbers = Joined.few(leaving, 20)
        said.append(Phrase("This would take these matches off court: {numbers}.", numbers=numbers))
    if staying := [change.number for change in on_court if change.stays]:
        numbers = Joined.few(staying, 20)
        said.append(
            Phrase("This would change who is on court in these: {numbers}.", numbers=numbers)
        )
    if retimed:
        numbers = Joined.few([each.number for each in retimed], 20)
        said.append(Phrase("These matches would get other times: {numbers}.", numbers=numbers))
    return said


NOT_GIVEN = Consent()
